//! Compares what Shoddy Chess showed with what the experts wrote down, and says who or what went wrong.
//!
//! Each submitted board is judged against the sheet as it stood at that moment, because an expert often corrects the
//! sheet after a strike.

mod alignment;
mod log;
mod report;
mod verdict;

pub use log::{ExpertSheet, PlayedGame, SheetLog};
pub use report::team_report;
pub use verdict::BotSeat;
#[cfg(test)]
pub use verdict::{ErrorKind, judge};
