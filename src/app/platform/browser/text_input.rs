//! Copies text to the browser's clipboard, and tells the page where a tap should bring up a keyboard.

use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet, egui};

use super::page;
use crate::app::platform::shortcuts;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        read_shortcuts.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
    app.add_systems(PostUpdate, (copy, report_text_field).after(EguiPostUpdateSet::ProcessOutput));
}

/// Pasting is not among them, because only the page's own event has the clipboard's text.
fn read_shortcuts(mut input: Single<&mut EguiInput>) {
    shortcuts::translate(&mut input, || None);
}

fn copy(output: Single<&EguiOutput>) {
    shortcuts::copied_texts(&output).for_each(page::copy);
}

fn report_text_field(output: Single<&EguiOutput>, window: Single<&Window>, mut reported: Local<Option<egui::Rect>>) {
    let field =
        output.platform_output.ime.as_ref().map(|ime| ime.rect * (output.pixels_per_point / window.scale_factor()));
    if std::mem::replace(&mut *reported, field) != field {
        let edges = field.into_iter().flat_map(|rect| [rect.left(), rect.top(), rect.right(), rect.bottom()]);
        page::set_text_field(&edges.collect::<Vec<_>>());
    }
}
