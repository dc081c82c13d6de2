//! The talk with the bot expert: what has been said, a form for the module at hand, and a line to type in.
//!
//! The form only puts words together. Whatever it can say can be typed as well.

use bevy_egui::egui::*;

use super::{
    expert_form::ExpertForm,
    theme::{self, AMBER, TEXT},
};
use crate::{bots::Expert, module_api::Catalog};

#[derive(Default)]
pub struct TalkView {
    /// What the player said, and the reply.
    said: Vec<(String, String)>,
    line: String,
    form: ExpertForm,
}

impl TalkView {
    pub fn show(&mut self, ui: &mut Ui, expert: &mut Expert, catalog: &Catalog) {
        const TALK: f32 = 190.0;
        const ENTRY: f32 = 46.0;
        theme::column(ui, vec2(ui.available_width(), TALK), |ui| self.transcript(ui));
        ui.separator();
        let mut line = None;
        theme::column(ui, vec2(ui.available_width(), ui.available_height() - ENTRY), |ui| {
            ui.spacing_mut().button_padding = vec2(8.0, 4.0);
            ui.spacing_mut().item_spacing = vec2(4.0, 5.0);
            theme::scroll(ui, "form", |ui| line = self.form.show(ui, expert, catalog));
        });
        let hint = if expert.asked().is_some() { "Type the answer" } else { "Or type, as in: wires red blue blue" };
        let (entry, typed) = theme::entry(ui, &mut self.line, hint);
        if let Some(line) = line.or(typed).filter(|line| !line.trim().is_empty()) {
            let reply = expert.hear(&line).say;
            self.said.push((line, reply));
            self.form = ExpertForm::default();
            if expert.asked().is_some() {
                entry.request_focus();
            }
        }
    }

    fn transcript(&self, ui: &mut Ui) {
        ScrollArea::vertical().id_salt("talk").auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.label(RichText::new(Expert::GREETING).color(if self.said.is_empty() { AMBER } else { TEXT }));
            for (number, (line, reply)) in (1..).zip(&self.said) {
                ui.label(theme::note(format!("You: {line}")));
                ui.label(RichText::new(reply).color(if number == self.said.len() { AMBER } else { TEXT }));
            }
        });
    }
}
