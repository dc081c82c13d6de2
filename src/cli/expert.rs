//! `zeitnot expert`.

use std::io::Write;

use super::{CliError, RuleSeedArg};
use crate::{bots::Expert, module_api::Catalog, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object for each line, with say, understood, heard and commands
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleSeedArg,
}

pub fn run(args: Args, catalog: &Catalog, out: &mut impl Write) -> Result<(), CliError> {
    Ok(terminal::talk_to_expert(Expert::new(&args.rules.applied_to(catalog)), args.json, out)?)
}
