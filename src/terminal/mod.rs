//! Text mode: the same bombs and drills at a prompt.

mod chess;
mod desk;
mod render;
mod review;
mod session;

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    time::Instant,
};

pub use chess::play as play_chess;
pub use render::render;
pub use review::retell;
use session::Session;

use crate::{
    modules::Catalog,
    practice::{Keeper, Sitting},
    text::{LineError, Lines, printable},
};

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

/// Lines are read on a thread of their own, so that the bomb can go off in the middle of one.
fn read_lines(at_keyboard: bool) -> Receiver<Result<(usize, String), LineError>> {
    let (sender, lines) = mpsc::sync_channel(0);
    std::thread::spawn(move || {
        let mut input = if at_keyboard { Lines::utf8(io::stdin()) } else { Lines::decoding(io::stdin()) };
        input.try_for_each(|line| sender.send(line))
    });
    lines
}

/// Plays until the game or the input ends, and stores it. The clock runs while the player thinks.
pub fn play(
    sitting: Sitting,
    mut keeper: Keeper,
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<(), TerminalError> {
    let mut session = Session::new(sitting, catalog);
    let ending = converse(&mut session, &mut keeper, out);
    let id = keeper.id().to_owned();
    let kept =
        keeper.finish(&session.desk, &session.bomb).map_err(|error| warn(format!("the game was not saved: {error}")));
    ending?;
    Ok(writeln!(out, "\n{}", session.closing(kept.ok().map(|()| id.as_str())))?)
}

fn converse(session: &mut Session, keeper: &mut Keeper, out: &mut impl Write) -> Result<(), TerminalError> {
    let at_keyboard = io::stdin().is_terminal();
    let lines = read_lines(at_keyboard);
    writeln!(out, "{}", session.opening())?;
    let mut last_moment = Instant::now();
    while !session.is_over() {
        if at_keyboard {
            // For Ctrl-C and a closed terminal. A failure is reported once, at the end.
            keeper.save(&session.desk, &session.bomb).ok();
            write!(out, "\n{}> ", session.prompt())?;
        }
        out.flush()?;
        let line = lines.recv_timeout(session.time_to_next_event());
        let now = Instant::now();
        if let Some(news) = session.wait(now - std::mem::replace(&mut last_moment, now)) {
            writeln!(out, "\n{news}")?;
        }
        match line {
            Ok(line) if !session.is_over() => {
                session.run(&line?.1).iter().try_for_each(|reply| writeln!(out, "{reply}"))?
            }
            Ok(_) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(())
}
