//! Shows on a board why a piece moved: red arrows from each blocked piece to what blocks it, and a green one for the move.

use bevy_egui::egui::*;

use crate::{
    app::ui::{
        theme::{self, NIGHT},
        widgets::board::{BoardView, paint_token},
    },
    kit3d::Typeface,
    trainer::{Explanation, Skipped},
};

const RED: Color32 = theme::rgb(0xd62f24);
const GREEN: Color32 = theme::rgb(0x1f9d4d);

pub fn paint(view: &BoardView, explanation: &Explanation) {
    let painter = view.painter();
    for skipped in &explanation.skipped {
        match *skipped {
            Skipped::Blocked { square, ref by } => {
                view.outline(square, RED);
                by.iter().for_each(|&blocker| view.thin_arrow(square, blocker, RED));
            }
            Skipped::Captured { piece, square } => {
                let rect = view.rect(square);
                let corner = Rect::from_min_max(rect.lerp_inside([0.0, 0.42]), rect.lerp_inside([0.58, 1.0]));
                painter.rect(corner, 2, Color32::WHITE, (2.0, RED), StrokeKind::Inside);
                paint_token(painter, corner, piece.token());
                painter.line_segment([corner.left_bottom(), corner.right_top()], (2.0, RED));
            }
        }
    }
    view.arrow(explanation.from, explanation.to, GREEN);
    // Each skipped piece gets its place in the queue and the reason, on top of all the arrows.
    for (number, skipped) in (1u8..).zip(&explanation.skipped) {
        let (square, reason) = match *skipped {
            Skipped::Blocked { square, .. } => (square, "blocked"),
            Skipped::Captured { square, .. } => (square, "captured"),
        };
        let rect = view.rect(square);
        let text = if rect.width() >= 54.0 { format!("{number} {reason}") } else { number.to_string() };
        let label = painter.layout_no_wrap(text, theme::font(Typeface::Bold, 12.0), Color32::WHITE);
        let place = Rect::from_min_size(rect.min, label.size() + vec2(4.0, 0.0));
        painter.rect(place, 2, RED, (1.0, NIGHT), StrokeKind::Outside);
        painter.galley(place.min + vec2(2.0, 0.0), label, Color32::WHITE);
    }
}
