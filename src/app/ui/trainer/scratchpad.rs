//! The scratchpad: a board to drag pieces on, the queues, the list of coordinates and a field to type in.

use bevy_egui::egui::*;

use super::queues::QueueView;
use crate::{
    app::{
        state::Device,
        ui::{
            theme::{self, AMBER, BAD, GOOD, MUTED, TEXT},
            widgets::{
                self,
                board::{BoardView, LAST_MOVE, paint_token},
            },
        },
    },
    bomb::{Bomb, CommandError, Words},
    chess::{self, Square},
    session::Input,
    text::{Named, capitalised},
    trainer::{DrillKind, PieceId, QueueCursor, Remark, ScratchpadLevel, Tone, Trainer, TrainerInput},
};

const BOARD: f32 = 345.0;

/// The state of the scratchpad's widgets between frames.
#[derive(Default)]
pub struct ScratchpadView {
    line: String,
    /// The piece that is being dragged, or that waits for a second click.
    selected: Option<Square>,
    wants_keyboard: bool,
    /// The square that the keyboard's cursor is on.
    cursor: Option<Square>,
    was_board_open: bool,
    has_seen_chess: bool,
    /// Why the last typed line was refused. It is shown in place of the remark.
    pub error: Option<CommandError>,
    /// What the player has done in this frame.
    inputs: Vec<Input>,
}

impl ScratchpadView {
    fn send(&mut self, input: TrainerInput) {
        self.inputs.push(Input::Trainer(input));
    }

    pub fn level_choice(&mut self, ui: &mut Ui, trainer: &Trainer) {
        for &level in ScratchpadLevel::ALL.iter().rev() {
            if ui
                .selectable_label(trainer.pad.level() == level, theme::note(capitalised(level.name())).color(TEXT))
                .on_hover_text(level.purpose())
                .clicked()
            {
                self.send(TrainerInput::SetLevel(level));
            }
        }
    }

    /// Draws the scratchpad, and returns what the player did on it.
    pub fn show(&mut self, ui: &mut Ui, trainer: &Trainer, bomb: &Bomb, device: Device) -> Vec<Input> {
        ui.horizontal_top(|ui| {
            self.board(ui, trainer, bomb);
            widgets::column(ui, vec2(ui.available_width(), BOARD), |ui| self.list(ui, trainer));
        });
        if trainer.drill_kind() != Some(DrillKind::Rebuild) {
            match trainer.pad.sheet().cursors {
                Some(cursors) => self.queues(ui, cursors, trainer),
                None => self.number_pad(ui),
            }
            self.field(ui, trainer, bomb, device);
            ScrollArea::vertical().id_salt("remark").auto_shrink(false).show(ui, |ui| self.remark(ui, trainer));
        }
        std::mem::take(&mut self.inputs)
    }

    fn board(&mut self, ui: &mut Ui, trainer: &Trainer, bomb: &Bomb) {
        let (view, response) = BoardView::new(ui, BOARD, Sense::click_and_drag());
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
        if let Some((_, square)) = trainer.on_display(bomb).filter(|_| trainer.open_question(bomb).is_some()) {
            view.outline(square, BAD);
        }

        let occupied = |square: &Square| board[*square].is_some();
        let pressed = ui.input(|input| input.pointer.press_origin()).and_then(|point| view.square_at(point));
        if !trainer.is_pad_editable() {
            let chosen = if response.drag_started() { pressed } else { pointed.filter(|_| response.clicked()) };
            if let Some(piece) = chosen.and_then(|square| board[square]) {
                self.send(TrainerInput::NameMover(piece));
            }
        } else if response.drag_started_by(PointerButton::Primary) {
            self.selected = pressed.filter(occupied);
        } else if response.drag_stopped() || response.clicked() {
            match (self.selected.take(), pointed) {
                (Some(from), Some(to)) => self.send(TrainerInput::Move { from, to }),
                (Some(from), None) if response.drag_stopped() => self.send(TrainerInput::Remove(from)),
                (_, pointed) => self.selected = pointed.filter(|square| response.clicked() && occupied(square)),
            }
        }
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

    /// Draws buttons for entering the number with a gamepad or a pointer.
    fn number_pad(&mut self, ui: &mut Ui) {
        widgets::column(ui, vec2(ui.available_width(), 96.0), |ui| {
            ui.label(theme::note("The queues appear here once you have written the number."));
            ui.horizontal(|ui| {
                ('0'..='9').filter(|digit| ui.button(digit.to_string()).clicked()).for_each(|digit| {
                    self.line.push(digit);
                    if let Ok(number) = self.line.parse() {
                        self.send(TrainerInput::Number { number, swap: self.has_seen_chess });
                        self.line.clear();
                    }
                })
            });
            ui.checkbox(&mut self.has_seen_chess, theme::note("The bomb carries a chess module"));
        });
    }

    fn list(&mut self, ui: &mut Ui, trainer: &Trainer) {
        let (sheet, is_editable) = (trainer.pad.sheet(), trainer.is_pad_editable());
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.horizontal(|ui| {
            ui.label(theme::note("Number"));
            ui.label(theme::bold(sheet.number.map_or("–".to_owned(), |number| number.to_string()), 20.0).color(AMBER));
        });
        let mut swap = sheet.swap;
        match sheet.number {
            Some(number) if is_editable && trainer.pad.given() == 0 => {
                if ui
                    .checkbox(&mut swap, theme::note("swapped"))
                    .on_hover_text("The bomb carries a chess module")
                    .changed()
                {
                    self.send(TrainerInput::Number { number, swap });
                }
            }
            _ => _ = ui.label(theme::note(if swap { "swapped" } else { "" })),
        }
        let rows = ScrollArea::vertical().id_salt("coordinates").auto_shrink(false).stick_to_bottom(true);
        rows.max_height(ui.available_height() - 42.0).show(ui, |ui| {
            for (index, call) in sheet.notes.iter().enumerate() {
                let mover = sheet.moves.get(index).map_or(String::new(), |mv| mv.piece.to_string());
                let is_open = is_editable && index >= trainer.pad.given();
                let text =
                    theme::note(format!("{}.  {call}  {mover}", index + 1)).color(if is_open { TEXT } else { MUTED });
                if ui.add(Label::new(text).sense(Sense::click())).clicked() && is_open {
                    (self.line, self.wants_keyboard) = (format!("fix {} ", index + 1), true);
                }
            }
        });
        if is_editable {
            ui.horizontal(|ui| {
                ui.spacing_mut().button_padding = vec2(9.0, 5.0);
                let steps = [
                    ("Undo", trainer.pad.can_undo(), TrainerInput::Undo),
                    ("Redo", trainer.pad.can_redo(), TrainerInput::Redo),
                ];
                for (title, is_possible, step) in steps {
                    if ui.add_enabled(is_possible, Button::new(RichText::new(title).size(theme::SMALL))).clicked() {
                        self.send(step);
                    }
                }
            });
        }
    }

    fn field(&mut self, ui: &mut Ui, trainer: &Trainer, bomb: &Bomb, device: Device) {
        let wanted = match trainer.open_question(bomb) {
            _ if trainer.pad.sheet().number.is_none() => "The number, then Enter",
            Some(_) => "The piece, as in p5",
            None if trainer.is_pad_editable() => "A square (e4, ?) or a move (e2e4)",
            None => "",
        };
        let is_drill = trainer.drill_kind().is_some();
        ui.horizontal(|ui| {
            let field = widgets::text_field(&mut self.line, wanted).return_key(None);
            let response = ui.add(field.desired_width(ui.available_width() - 130.0));
            // In a drill this field keeps the focus, until the module's board opens and needs the arrows.
            let is_board_open = trainer.is_board_open(bomb);
            let is_idle =
                is_drill && !is_board_open && device != Device::Gamepad && ui.memory(Memory::focused).is_none();
            if std::mem::take(&mut self.wants_keyboard) || is_idle {
                widgets::focus_at_end(&response, &self.line);
            } else if !std::mem::replace(&mut self.was_board_open, is_board_open) && is_board_open {
                response.surrender_focus();
            }
            let is_entered = response.has_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            // Space in the empty field is the key for the next stage.
            if is_entered || (!self.line.is_empty() && self.line.trim().is_empty()) {
                let input = if is_drill && Words::new(&self.line).peek().is_some_and(Trainer::is_module_command) {
                    Ok(Input::Line(format!("1 {}", self.line)))
                } else {
                    trainer.parse(&self.line).map(Input::Trainer)
                };
                self.error = input.map(|input| self.inputs.push(input)).err();
                if self.error.is_none() {
                    self.line.clear();
                }
            }
            if ui.button(["Hint: cursor", "Hint: piece", "Hint: move"][trainer.hint_step() - 1]).clicked() {
                self.send(TrainerInput::Hint);
            }
        });
    }

    fn queues(&mut self, ui: &mut Ui, cursors: [QueueCursor; 2], trainer: &Trainer) {
        for color in chess::Color::ALL {
            let is_to_move = trainer.pad.sheet().side_to_move() == color;
            let queues = trainer.pad.rules().queues();
            let view = QueueView { queues, color, cursor: cursors[color as usize], is_to_move, reading: None };
            match view.show(ui, Sense::CLICK) {
                Some((_, cursor)) if trainer.is_pad_editable() => self.send(TrainerInput::SetCursor(color, cursor)),
                Some((name, _)) => self.send(TrainerInput::NameMover(PieceId { color, name })),
                None => {}
            }
        }
    }

    fn remark(&mut self, ui: &mut Ui, trainer: &Trainer) {
        let error = self.error.as_ref().map(|error| Remark { tone: Tone::Bad, text: error.to_string() });
        if let Some(Remark { tone, text }) = error.as_ref().or(trainer.pad.remark.as_ref()) {
            let color = match tone {
                Tone::Plain => TEXT,
                Tone::Good => GOOD,
                Tone::Bad => BAD,
            };
            ui.label(RichText::new(text).color(color));
        }
        ui.spacing_mut().button_padding.y = 4.0;
        for (index, repair) in trainer.pad.repairs.iter().enumerate() {
            if ui.button(format!("Repair: {repair}")).clicked() {
                self.send(TrainerInput::Repair(index));
            }
        }
    }
}
