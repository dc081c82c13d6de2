//! Practice: drills, the scratchpad, debriefs and the history. The window and the terminal share all of it.

mod coach;
mod deal;
mod debrief;
mod desk;
mod drill;
mod hints;
mod history;
mod mistakes;
mod progress;
mod record;
mod scratchpad;
mod sheet;
mod slip;
#[cfg(test)]
mod tests;
mod typing;

pub use coach::Medium;
pub use debrief::{Debrief, Review};
pub use desk::{Desk, Setup};
pub use drill::{Drill, Ending, Kind, MOST_STAGES, Request, Swap};
pub use history::{History, Keeper};
pub use progress::{Progress, Summary};
pub use record::Sitting;
pub use scratchpad::{Level, Remark, Scratchpad, Tone};
