//! The part of copying and pasting that is the same on every platform.

use bevy_egui::{EguiInput, EguiOutput, egui};

/// Adds the events that Ctrl+C, Ctrl+X and Ctrl+V stand for.
pub fn translate(input: &mut EguiInput, mut read_clipboard: impl FnMut() -> Option<String>) {
    let translate = |event: &egui::Event| match event {
        egui::Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => match key {
            egui::Key::C => Some(egui::Event::Copy),
            egui::Key::X => Some(egui::Event::Cut),
            egui::Key::V => read_clipboard().map(egui::Event::Paste),
            _ => None,
        },
        _ => None,
    };
    let events: Vec<_> = input.events.iter().filter_map(translate).collect();
    input.events.extend(events);
}

pub fn copied_texts(output: &EguiOutput) -> impl Iterator<Item = &str> {
    output.platform_output.commands.iter().filter_map(|command| match command {
        egui::OutputCommand::CopyText(text) => Some(text.as_str()),
        _ => None,
    })
}
