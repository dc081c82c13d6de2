//! The tracker as HTML. Each control carries the [`TrackerAction`] that it stands for.

use maud::{Markup, html};

use super::{Tracker, TrackerAction};
use crate::{
    chess::{BitBoard, Color, color_name, side_name},
    manual::board_with_targets,
    text::{Named, capitalised, join},
    trainer::{PIECES, PieceId, ScratchpadLevel, Tone},
};

impl TrackerAction {
    /// Returns the value of a `data-deed` attribute.
    fn json(&self) -> String {
        serde_json::to_string(self).expect("an action is plain data")
    }

    fn button(&self, title: &str, is_possible: bool) -> Markup {
        html! { button data-deed=(self.json()) disabled[!is_possible] { (title) } }
    }

    /// Makes a button that shows a `sign`, and has its `title` for a screen reader and as a tooltip.
    fn sign_button(&self, sign: &str, title: &str) -> Markup {
        html! { button.sign data-deed=(self.json()) title=(title) { span aria-hidden="true" { (sign) } span.spoken { (title) } } }
    }
}

impl Tracker {
    pub fn markup(&self) -> Markup {
        let (pad, sheet) = (&self.pad, self.sheet());
        html! {
            div.steps {
                b.stage { "Stage " (self.next_stage()) }
                (TrackerAction::Undo.button("Undo", pad.can_undo()))
                (TrackerAction::Redo.button("Redo", pad.can_redo()))
                @if pad.level() == ScratchpadLevel::Paper && self.lifted.is_some() {
                    (TrackerAction::TakeOff.button("Take off", true))
                } @else {
                    (TrackerAction::Note("?".to_owned()).button("Unread", true))
                }
            }
            (self.board())
            div.queues {
                @if let Some(color) = sheet.fallen_king() {
                    p.alarm role="alert" { b { "Press !!! now" } "The " (color_name(color)) " king has fallen." }
                } @else if sheet.number.is_none() {
                    (self.number_row())
                } @else {
                    @for color in Color::ALL { (self.queue(color)) }
                }
            }
            div.reply { (self.remark()) }
            div.more {
                (self.dictation())
                @if sheet.number.is_some() || sheet.fallen_king().is_some() { (self.number_row()) }
                div.row {
                    @for &level in ScratchpadLevel::ALL {
                        button data-deed=(TrackerAction::Level(level).json()) aria-pressed=(level == pad.level())
                            title=(level.purpose()) { (capitalised(level.name())) }
                    }
                    (TrackerAction::Clear.button("Clear", !sheet.is_blank()))
                }
            }
            (self.stages())
        }
    }

    /// Returns the stage that a tap on the board would be for, or the last one once a king has fallen.
    fn next_stage(&self) -> usize {
        let sheet = self.sheet();
        match self.pad.level() {
            _ if sheet.fallen_king().is_some() => sheet.moves.len(),
            ScratchpadLevel::Assist => sheet.notes.len() + 1,
            ScratchpadLevel::Board | ScratchpadLevel::Paper => sheet.moves.len() + 1,
        }
    }

    fn number_row(&self) -> Markup {
        let sheet = self.sheet();
        html! {
            div.row {
                form.number data-form="number" {
                    input name="text" inputmode="numeric" maxlength="2" placeholder="Number" aria-label="Number"
                        autocomplete="off" autocorrect="off" spellcheck="false" value=[self.title()];
                }
                button data-deed=(TrackerAction::Swap(!sheet.swap).json()) aria-pressed=(sheet.swap)
                    disabled[sheet.number.is_none()] title="The bomb carries Chess or Lousy Chess" { "Swap" }
            }
        }
    }

    fn board(&self) -> Markup {
        let sheet = self.sheet();
        let last = sheet.moves.last().map_or(BitBoard::EMPTY, |mv| mv.from.bitboard() | mv.to.bitboard());
        board_with_targets(&sheet.board.diagram("The tracker's board", last), |square| {
            let piece = sheet.board[square];
            let label = piece.map_or(square.to_string(), |piece| format!("{square} {piece}"));
            Some(html! {
                @if piece.is_some_and(|piece| sheet.is_promoted(piece)) {
                    circle.crown cx="8" cy="8" r="8" {} text.figure x="8" y="8" font-size="13" { "♛" }
                }
                rect.target.lifted[self.lifted == Some(square)] width="40" height="40" role="button" tabindex="0"
                    aria-label=(label) data-deed=(TrackerAction::Tap(square).json()) {}
            })
        })
    }

    fn remark(&self) -> Markup {
        let sheet = self.sheet();
        let usual = match (sheet.number, self.pad.level()) {
            _ if sheet.fallen_king().is_some() => "After !!!, dictate the pieces below.".to_owned(),
            (None, _) => "Write the two digits that the module shows first.".to_owned(),
            (_, ScratchpadLevel::Assist) => "Tap each square that is called.".to_owned(),
            _ => format!("Tap {}'s piece, and then its square.", side_name(sheet.side_to_move())),
        };
        let remark = self.pad.remark.as_ref();
        html! {
            p.remark.bad[remark.is_some_and(|remark| remark.tone == Tone::Bad)] role="status" {
                (remark.map_or(&usual, |remark| &remark.text))
            }
            @for repair in &self.pad.repairs {
                button.repair data-deed=(TrackerAction::Repair(repair.repaired.clone()).json()) { "Repair: " (repair) }
            }
        }
    }

    /// Shows what a side reads next, with buttons that move its cursor by hand.
    fn queue(&self, color: Color) -> Markup {
        let sheet = self.sheet();
        let Some(cursor) = sheet.cursors.map(|cursors| cursors[color as usize]) else { return html! {} };
        let (side, is_by_hand) = (side_name(color), self.pad.level() != ScratchpadLevel::Assist);
        html! {
            div.queue.to-move[sheet.side_to_move() == color] {
                p {
                    b { (side) }
                    @for (name, at) in self.pad.rules().queues().read_from(cursor).take(PIECES) {
                        @if at == cursor || at.place() == 0 { i title="The number of the queue" { (at.queue()) } }
                        span.cursor[at == cursor].captured[sheet.board.find(PieceId { color, name }).is_none()] { (name) }
                    }
                }
                @if is_by_hand {
                    (TrackerAction::Cursor(color, cursor.previous()).sign_button("‹", &format!("Move {side}'s cursor back")))
                    (TrackerAction::Cursor(color, cursor.next()).sign_button("›", &format!("Move {side}'s cursor on")))
                }
            }
        }
    }

    fn dictation(&self) -> Markup {
        let pieces = self.sheet().to_place();
        html! {
            @if !pieces.is_empty() {
                p.moved {
                    span.note { "To place: " } (join(pieces.iter().map(|(square, piece)| format!("{piece}\u{a0}{square}")), ", "))
                }
            }
        }
    }

    fn stages(&self) -> Markup {
        let sheet = self.sheet();
        html! {
            div.stages {
                @for (stage, call) in (1..).zip(&sheet.notes) {
                    div {
                        span { b { (stage) } @if let Some(mv) = sheet.moves.get(stage - 1) { (mv.piece) } }
                        form data-form="fix" data-stage=(stage) {
                            input name="text" value=(call) aria-label={ "Stage " (stage) } autocomplete="off"
                                autocapitalize="off" autocorrect="off" spellcheck="false";
                        }
                        (TrackerAction::Insert(stage).sign_button("+", &format!("Insert before stage {stage}")))
                        (TrackerAction::Delete(stage).sign_button("×", &format!("Delete stage {stage}")))
                    }
                }
            }
        }
    }
}
