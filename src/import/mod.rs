//! Reads the files that players bring: their own modules, and the real game's files that `docs/importing.md` lists.

mod adapt;
pub mod dmg;
mod foreign;
mod game_folder;
pub mod log;
mod missing;
mod open;
mod playtest;
mod profile;
pub mod report;
mod user_modules;

pub use game_folder::game_folders;
#[cfg(feature = "gui")]
pub use game_folder::last_game_log;
#[cfg(feature = "gui")]
pub use open::open_bytes;
pub use open::{Document, open};
pub use profile::{Profile, allows};
