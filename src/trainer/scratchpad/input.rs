//! What a player can do on the scratchpad, and the typed form of each. The window, the terminal and the station share them.

use std::str::FromStr;

use itertools::Itertools;
use strum::{Display, EnumString, VariantArray};

use super::ScratchpadLevel;
use crate::{
    bomb::{CommandError, Words},
    chess::{Color, Square, parse_square},
    modules::shoddy_chess::{QueueCursor, SquareCall, StartNumber},
    text::UnknownWord,
};

#[derive(Debug, Clone, PartialEq)]
pub enum PadInput {
    Number {
        number: StartNumber,
        swap: bool,
    },
    /// Writes down the squares of the next stages.
    Note(Vec<SquareCall>),
    /// Writes these squares over those from `stage` on.
    Fix {
        stage: usize,
        calls: Vec<SquareCall>,
    },
    /// Puts these squares in before `stage`.
    Insert {
        stage: usize,
        calls: Vec<SquareCall>,
    },
    Delete {
        stage: usize,
    },
    Move {
        from: Square,
        to: Square,
    },
    Remove(Square),
    SetCursor(Color, QueueCursor),
    /// Accepts one of the repairs on offer, counted from 0.
    Repair(usize),
    SetLevel(ScratchpadLevel),
    /// Starts a blank sheet. Like any other edit, this can be undone.
    Clear,
    Undo,
    Redo,
}

#[derive(Clone, Copy, PartialEq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
enum Keyword {
    Undo,
    Redo,
    Level,
    Number,
    Note,
    Fix,
    Insert,
    Delete,
    Move,
    Remove,
    Repair,
    /// The word `clear` belongs to the module's own board.
    Reset,
}

impl PadInput {
    pub fn is_keyword(word: &str) -> bool {
        word.parse::<Keyword>().is_ok()
    }

    /// Whether `word` is a keyword, a square or a move.
    pub fn can_start_with(word: &str) -> bool {
        Self::is_keyword(word) || word.parse::<SquareCall>().is_ok() || parse_move(word).is_some()
    }
}

/// Reads a typed line. The keyword may be left out where the rest makes it plain.
impl FromStr for PadInput {
    type Err = CommandError;

    fn from_str(line: &str) -> Result<Self, CommandError> {
        let mut words = Words::new(line);
        let first = words.peek().unwrap_or_default();
        let keyword = match (first.parse::<Keyword>(), SquareCall::read_all(line)) {
            (Ok(keyword), _) => {
                words.next();
                keyword
            }
            // A list with its stages numbered, as in `1. h4 2. a6`, starts at stage 1.
            (_, Ok(calls)) if first.starts_with('1') && !calls.is_empty() => return Ok(Self::Fix { stage: 1, calls }),
            _ if first.starts_with(|c: char| c.is_ascii_digit()) => Keyword::Number,
            _ if parse_move(first).is_some() => Keyword::Move,
            (_, Err(error)) if first.len() > 2 && error.stage == 1 => {
                return Err(UnknownWord::new(first, "a command", Keyword::VARIANTS).into());
            }
            _ => Keyword::Note,
        };
        let input = match keyword {
            Keyword::Undo => Self::Undo,
            Keyword::Redo => Self::Redo,
            Keyword::Reset => Self::Clear,
            Keyword::Level => Self::SetLevel(words.expect("paper, board or assist")?.parse()?),
            Keyword::Number => {
                let word = words.expect("two digits")?;
                let not_a_number = |_| CommandError::refused(word, "is not the number, which has two digits");
                let number = word.parse().map_err(not_a_number)?;
                let swap = words.peek().map(|_| words.keyword("what may follow the number", &["swap"])).transpose()?;
                Self::Number { number, swap: swap.is_some() }
            }
            Keyword::Move => {
                let first = words.expect("two squares, as in e2 e4")?;
                let (from, to) = match parse_move(first) {
                    Some(squares) => squares,
                    None => (parse_square(first)?, parse_square(words.expect("the square that it moves to")?)?),
                };
                Self::Move { from, to }
            }
            Keyword::Remove => Self::Remove(parse_square(words.expect("a square")?)?),
            Keyword::Repair => Self::Repair(usize::from(words.number("a repair", 1..=10)?) - 1),
            Keyword::Fix => Self::Fix { stage: parse_stage(&mut words)?, calls: parse_calls(&mut words)? },
            Keyword::Insert => Self::Insert { stage: parse_stage(&mut words)?, calls: parse_calls(&mut words)? },
            Keyword::Delete => Self::Delete { stage: parse_stage(&mut words)? },
            Keyword::Note => Self::Note(parse_calls(&mut words)?),
        };
        words.finish().map(|()| input)
    }
}

fn parse_stage(words: &mut Words) -> Result<usize, CommandError> {
    words.skip_any(&["stage"]);
    let word = words.expect("the number of a stage")?;
    word.parse().map_err(|_| CommandError::refused(word, "is not a stage"))
}

/// Reads a move such as `e2e4` or `e2-e4`.
fn parse_move(word: &str) -> Option<(Square, Square)> {
    let (from, to) = word.split_at_checked(2)?;
    Some((parse_square(from).ok()?, parse_square(to.trim_start_matches(['-', '–'])).ok()?))
}

/// Reads the rest of the line as one or more squares.
fn parse_calls(words: &mut Words) -> Result<Vec<SquareCall>, CommandError> {
    let text = [words.expect("a square")?].into_iter().chain(words).join(" ");
    SquareCall::read_all(&text).map_err(|error| match error.not_a_square() {
        Some(word) => word.into(),
        None => CommandError::refused(&text, "is too long"),
    })
}
