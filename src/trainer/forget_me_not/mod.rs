//! The trainer for Forget Me Not: a drill, the expert's tracker, and the account of a finished game.

mod drill;
mod notes;
mod report;
#[cfg(test)]
mod tests;

pub use drill::{DEFAULT_STAGES, DRILL_NAME, drill};
pub use notes::DigitNotes;
pub use report::DigitGame;
