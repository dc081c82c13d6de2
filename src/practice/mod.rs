//! Practice: drills, the scratchpad, the bots, debriefs and the history. The window and the terminal share all of it.

pub mod bots;
mod coach;
pub mod comparison;
pub mod console;
mod deal;
mod debrief;
mod desk;
mod drill;
mod hints;
mod history;
pub mod imported;
mod mistakes;
pub mod orders;
mod progress;
mod record;
mod scratchpad;
mod sheet;
mod slip;
#[cfg(test)]
mod tests;
mod timeline;
mod typing;

pub use coach::Medium;
pub use console::Console;
pub use debrief::{Debrief, Review};
pub use desk::{Desk, Partner, Setup};
pub use drill::{Drill, Ending, Kind, MOST_STAGES, Request, Swap};
pub use history::{History, Keeper};
pub use progress::{Progress, Summary};
pub use record::Sitting;
pub use scratchpad::{Level, Remark, Scratchpad, Tone};
pub use sheet::{Edit, Sheet};
