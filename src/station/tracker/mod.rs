//! The scratchpad for a browser. The page keeps a [`StoredPad`], and gets it back with a picture after each [`TrackerAction`].

mod markup;

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::{
    chess::{Color, Square},
    text::capitalised,
    trainer::{
        Edit, MAX_EDITS, MAX_NOTED_STAGES, NotedGame, QueueCursor, Rules, Scratchpad, ScratchpadLevel, Sheet,
        SquareCall, Tone,
    },
};

/// A tracker as a browser stores it. `docs/formats.md` gives the layout.
#[derive(Serialize, Deserialize)]
pub struct StoredPad {
    level: ScratchpadLevel,
    #[serde(default)]
    edits: Vec<Edit>,
    #[serde(default)]
    undone: Vec<Edit>,
    /// The square of the piece that waits for a second tap.
    #[serde(default)]
    lifted: Option<SquareCall>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TrackerAction {
    Level(ScratchpadLevel),
    Number(String),
    Swap(bool),
    Tap(#[serde(with = "As::<DisplayFromStr>")] Square),
    TakeOff,
    /// Notes one or more squares, in the words in which they were called.
    Note(String),
    Fix(usize, String),
    Cursor(#[serde(with = "As::<DisplayFromStr>")] Color, QueueCursor),
    Repair(NotedGame),
    Undo,
    Redo,
}

#[derive(Debug, thiserror::Error)]
#[error("a tracker holds at most {MAX_NOTED_STAGES} stages and {MAX_EDITS} steps")]
pub struct TooLong;

pub struct Tracker {
    pad: Scratchpad,
    lifted: Option<Square>,
}

impl Tracker {
    pub fn restore(StoredPad { level, edits, undone, lifted }: StoredPad, rules: &Rules) -> Result<Self, TooLong> {
        if edits.len() + undone.len() > MAX_EDITS {
            return Err(TooLong);
        }
        let mut pad = Scratchpad::new(rules, None);
        pad.restore(level, edits);
        pad.undone = undone;
        (pad.sheet().notes.len() <= MAX_NOTED_STAGES)
            .then_some(Self { pad, lifted: lifted.and_then(|call| call.0) })
            .ok_or(TooLong)
    }

    pub fn pad(&self) -> StoredPad {
        let lifted = self.lifted.map(|square| SquareCall(Some(square)));
        StoredPad { level: self.pad.level(), edits: self.pad.edits().to_vec(), undone: self.pad.undone.clone(), lifted }
    }

    pub fn sheet(&self) -> &Sheet {
        self.pad.sheet()
    }

    pub fn title(&self) -> Option<String> {
        self.sheet().number.map(|number| number.to_string())
    }

    /// Carries out an action. Without one, it only brings the remark up to date.
    pub fn apply(&mut self, action: Option<TrackerAction>) {
        let lifted = self.lifted.take_if(|_| action.is_some());
        let (Sheet { number, swap, board, .. }, pad) = (self.sheet().clone(), &mut self.pad);
        match action {
            None => {}
            Some(TrackerAction::Level(level)) => pad.set_level(level),
            Some(TrackerAction::Number(text)) => match text.parse() {
                Ok(number) => pad.set_number(number, swap),
                Err(error) => pad.say(Tone::Bad, error.to_string()),
            },
            Some(TrackerAction::Swap(swap)) => {
                if let Some(number) = number {
                    pad.set_number(number, swap);
                }
            }
            Some(TrackerAction::Tap(square)) if pad.level() == ScratchpadLevel::Assist => {
                self.note(None, &square.to_string())
            }
            Some(TrackerAction::Tap(square)) => match (lifted, board[square]) {
                // A tap on another piece of the same side is a change of mind.
                (Some(from), piece)
                    if piece.is_none_or(|piece| board[from].is_some_and(|own| own.color != piece.color)) =>
                {
                    pad.move_piece(from, square)
                }
                (_, Some(_)) => self.lifted = Some(square).filter(|_| lifted != Some(square)),
                (_, None) => pad.say(Tone::Plain, "Tap the piece that moved, and then its square."),
            },
            Some(TrackerAction::TakeOff) => {
                if let Some(square) = lifted {
                    pad.remove_piece(square);
                }
            }
            Some(TrackerAction::Note(text)) => self.note(None, &text),
            Some(TrackerAction::Fix(stage, text)) => self.note(Some(stage), &text),
            Some(TrackerAction::Cursor(color, cursor)) => pad.set_cursor(color, cursor),
            Some(TrackerAction::Repair(heard)) if heard.coordinates.len() > MAX_NOTED_STAGES => {}
            Some(TrackerAction::Repair(heard)) => pad.follow(heard),
            Some(TrackerAction::Undo) => pad.undo(),
            Some(TrackerAction::Redo) => pad.redo(),
        }
        if self.pad.remark.is_none() {
            self.pad.report_again();
        }
    }

    fn note(&mut self, stage: Option<usize>, text: &str) {
        match SquareCall::read_all(text) {
            Ok(calls) if self.sheet().notes.len() + calls.len() > MAX_NOTED_STAGES => {
                self.pad.say(Tone::Bad, "No game is that long.")
            }
            Ok(calls) => self.pad.note_all(stage, calls),
            Err(error) => self.pad.say(Tone::Bad, capitalised(&error.error.to_string())),
        }
    }
}
