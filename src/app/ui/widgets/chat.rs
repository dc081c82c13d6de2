//! The speech bubbles of a conversation with either bot.

use bevy_egui::egui::*;

use crate::{app::ui::theme, kit3d::Typeface};

/// Draws what the bot said on the left, and what the player said on the right.
pub fn bubble(ui: &mut Ui, text: &str, is_from_bot: bool) {
    let (side, fill) = match is_from_bot {
        true => (Align::Min, theme::RAISED),
        false => (Align::Max, theme::AMBER.lerp_to_gamma(theme::PANEL, 0.75)),
    };
    let font = theme::font(Typeface::Sans, theme::BODY);
    let text = ui.painter().layout(text.to_owned(), font, theme::TEXT, 0.88 * ui.available_width() - 20.0);
    ui.with_layout(Layout::top_down(side), |ui| {
        Frame::new().fill(fill).corner_radius(8).inner_margin(vec2(10.0, 6.0)).show(ui, |ui| ui.label(text))
    });
}
