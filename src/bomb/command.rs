//! Typed commands: their words, their faults, and the steps that they come down to.

use std::time::Duration;

use super::{Action, Bomb, Control, Slot};
use crate::{
    chess::NotASquare,
    text::{self, UnknownWord, quote},
};

/// A command that was not carried out. Each message quotes the word at fault.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    #[error(transparent)]
    Unknown(#[from] UnknownWord),
    #[error(transparent)]
    NotASquare(#[from] NotASquare),
    #[error("{} must be followed by {wanted}", quote(.after))]
    Missing { after: String, wanted: &'static str },
    #[error("{} {reason}", quote(.word))]
    Refused { word: String, reason: String },
}

impl CommandError {
    /// `reason` goes on from the quoted word, as in `is already cut`.
    pub fn refused(word: &str, reason: impl Into<String>) -> Self {
        Self::Refused { word: word.to_owned(), reason: reason.into() }
    }
}

/// The words of a command, taken from the left.
#[derive(Debug, Clone)]
pub struct Words<'a> {
    rest: std::vec::IntoIter<&'a str>,
    last: &'a str,
}

impl<'a> Words<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { rest: text::words(line).collect::<Vec<_>>().into_iter(), last: "" }
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.rest.as_slice().first().copied()
    }

    /// The word taken most recently, as it was typed.
    pub fn latest(&self) -> &'a str {
        self.last
    }

    pub fn expect(&mut self, wanted: &'static str) -> Result<&'a str, CommandError> {
        self.next().ok_or_else(|| CommandError::Missing { after: self.last.to_owned(), wanted })
    }

    /// Takes a word that must be one of `known`, in any letter case, and returns that entry.
    pub fn keyword(&mut self, wanted: &'static str, known: &[&'static str]) -> Result<&'static str, CommandError> {
        let word = self.expect(wanted)?;
        let found = known.iter().find(|keyword| keyword.eq_ignore_ascii_case(word));
        found.copied().ok_or_else(|| UnknownWord::new(word, wanted, known).into())
    }

    pub fn number(&mut self, wanted: &'static str, range: std::ops::RangeInclusive<u8>) -> Result<u8, CommandError> {
        let word = self.expect(wanted)?;
        word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            CommandError::refused(word, format!("is not {wanted}; use {} to {}", range.start(), range.end()))
        })
    }

    /// Refuses a command that goes on after its end.
    pub fn finish(mut self) -> Result<(), CommandError> {
        self.next().map_or(Ok(()), |word| Err(CommandError::refused(word, "is one word too many")))
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.last = self.rest.next()?;
        Some(self.last)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Press(Control),
    Release(Control),
    /// Press and release at once.
    Tap(Control),
    Wait(Duration),
    WaitForDigit(u8),
    /// Until no module is busy.
    Settle,
}

impl Bomb {
    /// Carries out `steps`, moving the bomb's time on for each wait, up to the first strike.
    pub fn perform(&mut self, slot: Slot, steps: &[Step]) {
        let strikes = self.strikes().len();
        for &step in steps {
            match step {
                Step::Press(control) => self.act(slot, Action::Press(control)),
                Step::Release(control) => self.act(slot, Action::Release(control)),
                Step::Tap(control) => {
                    self.act(slot, Action::Press(control));
                    self.act(slot, Action::Release(control));
                }
                Step::Wait(time) => self.advance_to(self.now() + time),
                Step::WaitForDigit(digit) => {
                    while self.outcome().is_none() && !self.timer().shows_digit(digit) {
                        self.advance_to(self.now() + Duration::from_millis(5));
                    }
                }
                Step::Settle => self.settle(),
            }
            if self.strikes().len() > strikes {
                return;
            }
        }
    }

    /// Moves time on until no module is busy.
    pub fn settle(&mut self) {
        let facts = self.facts();
        if let Some(ready) = self.modules().filter_map(|(_, mounted)| mounted.module.busy_until(&facts)).max() {
            self.advance_to(ready);
        }
    }
}
