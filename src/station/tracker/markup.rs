//! The tracker as HTML. Each control carries the [`TrackerAction`] that it stands for.

use maud::{Markup, html};

use super::{Tracker, TrackerAction};
use crate::{
    chess::{BitBoard, Color, side_name},
    manual::board_with_targets,
    text::{Named, capitalised, join},
    trainer::PIECES,
    trainer::{ScratchpadLevel, Tone},
};

impl TrackerAction {
    /// For a `data-deed` attribute.
    fn json(&self) -> String {
        serde_json::to_string(self).expect("a deed is plain data")
    }
}

impl Tracker {
    pub fn markup(&self) -> Markup {
        let (pad, sheet) = (&self.pad, self.sheet());
        let button = |deed: TrackerAction, title: &str, is_possible: bool| {
            html! { button data-deed=(deed.json()) disabled[!is_possible] { (title) } }
        };
        html! {
            div.row {
                form.number data-form="number" {
                    input name="text" inputmode="numeric" maxlength="2" placeholder="Number" aria-label="Number"
                        autocomplete="off" value=[self.title()];
                }
                button
                    data-deed=(TrackerAction::Swap(!sheet.swap).json()) aria-pressed=(sheet.swap) disabled[sheet.number.is_none()]
                    title="The bomb carries Chess or Lousy Chess" { "Swap" }
                div.levels {
                    @for &level in ScratchpadLevel::ALL {
                        button data-deed=(TrackerAction::Level(level).json()) aria-pressed=(level == pad.level())
                            title=(level.purpose()) {
                            (capitalised(level.name()))
                        }
                    }
                }
            }
            div.work {
                (self.board())
                div {
                    (self.remark())
                    @for color in Color::ALL { (self.queue(color)) }
                    div.row {
                        (button(TrackerAction::Undo, "Undo", pad.can_undo()))
                        (button(TrackerAction::Redo, "Redo", pad.can_redo()))
                        (button(TrackerAction::Note("?".to_owned()), "Unread", true))
                        @if pad.level() == ScratchpadLevel::Paper { (button(TrackerAction::TakeOff, "Take off", self.lifted.is_some())) }
                    }
                    form.row data-form="note" {
                        input name="text" placeholder="Or write what you heard: e4" aria-label="Squares heard"
                            autocomplete="off" autocapitalize="off";
                        button { "Note" }
                    }
                }
            }
            (self.stages())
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
        let (sheet, level) = (self.sheet(), self.pad.level());
        let usual = match sheet.number {
            None => "Write the two digits that the module shows first.".to_owned(),
            _ => format!(
                "Stage {}: tap {}'s piece, and then its square.",
                sheet.moves.len() + 1,
                side_name(sheet.side_to_move())
            ),
        };
        let remark = self.pad.remark.as_ref();
        html! {
            p.remark.bad[remark.is_some_and(|remark| remark.tone == Tone::Bad)] role="status" {
                (remark.map_or(&usual, |remark| &remark.text))
                @if level == ScratchpadLevel::Assist && sheet.number.is_some() && sheet.notes.is_empty() {
                    " Tap each square that is called."
                }
            }
            @for repair in &self.pad.repairs {
                button.repair data-deed=(TrackerAction::Repair(repair.repaired.clone()).json()) { "Repair: " (repair) }
            }
        }
    }

    /// What a side reads next. A tap on a name puts the cursor there.
    fn queue(&self, color: Color) -> Markup {
        let Some(cursor) = self.sheet().cursors.map(|cursors| cursors[color as usize]) else { return html! {} };
        let entries = self.pad.rules().queues().read_from(cursor.start_of_queue()).take(2 * PIECES);
        html! {
            div.queue.to-move[self.sheet().side_to_move() == color] {
                b { (side_name(color)) }
                @for (index, (name, at)) in entries.enumerate() {
                    @if at.place() == 0 { i { (at.queue()) } }
                    button.passed[index < cursor.place()].cursor[at == cursor]
                        data-deed=(TrackerAction::Cursor(color, at).json()) tabindex="-1" { (name) }
                }
            }
        }
    }

    fn stages(&self) -> Markup {
        let sheet = self.sheet();
        let moved = sheet.board.pieces().filter(|&(_, piece)| sheet.moves.iter().any(|mv| mv.piece == piece));
        let mut moved: Vec<_> = moved.map(|(square, piece)| (piece, square)).collect();
        moved.sort_unstable();
        html! {
            div.stages {
                @for (stage, call) in (1..).zip(&sheet.notes) {
                    form data-form="fix" data-stage=(stage) {
                        label {
                            (stage)
                            input name="text" value=(call) aria-label={ "Stage " (stage) } autocomplete="off"
                                autocapitalize="off";
                            @if let Some(mv) = sheet.moves.get(stage - 1) { (mv.piece) }
                        }
                    }
                }
            }
            @if !moved.is_empty() {
                p.moved {
                    span.note { "Moved: " } (join(moved.iter().map(|(piece, square)| format!("{piece}\u{a0}{square}")), ", "))
                }
            }
        }
    }
}
