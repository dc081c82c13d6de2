//! `zeitnot history` and `zeitnot replay`.

use std::io::Write;

use super::{Failure, history_of_user, play};
use crate::{
    app::Opening,
    debrief::Review,
    document::{Block, Table},
    game::Setup,
    history::{Progress, Summary},
    module_api::Catalog,
    terminal::{self, render, retell_in_full},
    text::printable,
    trainer::Level,
};

#[derive(clap::Args)]
pub struct Args {
    /// One line of JSON for each game
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct ReplayArgs {
    /// Its name in the history or a part of that, the word last, or its file
    #[arg(default_value = "last")]
    game: String,
    /// Play its Shoddy Chess again as a drill, from this stage
    #[arg(long, value_name = "STAGE")]
    again: Option<usize>,
    /// Use the terminal
    #[arg(long)]
    text: bool,
}

pub fn list(args: Args, catalog: &Catalog, out: &mut impl Write) -> Result<(), Failure> {
    let games = history_of_user(catalog).summaries(usize::MAX, &mut terminal::warn);
    if args.json {
        return games
            .iter()
            .try_for_each(|game| Ok(writeln!(out, "{}", serde_json::to_string(game).map_err(Failure::because)?)?));
    }
    if games.is_empty() {
        return Ok(writeln!(out, "No game is on record yet. Start with: zeitnot drill first-game")?);
    }
    let row = |game: &Summary| {
        let [stages, seconds] = [game.stages.to_string(), format!("{:.0}", game.seconds)];
        [printable(&game.id), game.mode.to_owned(), game.help.to_string(), game.verdict().to_owned(), stages, seconds]
    };
    let list = Table::new(["Game", "Mode", "Help", "Result", "Stages", "Seconds"], games.iter().map(row));
    let row = |group: Progress| {
        [group.mode.to_owned(), group.help, group.games.len().to_string(), group.longest_clean.to_string()]
    };
    let records = Table::new(["Mode", "Help", "Games", "Longest clean"], Progress::of(games).into_iter().map(row));
    Ok(writeln!(out, "{}", render(&[Block::Table(list), Block::Table(records)]))?)
}

pub fn replay(args: ReplayArgs, catalog: Catalog, out: &mut impl Write) -> Result<(), Failure> {
    let sitting = history_of_user(&catalog).find(&args.game).map_err(Failure::because)?;
    open(Review::new(&sitting.desk, &sitting.bomb), (args.again, sitting.desk.pad.level()), args.text, catalog, out)
}

/// Shows the debrief, or with a stage drills the game again from there.
pub fn open(
    review: Review,
    (again, level): (Option<usize>, Level),
    text: bool,
    catalog: Catalog,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let refusal = |cause: &str| Failure::at("--again", cause);
    match (again, review.debriefs.first()) {
        (None, _) if text => Ok(writeln!(out, "{}", retell_in_full(&review))?),
        (None, _) => play::open_window(catalog, Opening::Review(Box::new(review)), "--text"),
        (Some(_), None) => Err(refusal("this game reached no stage of Shoddy Chess")),
        (Some(stage), Some(debrief)) if stage.max(1) > debrief.story.stages.len() => {
            Err(refusal(&format!("this game ended at stage {}", debrief.story.stages.len())))
        }
        (Some(stage), Some(debrief)) => {
            let drill = review
                .again_from(debrief, stage)
                .ok_or_else(|| refusal("today's rules do not give this game's moves"))?;
            play::begin(Setup::Drill(drill), level, text, catalog, out)
        }
    }
}
