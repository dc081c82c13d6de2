//! The scratchpad's board, on which pieces are dragged, clicked or moved with the arrows.

use bevy_egui::egui::*;

use crate::{
    app::ui::{
        theme::{AMBER, BAD},
        widgets::board::{BoardView, LAST_MOVE, paint_token},
    },
    bomb::Bomb,
    chess::Square,
    trainer::{PadInput, Trainer, TrainerInput},
};

#[derive(Default)]
pub struct PadBoard {
    /// The piece that is being dragged, or that waits for a second click.
    selected: Option<Square>,
    /// The square that the keyboard's cursor is on.
    cursor: Option<Square>,
}

impl PadBoard {
    /// Draws the board as wide as `ui`, and returns what the player did on it.
    pub fn show(&mut self, ui: &mut Ui, trainer: &Trainer, bomb: &Bomb) -> Option<TrainerInput> {
        let (view, response) = BoardView::new(ui, ui.available_width(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, "The scratchpad's board"));
        let sheet = trainer.pad.sheet();
        let (board, pointer) = (sheet.board, ui.input(|input| input.pointer.latest_pos()));
        let keyed = self.move_cursor(ui, &response);
        let pointed = keyed.or(pointer.and_then(|point| view.square_at(point)));
        for square in sheet.moves.last().into_iter().flat_map(|mv| [mv.from, mv.to]) {
            view.fill(square, LAST_MOVE);
        }
        self.selected
            .into_iter()
            .chain(pointed.filter(|_| response.contains_pointer() || keyed.is_some()))
            .for_each(|square| view.outline(square, AMBER));
        for (square, piece) in board.pieces() {
            match pointer.filter(|_| response.dragged() && self.selected == Some(square)) {
                Some(point) => {
                    let above = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, response.id));
                    paint_token(&above, Rect::from_center_size(point, view.rect(square).size()), piece.token());
                }
                None => view.token(square, piece.token()),
            }
        }
        board.pieces().filter(|&(_, piece)| sheet.is_promoted(piece)).for_each(|(square, _)| view.crown(square));
        if let Some(explanation) = trainer.explanation(bomb) {
            super::arrows::paint(&view, &explanation);
        } else if let Some((_, square)) = trainer.on_display(bomb).filter(|_| trainer.open_question(bomb).is_some()) {
            view.outline(square, BAD);
        }

        let occupied = |square: &Square| board[*square].is_some();
        let pressed = ui.input(|input| input.pointer.press_origin()).and_then(|point| view.square_at(point));
        if !trainer.is_pad_editable() {
            let chosen = if response.drag_started() { pressed } else { pointed.filter(|_| response.clicked()) };
            return chosen.and_then(|square| board[square]).map(TrainerInput::NameMover);
        }
        if response.drag_started_by(PointerButton::Primary) {
            self.selected = pressed.filter(occupied);
        } else if response.drag_stopped() || response.clicked() {
            match (self.selected.take(), pointed) {
                (Some(from), Some(to)) => return Some(PadInput::Move { from, to }.into()),
                (Some(from), None) if response.drag_stopped() => return Some(PadInput::Remove(from).into()),
                (_, pointed) => self.selected = pointed.filter(|square| response.clicked() && occupied(square)),
            }
        }
        None
    }

    /// Moves the cursor with the arrows and returns its square, while the board has the focus.
    fn move_cursor(&mut self, ui: &Ui, board: &Response) -> Option<Square> {
        if !board.has_focus() || ui.input(|input| input.pointer.any_down() || input.pointer.any_released()) {
            self.cursor = None;
            return None;
        }
        let pressed = |key| i8::from(ui.input(|input| input.key_pressed(key)));
        let (right, up) =
            (pressed(Key::ArrowRight) - pressed(Key::ArrowLeft), pressed(Key::ArrowUp) - pressed(Key::ArrowDown));
        let square = self.cursor.map_or(Square::E2, |square| square.try_offset(right, up).unwrap_or(square));
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(board.id, arrows));
        Some(*self.cursor.insert(square))
    }
}
