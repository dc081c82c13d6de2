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

pub use annotated::{AnnotatedGame, MoverChoice, Situation, Stage};
pub use expert::{Coordinates, Rules, Seen};
pub use game::{ImpossibleGame, LoggedMove};
pub use machine::{NEXT_STAGE, ShoddyChess};
pub use noted::{MAX_STAGES, NotedGame, SquareCall};
pub use pieces::{PieceId, PieceName, Placement};
pub use possible_games::{PossibleGames, SolveError};
pub use queues::{PIECES, QueueCursor, Queues, StartNumber};
pub use repairs::Repair;
pub use view::View;
