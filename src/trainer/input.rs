//! What can be typed at the desk. The window's field and the terminal read it alike.

use super::{DrillKind, Scratchpad, ScratchpadLevel, Trainer};
use crate::{
    bomb::{Bomb, CommandError, Words},
    chess::{Square, parse_square},
    modules::shoddy_chess::{PieceId, PieceName, SquareCall, StartNumber},
    text::join,
};

const KEYWORDS: [&str; 11] =
    ["hint", "undo", "redo", "level", "number", "note", "fix", "move", "remove", "repair", "next"];

impl Trainer {
    /// Whether a line that starts with `word` is for the desk on a full bomb, where bare numbers mean modules.
    pub fn knows(word: &str) -> bool {
        let is_keyword =
            KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(word)) && !word.eq_ignore_ascii_case("next");
        is_keyword || word.parse::<SquareCall>().is_ok() || read_move(word).is_some()
    }

    /// Whether in a drill a line that starts with `word` is for the module, though it has no `!1` before it.
    pub fn is_for_module(word: &str) -> bool {
        ["!!!", "place", "clear", "submit", "press"].iter().any(|command| command.eq_ignore_ascii_case(word))
    }

    /// A rejected line changes nothing. The answer to any other is the scratchpad's remark.
    pub fn type_in(&mut self, line: &str, bomb: &mut Bomb) -> Result<(), CommandError> {
        let mut words = Words::new(line);
        let Some(first) = words.peek() else {
            self.next_stage(bomb);
            return Ok(());
        };
        let command = match words.clone().keyword("a command", &KEYWORDS) {
            Ok(keyword) => words.next().map_or("", |_| keyword),
            Err(_) if first.starts_with(|c: char| c.is_ascii_digit()) => "number",
            Err(_) if self.kind().is_some_and(DrillKind::asks) => "answer",
            Err(_) if read_move(first).is_some() => "move",
            Err(unknown) if SquareCall::read_all(line).is_err_and(|error| error.stage == 1) && first.len() > 2 => {
                return Err(unknown);
            }
            Err(_) => "note",
        };
        match command {
            "hint" => words.finish().map(|()| self.hint(bomb))?,
            "next" => words.finish().map(|()| self.next_stage(bomb))?,
            "undo" => words.finish().map(|()| self.write(Scratchpad::undo))?,
            "redo" => words.finish().map(|()| self.write(Scratchpad::redo))?,
            "level" => {
                let level: ScratchpadLevel = words.expect("paper, board or assist")?.parse()?;
                words.finish().map(|()| self.write(|pad| pad.set_level(level)))?;
            }
            "number" => {
                let word = words.expect("two digits")?;
                let number: StartNumber =
                    word.parse().map_err(|_| CommandError::refused(word, "is not the number, which has two digits"))?;
                let swap =
                    words.peek().map(|_| words.keyword("what may follow the number", &["swap"])).transpose()?.is_some();
                words.finish().map(|()| self.enter_number(number, swap, bomb))?;
            }
            "answer" => {
                let piece = self.read_piece(words.expect("a piece")?)?;
                words.finish().map(|()| self.name_mover(piece, bomb))?;
            }
            "move" => {
                let first = words.expect("two squares, as in e2 e4")?;
                let (from, to) = match read_move(first) {
                    Some(squares) => squares,
                    None => (parse_square(first)?, parse_square(words.expect("the square that it moves to")?)?),
                };
                words.finish().map(|()| self.write(|pad| pad.move_piece(from, to)))?;
            }
            "remove" => {
                let square = parse_square(words.expect("a square")?)?;
                words.finish().map(|()| self.write(|pad| pad.remove_piece(square)))?;
            }
            "repair" => {
                let number = words.number("a repair", 1..=10)?;
                words.finish().map(|()| self.write(|pad| pad.take_repair(usize::from(number) - 1)))?;
            }
            "fix" => {
                let word = words.expect("a stage and its square, as in 3 e4")?;
                let stage = word.parse().map_err(|_| CommandError::refused(word, "is not a stage"))?;
                let call = read_calls(words)?[0];
                self.write(|pad| pad.note(Some(stage), call));
            }
            _ => read_calls(words)?.into_iter().for_each(|call| self.write(|pad| pad.note(None, call))),
        }
        Ok(())
    }

    /// By its name, with or without its colour, or by the square that it stands on.
    fn read_piece(&self, word: &str) -> Result<PieceId, CommandError> {
        let sheet = self.pad.sheet();
        let spelled = [("king", PieceName::K), ("queen", PieceName::Q)]
            .into_iter()
            .find(|(spelled, _)| spelled.eq_ignore_ascii_case(word));
        let named = word
            .parse()
            .ok()
            .or(spelled.map(|(_, name)| name))
            .map(|name| PieceId { color: sheet.side_to_move(), name });
        let standing = || parse_square(word).ok().and_then(|square| sheet.board[square]);
        (named.or_else(|| word.parse().ok()).or_else(standing)).ok_or_else(|| {
            CommandError::refused(word, "is not a piece; name it, as in p5, or the square that it stands on")
        })
    }
}

/// As in `e2e4` or `e2-e4`.
fn read_move(word: &str) -> Option<(Square, Square)> {
    let (from, to) = word.split_at_checked(2)?;
    Some((parse_square(from).ok()?, parse_square(to.trim_start_matches(['-', '–'])).ok()?))
}

/// At least one.
fn read_calls(mut words: Words) -> Result<Vec<SquareCall>, CommandError> {
    let text = join([words.expect("a square")?].into_iter().chain(words), " ");
    SquareCall::read_all(&text).map_err(|error| match error.not_a_square() {
        Some(word) => word.into(),
        None => CommandError::refused(&text, "is too long"),
    })
}
