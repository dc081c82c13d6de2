//! Shoddy Chess, the boss: follow a hidden game from where its moves end, then rebuild the board.

mod commands;
mod editor;
mod expert;
#[cfg(feature = "gui")]
pub mod face;
mod figures;
mod game;
mod machine;
mod pieces;
mod queues;
#[cfg(test)]
mod tests;
mod timeline;
mod view;

pub use expert::{Rules, Seen};
