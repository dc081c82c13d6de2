//! The scratchpad for a browser. The page keeps a [`StoredPad`], and gets it back with a picture after each [`TrackerAction`].

mod markup;

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::{
    bomb::CommandError,
    chess::{Color, Square},
    text::sentence,
    trainer::{
        Edit, MAX_EDITS, MAX_NOTED_STAGES, NotedGame, PadInput, QueueCursor, Rules, Scratchpad, ScratchpadLevel, Sheet,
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
    /// A typed line, in any form that the scratchpad takes.
    Note(String),
    Fix(usize, String),
    /// Puts an unread stage in before this one.
    Insert(usize),
    Delete(usize),
    Clear,
    Cursor(#[serde(with = "As::<DisplayFromStr>")] Color, QueueCursor),
    Repair(NotedGame),
    Undo,
    Redo,
}

#[derive(Debug, thiserror::Error)]
#[error("a tracker holds at most {MAX_NOTED_STAGES} stages and {MAX_EDITS} steps")]
pub struct TooLong;

/// The part of a typed line for which it was refused, in the UTF-16 units that a browser counts.
#[derive(Serialize)]
pub struct Typo {
    start: usize,
    end: usize,
}

impl Typo {
    /// Marks the whole line if `word` is not in it as it was typed.
    fn find(word: &str, line: &str) -> Self {
        let (word, line) = (word.to_ascii_lowercase(), line.to_ascii_lowercase());
        let is_whole = |&(start, _): &(usize, &str)| {
            !line[..start].ends_with(char::is_alphanumeric)
                && !line[start + word.len()..].starts_with(char::is_alphanumeric)
        };
        let (start, found) = line.match_indices(&word).find(is_whole).unwrap_or((0, &line));
        let start = line[..start].encode_utf16().count();
        Self { start, end: start + found.encode_utf16().count() }
    }
}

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
    pub fn apply(&mut self, action: Option<TrackerAction>) -> Option<Typo> {
        let line = if let Some(TrackerAction::Note(line)) = &action { Some(line.clone()) } else { None };
        let lifted = self.lifted.take_if(|_| action.is_some());
        let input = action.map_or(Ok(None), |action| self.input_for(action, lifted));
        match &input {
            Ok(input) => input.iter().cloned().for_each(|input| self.pad.apply(input)),
            Err(error) => self.pad.say(Tone::Bad, sentence(error)),
        }
        if self.pad.remark.is_none() {
            self.pad.report_again();
        }
        input.err().zip(line).map(|(error, line)| Typo::find(error.word(), &line))
    }

    /// Returns what `action` does on the scratchpad, if the piece on `lifted` was waiting for a second tap.
    fn input_for(&mut self, action: TrackerAction, lifted: Option<Square>) -> Result<Option<PadInput>, CommandError> {
        let &Sheet { number, swap, board, .. } = self.sheet();
        Ok(Some(match action {
            TrackerAction::Level(level) => PadInput::SetLevel(level),
            TrackerAction::Number(text) => {
                let not_a_number = |_| CommandError::refused(&text, "is not the number, which has two digits");
                PadInput::Number { number: text.parse().map_err(not_a_number)?, swap }
            }
            TrackerAction::Swap(swap) => return Ok(number.map(|number| PadInput::Number { number, swap })),
            TrackerAction::Tap(square) if self.pad.level() == ScratchpadLevel::Assist => {
                PadInput::Note(vec![SquareCall(Some(square))])
            }
            TrackerAction::Tap(to) => match (lifted, board[to]) {
                // A tap on another piece of the same side is a change of mind.
                (Some(from), piece)
                    if piece.is_none_or(|piece| board[from].is_some_and(|own| own.color != piece.color)) =>
                {
                    PadInput::Move { from, to }
                }
                (_, piece) => {
                    self.lifted = piece.map(|_| to).filter(|_| lifted != Some(to));
                    return Ok(None);
                }
            },
            TrackerAction::TakeOff => return Ok(lifted.map(PadInput::Remove)),
            TrackerAction::Note(line) => line.parse()?,
            TrackerAction::Fix(stage, text) => format!("fix {stage} {text}").parse()?,
            TrackerAction::Insert(stage) => PadInput::Insert { stage, calls: vec![SquareCall(None)] },
            TrackerAction::Delete(stage) => PadInput::Delete { stage },
            TrackerAction::Clear => PadInput::Clear,
            TrackerAction::Cursor(color, cursor) => PadInput::SetCursor(color, cursor),
            TrackerAction::Repair(heard) => {
                if heard.coordinates.len() <= MAX_NOTED_STAGES {
                    self.pad.follow(heard);
                }
                return Ok(None);
            }
            TrackerAction::Undo => PadInput::Undo,
            TrackerAction::Redo => PadInput::Redo,
        }))
    }
}
