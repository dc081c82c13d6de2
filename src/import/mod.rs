//! Reads the files that players of the real game already have. `docs/importing.md` says how each is used.

mod adapt;
pub mod dmg;
mod game_folder;
pub mod log;
mod open;
mod profile;
pub mod report;

pub use game_folder::game_folder;
pub use open::{Document, open};
pub use profile::{Profile, allows};
