//! What a player can do in the trainer.

use super::scratchpad::ScratchpadLevel;
use crate::{
    chess::{Color, Square},
    modules::shoddy_chess::{PieceId, QueueCursor, SquareCall, StartNumber},
};

#[derive(Debug, Clone, PartialEq)]
pub enum TrainerInput {
    NextStage,
    Hint,
    /// Writes the module's number down, or gives it as the answer if a drill is asking for it.
    Number {
        number: StartNumber,
        swap: bool,
    },
    /// Answers a drill's question.
    NameMover(PieceId),
    /// Writes down the squares of the next stages.
    Note(Vec<SquareCall>),
    Fix {
        stage: usize,
        call: SquareCall,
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
    Undo,
    Redo,
}
