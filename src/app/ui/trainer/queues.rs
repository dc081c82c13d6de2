//! One side's queue and the one after it, with a cursor.

use bevy_egui::egui::*;

use crate::{
    app::ui::theme::{self, AMBER, BAD, LINE, MUTED, NIGHT, RAISED, TEXT},
    chess::{self, side_name},
    kit3d::Typeface,
    trainer::{MoverChoice, PIECES, PieceName, QueueCursor, Queues},
};

const ROW_HEIGHT: f32 = 22.0;
const LABEL_WIDTH: f32 = 62.0;

pub struct QueueView<'a> {
    pub queues: &'a Queues,
    pub color: chess::Color,
    /// The place at which this side continues reading its queue.
    pub cursor: QueueCursor,
    pub is_to_move: bool,
    /// In a debrief, this is the reading that leads from the cursor to the piece that moves.
    pub reading: Option<&'a MoverChoice>,
}

impl QueueView<'_> {
    /// Draws the queues, and returns the entry that was clicked.
    pub fn show(&self, ui: &mut Ui, sense: Sense) -> Option<(PieceName, QueueCursor)> {
        let (response, painter) = ui.allocate_painter(vec2(ui.available_width(), 2.0 * ROW_HEIGHT), sense);
        let origin = response.rect.min;
        let write = |at, align, text: String, typeface, color| {
            painter.text(at, align, text, theme::font(typeface, 12.5), color)
        };
        painter.rect_filled(response.rect, 5, RAISED);
        let color = if self.is_to_move { AMBER } else { MUTED };
        let side = side_name(self.color).to_owned();
        write(origin + vec2(5.0, ROW_HEIGHT / 2.0), Align2::LEFT_CENTER, side, Typeface::Sans, color);

        let cell = vec2((response.rect.width() - LABEL_WIDTH) / PIECES as f32, ROW_HEIGHT);
        let start = self.cursor.place();
        let mover =
            self.reading.and_then(|choice| self.queues.read_from(self.cursor).position(|(_, at)| at == choice.at));
        let mut clicked = None;
        for (index, (name, at)) in self.queues.read_from(self.cursor.start_of_queue()).take(2 * PIECES).enumerate() {
            let corner = origin + vec2(LABEL_WIDTH + cell.x * at.place() as f32, ROW_HEIGHT * (index / PIECES) as f32);
            let rect = Rect::from_min_size(corner, cell);
            if at.place() == 0 {
                let left = rect.left_center() - vec2(6.0, 0.0);
                write(left, Align2::RIGHT_CENTER, at.queue().to_string(), Typeface::Bold, AMBER);
            }
            let is_chosen = index == start + mover.unwrap_or(0);
            let is_passed_over = (start..start + mover.unwrap_or(0)).contains(&index);
            let is_hovered = sense.senses_click() && response.hover_pos().is_some_and(|point| rect.contains(point));
            let color = if is_chosen && self.is_to_move {
                painter.rect_filled(rect.shrink(1.0), 4, AMBER);
                NIGHT
            } else {
                if is_chosen || is_hovered {
                    painter.rect(rect.shrink(1.0), 4, LINE, Stroke::new(1.0, MUTED), StrokeKind::Inside);
                }
                if is_passed_over {
                    BAD
                } else if index < start {
                    MUTED.gamma_multiply(0.55)
                } else {
                    TEXT
                }
            };
            let text = write(rect.center(), Align2::CENTER_CENTER, name.to_string(), Typeface::Sans, color);
            if is_passed_over {
                painter.line_segment([text.left_center(), text.right_center()], Stroke::new(1.0, BAD));
            }
            if is_hovered && response.clicked() {
                clicked = Some((name, at));
            }
        }
        clicked
    }
}
