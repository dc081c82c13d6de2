//! What a player can do in the trainer.

use super::scratchpad::PadInput;
use crate::modules::shoddy_chess::PieceId;

#[derive(Debug, Clone, PartialEq)]
pub enum TrainerInput {
    NextStage,
    Hint,
    /// Answers a drill's question.
    NameMover(PieceId),
    /// Writes on the scratchpad. If a drill is asking for the number, [`PadInput::Number`] is the answer.
    Pad(PadInput),
}

impl From<PadInput> for TrainerInput {
    fn from(input: PadInput) -> Self {
        Self::Pad(input)
    }
}
