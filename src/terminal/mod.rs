//! Text mode: the same bombs and drills at a prompt.

mod chess;
mod desk;
mod prompt;
mod render;
mod review;
mod rounds;
mod session;

use std::io::{self, Write};

pub use chess::play as play_chess;
pub use render::{invitation, render};
pub use review::{retell, retell_in_full};
pub use rounds::Rounds;
#[cfg(any(test, fuzzing))]
pub use session::Session;

use crate::text::{LineError, printable};

#[derive(Debug, thiserror::Error)]
pub enum TerminalError {
    #[error("standard input: {0}")]
    Input(#[from] LineError),
    #[error(transparent)]
    Output(#[from] io::Error),
}

pub fn warn(warning: impl std::fmt::Display) {
    writeln!(io::stderr(), "zeitnot: warning: {}", printable(&warning.to_string())).ok();
}
