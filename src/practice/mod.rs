//! Practice: drills, the scratchpad, the bots, debriefs and the history. The window and the terminal share all of it.

pub mod bots;
mod coach;
pub mod comparison;
pub mod console;
mod deal;
mod debrief;
mod desk;
mod drill;
mod help;
mod hints;
mod history;
pub mod imported;
mod mistakes;
pub mod orders;
mod progress;
mod record;
mod review;
mod scratchpad;
mod setup;
mod sheet;
mod sitting;
mod slip;
#[cfg(test)]
mod tests;
mod timeline;
mod typing;
mod weak_spots;

pub use coach::Medium;
pub use console::Console;
pub use debrief::Debrief;
pub use desk::Desk;
pub use drill::{Drill, Ending, Kind, MOST_STAGES, Request, Swap};
pub use help::Partner;
pub use history::{History, Keeper};
pub use progress::{Progress, Summary};
pub use review::Review;
pub use scratchpad::{Level, Remark, Scratchpad, Tone};
pub use setup::Setup;
pub use sheet::{Edit, Sheet};
pub use sitting::Sitting;
