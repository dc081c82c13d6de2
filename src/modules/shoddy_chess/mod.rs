//! Shoddy Chess, the boss: follow a hidden game from where its moves end, then rebuild the board.

mod annotated;
mod commands;
mod dictation;
mod editor;
mod expert;
#[cfg(feature = "gui")]
pub mod face;
mod figures;
mod game;
mod machine;
mod noted;
mod pieces;
mod possible_games;
mod queues;
mod repairs;
mod talk;
#[cfg(test)]
mod tests;
mod timeline;
mod view;

pub use annotated::{Situation, Stage, Story, Why};
pub use expert::{Coordinates, Rules, Seen};
pub use game::LoggedMove;
pub use machine::ShoddyChess;
pub use noted::{Call, Heard, MOST_STAGES};
pub use pieces::{Name, PieceId, Placement};
pub use possible_games::{Survey, Unsolved};
pub use queues::{Cursor, Number, PIECES, Queues};
pub use repairs::Repair;
pub use view::View;
