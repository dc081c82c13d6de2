//! Text mode: the same bombs and drills at a prompt.

mod chess;
mod debrief;
mod expert;
mod game_loop;
mod prompt;
mod render;
mod signals;
mod speech;
mod text_game;
mod trainer;

use std::io;

pub use chess::play as play_chess;
pub use debrief::retell_in_full;
pub use expert::talk as talk_to_expert;
pub use game_loop::play;
pub use render::{invitation, render};
pub use signals::SignalGuard;
pub use speech::Speech;
#[cfg(any(test, fuzzing))]
pub use text_game::TextGame;

use crate::text::LineError;
pub use crate::text::warn;

#[derive(Debug, thiserror::Error)]
pub enum TerminalError {
    #[error("standard input: {0}")]
    Input(#[from] LineError),
    #[error(transparent)]
    Output(#[from] io::Error),
}
