//! Reads a typed line as an input to the trainer. The window's field and the terminal both read lines here.

use super::{drill::DrillKind, input::TrainerInput, scratchpad::PadInput, state::Trainer};
use crate::{
    bomb::{CommandError, Words},
    chess::parse_square,
    modules::shoddy_chess::{PieceId, PieceName},
};

impl TrainerInput {
    /// Whether a line that starts with `word` is for the trainer on a full bomb, where a bare number means a module.
    pub fn can_start_with(word: &str) -> bool {
        word.eq_ignore_ascii_case("hint") || PadInput::can_start_with(word)
    }
}

impl Trainer {
    /// Whether in a drill a line that starts with `word` is for the module, though it has no `!1` before it.
    pub fn is_module_command(word: &str) -> bool {
        ["!!!", "place", "clear", "submit", "press", "button", "check"]
            .iter()
            .any(|command| command.eq_ignore_ascii_case(word))
    }

    pub fn parse(&self, line: &str) -> Result<TrainerInput, CommandError> {
        let mut words = Words::new(line);
        let Some(first) = words.next() else { return Ok(TrainerInput::NextStage) };
        let may_be_piece = !first.starts_with(|c: char| c.is_ascii_digit()) && !PadInput::is_keyword(first);
        let input = match first.to_lowercase().as_str() {
            "hint" => TrainerInput::Hint,
            "next" => TrainerInput::NextStage,
            _ if may_be_piece && self.drill_kind().is_some_and(DrillKind::asks_for_movers) => {
                TrainerInput::NameMover(self.parse_piece(first)?)
            }
            _ => return line.parse().map(TrainerInput::Pad),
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
