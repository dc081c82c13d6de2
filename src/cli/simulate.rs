//! `zeitnot simulate`.

use std::io::Write;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::{CliError, bomb_args::RunArgs};
use crate::{
    bomb::Outcome,
    module_api::Catalog,
    session::simulate,
    text::{count, is_plain},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    runs: RunArgs,
    /// One line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Tally {
    bombs: usize,
    defused: usize,
    strikes: usize,
}

pub fn run(args: Args, catalog: &Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let series = args.runs.bomb.resolve(catalog)?;
    // The progress bar is drawn only if standard error is a terminal.
    let bar = if is_plain() { "" } else { "{wide_bar} " };
    let style = ProgressStyle::with_template(&format!("{bar}{{pos}} of {{len}} bombs, {{eta}} left"))
        .expect("the template is valid");
    let progress = ProgressBar::new(series.bombs_in(args.runs.count)).with_style(style);
    let (mut tally, mut first_loss) = (Tally::default(), None);
    for plan in progress.wrap_iter(series.plans(args.runs.count)) {
        let session = simulate(&plan, catalog);
        let bomb = session.bomb();
        tally.bombs += 1;
        tally.strikes += bomb.strikes().len();
        match bomb.outcome().expect("a simulated bomb is played to its end") {
            Outcome::Defused => tally.defused += 1,
            loss => _ = first_loss.get_or_insert_with(|| format!(" The first to explode was {}. {loss}.", plan.code())),
        }
    }
    progress.finish_and_clear();
    if args.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&tally).map_err(CliError::because)?)?);
    }
    let Tally { bombs, defused, strikes } = tally;
    Ok(writeln!(
        out,
        "The bots defused {defused} of {}, with {}.{}",
        count(bombs, "bomb"),
        count(strikes, "strike"),
        first_loss.unwrap_or_default()
    )?)
}
