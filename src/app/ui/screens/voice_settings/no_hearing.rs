//! Replaces `hearing.rs` in a browser, and in a build without the `voice` feature.

use bevy::prelude::*;
use bevy_egui::egui;

use crate::{
    app::ui::{theme, widgets::page},
    voice::VoiceSettings,
};

pub const WHAT_THE_BOTS_DO: &str = match cfg!(target_family = "wasm") {
    true => "They speak with this browser's own voice, and you type.",
    false => "This build of Zeitnot has no voice.",
};

pub fn plugin(app: &mut App) {
    app.insert_resource(HearingSetup);
}

pub fn needs_download(_: &VoiceSettings) -> bool {
    false
}

#[derive(Resource)]
pub struct HearingSetup;

impl HearingSetup {
    pub fn models(&mut self, _: &mut egui::Ui, _: &mut VoiceSettings) {}

    pub fn microphone(&mut self, ui: &mut egui::Ui, _: &mut VoiceSettings) {
        page::heading(ui, "Microphone");
        ui.label(theme::note("The bots can hear you in the desktop program, which recognises speech offline."));
    }
}
