//! The scratchpad for a browser. The page keeps a [`Pad`], and gets it back with a picture after each [`Deed`].

mod markup;

use serde::{Deserialize, Serialize};

use crate::{
    chess::{Color, Square},
    modules::shoddy_chess::{Call, Cursor, Heard, MOST_STAGES, Rules},
    text::{as_text, capitalised},
    trainer::{Edit, Level, Scratchpad, Sheet, Tone},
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
            Some(Deed::Swap(swap)) => {
                if let Some(number) = number {
                    pad.set_number(number, swap);
                }
            }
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
            Some(Deed::TakeOff) => {
                if let Some(square) = lifted {
                    pad.remove_piece(square);
                }
            }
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
}
