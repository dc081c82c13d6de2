//! `zeitnot solve`.

use std::{
    io::{self, IsTerminal, Read, Write},
    path::PathBuf,
};

use serde_json::json;

use super::{RuleSeedArg, batch, failure::CliError};
use crate::{
    module_api::Catalog,
    modules::shoddy_chess::{NotedGame, Repair, Rules, SolveError, SquareCall},
    terminal::render,
    text::{decode, join, without_fences, words},
};

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true, arg_required_else_help = true)]
pub struct Args {
    #[command(subcommand)]
    module: Option<Module>,
    /// Answer one JSON case a line, from a file or standard input
    #[arg(long, value_name = "FILE", required = true, num_args = 0..=1, default_missing_value = "-")]
    batch: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleSeedArg,
    /// Has no effect, because a batch always answers in JSON
    #[arg(long, hide = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Module {
    /// Work out who moved at each stage, and the final board
    ShoddyChess {
        /// The two digits that the module showed first
        number: String,
        /// The square of each stage, as e4 or echo 4, or ? if nobody read it [default: from standard input]
        #[arg(value_name = "COORD")]
        coordinates: Vec<String>,
        /// The bomb carries Chess or Lousy Chess, so the digits trade places
        #[arg(long)]
        swap: bool,
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
    },
}

pub fn run(args: Args, catalog: &Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let Some(Module::ShoddyChess { number, coordinates, swap, json }) = args.module else {
        return batch::run(args.batch.filter(|path| path.as_os_str() != "-"), &args.rules.applied_to(catalog), out);
    };
    // The number may come in one argument with the squares, as in `43,h4,a6`.
    let typed = join([number].into_iter().chain(coordinates).filter(|argument| argument != "-"), " ");
    let has_squares = words(&typed).nth(1).is_some();
    let typed = if has_squares || io::stdin().is_terminal() { typed } else { format!("{typed} {}", read_input()?) };
    let mut typed = words(&typed);
    let number = typed.next().unwrap_or_default().trim_end_matches(':').parse().map_err(CliError::because)?;
    let coordinates = SquareCall::read_all(&join(typed, " ")).map_err(CliError::because)?;
    let noted = NotedGame { number, swap, coordinates };

    let rules: &Rules = catalog.rules();
    match rules.possible_games(&noted) {
        Ok(possible) if json => Ok(writeln!(out, "{}", possible.to_json(rules, &noted))?),
        Ok(possible) => Ok(writeln!(out, "{}", render(&possible.explain(rules)))?),
        Err(SolveError::Impossible(impossible)) => {
            let repairs = rules.repairs(&noted, 0);
            if json {
                let repairs: Vec<_> = repairs
                    .iter()
                    .map(|repair| json!({"change": repair.to_string(), "seen": repair.repaired}))
                    .collect();
                writeln!(
                    out,
                    "{}",
                    json!({"error": impossible.to_string(), "stage": impossible.stage, "repairs": repairs})
                )?;
            }
            Err(CliError::WithAdvice(impossible.to_string(), repair_advice(&repairs)))
        }
        Err(error) => Err(CliError::because(error)),
    }
}

fn read_input() -> Result<String, CliError> {
    const MAX_BYTES: u64 = 1 << 20;
    let mut bytes = Vec::new();
    match decode(io::stdin()).take(MAX_BYTES + 1).read_to_end(&mut bytes) {
        Ok(length) if length as u64 > MAX_BYTES => Err(CliError::at("standard input", "it is longer than 1 MiB")),
        Ok(_) => Ok(without_fences(&String::from_utf8_lossy(&bytes)).into_owned()),
        Err(error) => Err(CliError::at("standard input", error)),
    }
}

fn repair_advice(repairs: &[Repair]) -> Vec<String> {
    let Some(likeliest) = repairs.first() else {
        return vec!["No small repair was found. Have the list read out again.".to_owned()];
    };
    let list = (1..).zip(repairs).map(|(number, repair): (u8, _)| format!("{number:3}. {repair}"));
    // A shell would take a bare question mark for a file name.
    let command = format!("With the first: zeitnot solve shoddy-chess {}", likeliest.repaired).replace('?', "'?'");
    ["The smallest repairs that make the whole game possible, likeliest first:".to_owned()]
        .into_iter()
        .chain(list)
        .chain([command])
        .collect()
}
