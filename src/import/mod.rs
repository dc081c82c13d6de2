//! Reads the files that players bring: their own modules, and the real game's files that `docs/importing.md` lists.

mod adapt;
pub mod dmg;
mod game_folder;
pub mod log;
mod open;
mod playtest;
mod profile;
pub mod report;
mod user_modules;

pub use game_folder::game_folder;
pub use open::{Document, open};
pub use profile::{Profile, allows};
