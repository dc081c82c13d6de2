//! The scratchpad: a board, the list of stages, the queues and a field to type in. Beside the manual it is a strip.

use bevy_egui::egui::{text::LayoutJob, *};

use super::{
    board_layout::BoardLayout,
    entry::{self, Entry},
    pad_board::PadBoard,
    queues::QueueView,
};
use crate::{
    app::{
        state::Device,
        ui::{
            theme::{self, AMBER, BAD, GOOD, Icon, MUTED, SMALL, TEXT},
            widgets,
        },
    },
    bomb::Bomb,
    chess,
    kit3d::Typeface,
    session::Input,
    text::{Named, capitalised, join},
    trainer::{DrillKind, PadInput, PieceId, QueueCursor, ScratchpadLevel, Sheet, Tone, Trainer, TrainerInput},
};

/// The state of the scratchpad's widgets between frames.
#[derive(Default)]
pub struct ScratchpadView {
    pub entry: Entry,
    board: PadBoard,
    has_seen_chess: bool,
    /// What the player has done since [`Self::take_inputs`] was last called.
    inputs: Vec<Input>,
}

impl ScratchpadView {
    pub fn take_inputs(&mut self) -> Vec<Input> {
        std::mem::take(&mut self.inputs)
    }

    fn send(&mut self, input: impl Into<TrainerInput>) {
        self.inputs.push(Input::Trainer(input.into()));
    }

    pub fn level_choice(&mut self, ui: &mut Ui, trainer: &Trainer) {
        for &level in ScratchpadLevel::ALL.iter().rev().filter(|&&level| level <= trainer.highest_level()) {
            let button = ui.selectable_label(trainer.pad.level() == level, capitalised(level.name()));
            if button.on_hover_text(level.purpose()).clicked() {
                self.send(PadInput::SetLevel(level));
            }
        }
    }

    /// Draws the whole scratchpad in the room that is left.
    pub fn show(&mut self, ui: &mut Ui, trainer: &Trainer, bomb: &Bomb, device: Device) {
        let room = ui.available_rect_before_wrap();
        // A position that is only to be copied needs nothing but the board.
        if trainer.drill_kind() == Some(DrillKind::Rebuild) {
            let square = Rect::from_center_size(room.center(), Vec2::splat(room.size().min_elem()));
            self.board.show(&mut widgets::child(ui, "board", square), trainer, bomb);
            return;
        }
        let remark_height = |width: f32| room.height() * if width < 300.0 { 0.16 } else { 0.1 };
        let tools_height = |width| 2.0 * QueueView::height(width) + entry::HEIGHT + remark_height(width) + 15.0;
        let layout = BoardLayout::new(room, tools_height);
        if let Some(input) = self.board.show(&mut widgets::child(ui, "board", layout.board), trainer, bomb) {
            self.send(input);
        }
        self.tools(&mut widgets::child(ui, "tools", layout.tools), trainer, bomb, device);
        self.list(&mut widgets::child(ui, "list", layout.list), trainer);
    }

    fn tools(&mut self, ui: &mut Ui, trainer: &Trainer, bomb: &Bomb, device: Device) {
        ui.spacing_mut().item_spacing.y = 5.0;
        let size = vec2(ui.available_width(), 2.0 * QueueView::height(ui.available_width()) + 5.0);
        widgets::column(ui, size, |ui| match trainer.pad.sheet().cursors {
            Some(cursors) => chess::Color::ALL.into_iter().for_each(|color| self.queue(ui, color, cursors, trainer)),
            None => self.number_pad(ui),
        });
        self.inputs.extend(self.entry.show(ui, trainer, bomb, device));
        widgets::scroll(ui, "remark", |ui| self.remark(ui, trainer));
    }

    /// Draws the strip: the field, a line on what was noted last and, if there is room, the queue of the side to move.
    pub fn show_strip(&mut self, ui: &mut Ui, trainer: &Trainer, bomb: &Bomb, device: Device) {
        const NOTES_SHOWN: usize = 6;
        let sheet = trainer.pad.sheet();
        ui.spacing_mut().item_spacing.y = 4.0;
        if let Some(cursors) = sheet.cursors.filter(|_| !widgets::is_compact(ui.ctx()) && !sheet.moves.is_empty()) {
            self.queue(ui, sheet.side_to_move(), cursors, trainer);
        }
        self.inputs.extend(self.entry.show(ui, trainer, bomb, device));
        let notes = (1..).zip(&sheet.notes).skip(sheet.notes.len().saturating_sub(NOTES_SHOWN));
        let notes = notes.map(|(stage, call): (usize, _)| format!("{stage}. {call}"));
        let noted = match sheet.number {
            Some(number) => join([format!("Number {number}")].into_iter().chain(notes), "    "),
            None => "Shoddy Chess: note its number before you solve anything.".to_owned(),
        };
        let (text, color) = self.remark_text(trainer).unwrap_or((noted, MUTED));
        ui.add(Label::new(theme::note(text).color(color)).truncate());
    }

    /// Draws buttons for entering the number with a gamepad or a pointer.
    fn number_pad(&mut self, ui: &mut Ui) {
        widgets::use_small_buttons(ui);
        ui.label(theme::note("The queues appear once you write the number."));
        ui.horizontal_wrapped(|ui| {
            for digit in ('0'..='9').filter(|digit| ui.button(digit.to_string()).clicked()) {
                self.entry.line.push(digit);
                if let Ok(number) = self.entry.line.parse() {
                    self.send(PadInput::Number { number, swap: self.has_seen_chess });
                    self.entry.line.clear();
                }
            }
        });
        ui.checkbox(&mut self.has_seen_chess, theme::note("The bomb carries a chess module"));
    }

    fn list(&mut self, ui: &mut Ui, trainer: &Trainer) {
        let sheet = trainer.pad.sheet();
        widgets::use_small_buttons(ui);
        ui.horizontal_wrapped(|ui| self.number(ui, trainer));
        ui.horizontal_wrapped(|ui| self.buttons(ui, trainer));
        let rows = ScrollArea::vertical().id_salt("stages").auto_shrink(false).stick_to_bottom(true);
        rows.min_scrolled_height(0.0).show(ui, |ui| {
            for index in 0..sheet.notes.len() {
                let is_open = trainer.is_pad_editable() && index >= trainer.pad.given();
                let row = Label::new(stage_text(sheet, index, if is_open { TEXT } else { MUTED })).truncate();
                if ui.add(row.sense(if is_open { Sense::click() } else { Sense::hover() })).clicked() {
                    (self.entry.line, self.entry.wants_keyboard) = (format!("fix {} ", index + 1), true);
                }
            }
        });
    }

    fn number(&mut self, ui: &mut Ui, trainer: &Trainer) {
        let Sheet { number, mut swap, .. } = *trainer.pad.sheet();
        ui.label(theme::note("Number"));
        ui.label(theme::bold(number.map_or("–".to_owned(), |number| number.to_string()), 20.0).color(AMBER));
        match number {
            Some(number) if trainer.is_pad_editable() && trainer.pad.given() == 0 => {
                let checkbox = ui.checkbox(&mut swap, "swapped").on_hover_text("The bomb carries a chess module");
                if checkbox.changed() {
                    self.send(PadInput::Number { number, swap });
                }
            }
            _ if swap => _ = ui.label(theme::note("swapped")),
            _ => {}
        }
    }

    fn buttons(&mut self, ui: &mut Ui, trainer: &Trainer) {
        let steps = [
            (Icon::Undo, "Undo", trainer.pad.can_undo(), PadInput::Undo),
            (Icon::Redo, "Redo", trainer.pad.can_redo(), PadInput::Redo),
        ];
        for (icon, name, is_possible, step) in steps.into_iter().filter(|_| trainer.is_pad_editable()) {
            if ui.add_enabled_ui(is_possible, |ui| widgets::icon_button(ui, icon, name)).inner.clicked() {
                self.send(step);
            }
        }
        let reveals = ["Shows the cursor", "Names the piece", "Gives the move"][trainer.hint_step() - 1];
        if trainer.has_hints() && ui.button(format!("Hint {}", trainer.hint_step())).on_hover_text(reveals).clicked() {
            self.send(TrainerInput::Hint);
        }
    }

    fn queue(&mut self, ui: &mut Ui, color: chess::Color, cursors: [QueueCursor; 2], trainer: &Trainer) {
        let (sheet, queues) = (trainer.pad.sheet(), trainer.pad.rules().queues());
        let (cursor, is_to_move) = (cursors[color as usize], sheet.side_to_move() == color);
        match (QueueView { queues, color, cursor, board: sheet.board, is_to_move, reading: None })
            .show(ui, Sense::CLICK)
        {
            Some((_, cursor)) if trainer.is_pad_editable() => self.send(PadInput::SetCursor(color, cursor)),
            Some((name, _)) => self.send(TrainerInput::NameMover(PieceId { color, name })),
            None => {}
        }
    }

    /// Returns the reply to what the player did last, and its colour.
    fn remark_text(&self, trainer: &Trainer) -> Option<(String, Color32)> {
        let remark = trainer.pad.remark.as_ref().map(|remark| match remark.tone {
            Tone::Plain => (remark.text.clone(), TEXT),
            Tone::Good => (remark.text.clone(), GOOD),
            Tone::Bad => (remark.text.clone(), BAD),
        });
        self.entry.error.as_ref().map(|error| (error.to_string(), BAD)).or(remark)
    }

    fn remark(&mut self, ui: &mut Ui, trainer: &Trainer) {
        if let Some((text, color)) = self.remark_text(trainer) {
            let size = if widgets::is_compact(ui.ctx()) { SMALL } else { theme::BODY };
            ui.label(RichText::new(text).size(size).color(color));
        }
        widgets::use_small_buttons(ui);
        for (index, repair) in trainer.pad.repairs.iter().enumerate() {
            if ui.button(format!("Repair: {repair}")).clicked() {
                self.send(PadInput::Repair(index));
            }
        }
    }
}

/// Writes a stage as in `7. d5 WP5 ×BP4`, with the capture in red.
fn stage_text(sheet: &Sheet, index: usize, color: Color32) -> LayoutJob {
    let (mut job, mv) = (LayoutJob::default(), sheet.moves.get(index));
    let mut write = |text: String, typeface, color| {
        job.append(&text, 0.0, TextFormat::simple(theme::font(typeface, SMALL), color));
    };
    write(format!("{}. ", index + 1), Typeface::Sans, MUTED);
    write(sheet.notes[index].to_string(), Typeface::Bold, color);
    mv.inspect(|mv| write(format!("  {}", mv.piece), Typeface::Sans, color));
    mv.and_then(|mv| mv.captured).inspect(|victim| write(format!(" ×{victim}"), Typeface::Bold, BAD));
    job
}
