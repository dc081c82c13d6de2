//! Shoddy Chess, the boss: follow a hidden game from where its moves end, then rebuild the board.

mod commands;
mod dictation;
mod editor;
mod expert;
#[cfg(feature = "gui")]
pub mod face;
mod figures;
mod game;
mod hearing;
mod machine;
mod pieces;
mod queues;
mod repairs;
mod story;
mod survey;
mod talk;
#[cfg(test)]
mod tests;
mod timeline;
mod view;

pub use expert::{Coordinates, Rules, Seen};
pub use game::LoggedMove;
pub use hearing::{Call, Heard, MOST_STAGES};
pub use machine::ShoddyChess;
pub use pieces::{Name, PieceId, Placement};
pub use queues::{Cursor, Number, PIECES, Queues};
pub use repairs::Repair;
pub use story::{Situation, Stage, Story, Why};
pub use survey::{Survey, Unsolved};
pub use view::View;
