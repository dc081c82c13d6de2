//! The command line: arguments in, an exit code out. `docs/command-line.md` is its contract.

mod backup;
mod batch;
mod bomb_args;
mod check;
mod clueless;
mod course;
mod drill;
mod expert;
mod failure;
mod generate;
mod history;
mod import;
mod meta;
mod new_module;
mod perft;
mod play;
mod progress;
mod simulate;
mod solve;
mod station;
#[cfg_attr(not(voice_engine), path = "voice/disabled.rs")]
mod voice;
mod voice_args;

use std::{ffi::OsString, io::Write, process::ExitCode};

use bomb_args::RuleSeedArg;
use clap::{CommandFactory, Parser, Subcommand};
use failure::CliError;

use crate::{history::History, module_api::Catalog, store::Store, terminal, text::choose_plain};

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
    /// Learn Shoddy Chess, step by step
    Course(course::Args),
    /// Practise Shoddy Chess or Forget Me Not alone
    Drill(drill::Args),
    /// Continue the game that was open when Zeitnot was closed
    Resume(play::ResumeArgs),
    /// List past games
    History(history::Args),
    /// Step through a past game
    Replay(history::ReplayArgs),
    /// Write your games, settings, missions and modules to one file
    Backup(backup::Args),
    /// Add what a backup holds, from another computer or from a browser
    Restore(backup::Args),
    /// Describe random bombs, with their solutions if you like
    Generate(generate::Args),
    /// Let the two bots play bombs on a simulated clock
    Simulate(simulate::Args),
    /// Write the manual as web pages, to read or to print
    Manual {
        #[command(flatten)]
        args: station::ManualArgs,
        #[command(flatten)]
        rules: RuleSeedArg,
    },
    /// Write the expert's page without its rules, for `scripts/web`
    #[command(hide = true)]
    ExpertPage(station::ManualArgs),
    /// Serve the expert's manual and tracker to a browser
    Station {
        #[command(flatten)]
        args: station::StationArgs,
        #[command(flatten)]
        rules: RuleSeedArg,
    },
    /// Talk to the bot expert with no bomb, beside the real game
    Expert(expert::Args),
    /// Set up and try the microphone, the recogniser and the bots' voice
    #[command(subcommand)]
    Voice(voice::Args),
    /// Answer as the expert would
    Solve(solve::Args),
    /// Show what a game log, a DMG mission or a profile holds
    Import(import::Args),
    /// Look for errors in mission files and module folders
    Check(check::Args),
    /// Write a working YAML module to start from
    NewModule(new_module::Args),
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

/// Carries out a command, as the `zeitnot` binary would. `arguments` are those after the program's name.
///
/// Results go to `out`, and warnings and the message of a failure to standard error. Text mode and `uci` read standard
/// input. The window can be opened once in a process, from its main thread.
///
/// The code is 0 on success, 1 on input that cannot be used, and 2 on wrong usage.
///
/// ```
/// use std::process::ExitCode;
///
/// let mut out = Vec::new();
/// assert_eq!(zeitnot::run(["simulate", "first-bomb", "--seed", "1", "--json"], &mut out), ExitCode::SUCCESS);
/// assert_eq!(out, b"{\"bombs\":1,\"defused\":1,\"strikes\":0}\n");
///
/// assert_eq!(zeitnot::run(["generate", "--modules", "wirez"], &mut out), ExitCode::FAILURE);
/// ```
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>, out: &mut dyn Write) -> ExitCode {
    let arguments = ["zeitnot".into()].into_iter().chain(arguments.into_iter().map(Into::into)).collect();
    run_command(arguments, out).and_then(|()| Ok(out.flush()?)).map_or_else(CliError::report, |()| ExitCode::SUCCESS)
}

fn run_command(arguments: Vec<OsString>, mut out: &mut dyn Write) -> Result<(), CliError> {
    let Cli { command, plain } = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(usage) if usage.use_stderr() => return Err(CliError::Usage(usage)),
        Err(help) => return Ok(write!(out, "{help}")?),
    };
    choose_plain(plain);
    let mut catalog = Catalog::built_in();
    if let Some(modules) = Store::of_user().folder("modules") {
        catalog.add_folders(&modules, &mut |errors| terminal::warn(format!("a module was skipped: {errors}")));
    }
    let out = &mut out;
    match command {
        None => clueless::uci_or_menu(catalog, out),
        Some(Command::Play(args)) => play::run(args, catalog, out),
        Some(Command::Course(args)) => course::run(args, catalog, out),
        Some(Command::Drill(args)) => drill::run(args, catalog, out),
        Some(Command::Resume(args)) => play::resume(args, catalog, out),
        Some(Command::History(args)) => history::list(args, &catalog, out),
        Some(Command::Replay(args)) => history::replay(args, catalog, out),
        Some(Command::Backup(args)) => backup::write(args, out),
        Some(Command::Restore(args)) => backup::restore(args, &catalog, out),
        Some(Command::Generate(args)) => generate::run(args, &catalog, out),
        Some(Command::Simulate(args)) => simulate::run(args, &catalog, out),
        Some(Command::Manual { args, rules }) => station::manual(args, &rules.applied_to(&catalog), out),
        Some(Command::ExpertPage(args)) => station::expert_page(args),
        Some(Command::Station { args, rules }) => station::run(args, &rules.applied_to(&catalog), out),
        Some(Command::Expert(args)) => expert::run(args, &catalog, out),
        Some(Command::Voice(args)) => voice::run(args, &catalog, out),
        Some(Command::Solve(args)) => solve::run(args, &catalog, out),
        Some(Command::Import(args)) => import::run(args, catalog, out),
        Some(Command::Check(args)) => check::run(args, &catalog, out),
        Some(Command::NewModule(args)) => new_module::run(args, &catalog, out),
        Some(Command::Clueless(args)) => clueless::run(args, catalog, out),
        Some(Command::Completions { shell }) => meta::completions(shell, Cli::command(), out),
        Some(Command::Man) => meta::man(Cli::command(), out),
        Some(Command::Licences) => meta::licences(out),
        Some(Command::Uci) => clueless::uci(out),
        Some(Command::Perft(args)) => perft::run(args, out),
    }
}

fn history_of_user(catalog: &Catalog) -> History {
    History::new(Store::of_user(), catalog.clone())
}
