//! The Shoddy Chess trainer: drills, the scratchpad, and the analysis of a finished game.

mod analysis;
mod coach;
mod drill;
mod input;
mod scratchpad;
mod state;
#[cfg(test)]
pub mod tests;

pub use analysis::{Debrief, Finding, comparison};
pub use coach::Medium;
pub use drill::{Drill, Ending, Kind, MOST_STAGES, Request, Swap};
pub use scratchpad::{Edit, Level, Remark, Scratchpad, Sheet, Tone};
pub use state::{Desk, Reply};
