//! Reads a typed line as an input to the trainer. The window's field and the terminal both read lines here.

use itertools::Itertools;
use strum::{Display, EnumString, VariantArray};

use super::{drill::DrillKind, input::TrainerInput, state::Trainer};
use crate::{
    bomb::{CommandError, Words},
    chess::{Square, parse_square},
    modules::shoddy_chess::{PieceId, PieceName, SquareCall},
    text::UnknownWord,
};

#[derive(Clone, Copy, PartialEq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
enum Keyword {
    Hint,
    Undo,
    Redo,
    Level,
    Number,
    Note,
    Fix,
    Move,
    Remove,
    Repair,
    Next,
}

impl TrainerInput {
    /// Whether a line that starts with `word` is for the trainer on a full bomb, where a bare number means a module.
    pub fn can_start_with(word: &str) -> bool {
        word.parse().is_ok_and(|keyword: Keyword| keyword != Keyword::Next)
            || word.parse::<SquareCall>().is_ok()
            || parse_move(word).is_some()
    }
}

impl Trainer {
    /// Whether in a drill a line that starts with `word` is for the module, though it has no `!1` before it.
    pub fn is_module_command(word: &str) -> bool {
        ["!!!", "place", "clear", "submit", "press", "button", "check"]
            .iter()
            .any(|command| command.eq_ignore_ascii_case(word))
    }

    /// Reads a typed line. The keyword may be left out where the rest makes it plain.
    pub fn parse(&self, line: &str) -> Result<TrainerInput, CommandError> {
        let mut words = Words::new(line);
        let Some(first) = words.peek() else { return Ok(TrainerInput::NextStage) };
        let keyword = match first.parse::<Keyword>() {
            Ok(keyword) => {
                words.next();
                keyword
            }
            Err(_) if first.starts_with(|c: char| c.is_ascii_digit()) => Keyword::Number,
            Err(_) if self.drill_kind().is_some_and(DrillKind::asks_for_movers) => {
                let piece = self.parse_piece(words.expect("a piece")?)?;
                return words.finish().map(|()| TrainerInput::NameMover(piece));
            }
            Err(_) if parse_move(first).is_some() => Keyword::Move,
            Err(_) if first.len() > 2 && SquareCall::read_all(line).is_err_and(|error| error.stage == 1) => {
                return Err(UnknownWord::new(first, "a command", Keyword::VARIANTS).into());
            }
            Err(_) => Keyword::Note,
        };
        let input = match keyword {
            Keyword::Hint => TrainerInput::Hint,
            Keyword::Next => TrainerInput::NextStage,
            Keyword::Undo => TrainerInput::Undo,
            Keyword::Redo => TrainerInput::Redo,
            Keyword::Level => TrainerInput::SetLevel(words.expect("paper, board or assist")?.parse()?),
            Keyword::Number => {
                let word = words.expect("two digits")?;
                let not_a_number = |_| CommandError::refused(word, "is not the number, which has two digits");
                let number = word.parse().map_err(not_a_number)?;
                let swap = words.peek().map(|_| words.keyword("what may follow the number", &["swap"])).transpose()?;
                TrainerInput::Number { number, swap: swap.is_some() }
            }
            Keyword::Move => {
                let first = words.expect("two squares, as in e2 e4")?;
                let (from, to) = match parse_move(first) {
                    Some(squares) => squares,
                    None => (parse_square(first)?, parse_square(words.expect("the square that it moves to")?)?),
                };
                TrainerInput::Move { from, to }
            }
            Keyword::Remove => TrainerInput::Remove(parse_square(words.expect("a square")?)?),
            Keyword::Repair => TrainerInput::Repair(usize::from(words.number("a repair", 1..=10)?) - 1),
            Keyword::Fix => {
                let word = words.expect("a stage and its square, as in 3 e4")?;
                let stage = word.parse().map_err(|_| CommandError::refused(word, "is not a stage"))?;
                TrainerInput::Fix { stage, call: parse_calls(&mut words)?[0] }
            }
            Keyword::Note => TrainerInput::Note(parse_calls(&mut words)?),
        };
        words.finish().map(|()| input)
    }

    /// Reads a piece by its name, with or without its colour, or by the square that it stands on.
    fn parse_piece(&self, word: &str) -> Result<PieceId, CommandError> {
        let sheet = self.pad.sheet();
        let name = match word.to_lowercase().as_str() {
            "king" => Some(PieceName::K),
            "queen" => Some(PieceName::Q),
            _ => word.parse().ok(),
        };
        name.map(|name| PieceId { color: sheet.side_to_move(), name })
            .or_else(|| word.parse().ok())
            .or_else(|| sheet.board[parse_square(word).ok()?])
            .ok_or_else(|| {
                CommandError::refused(word, "is not a piece; name it, as in p5, or the square that it stands on")
            })
    }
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
