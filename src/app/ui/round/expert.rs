//! The conversation with the bot expert: the transcript, a form for the current module, and a text field.
//!
//! The form only puts words together. Whatever it can say can be typed as well.

use bevy_egui::egui::*;

use super::expert_form::ExpertForm;
use crate::{
    app::ui::{
        theme::{self, AMBER, TEXT},
        widgets,
    },
    bots::Expert,
    module_api::Catalog,
    session::BotExpert,
};

#[derive(Default)]
pub struct ExpertView {
    /// How many exchanges there were when the view was last drawn.
    exchanges_shown: usize,
    line: String,
    form: ExpertForm,
}

impl ExpertView {
    /// Returns a line that the player wants to say.
    pub fn show(&mut self, ui: &mut Ui, partner: &BotExpert, catalog: &Catalog) -> Option<String> {
        let expert = &partner.bot;
        const TRANSCRIPT_HEIGHT: f32 = 190.0;
        const INPUT_HEIGHT: f32 = 46.0;
        widgets::column(ui, vec2(ui.available_width(), TRANSCRIPT_HEIGHT), |ui| transcript(ui, partner));
        ui.separator();
        let mut line = None;
        widgets::column(ui, vec2(ui.available_width(), ui.available_height() - INPUT_HEIGHT), |ui| {
            ui.spacing_mut().button_padding = vec2(8.0, 4.0);
            ui.spacing_mut().item_spacing = vec2(4.0, 5.0);
            widgets::scroll(ui, "form", |ui| line = self.form.show(ui, expert, catalog));
        });
        let hint = if expert.asked().is_some() { "Type the answer" } else { "Or type, as in: wires red blue blue" };
        let (entry, typed) = widgets::line_input(ui, &mut self.line, hint);
        if std::mem::replace(&mut self.exchanges_shown, partner.conversation.len()) != self.exchanges_shown {
            self.form = ExpertForm::default();
            if expert.asked().is_some() {
                entry.request_focus();
            }
        }
        line.or(typed).filter(|line| !line.trim().is_empty())
    }
}

fn transcript(ui: &mut Ui, BotExpert { conversation, .. }: &BotExpert) {
    ScrollArea::vertical().id_salt("talk").auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(RichText::new(Expert::GREETING).color(if conversation.is_empty() { AMBER } else { TEXT }));
        for (number, exchange) in (1..).zip(conversation) {
            ui.label(theme::note(format!("You: {}", exchange.said)));
            ui.label(RichText::new(&exchange.reply).color(if number == conversation.len() { AMBER } else { TEXT }));
        }
    });
}
