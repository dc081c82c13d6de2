//! Shoddy Chess, the boss: follow a hidden game from where its moves end, then rebuild the board.

mod annotated;
mod commands;
mod dictation;
mod editor;
mod figures;
mod game;
mod layout;
mod noted;
mod orders;
mod pieces;
mod possible_games;
mod puzzle;
mod queues;
mod repairs;
mod rulebook;
mod rules;
mod state;
#[cfg(feature = "gui")]
mod systems;
#[cfg(test)]
mod tests;
mod timeline;
mod too_open;
mod view;

pub use annotated::{AnnotatedGame, MoverChoice, Situation, Stage};
pub use dictation::dictation_order;
pub use game::{ImpossibleGame, LoggedMove};
pub use noted::{Coordinates, MAX_STAGES, NotedGame, Seen, SquareCall};
pub use pieces::{PieceId, PieceName, Placement};
pub use possible_games::{PossibleGames, SolveError};
pub use queues::{PIECES, QueueCursor, Queues, StartNumber};
pub use repairs::Repair;
pub use rules::Rules;
pub use state::{NEXT_STAGE, ShoddyChess};
#[cfg(feature = "gui")]
pub use systems::plugin;
pub use view::View;
