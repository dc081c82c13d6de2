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
    language::read_squares,
    text::join,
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
    /// Reads squares as people type and say them: `h4 A6`, `1. h4 2. a6`, `h 4`, `echo 4` or `echo four`.
    pub fn read_all(text: &str) -> Result<Vec<Self>, ImpossibleGame> {
        let call = |(stage, square): (usize, Result<_, NotASquare>)| match square {
            _ if stage > MAX_STAGES => Err(ImpossibleGame { stage, error: StageError::TooLong }),
            Ok(square) => Ok(Self(square)),
            Err(cause) => Err(ImpossibleGame { stage, error: cause.into() }),
        };
        (1..).zip(read_squares(text)).map(call).collect()
    }
}

impl FromStr for SquareCall {
    type Err = NotASquare;

    fn from_str(word: &str) -> Result<Self, NotASquare> {
        match read_squares(word)[..] {
            [Ok(square)] => Ok(Self(square)),
            _ => parse_square(word).map(Some).map(Self),
        }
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
