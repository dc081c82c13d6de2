//! The Shoddy Chess trainer: drills, the scratchpad, and the analysis of a finished game.

mod analysis;
mod coach;
mod drill;
mod input;
mod scratchpad;
mod state;
#[cfg(test)]
pub mod tests;

pub use analysis::{Finding, GameAnalysis, comparison};
pub use coach::FrontEnd;
pub use drill::{Drill, DrillEnding, DrillKind, DrillOptions, MAX_STAGES, Swap};
pub use scratchpad::{Edit, Remark, Scratchpad, ScratchpadLevel, Sheet, Tone};
pub use state::{CUE, DrillAnswer, Trainer};
