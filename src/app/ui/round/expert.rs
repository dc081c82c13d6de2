//! The conversation with the bot expert: the transcript, a form for the current module, and a text field.
//!
//! The form only puts words together. Whatever it can say can be typed as well.

use bevy_egui::egui::*;

use super::expert_form::ExpertForm;
use crate::{app::ui::widgets, bots::Expert, module_api::Catalog, session::BotExpert};

#[derive(Default)]
pub struct ExpertView {
    /// How many exchanges there were when the view was last drawn.
    exchanges_shown: usize,
    line: String,
    form: ExpertForm,
    form_height: f32,
}

impl ExpertView {
    /// Returns a line that the player wants to say.
    pub fn show(&mut self, ui: &mut Ui, partner: &BotExpert, catalog: &Catalog) -> Option<String> {
        let expert = &partner.bot;
        const INPUT_HEIGHT: f32 = 46.0;
        const FORM_SHARE: f32 = 0.68;
        let (width, height) =
            (ui.available_width(), ui.available_height() - INPUT_HEIGHT - 2.0 * ui.spacing().item_spacing.y);
        // The form takes the room that it needed in the last frame, and the conversation has the rest.
        let form_height = self.form_height.min(FORM_SHARE * height);
        widgets::column(ui, vec2(width, height - form_height), |ui| transcript(ui, partner));
        let mut line = None;
        widgets::column(ui, vec2(width, form_height), |ui| {
            ui.spacing_mut().button_padding = vec2(8.0, 4.0);
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            ui.spacing_mut().interact_size.y = 24.0;
            let form = widgets::scroll(ui, "form", |ui| ui.vertical(|ui| self.form.show(ui, expert, catalog)));
            line = form.inner;
            let needed = form.response.rect.height() + 8.0;
            if (std::mem::replace(&mut self.form_height, needed) - needed).abs() > 1.0 {
                ui.ctx().request_repaint();
            }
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
    const MAX_SHOWN: usize = 60;
    let area = ScrollArea::vertical().id_salt("talk").auto_shrink(false).min_scrolled_height(0.0).stick_to_bottom(true);
    area.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        widgets::bubble(ui, Expert::GREETING, true);
        for exchange in &conversation[conversation.len().saturating_sub(MAX_SHOWN)..] {
            widgets::bubble(ui, &exchange.said, false);
            widgets::bubble(ui, &exchange.reply, true);
        }
    });
}
