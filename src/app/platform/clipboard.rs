//! Copy and paste, through `arboard`. The clipboard of `bevy_egui` would bring image codecs with it.

use arboard::Clipboard;
use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet, egui};

pub fn plugin(app: &mut App) {
    app.insert_non_send(Clipboard::new().ok());
    app.add_systems(
        PreUpdate,
        read_shortcuts.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
    app.add_systems(PostUpdate, copy.after(EguiPostUpdateSet::ProcessOutput));
}

fn read_shortcuts(mut input: Single<&mut EguiInput>, mut clipboard: NonSendMut<Option<Clipboard>>) {
    let translate = |event: &egui::Event| match event {
        egui::Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => match key {
            egui::Key::C => Some(egui::Event::Copy),
            egui::Key::X => Some(egui::Event::Cut),
            egui::Key::V => Option::as_mut(&mut clipboard)?.get_text().ok().map(egui::Event::Paste),
            _ => None,
        },
        _ => None,
    };
    let events: Vec<_> = input.events.iter().filter_map(translate).collect();
    input.events.extend(events);
}

fn copy(output: Single<&EguiOutput>, mut clipboard: NonSendMut<Option<Clipboard>>) {
    for command in &output.platform_output.commands {
        if let (egui::OutputCommand::CopyText(text), Some(clipboard)) = (command, &mut *clipboard) {
            clipboard.set_text(text).ok();
        }
    }
}
