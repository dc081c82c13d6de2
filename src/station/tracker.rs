//! The scratchpad for a browser. The page keeps a [`Pad`], and gets it back with a picture after each [`Deed`].

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use crate::{
    chess::{BitBoard, Color, Square, side_name},
    manual::board_with_targets,
    modules::shoddy_chess::{Call, Cursor, Heard, MOST_STAGES, PIECES, Rules},
    practice::{Edit, Level, Scratchpad, Sheet, Tone},
    text::{Named, as_text, capitalised},
};

const MOST_EDITS: usize = 3000;

/// Browsers store this. `docs/formats.md` gives the layout.
#[derive(Serialize, Deserialize)]
pub struct Pad {
    level: Level,
    #[serde(default)]
    edits: Vec<Edit>,
    #[serde(default)]
    undone: Vec<Edit>,
    /// The piece that waits for a second tap.
    #[serde(default)]
    lifted: Option<Call>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Level(Level),
    Number(String),
    Swap(bool),
    Tap(#[serde(with = "as_text")] Square),
    TakeOff,
    /// Squares as they were heard.
    Note(String),
    Fix(usize, String),
    Cursor(#[serde(with = "as_text")] Color, Cursor),
    Repair(Heard),
    Undo,
    Redo,
}

impl Deed {
    /// For a `data-deed` attribute.
    fn json(&self) -> String {
        serde_json::to_string(self).expect("a deed is plain data")
    }
}

pub struct Tracker {
    pad: Scratchpad,
    lifted: Option<Square>,
}

impl Tracker {
    pub fn restore(Pad { level, edits, undone, lifted }: Pad, rules: &Rules) -> Result<Self, String> {
        let too_long = || format!("a tracker holds at most {MOST_STAGES} stages and {MOST_EDITS} steps");
        if edits.len() + undone.len() > MOST_EDITS {
            return Err(too_long());
        }
        let mut pad = Scratchpad::new(rules, None, level, edits);
        pad.undone = undone;
        (pad.sheet().notes.len() <= MOST_STAGES)
            .then_some(Self { pad, lifted: lifted.and_then(|call| call.0) })
            .ok_or_else(too_long)
    }

    pub fn pad(&self) -> Pad {
        let lifted = self.lifted.map(|square| Call(Some(square)));
        Pad { level: self.pad.level(), edits: self.pad.edits().to_vec(), undone: self.pad.undone.clone(), lifted }
    }

    pub fn sheet(&self) -> &Sheet {
        self.pad.sheet()
    }

    pub fn title(&self) -> Option<String> {
        self.sheet().number.map(|number| number.to_string())
    }

    /// With no deed it is only looked at.
    pub fn apply(&mut self, deed: Option<Deed>) {
        let lifted = self.lifted.take_if(|_| deed.is_some());
        let (Sheet { number, swap, board, .. }, pad) = (self.sheet().clone(), &mut self.pad);
        match deed {
            None => {}
            Some(Deed::Level(level)) => pad.set_level(level),
            Some(Deed::Number(text)) => match text.parse() {
                Ok(number) => pad.set_number(number, swap),
                Err(error) => pad.say(Tone::Bad, error.to_string()),
            },
            Some(Deed::Swap(swap)) => number.into_iter().for_each(|number| pad.set_number(number, swap)),
            Some(Deed::Tap(square)) if pad.level() == Level::Assist => self.note(None, &square.to_string()),
            Some(Deed::Tap(square)) => match (lifted, board[square]) {
                // A tap on another piece of the same side is a change of mind.
                (Some(from), piece)
                    if piece.is_none_or(|piece| board[from].is_some_and(|own| own.color != piece.color)) =>
                {
                    pad.move_piece(from, square)
                }
                (_, Some(_)) => self.lifted = Some(square).filter(|_| lifted != Some(square)),
                (_, None) => pad.say(Tone::Plain, "Tap the piece that moved, and then its square."),
            },
            Some(Deed::TakeOff) => lifted.into_iter().for_each(|square| pad.remove_piece(square)),
            Some(Deed::Note(text)) => self.note(None, &text),
            Some(Deed::Fix(stage, text)) => self.note(Some(stage), &text),
            Some(Deed::Cursor(color, cursor)) => pad.set_cursor(color, cursor),
            Some(Deed::Repair(heard)) if heard.coordinates.len() > MOST_STAGES => {}
            Some(Deed::Repair(heard)) => pad.follow(heard),
            Some(Deed::Undo) => pad.undo(),
            Some(Deed::Redo) => pad.redo(),
        }
        if self.pad.remark.is_none() {
            self.pad.look_over();
        }
    }

    fn note(&mut self, stage: Option<usize>, text: &str) {
        match Call::read_all(text) {
            Ok(calls) if self.sheet().notes.len() + calls.len() > MOST_STAGES => {
                self.pad.say(Tone::Bad, "No game is that long.")
            }
            Ok(calls) => self.pad.note_all(stage, calls),
            Err(error) => self.pad.say(Tone::Bad, capitalised(&error.fault.to_string())),
        }
    }

    pub fn markup(&self) -> Markup {
        let (pad, sheet) = (&self.pad, self.sheet());
        let button = |deed: Deed, title: &str, is_possible: bool| html! { button data-deed=(deed.json()) disabled[!is_possible] { (title) } };
        html! {
            div.row {
                form.number data-form="number" {
                    input name="text" inputmode="numeric" maxlength="2" placeholder="Number" aria-label="Number"
                        autocomplete="off" value=[self.title()];
                }
                button data-deed=(Deed::Swap(!sheet.swap).json()) aria-pressed=(sheet.swap) disabled[sheet.number.is_none()]
                    title="The bomb carries Chess or Lousy Chess" { "Swap" }
                div.levels {
                    @for &level in Level::ALL {
                        button data-deed=(Deed::Level(level).json()) aria-pressed=(level == pad.level()) title=(level.purpose()) {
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
                        (button(Deed::Undo, "Undo", pad.can_undo()))
                        (button(Deed::Redo, "Redo", pad.can_redo()))
                        (button(Deed::Note("?".to_owned()), "Unread", true))
                        @if pad.level() == Level::Paper { (button(Deed::TakeOff, "Take off", self.lifted.is_some())) }
                    }
                    form.row data-form="note" {
                        input name="text" placeholder="Or write what you heard: e4" aria-label="Squares heard" autocomplete="off" autocapitalize="off";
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
                @if piece.is_some_and(|piece| sheet.is_promoted(piece)) { circle.crown cx="8" cy="8" r="8" {} text.figure x="8" y="8" font-size="13" { "♛" } }
                rect.target.lifted[self.lifted == Some(square)] width="40" height="40" role="button" tabindex="0"
                    aria-label=(label) data-deed=(Deed::Tap(square).json()) {}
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
                @if level == Level::Assist && sheet.number.is_some() && sheet.notes.is_empty() { " Tap each square that is called." }
            }
            @for repair in &self.pad.repairs {
                button.repair data-deed=(Deed::Repair(repair.mended.clone()).json()) { "Repair: " (repair) }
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
                    button.passed[index < cursor.place()].cursor[at == cursor] data-deed=(Deed::Cursor(color, at).json()) tabindex="-1" { (name) }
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
                            input name="text" value=(call) aria-label={ "Stage " (stage) } autocomplete="off" autocapitalize="off";
                            @if let Some(mv) = sheet.moves.get(stage - 1) { (mv.piece) }
                        }
                    }
                }
            }
            @if !moved.is_empty() {
                p.moved { span.note { "Moved: " } (crate::text::join(moved.iter().map(|(piece, square)| format!("{piece}\u{a0}{square}")), ", ")) }
            }
        }
    }
}
