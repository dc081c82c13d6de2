//! A game as the defuser sees it, and as an expert wrote it down, possibly with gaps and mistakes.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{
    game::{ImpossibleGame, StageError},
    queues::StartNumber,
};
use crate::{
    chess::{NotASquare, Square, parse_square},
    text::{self, join},
};

/// This is twice as many stages as the largest bomb can show.
pub const MAX_STAGES: usize = 1000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "an object with number, swap and coordinates")]
pub struct Seen {
    pub number: StartNumber,
    #[serde(default)]
    pub swap: bool,
    pub coordinates: Coordinates,
}

/// The square on which each stage's move ends.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Coordinates(pub Vec<Square>);

impl TryFrom<Vec<String>> for Coordinates {
    type Error = ImpossibleGame;

    fn try_from(typed: Vec<String>) -> Result<Self, ImpossibleGame> {
        let read =
            |(stage, call): (usize, SquareCall)| call.0.ok_or(ImpossibleGame { stage, error: StageError::Unread });
        (1..).zip(SquareCall::read_all(&typed.join(" "))?).map(read).collect::<Result<_, _>>().map(Self)
    }
}

impl From<Coordinates> for Vec<String> {
    fn from(coordinates: Coordinates) -> Self {
        coordinates.0.iter().map(Square::to_string).collect()
    }
}

/// The square of one stage, or `?` if nobody read it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct SquareCall(pub Option<Square>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct NotedGame {
    pub number: StartNumber,
    pub swap: bool,
    pub coordinates: Vec<SquareCall>,
}

impl SquareCall {
    /// Reads squares as people type and say them: `h4 A6`, `h4,a6`, `h 4`, `echo 4` or `echo four`.
    pub fn read_all(text: &str) -> Result<Vec<Self>, ImpossibleGame> {
        let mut words = text::words(text).peekable();
        let mut calls = Vec::new();
        while let Some(word) = words.next() {
            let error = |error| ImpossibleGame { stage: calls.len() + 1, error };
            if calls.len() == MAX_STAGES {
                return Err(error(StageError::TooLong));
            }
            let is_letter = matches!(abbreviate(word).as_bytes(), [b'a'..=b'z']);
            let rank = words.next_if(|next| is_letter && matches!(abbreviate(next).as_bytes(), [b'0'..=b'9']));
            let typed = rank.map_or(word.to_owned(), |rank| format!("{word} {rank}"));
            let call = typed.parse().map_err(|cause: NotASquare| error(cause.into()))?;
            calls.push(call);
        }
        Ok(calls)
    }
}

/// Replaces spelled-out letters and digits, such as `echo four`, with their characters.
fn abbreviate(text: &str) -> String {
    const SPELLINGS: &str = "alpha a alfa a bravo b charlie c delta d echo e foxtrot f golf g hotel h \
                             one 1 two 2 three 3 four 4 five 5 six 6 seven 7 eight 8";
    let pairs: Vec<_> = SPELLINGS.split(' ').collect();
    pairs.chunks(2).fold(text.to_lowercase(), |text, pair| text.replace(pair[0], pair[1])).replace([' ', '-'], "")
}

impl FromStr for SquareCall {
    type Err = NotASquare;

    fn from_str(word: &str) -> Result<Self, NotASquare> {
        if matches!(word, "?" | "??") {
            return Ok(Self(None));
        }
        let square = parse_square(word).or_else(|error| parse_square(&abbreviate(word)).map_err(|_| error))?;
        Ok(Self(Some(square)))
    }
}

impl fmt::Display for SquareCall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(square) => square.fmt(f),
            None => f.write_str("?"),
        }
    }
}

impl From<&Seen> for NotedGame {
    fn from(seen: &Seen) -> Self {
        let coordinates = seen.coordinates.0.iter().map(|&square| SquareCall(Some(square))).collect();
        Self { number: seen.number, swap: seen.swap, coordinates }
    }
}

/// Prints the game as the arguments of `solve shoddy-chess`.
impl fmt::Display for NotedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.number, join(&self.coordinates, " "), if self.swap { " --swap" } else { "" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spelled_and_unread_squares_are_understood() {
        let calls = SquareCall::read_all("Echo 4, ? alfa-six GOLF3 h eight b 2 ??").unwrap();
        assert_eq!(join(calls, " "), "e4 ? a6 g3 h8 b2 ?");
        let error = parse_square("echo 9").unwrap_err().into();
        assert_eq!(SquareCall::read_all("e4 echo 9"), Err(ImpossibleGame { stage: 2, error }));
    }
}
