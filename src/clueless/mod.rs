//! CLUELESS, a chess opponent that beginners can beat, and a match against it. `docs/clueless.md` explains it.

mod archive;
mod clicks;
mod evaluation;
mod levels;
mod matches;
mod perception;
mod pgn;
mod search;

#[cfg(test)]
mod tests;
mod thinking;
mod turning_points;
pub mod uci;

pub use archive::{MatchArchive, MatchAutosave, Results};
pub use clicks::{Click, click, drag, target};
pub use levels::Level;
pub use matches::{Match, MatchOptions};
#[cfg(target_family = "wasm")]
pub use thinking::ThinkRequest;
pub use thinking::{Query, Thought};
pub use turning_points::{TurningPoint, turning_points};
