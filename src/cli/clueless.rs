//! `zeitnot clueless` and `zeitnot uci`.

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc,
    thread,
    time::Duration,
};

use super::{CliError, play};
use crate::{
    app::Launch,
    chess::{Color, Position, Variant},
    clueless::{Level, Match, MatchArchive, MatchOptions, uci::Engine},
    module_api::Catalog,
    random::Seed,
    store::Store,
    terminal,
    text::{LineError, Lines},
};

#[derive(clap::Args)]
pub struct Args {
    /// Start a new game at this level, 1 to 6, without the list
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// standard, or shoddy: no check, and the king is captured
    #[arg(long, default_value = "standard")]
    rules: Variant,
    /// Start from this position, with you to move
    #[arg(long)]
    fen: Option<String>,
    /// Your side [default: random]
    #[arg(long, value_enum, ignore_case = true, alias = "colour")]
    color: Option<Side>,
    /// The same seed and moves give the same game [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print your latest game as PGN, and play nothing
    #[arg(long, exclusive = true)]
    pgn: bool,
    /// Play at a prompt, or from piped commands
    #[arg(long)]
    text: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    White,
    Black,
}

pub fn run(args: Args, catalog: Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let archive = MatchArchive::new(Store::of_user());
    if args.pgn {
        let latest = archive.latest(&mut terminal::warn);
        return Ok(write!(
            out,
            "{}",
            latest.ok_or_else(|| CliError::because("no game of chess is on record yet"))?.pgn()
        )?);
    }
    let start = args
        .fen
        .map(|fen| Position::from_fen(&fen, args.rules.rules()))
        .transpose()
        .map_err(|error| CliError::at("--fen", error))?;
    let color = args.color.map(|side| Color::index(side as usize));
    let options = MatchOptions { variant: args.rules, start, color, seed: args.seed.map(Seed) };
    if args.text {
        return Ok(terminal::play_chess(&archive, args.level, options, out)?);
    }
    let launch = match args.level {
        Some(level) => Launch::Chess(Box::new(Match::new(level, options))),
        None => Launch::ChessLevels(Box::new(options)),
    };
    play::open_window(catalog, launch, "--text")
}

pub fn uci(out: &mut impl Write) -> Result<(), CliError> {
    run_engine(Lines::utf8(io::stdin()), out)
}

/// Opens the menu, unless a chess program has started Zeitnot. Some cannot pass an argument, and just send `uci`.
pub fn uci_or_menu(catalog: Catalog, out: &mut impl Write) -> Result<(), CliError> {
    const WAIT: Duration = Duration::from_secs(1);
    let (sender, receiver) = mpsc::channel();
    if !io::stdin().is_terminal() {
        // Without a pipe the input ends at once, so a start from the desktop does not wait.
        thread::spawn(move || {
            let mut lines = Lines::utf8(io::stdin());
            sender.send((lines.next(), lines)).ok();
        });
    } else {
        drop(sender);
    }
    match receiver.recv_timeout(WAIT) {
        Ok((Some(Ok(first)), rest)) if first.1 == "uci" => run_engine([Ok(first)].into_iter().chain(rest), out),
        _ => play::menu(catalog),
    }
}

fn run_engine(
    lines: impl Iterator<Item = Result<(usize, String), LineError>>,
    out: &mut impl Write,
) -> Result<(), CliError> {
    let mut engine = Engine::new();
    for line in lines {
        let (_, line) = line.map_err(|error| CliError::at("standard input", error))?;
        let Some(replies) = engine.handle_line(&line) else { break };
        replies.iter().try_for_each(|reply| writeln!(out, "{reply}"))?;
        out.flush()?;
    }
    Ok(())
}
