//! Text mode: the same bomb at a prompt.

mod render;
mod session;

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, RecvTimeoutError},
    time::Instant,
};

pub use render::render;
use session::Session;

use crate::{
    mission::Plan,
    modules::Catalog,
    text::{LineError, Lines},
};

#[derive(Debug, thiserror::Error)]
pub enum TerminalError {
    #[error("standard input: {0}")]
    Input(#[from] LineError),
    #[error(transparent)]
    Output(#[from] io::Error),
}

/// Plays until the bomb or the input ends. The clock runs while the player thinks.
pub fn play(plan: &Plan, catalog: &Catalog, out: &mut impl Write) -> Result<(), TerminalError> {
    let at_keyboard = io::stdin().is_terminal();
    // Lines are read on a thread of their own, so that the bomb can go off in the middle of one.
    let (sender, lines) = mpsc::sync_channel(0);
    std::thread::spawn(move || {
        let mut input = if at_keyboard { Lines::utf8(io::stdin()) } else { Lines::decoding(io::stdin()) };
        input.try_for_each(|line| sender.send(line))
    });

    let mut session = Session::new(plan, catalog);
    writeln!(out, "{}", session.opening())?;
    let mut last_moment = Instant::now();
    while !session.is_over() {
        if at_keyboard {
            write!(out, "\n{}> ", session.prompt())?;
        }
        out.flush()?;
        let line = lines.recv_timeout(session.time_left());
        let now = Instant::now();
        session.wait(now - std::mem::replace(&mut last_moment, now));
        match line {
            Ok(line) if !session.is_over() => {
                session.run(&line?.1).iter().try_for_each(|reply| writeln!(out, "{reply}"))?
            }
            Ok(_) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(writeln!(out, "\n{}", session.closing())?)
}
