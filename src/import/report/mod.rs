//! Describes what a log, a mission or a profile holds, for both the terminal and the window.

mod files;
mod round;

pub use files::{active_profiles_blocks, mission_blocks, mission_json, profile_blocks, profile_json};
pub use round::RoundReport;
