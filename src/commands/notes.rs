//! The four note pads of a game, and the commands that write on them.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{bomb::CommandError, text::printable};

pub const MAX_NOTE_CHARS: usize = 10_000;
const PADS: usize = 4;

/// The text of each pad. The notes field of the window is the first one.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Notes(pub [String; PADS]);

#[derive(Debug, PartialEq)]
pub struct NotesEdit {
    pad: usize,
    change: Change,
}

#[derive(Debug, PartialEq)]
enum Change {
    None,
    Replace(String),
    Append(String),
}

impl NotesEdit {
    /// Reads a word such as `notes2append` or `clearnotes2`, and the text after it.
    pub(super) fn parse(word: &str, text: &str) -> Result<Self, CommandError> {
        let error = || CommandError::refused(word, "is not one of notes1 to notes4, with or without append or clear");
        let lower = word.to_lowercase();
        let suffix = match lower.strip_prefix("clearnotes") {
            Some(digits) => format!("{digits}clear"),
            None => lower["notes".len()..].to_owned(),
        };
        let (digits, verb) = suffix.split_at(suffix.find(|c: char| !c.is_ascii_digit()).unwrap_or(suffix.len()));
        let number = if digits.is_empty() { Some(1) } else { digits.parse().ok() };
        let change = match verb {
            "" if text.is_empty() => Change::None,
            "" => Change::Replace(text.to_owned()),
            "append" => Change::Append(text.to_owned()),
            "clear" => Change::Replace(String::new()),
            _ => return Err(error()),
        };
        Ok(Self { pad: number.filter(|number| (1..=PADS).contains(number)).ok_or_else(error)? - 1, change })
    }
}

impl Notes {
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(String::is_empty)
    }

    /// Makes the edit, and returns the pad as a reply shows it.
    pub fn edit(&mut self, NotesEdit { pad, change }: NotesEdit) -> Result<String, CommandError> {
        let (number, old) = (pad + 1, &self.0[pad]);
        let new = match change {
            Change::None => old.clone(),
            Change::Replace(text) => text,
            Change::Append(text) => format!("{old} {text}").trim().to_owned(),
        };
        if new.chars().count() > MAX_NOTE_CHARS {
            let reason = format!("holds at most {MAX_NOTE_CHARS} characters");
            return Err(CommandError::refused(&format!("notes{number}"), reason));
        }
        let shown = if new.is_empty() { "(empty)".to_owned() } else { new.lines().map(printable).join("\n") };
        self.0[pad] = new;
        Ok(format!("Notes {number}: {shown}"))
    }
}
