//! The command line: arguments in, an exit code out. `docs/command-line.md` is its contract.

mod batch;
mod bomb_args;
mod check;
mod clueless;
mod drill;
mod generate;
mod history;
mod import;
mod papers;
mod perft;
mod play;
mod simulate;
mod solve;
mod station;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand};

use crate::{
    fault::FileFaults,
    modules::Catalog,
    practice::History,
    store::Store,
    text::{choose_plain, count, printable},
};

/// A bomb-defusal simulator and trainer. With no command it opens the menu.
#[derive(Parser)]
#[command(name = "zeitnot", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Write sentences in place of boards and tables, for a screen reader. NO_COLOR does so too
    #[arg(long, global = true)]
    plain: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Play one bomb, in the window or at a prompt
    Play(play::Args),
    /// Practise Shoddy Chess alone
    Drill(drill::Args),
    /// Go on with the game that was open when Zeitnot was closed
    Resume(play::ResumeArgs),
    /// List past games
    History(history::Args),
    /// Step through a past game
    Replay(history::ReplayArgs),
    /// Describe random bombs, with their solutions if you like
    Generate(generate::Args),
    /// Let the two bots play bombs on a simulated clock
    Simulate(simulate::Args),
    /// Write the manual as web pages, to read or to print
    Manual(station::ManualArgs),
    /// Serve the expert's manual and tracker to a browser
    Station(station::StationArgs),
    /// Answer as the expert would
    Solve(solve::Args),
    /// Show what a game log, a DMG mission or a profile holds
    Import(import::Args),
    /// Look for faults in mission files and module folders
    Check(check::Args),
    /// Play chess against an opponent that beginners can beat
    Clueless(clueless::Args),
    /// Be that opponent for a chess program, over UCI
    Uci,
    /// Count the chess games of a given length
    Perft(perft::Args),
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man,
    /// Print the licences of Zeitnot and of all that it is built from
    #[command(alias = "licenses")]
    Licences,
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    /// The message names the place and the cause.
    #[error("{0}")]
    Unusable(String),
    /// With lines of our own that say what to try.
    #[error("{0}")]
    Mendable(String, Vec<String>),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

/// Every fault, each on a line of its own.
impl From<FileFaults> for Failure {
    fn from(faults: FileFaults) -> Self {
        match faults.1.len() {
            1 => Self::because(faults),
            number => Self::Mendable(format!("{} found", count(number, "fault")), faults.lines().collect()),
        }
    }
}

impl Failure {
    fn at(place: impl std::fmt::Display, cause: impl std::fmt::Display) -> Self {
        Self::Unusable(format!("{place}: {cause}"))
    }

    fn because(cause: impl ToString) -> Self {
        Self::Unusable(cause.to_string())
    }
}

/// Runs Zeitnot on this process's arguments, as the `zeitnot` binary does.
///
/// The code is 0 on success, 1 on input that cannot be used, and 2 on wrong usage.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     zeitnot::run()
/// }
/// ```
pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(apologise));
    let command = match Cli::try_parse() {
        Ok(cli) => {
            choose_plain(cli.plain);
            cli.command
        }
        Err(usage) => return explain_usage(&usage),
    };
    let mut catalog = Catalog::built_in();
    if let Some(modules) = Store::of_user().folder("modules") {
        catalog.add_folders(&modules, &mut |faults| crate::terminal::warn(format!("a module was skipped: {faults}")));
    }
    let out = &mut io::stdout();
    let result = match command {
        None => play::menu(catalog),
        Some(Command::Play(args)) => play::run(args, catalog, out),
        Some(Command::Drill(args)) => drill::run(args, catalog, out),
        Some(Command::Resume(args)) => play::resume(args, catalog, out),
        Some(Command::History(args)) => history::list(args, &catalog, out),
        Some(Command::Replay(args)) => history::replay(args, catalog, out),
        Some(Command::Generate(args)) => generate::run(args, &catalog, out),
        Some(Command::Simulate(args)) => simulate::run(args, &catalog, out),
        Some(Command::Manual(args)) => station::manual(args, &catalog, out),
        Some(Command::Station(args)) => station::run(args, &catalog, out),
        Some(Command::Solve(args)) => solve::run(args, &catalog, out),
        Some(Command::Import(args)) => import::run(args, catalog, out),
        Some(Command::Check(args)) => check::run(args, &catalog, out),
        Some(Command::Clueless(args)) => clueless::run(args, catalog, out),
        Some(Command::Completions { shell }) => papers::completions(shell, Cli::command(), out),
        Some(Command::Man) => papers::man(Cli::command(), out),
        Some(Command::Licences) => papers::licences(out),
        Some(Command::Uci) => clueless::uci(out),
        Some(Command::Perft(args)) => perft::run(args, out),
    };
    match result.and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has had enough, as `head` does.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            let _ = writeln!(io::stderr(), "zeitnot: {}", printable(&failure.to_string()));
            if let Failure::Mendable(_, advice) = failure {
                let _ = advice.iter().try_for_each(|line| writeln!(io::stderr(), "{line}"));
            }
            ExitCode::FAILURE
        }
    }
}

/// In place of a backtrace, which a player can do nothing with. `ZEITNOT_BACKTRACE` adds one.
fn apologise(panic: &std::panic::PanicHookInfo) {
    let place = panic.location().map_or(String::new(), |place| {
        format!(" ({}:{})", place.file().rsplit(['/', '\\']).next().unwrap_or_default(), place.line())
    });
    let cause = printable(panic.payload_as_str().unwrap_or("no cause was given"));
    let _ = writeln!(
        io::stderr(),
        "zeitnot: stopped by a fault: {cause}{place}. What was saved is safe; try zeitnot resume"
    );
    if std::env::var_os("ZEITNOT_BACKTRACE").is_some() {
        let _ = writeln!(io::stderr(), "{}", std::backtrace::Backtrace::force_capture());
    }
}

fn history_of_user(catalog: &Catalog) -> History {
    History::new(Store::of_user(), catalog.clone())
}

fn explain_usage(usage: &clap::Error) -> ExitCode {
    if usage.use_stderr() {
        // clap repeats the wrong argument as it was typed, control characters included.
        let _ = usage.to_string().lines().try_for_each(|line| writeln!(io::stderr(), "{}", printable(line)));
        ExitCode::from(2)
    } else {
        let _ = usage.print();
        ExitCode::SUCCESS
    }
}
