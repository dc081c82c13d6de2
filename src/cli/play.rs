//! `zeitnot`, `zeitnot play` and `zeitnot resume`, and the choice between window and terminal.

use std::io::Write;

use super::{
    CliError,
    bomb_args::BombArgs,
    history_of_user, station,
    voice_args::{VoiceArgs, speech},
};
use crate::{
    app::Launch,
    bots::{DefuserStyle, Pace},
    game::{Game, GameSpec, PartnerRole},
    module_api::Catalog,
    session::{Session, VoiceChat},
    station::{Phase, host_bot},
    terminal::{self, SignalGuard},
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
    /// How long the bot defuser takes to act on a line: instant, quick, steady or slow
    #[arg(long, requires = "defuser", default_value_t)]
    pace: Pace,
    /// The chance that the bot defuser misreads a square of Shoddy Chess
    #[arg(long, value_name = "PERCENT", requires = "defuser", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=100))]
    misread: u8,
    #[command(flatten)]
    station: station::StationArgs,
    /// Show the clock and the strikes at the station
    #[arg(long, requires = "host")]
    share_clock: bool,
    /// Play at a prompt, or from piped commands
    #[arg(long)]
    text: bool,
    #[command(flatten)]
    voice: VoiceArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Bot {
    Bot,
}

#[derive(clap::Args)]
pub struct ResumeArgs {
    #[command(flatten)]
    station: station::StationArgs,
    /// Play at a prompt, or from piped commands
    #[arg(long)]
    text: bool,
    #[command(flatten)]
    voice: VoiceArgs,
}

pub fn menu(catalog: Catalog) -> Result<(), CliError> {
    open_window(catalog, Launch::Menu, "zeitnot play --text")
}

pub fn run(args: Args, catalog: Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let partner = match (args.expert, args.defuser) {
        (Some(Bot::Bot), _) => Some(PartnerRole::BotExpert),
        (_, Some(Bot::Bot)) => Some(PartnerRole::BotDefuser),
        (None, None) => args.station.host.then_some(PartnerRole::Expert),
    };
    let session = Session::of_series(args.bomb.resolve(&catalog)?, partner, &history_of_user(&catalog))
        .with_defuser_style(DefuserStyle { pace: args.pace, misread_percent: args.misread });
    play(
        session,
        FrontEndChoice { text: args.text, station: args.station, share_clock: args.share_clock, voice: args.voice },
        catalog,
        out,
    )
}

pub fn resume(args: ResumeArgs, catalog: Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let session = Session::resume(&history_of_user(&catalog), &mut terminal::warn);
    let session = session.ok_or_else(|| CliError::because("there is no unfinished game"))?;
    play(
        session,
        FrontEndChoice { text: args.text, station: args.station, share_clock: false, voice: args.voice },
        catalog,
        out,
    )
}

/// Starts a game that is played alone.
pub fn begin(
    spec: GameSpec,
    level: ScratchpadLevel,
    text: bool,
    voice: VoiceArgs,
    catalog: Catalog,
    out: &mut impl Write,
) -> Result<(), CliError> {
    let game = Game::new(spec, &catalog).with_scratchpad_level(level);
    let session = Session::new(game).saved_in(&history_of_user(&catalog));
    play(session, FrontEndChoice { text, voice, ..Default::default() }, catalog, out)
}

#[derive(Default)]
struct FrontEndChoice {
    text: bool,
    station: station::StationArgs,
    share_clock: bool,
    voice: VoiceArgs,
}

/// Hands the session to the station, the terminal or the window.
fn play(session: Session, choice: FrontEndChoice, catalog: Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let (FrontEndChoice { text, station: mut args, share_clock, voice }, game) = (choice, session.game());
    if voice.voice && (args.host || !VoiceChat::suits(&session)) {
        return Err(CliError::at(
            "--voice",
            "this is for a drill, or for a game with --expert bot or --defuser bot and no --host",
        ));
    }
    let voice = voice.settings()?;
    let station = match game.partner {
        Some(PartnerRole::BotDefuser) if args.host || (!text && voice.is_none()) => {
            let signals = SignalGuard::new();
            let station = args.open(&game.catalog, Phase::Waiting, out)?;
            station::say_how_to_stop();
            host_bot(&station, session, || signals.has_signal(), terminal::warn);
            return Ok(());
        }
        Some(PartnerRole::Expert) => {
            args.host = true;
            Some(args.open(&game.catalog, Phase::Waiting, out)?)
        }
        _ if args.host => return Err(CliError::at("--host", "this game was not played with an expert at the station")),
        _ if args.port.is_some() => return Err(CliError::at("--port", "no station is open; add --host")),
        _ => None,
    };
    station.iter().for_each(|station| station.share_clock(share_clock));
    if text {
        return Ok(terminal::play(session, station, speech(voice), out)?);
    }
    open_window(catalog, Launch::Game(Box::new(session), station, voice), "--text")
}

/// Opens the window. If that fails, the message offers `text_mode`, which is the way to do the same in the terminal.
pub fn open_window(catalog: Catalog, launch: Launch, text_mode: &str) -> Result<(), CliError> {
    crate::app::run(catalog, launch)
        .map_err(|error| CliError::because(format!("{error}; use the terminal with {text_mode}")))
}
