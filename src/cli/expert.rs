//! `zeitnot expert`.

use std::io::Write;

use super::{
    CliError, RuleSeedArg, voice,
    voice_args::{VoiceArgs, speech},
};
use crate::{module_api::Catalog, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object for each line, with say, understood, heard and commands
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleSeedArg,
    #[command(flatten)]
    voice: VoiceArgs,
}

pub fn run(args: Args, catalog: &Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let (catalog, speech) = (args.rules.applied_to(catalog), speech(args.voice.settings()?));
    Ok(terminal::talk_to_expert(&catalog, args.json, speech, || voice::for_files(&args.voice.options.settings()), out)?)
}
