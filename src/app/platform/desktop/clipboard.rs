//! Copy and paste, through `arboard`. The clipboard of `bevy_egui` would bring image codecs with it.

use arboard::Clipboard;
use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet};

use crate::app::platform::shortcuts;

pub fn plugin(app: &mut App) {
    app.insert_non_send(Clipboard::new().ok());
    app.add_systems(
        PreUpdate,
        read_shortcuts.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
    app.add_systems(PostUpdate, copy.after(EguiPostUpdateSet::ProcessOutput));
}

fn read_shortcuts(mut input: Single<&mut EguiInput>, mut clipboard: NonSendMut<Option<Clipboard>>) {
    shortcuts::translate(&mut input, || Option::as_mut(&mut clipboard)?.get_text().ok());
}

fn copy(output: Single<&EguiOutput>, mut clipboard: NonSendMut<Option<Clipboard>>) {
    if let Some(clipboard) = &mut *clipboard {
        shortcuts::copied_texts(&output).for_each(|text| _ = clipboard.set_text(text));
    }
}
