//! The trainer for the bosses. Shoddy Chess has the course, drills, the scratchpad and the analysis of a finished game.
//! All that Forget Me Not has is in [`forget_me_not`].
//!
//! It sits on top of the game. The bomb knows nothing of it, and a bomb without Shoddy Chess has no [`Trainer`].

mod analysis;
mod coach;
mod course;
mod display;
mod drill;
mod explanation;
pub mod forget_me_not;
mod input;
mod parse;
mod scratchpad;
mod state;
mod team;
#[cfg(test)]
pub mod tests;

pub use analysis::{Finding, GameAnalysis};
pub use coach::FrontEnd;
pub use course::{Attempt, Course, CourseStep, Exercise, Purpose, StepState};
pub use display::ShownStage;
pub use drill::deal::DrillError;
pub use drill::{BuildError, Drill, DrillEnding, DrillKind, DrillOptions, MAX_STAGES, Swap, Tally, WeakSpots};
pub use explanation::{Explanation, Skipped};
pub use input::TrainerInput;
pub use scratchpad::{Edit, MAX_EDITS, PadInput, Scratchpad, ScratchpadLevel, Sheet, Tone};
pub use state::{CUE, DrillAnswer, Trainer, TrainerChange};
pub use team::{BotSeat, ExpertSheet, PlayedGame, SheetLog, team_report};

/// The module's types that appear in the trainer's interface, so that its users need not know the module.
pub use crate::modules::shoddy_chess::{
    AnnotatedGame, MAX_STAGES as MAX_NOTED_STAGES, MoverChoice, NotedGame, PIECES, PieceId, PieceName, Placement,
    QueueCursor, Queues, Rules, Situation, SquareCall,
};
