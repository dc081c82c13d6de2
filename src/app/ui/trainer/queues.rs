//! One side's queue and the one after it, with a cursor. Captured pieces are struck out, as they are on paper.

use bevy_egui::egui::*;

use crate::{
    app::ui::{
        theme::{self, AMBER, NIGHT},
        widgets::{Inks, board::paint_piece},
    },
    chess::{self, Piece, side_name},
    kit3d::{Typeface, palette},
    text::{join, or_else},
    trainer::{MoverChoice, PIECES, PieceId, PieceName, Placement, QueueCursor, Queues},
};

const ROW_HEIGHT: f32 = 20.0;
const LABEL_WIDTH: f32 = 38.0;
const MIN_CELL_WIDTH: f32 = 21.0;

pub struct QueueView<'a> {
    pub queues: &'a Queues,
    pub color: chess::Color,
    /// The place at which this side continues reading its queue.
    pub cursor: QueueCursor,
    /// The pieces that are not on this board have been captured.
    pub board: Placement,
    pub is_to_move: bool,
    /// In a debrief, this is the reading that leads from the cursor to the piece that moves.
    pub reading: Option<&'a MoverChoice>,
}

/// A queue that does not fit on one row takes two.
fn entries_per_row(width: f32) -> usize {
    if width >= LABEL_WIDTH + MIN_CELL_WIDTH * PIECES as f32 { PIECES } else { PIECES / 2 }
}

impl QueueView<'_> {
    /// Returns the height of one side's view at `width`.
    pub fn height(width: f32) -> f32 {
        ROW_HEIGHT * (2 * PIECES / entries_per_row(width)) as f32
    }

    /// Draws the queues, and returns the entry that was clicked.
    pub fn show(&self, ui: &mut Ui, sense: Sense) -> Option<(PieceName, QueueCursor)> {
        let (width, inks) = (ui.available_width(), Inks::of(ui));
        let (response, painter) = ui.allocate_painter(vec2(width, Self::height(width)), sense);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, self.in_words()));
        let origin = response.rect.min;
        painter.rect_filled(response.rect, 4, inks.fill);
        let king = Rect::from_min_size(origin + vec2(2.0, 2.0), Vec2::splat(21.0));
        painter.rect_filled(king, 3, theme::color(palette::LIGHT_SQUARE));
        paint_piece(&painter, king, self.color, Piece::King);

        let per_row = entries_per_row(width);
        let cell = vec2((width - LABEL_WIDTH) / per_row as f32, ROW_HEIGHT);
        let start = self.cursor.place();
        let mover =
            self.reading.and_then(|choice| self.queues.read_from(self.cursor).position(|(_, at)| at == choice.at));
        let mut clicked = None;
        for (index, (name, at)) in self.entries().enumerate() {
            let corner =
                origin + vec2(LABEL_WIDTH, 0.0) + cell * vec2((index % per_row) as f32, (index / per_row) as f32);
            let rect = Rect::from_min_size(corner, cell);
            if at.place() == 0 {
                let (left, font) = (rect.left_center() - vec2(4.0, 0.0), theme::font(Typeface::Bold, 14.0));
                painter.text(left, Align2::RIGHT_CENTER, at.queue(), font, inks.accent);
            }
            let is_chosen = index == start + mover.unwrap_or(0);
            let is_passed_over = (start..start + mover.unwrap_or(0)).contains(&index);
            let is_hovered = sense.senses_click() && response.hover_pos().is_some_and(|point| rect.contains(point));
            if is_chosen && self.is_to_move {
                painter.rect_filled(rect.shrink(1.0), 3, AMBER);
            } else if is_chosen || is_hovered {
                painter.rect_stroke(rect.shrink(1.0), 3, (1.0, inks.muted), StrokeKind::Inside);
            }
            let color = match () {
                () if is_chosen && self.is_to_move => NIGHT,
                () if is_passed_over => inks.bad,
                () if index < start || self.is_captured(name) => inks.muted.gamma_multiply(0.7),
                () => inks.text,
            };
            painter.text(rect.center(), Align2::CENTER_CENTER, name, theme::font(Typeface::Sans, 14.0), color);
            if self.is_captured(name) {
                let reach = vec2(9.0, -4.0);
                painter.line_segment([rect.center() - reach, rect.center() + reach], (2.0, inks.bad));
            }
            if is_hovered && response.clicked() {
                clicked = Some((name, at));
            }
        }
        clicked
    }

    fn entries(&self) -> impl Iterator<Item = (PieceName, QueueCursor)> {
        self.queues.read_from(self.cursor.start_of_queue()).take(2 * PIECES)
    }

    fn is_captured(&self, name: PieceName) -> bool {
        self.board.find(PieceId { color: self.color, name }).is_none()
    }

    /// Describes the view for a screen reader.
    fn in_words(&self) -> String {
        let captured = self.entries().take(PIECES).map(|(name, _)| name).filter(|&name| self.is_captured(name));
        let captured = or_else(join(captured, " "), "none");
        format!("{}: queue {}, captured {captured}", side_name(self.color), self.cursor.queue())
    }
}
