//! The Shoddy Chess trainer: drills, the scratchpad, and the analysis of a finished game.
//!
//! It sits on top of the game. The bomb knows nothing of it, and a bomb without Shoddy Chess has no [`Trainer`].

mod analysis;
mod coach;
mod display;
mod drill;
mod input;
mod parse;
mod scratchpad;
mod state;
#[cfg(test)]
pub mod tests;

pub use analysis::{Finding, GameAnalysis, comparison};
pub use coach::FrontEnd;
pub use display::ShownStage;
pub use drill::{BuildError, Drill, DrillEnding, DrillKind, DrillOptions, MAX_STAGES, Swap, Tally, WeakSpots};
pub use input::TrainerInput;
pub use scratchpad::{Edit, MAX_EDITS, Scratchpad, ScratchpadLevel, Sheet, Tone};
pub use state::{CUE, DrillAnswer, Trainer, TrainerChange};

/// The module's types that appear in the trainer's interface, so that its users need not know the module.
pub use crate::modules::shoddy_chess::{
    AnnotatedGame, MAX_STAGES as MAX_NOTED_STAGES, MoverChoice, NotedGame, PIECES, PieceId, PieceName, Placement,
    QueueCursor, Queues, Rules, Situation, SquareCall,
};
