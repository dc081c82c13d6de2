//! `zeitnot drill`.

use std::{io::Write, str::FromStr};

use clap::builder::RangedU64ValueParser;

use super::{CliError, history_of_user, play, voice_args::VoiceArgs};
use crate::{
    game::GameSpec,
    module_api::Catalog,
    random::Seed,
    terminal,
    text::{Named, UnknownWord},
    trainer::{DrillEnding, DrillKind, DrillOptions, MAX_STAGES, ScratchpadLevel, Situation, Swap, forget_me_not},
};

#[derive(clap::Args)]
pub struct Args {
    /// first-game, who-moves, real-thing, rebuild, situation, weak-spots or forget-me-not [default: real-thing]
    #[arg(value_name = "DRILL")]
    kind: Option<AnyDrill>,
    /// How many stages to play, 1 to 200; a captured king ends the game sooner [default: 10]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(1..=MAX_STAGES as u64))]
    stages: Option<usize>,
    /// king, survive or any
    #[arg(long, default_value = "any")]
    ending: DrillEnding,
    /// Start after stage N, with the position and both cursors given
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::from(0..MAX_STAGES as u64))]
    from: usize,
    /// Whether a chess module swaps the digits: on, off or random
    #[arg(long, default_value = "off", num_args = 0..=1, default_missing_value = "on")]
    swap: Swap,
    /// blocked, dead-piece, next-table, table-9-to-0, promoted, home-square, swap or dead-king
    #[arg(long)]
    situation: Option<Situation>,
    /// Bring each stage after so many seconds, without waiting for a key
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u16).range(2..=600))]
    pace: Option<u16>,
    /// The scratchpad's level: paper, board or assist
    #[arg(long, default_value = "board")]
    level: ScratchpadLevel,
    /// The same seed and options give the same game [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play at a prompt, or from piped commands
    #[arg(long)]
    text: bool,
    #[command(flatten)]
    voice: VoiceArgs,
}

#[derive(Clone, Copy)]
enum AnyDrill {
    ShoddyChess(DrillKind),
    ForgetMeNot,
}

impl FromStr for AnyDrill {
    type Err = UnknownWord;

    fn from_str(name: &str) -> Result<Self, UnknownWord> {
        let names = DrillKind::ALL.iter().map(|kind| kind.name()).chain([forget_me_not::DRILL_NAME]);
        match name.parse() {
            Ok(kind) => Ok(Self::ShoddyChess(kind)),
            Err(_) if name.trim().replace([' ', '_'], "-").eq_ignore_ascii_case(forget_me_not::DRILL_NAME) => {
                Ok(Self::ForgetMeNot)
            }
            Err(_) => Err(UnknownWord::new(name, "a drill", names)),
        }
    }
}

pub fn run(args: Args, catalog: Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let Args { kind, stages, ending, from, swap, situation, pace, level, seed, text, voice } = args;
    let seed = seed.map_or_else(Seed::fresh, Seed);
    let has_chess_options = ending != DrillEnding::Any
        || from > 0
        || swap != Swap::Off
        || situation.is_some()
        || pace.is_some()
        || voice.voice;
    let kind = match kind {
        Some(AnyDrill::ForgetMeNot) if has_chess_options => {
            return Err(CliError::at(forget_me_not::DRILL_NAME, "this drill takes only --stages, --seed and --text"));
        }
        Some(AnyDrill::ForgetMeNot) => {
            let plan = forget_me_not::drill(&catalog, stages.unwrap_or(forget_me_not::DEFAULT_STAGES)).plan(seed);
            return play::begin(GameSpec::Bomb(plan), level, text, voice, catalog, out);
        }
        Some(AnyDrill::ShoddyChess(kind)) => kind,
        None if situation.is_some() => DrillKind::Situation,
        None => DrillKind::RealThing,
    };
    let options = DrillOptions { kind, situation, stages, ending, swap, from, pace };
    let weak_spots = || history_of_user(&catalog).weak_spots(&mut terminal::warn);
    let drill = options.deal(catalog.rules(), seed, weak_spots).map_err(CliError::because)?;
    play::begin(GameSpec::Drill(drill), level, text, voice, catalog, out)
}
