//! `zeitnot`, `zeitnot play` and `zeitnot resume`, and the choice between window and terminal.

use std::io::Write;

use super::{Failure, bomb_args::BombArgs, history_of_user};
use crate::{
    modules::Catalog,
    opening::Opening,
    practice::{Keeper, Level, Setup, Sitting},
    terminal::{self, TerminalError},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    bomb: BombArgs,
    /// Play at a prompt, or from piped commands
    #[arg(long)]
    text: bool,
}

#[derive(clap::Args)]
pub struct ResumeArgs {
    /// Play at a prompt, or from piped commands
    #[arg(long)]
    text: bool,
}

pub fn menu(catalog: Catalog) -> Result<(), Failure> {
    open_window(catalog, Opening::Menu).map_err(offer("zeitnot play --text"))
}

pub fn run(args: Args, catalog: Catalog, out: &mut impl Write) -> Result<(), Failure> {
    let (mission, seed) = args.bomb.resolve(&catalog)?;
    begin(Setup::Bomb(mission.plan(seed)), Level::Board, args.text, catalog, out)
}

pub fn resume(args: ResumeArgs, catalog: Catalog, out: &mut impl Write) -> Result<(), Failure> {
    let game = history_of_user(&catalog).resume(&mut terminal::warn);
    let (sitting, keeper) = game.ok_or_else(|| Failure::because("there is no unfinished game"))?;
    sit_down(sitting, keeper, args.text, catalog, out)
}

pub fn begin(setup: Setup, level: Level, text: bool, catalog: Catalog, out: &mut impl Write) -> Result<(), Failure> {
    let sitting = Sitting::begin(setup, level, &catalog);
    let keeper = history_of_user(&catalog).keep(&sitting);
    sit_down(sitting, keeper, text, catalog, out)
}

fn sit_down(
    sitting: Sitting,
    keeper: Keeper,
    text: bool,
    catalog: Catalog,
    out: &mut impl Write,
) -> Result<(), Failure> {
    if text {
        return terminal::play(sitting, keeper, &catalog, out).map_err(Failure::from);
    }
    open_window(catalog, Opening::Game(Box::new((sitting, keeper)))).map_err(offer("--text"))
}

impl From<TerminalError> for Failure {
    fn from(error: TerminalError) -> Self {
        match error {
            TerminalError::Output(error) => error.into(),
            TerminalError::Input(_) => Self::because(error),
        }
    }
}

pub fn offer(text_mode: &'static str) -> impl Fn(String) -> Failure {
    move |obstacle| Failure::because(format!("{obstacle}; use the terminal with {text_mode}"))
}

/// An error is what stands in the way.
#[cfg(feature = "gui")]
pub fn open_window(catalog: Catalog, opening: Opening) -> Result<(), String> {
    crate::app::run(catalog, opening).map_err(|obstacle| obstacle.to_string())
}

#[cfg(not(feature = "gui"))]
pub fn open_window(_: Catalog, _: Opening) -> Result<(), String> {
    Err("this build has no window".to_owned())
}
