//! The Voice tab of the settings.

#[cfg_attr(not(voice_engine), path = "no_hearing.rs")]
mod hearing;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui;

pub use hearing::{needs_download, plugin};

use crate::{
    app::ui::widgets::{self, Half, page},
    voice::VoiceSettings,
};

#[derive(SystemParam)]
pub struct VoiceTab<'w> {
    hearing: ResMut<'w, hearing::HearingSetup>,
}

impl VoiceTab<'_> {
    pub fn show(&mut self, ui: &mut egui::Ui, half: Half, settings: &mut VoiceSettings) {
        match half {
            Half::First => {
                page::heading(ui, "Talking aloud");
                bot_switch(ui, &mut settings.enabled);
                widgets::switch(
                    ui,
                    &mut settings.in_drills,
                    "Drills call their stages",
                    "Track the game on paper, away from the screen.",
                );
                widgets::form(ui, "speech", |row| {
                    row("Speed of speech", &mut |ui| {
                        ui.add(egui::Slider::new(&mut settings.rate, VoiceSettings::RATES).step_by(10.0).suffix(" %"));
                    })
                });
                self.hearing.models(ui, settings);
            }
            Half::Second => self.hearing.microphone(ui, settings),
        }
    }
}

pub fn bot_switch(ui: &mut egui::Ui, is_on: &mut bool) {
    widgets::switch(ui, is_on, "Talk aloud with the bots", hearing::WHAT_THE_BOTS_DO);
}
