//! The row of the status bar for talking aloud: the talk button, the microphone's level, and what was heard.

use bevy_egui::egui;

use crate::{
    app::{
        round::LiveVoice,
        state::{Intent, Settings},
        ui::{theme, widgets},
    },
    voice::{Listening, Status},
};

/// Returns whether the button is held down. Nothing is drawn while the player cannot be heard.
pub fn show(ui: &mut egui::Ui, voice: &LiveVoice, settings: &Settings) -> bool {
    let (conversation, key) = (&voice.chat.conversation, settings.key(Intent::Talk));
    let status = conversation.status();
    let text = match (status, settings.voice.listening) {
        (Status::NotHearing, _) => return false,
        (Status::Loading, _) => "Getting ready.",
        (Status::Recording, _) => "Listening.",
        (Status::Recognizing, _) => "Working that out.",
        _ if !voice.remark.is_empty() => &voice.remark,
        (Status::Speaking, _) => "The bot is speaking.",
        (Status::Ready, Listening::PushToTalk) => "Hold the key or the button while you talk.",
        (Status::Ready, _) => "Just talk.",
    };
    let row = ui.horizontal(|ui| {
        let button = egui::Button::selectable(status == Status::Recording, format!("Talk  {key}"));
        let response = ui.add(button.frame_when_inactive(true).sense(egui::Sense::DRAG));
        widgets::level_meter(ui, 56.0, conversation.level(), status == Status::Recording);
        ui.add(egui::Label::new(theme::note(text)).truncate());
        response.is_pointer_button_down_on()
    });
    row.inner
}
