//! Typed commands: their words, their faults, and the steps that they come down to.

use std::time::Duration;

use super::Control;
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

    /// Reads the rest as single signs, with or without spaces, and gives each one's place in `signs`.
    pub fn signs(mut self, wanted: &'static str, signs: &str) -> Result<Vec<u8>, CommandError> {
        let places = |word: &str| -> Result<Vec<u8>, _> {
            let place = |sign: char| signs.find(sign.to_ascii_lowercase()).map(|place| place as u8);
            let refusal =
                || CommandError::refused(word, format!("is not {wanted}; use {}", text::list(signs.chars(), "or")));
            word.chars().map(|sign| place(sign).ok_or_else(refusal)).collect()
        };
        let words = [self.expect(wanted)?].into_iter().chain(self);
        Ok(words.map(places).collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// Reads the rest as `names`, whole or as a run of their first letters, and gives each one's place among them.
    pub fn names(mut self, wanted: &'static str, names: &[&'static str]) -> Result<Vec<u8>, CommandError> {
        let initials: String = names.iter().map(|name| &name[..1]).collect();
        let places = |word: &str| match names.iter().position(|name| name.eq_ignore_ascii_case(word)) {
            Some(place) => Ok(vec![place as u8]),
            None => Words::new(word).signs(wanted, &initials).map_err(|_| UnknownWord::new(word, wanted, names)),
        };
        let words = [self.expect(wanted)?].into_iter().chain(self);
        Ok(words.map(places).collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// Passes over the next word if it is one of `optional`.
    pub fn skip_any(&mut self, optional: &[&str]) {
        if self.peek().is_some_and(|word| optional.iter().any(|known| known.eq_ignore_ascii_case(word))) {
            self.next();
        }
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

impl Step {
    pub fn taps(controls: impl IntoIterator<Item = u8>) -> Vec<Self> {
        controls.into_iter().map(|control| Self::Tap(Control(control))).collect()
    }
}
