//! `zeitnot`, `zeitnot play` and `zeitnot resume`, and the choice between window and terminal.

use std::{io::Write, sync::atomic::AtomicBool};

use super::{CliError, bomb_args::BombArgs, history_of_user, station};
use crate::{
    app::Launch,
    game::{Game, GameSpec, PartnerRole},
    history::Autosave,
    module_api::Catalog,
    station::{Phase, host_bot},
    terminal::{self, Rounds},
    trainer::ScratchpadLevel,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    bomb: BombArgs,
    /// A bot has the manual, and you describe the bomb to it
    #[arg(long, value_name = "bot", hide_possible_values = true, ignore_case = true, conflicts_with_all = ["defuser", "host"])]
    expert: Option<Bot>,
    /// A bot has the bomb, and you are the expert: at the station, or with --text at a prompt
    #[arg(long, value_name = "bot", hide_possible_values = true, ignore_case = true)]
    defuser: Option<Bot>,
    #[command(flatten)]
    station: station::StationArgs,
    /// Show the clock and the strikes at the station
    #[arg(long, requires = "host")]
    share_clock: bool,
    /// Play at a prompt, or from piped commands
    #[arg(long)]
    text: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Bot {
    Bot,
}

#[derive(clap::Args)]
pub struct ResumeArgs {
    /// Play at a prompt, or from piped commands
    #[arg(long)]
    text: bool,
}

pub fn menu(catalog: Catalog) -> Result<(), CliError> {
    open_window(catalog, Launch::Menu, "zeitnot play --text")
}

pub fn run(args: Args, catalog: Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let (series, history) = (args.bomb.resolve(&catalog)?, history_of_user(&catalog));
    if args.defuser.is_some() && (args.station.host || !args.text) {
        let station = args.station.open(&catalog, Phase::Waiting, out)?;
        station::say_how_to_stop();

        host_bot(&station, series, (&catalog, &history), &AtomicBool::new(false), terminal::warn);
        return Ok(());
    }
    if args.station.port.is_some() && !args.station.host {
        return Err(CliError::at("--port", "no station is open; add --host"));
    }
    let station = args.station.host.then(|| args.station.open(&catalog, Phase::Waiting, out)).transpose()?;
    if let Some(station) = &station {
        station.share_clock(args.share_clock);
    }
    let bot = args.expert.map(|_| PartnerRole::BotExpert).or(args.defuser.map(|_| PartnerRole::BotDefuser));
    let partner = bot.or(station.as_ref().map(|_| PartnerRole::Expert));
    if args.text {
        return Ok(Rounds::new(out, &catalog, station).play_series(series, partner, &history)?);
    }
    open_window(catalog, Launch::Bombs { series, partner, station }, "--text")
}

pub fn resume(args: ResumeArgs, catalog: Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let game = history_of_user(&catalog).resume(&mut terminal::warn);
    let (game, autosave) = game.ok_or_else(|| CliError::because("there is no unfinished game"))?;
    sit_down(game, autosave, args.text, catalog, out)
}

pub fn begin(
    spec: GameSpec,
    level: ScratchpadLevel,
    text: bool,
    catalog: Catalog,
    out: &mut impl Write,
) -> Result<(), CliError> {
    let game = Game::begin(spec, level, &catalog);
    let autosave = history_of_user(&catalog).keep(&game);
    sit_down(game, autosave, text, catalog, out)
}

fn sit_down(
    game: Game,
    autosave: Autosave,
    text: bool,
    catalog: Catalog,
    out: &mut impl Write,
) -> Result<(), CliError> {
    if text {
        return Ok(Rounds::new(out, &catalog, None).play_one(game, autosave)?);
    }
    open_window(catalog, Launch::Game(Box::new((game, autosave))), "--text")
}

/// Opens the window. If that fails, the message offers `text_mode`, which is the way to do the same in the terminal.
pub fn open_window(catalog: Catalog, launch: Launch, text_mode: &str) -> Result<(), CliError> {
    crate::app::run(catalog, launch)
        .map_err(|error| CliError::because(format!("{error}; use the terminal with {text_mode}")))
}
