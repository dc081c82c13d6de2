//! `zeitnot solve`.

use std::{io::Write, path::PathBuf};

use super::{Failure, batch};
use crate::{
    modules::{
        Catalog,
        shoddy_chess::{Rules, Seen},
    },
    terminal::render,
    text::words,
};

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true, arg_required_else_help = true)]
pub struct Args {
    #[command(subcommand)]
    module: Option<Module>,
    /// Answer one JSON case a line, from a file or standard input
    #[arg(long, value_name = "FILE", required = true, num_args = 0..=1, default_missing_value = "-")]
    batch: Option<PathBuf>,
    /// Accepted for symmetry: a batch always answers in JSON
    #[arg(long, hide = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Module {
    /// Who moved at each stage, and the final board
    ShoddyChess {
        /// The two digits that the module showed first
        number: String,
        /// The square of each stage, with spaces or commas between
        #[arg(value_name = "COORD")]
        coordinates: Vec<String>,
        /// The bomb carries Chess or Lousy Chess, so the digits trade places
        #[arg(long)]
        swap: bool,
        /// One line of JSON
        #[arg(long)]
        json: bool,
    },
}

pub fn run(args: Args, catalog: &Catalog, out: &mut impl Write) -> Result<(), Failure> {
    let Some(Module::ShoddyChess { number, coordinates, swap, json }) = args.module else {
        return batch::run(args.batch.filter(|path| path.as_os_str() != "-"), catalog, out);
    };
    // The number may come in one argument with the squares, as in `43,h4,a6`.
    let mut typed = words(&number).map(str::to_owned);
    let number = typed.next().unwrap_or_default().parse().map_err(Failure::because)?;
    let coordinates = Vec::from_iter(typed.chain(coordinates)).try_into().map_err(Failure::because)?;
    let seen = Seen { number, swap, coordinates };

    let rules: &Rules = catalog.rules();
    let answer = rules.follow(&seen).map_err(|error| {
        // One or two squares fit the other queues too often by chance.
        let fits_otherwise =
            seen.coordinates.0.len() > 2 && rules.follow(&Seen { swap: !swap, ..seen.clone() }).is_ok();
        let hint = if swap { " (every stage fits without --swap)" } else { " (every stage fits with --swap)" };
        Failure::because(format!("{error}{}", if fits_otherwise { hint } else { "" }))
    })?;
    let text =
        if json { serde_json::to_string(&answer).map_err(Failure::because)? } else { render(&answer.explain(&seen)) };
    Ok(writeln!(out, "{text}")?)
}
