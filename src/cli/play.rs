//! `zeitnot` and `zeitnot play`.

use std::io::Write;

use super::{Failure, bomb_args::BombArgs};
use crate::{
    mission::Plan,
    modules::Catalog,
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

pub fn menu(catalog: Catalog) -> Result<(), Failure> {
    open_window(catalog, None)
}

pub fn run(args: Args, catalog: Catalog, out: &mut impl Write) -> Result<(), Failure> {
    let (mission, seed) = args.bomb.resolve(&catalog)?;
    let plan = mission.plan(&catalog, seed);
    if args.text {
        terminal::play(&plan, &catalog, out).map_err(|error| match error {
            TerminalError::Output(error) => error.into(),
            TerminalError::Input(_) => Failure::because(error),
        })
    } else {
        plan.check_fit().map_err(offer_text_mode)?;
        open_window(catalog, Some(plan))
    }
}

fn offer_text_mode(obstacle: impl std::fmt::Display) -> Failure {
    Failure::because(format!("{obstacle}; play in the terminal with: zeitnot play --text"))
}

#[cfg(feature = "gui")]
fn open_window(catalog: Catalog, plan: Option<Plan>) -> Result<(), Failure> {
    crate::app::run(catalog, plan).map_err(offer_text_mode)
}

#[cfg(not(feature = "gui"))]
fn open_window(_: Catalog, _: Option<Plan>) -> Result<(), Failure> {
    Err(offer_text_mode("this build has no window"))
}
