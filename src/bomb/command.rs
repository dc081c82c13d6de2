//! Text commands: reading their words, their errors, and the steps that they turn into.

use std::time::Duration;

use itertools::Itertools;

use super::Seconds;
use crate::text::{self, UnknownWord, quote};

/// Why a command was not carried out. Each message quotes the word that is wrong.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    #[error(transparent)]
    Unknown(UnknownWord),
    #[error("{} must be followed by {wanted}", quote(.after))]
    Missing { after: String, wanted: &'static str },
    #[error("{} {reason}", quote(.word))]
    Refused { word: String, reason: String },
}

/// Lets `?` accept the error of any parser that rejects a single word.
impl<E: Into<UnknownWord>> From<E> for CommandError {
    fn from(error: E) -> Self {
        Self::Unknown(error.into())
    }
}

impl CommandError {
    /// Creates an error whose `reason` continues from the quoted word, as in `is already cut`.
    pub fn refused(word: &str, reason: impl Into<String>) -> Self {
        Self::Refused { word: word.to_owned(), reason: reason.into() }
    }

    /// Returns the word that the message quotes.
    pub fn word(&self) -> &str {
        match self {
            Self::Unknown(unknown) => unknown.word(),
            Self::Missing { after: word, .. } | Self::Refused { word, .. } => word,
        }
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

    /// Returns the word that was taken last, as it was typed.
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

    /// Reads the rest as single characters, with or without spaces, and returns each one's index in `allowed`.
    pub fn signs(self, wanted: &'static str, allowed: &str) -> Result<Vec<u8>, CommandError> {
        self.indices(wanted, |word| {
            let advice = || format!("use {}", text::list(allowed.chars(), "or"));
            char_indices(word, allowed).ok_or_else(|| UnknownWord::with_advice(word, wanted, advice()))
        })
    }

    /// Reads the rest as `names`, written in full or as a run of first letters, and returns each one's index.
    pub fn names(self, wanted: &'static str, names: &[&'static str]) -> Result<Vec<u8>, CommandError> {
        let initials: String = names.iter().map(|name| &name[..1]).collect();
        self.indices(wanted, |word| match names.iter().position(|name| name.eq_ignore_ascii_case(word)) {
            Some(index) => Ok(vec![index as u8]),
            None => char_indices(word, &initials).ok_or_else(|| UnknownWord::new(word, wanted, names)),
        })
    }

    /// Reads each remaining word with `read`. There must be at least one.
    fn indices(
        mut self,
        wanted: &'static str,
        read: impl Fn(&str) -> Result<Vec<u8>, UnknownWord>,
    ) -> Result<Vec<u8>, CommandError> {
        let words = [self.expect(wanted)?].into_iter().chain(self);
        Ok(words.map(read).flatten_ok().collect::<Result<_, _>>()?)
    }

    /// Skips the next word if it is one of `optional`.
    pub fn skip_any(&mut self, optional: &[&str]) {
        if self.peek().is_some_and(|word| optional.iter().any(|known| known.eq_ignore_ascii_case(word))) {
            self.next();
        }
    }

    /// Returns an error if any word is left.
    pub fn finish(mut self) -> Result<(), CommandError> {
        self.next().map_or(Ok(()), |word| Err(CommandError::refused(word, "is one word too many")))
    }
}

/// Returns the index in `allowed` of each character of `word`, or `None` if one is not there.
fn char_indices(word: &str, allowed: &str) -> Option<Vec<u8>> {
    word.chars().map(|c| allowed.find(c.to_ascii_lowercase()).map(|index| index as u8)).collect()
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.last = self.rest.next()?;
        Some(self.last)
    }
}

/// Something on a module that can be pressed or cut. Each module numbers its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Control(pub u8);

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Step {
    Press(Control),
    Release(Control),
    /// Presses the control and releases it at once.
    Tap(Control),
    /// Passes over something that the command named but cannot change. The reply gives this name for it.
    Skip(String),
    Wait(Duration),
    WaitForDigit(u8),
    WaitForSeconds(Seconds),
    /// Waits until no module is busy.
    Settle,
}

impl Step {
    pub fn taps(controls: impl IntoIterator<Item = u8>) -> Vec<Self> {
        controls.into_iter().map(|control| Self::Tap(Control(control))).collect()
    }
}
