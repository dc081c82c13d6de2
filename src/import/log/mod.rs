//! Reads the real game's log one line at a time. Only the current round is kept in memory.

mod bomb;
mod chess;
mod entry;
mod evidence;
mod limits;
mod mode;
mod results;
mod round;
mod round_reader;
mod rounds;
#[cfg(test)]
mod tests;
mod tweaks;

pub use bomb::{LoggedBomb, LoggedLimits};
pub(super) use chess::{Placement, Rules};
pub(super) use entry::is_log;
pub use results::Results;
pub use round::Round;
pub use rounds::Rounds;
