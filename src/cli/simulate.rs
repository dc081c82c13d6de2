//! `zeitnot simulate`.

use std::{io::Write, path::PathBuf};

use serde::Serialize;

use super::{
    CliError,
    bomb_args::RunArgs,
    progress::bar,
    voice::{self, SpokenSimulation},
};
use crate::{bomb::Outcome, module_api::Catalog, session::simulate, text::count, voice::VoiceSettings};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    runs: RunArgs,
    /// One line of JSON
    #[arg(long)]
    json: bool,
    /// Let the bots talk through sound alone, with the voice and the recogniser
    #[arg(long)]
    voice: bool,
    /// A folder with your own copies of the speech models
    #[arg(long, value_name = "DIR", requires = "voice")]
    models: Option<PathBuf>,
}

#[derive(Default, Serialize)]
struct Tally {
    bombs: usize,
    defused: usize,
    strikes: usize,
}

pub fn run(args: Args, catalog: &Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let series = args.runs.bomb.resolve(catalog)?;
    let settings = args.voice.then(|| VoiceSettings { models: args.models, ..VoiceSettings::default() });
    settings.iter().for_each(voice::offer_download);
    let mut spoken = settings.as_ref().map(SpokenSimulation::load).transpose()?;
    let progress = bar(series.bombs_in(args.runs.count), "{pos} of {len} bombs, {eta} left");
    let (mut tally, mut first_loss) = (Tally::default(), None);
    for plan in progress.wrap_iter(series.plans(args.runs.count)) {
        let session =
            spoken.as_mut().map_or_else(|| Ok(simulate(&plan, catalog)), |spoken| spoken.play(&plan, catalog))?;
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
