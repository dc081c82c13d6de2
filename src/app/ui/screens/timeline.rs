//! A bomb from its start to its end as one line, with a mark for each solve and each strike.

use bevy_egui::egui::*;

use crate::{
    app::ui::{
        theme::{self, Icon, SMALL},
        widgets::Inks,
    },
    bomb::Event,
    debrief::{Figures, minutes},
    kit3d::Typeface,
};

pub fn show(ui: &mut Ui, figures: &Figures) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 76.0), Sense::hover());
    let (painter, inks, font) = (ui.painter(), Inks::of(ui), theme::font(Typeface::Bold, SMALL));
    let (span, y) = (rect.x_range().shrink(12.0), rect.top() + 34.0);
    painter.hline(span, y, (3.0, inks.line));
    painter.text(rect.left_bottom(), Align2::LEFT_BOTTOM, "0:00", font.clone(), inks.muted);
    painter.text(rect.right_bottom(), Align2::RIGHT_BOTTOM, minutes(figures.time), font.clone(), inks.muted);
    // A mark that would lie on the one before it gets only its tick.
    let mut free_from = f32::MIN;
    for timed in &figures.events {
        let x = lerp(span, timed.at.as_secs_f32() / figures.time.as_secs_f32().max(1.0));
        match timed.event {
            Event::Solved(slot) => {
                painter.vline(x, y - 12.0..=y, (2.0, inks.good));
                if x >= free_from {
                    painter.circle_filled(pos2(x, y - 22.0), 11.0, inks.good);
                    painter.text(pos2(x, y - 22.0), Align2::CENTER_CENTER, slot, font.clone(), theme::PAPER);
                    free_from = x + 23.0;
                }
            }
            Event::Struck(_) => {
                painter.vline(x, y..=y + 8.0, (2.0, inks.bad));
                painter.text(pos2(x, y + 16.0), Align2::CENTER_CENTER, Icon::Cross, font.clone(), inks.bad);
            }
            Event::Ended(_) => {}
        }
    }
}
