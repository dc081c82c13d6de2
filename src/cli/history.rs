//! `zeitnot history` and `zeitnot replay`.

use std::io::Write;

use super::{CliError, history_of_user, play};
use crate::{
    app::Launch,
    debrief::Debrief,
    document::{Block, Table},
    game::GameSpec,
    history::{Progress, Summary},
    module_api::Catalog,
    terminal::{self, render, retell_in_full},
    text::printable,
    trainer::ScratchpadLevel,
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

pub fn list(args: Args, catalog: &Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let games = history_of_user(catalog).summaries(usize::MAX, &mut terminal::warn);
    if args.json {
        return games
            .iter()
            .try_for_each(|game| Ok(writeln!(out, "{}", serde_json::to_string(game).map_err(CliError::because)?)?));
    }
    if games.is_empty() {
        return Ok(writeln!(out, "No game is on record yet. Start with: zeitnot course")?);
    }
    let row = |game: &Summary| {
        let [stages, seconds] = [game.stages.to_string(), format!("{:.0}", game.seconds)];
        [printable(&game.id), game.kind.name(), game.assists.to_string(), game.verdict().to_owned(), stages, seconds]
    };
    let list = Table::new(["Game", "Mode", "Help", "Result", "Stages", "Seconds"], games.iter().map(row));
    let row = |group: Progress| {
        [group.kind.name(), group.assists.to_string(), group.games.len().to_string(), group.longest_clean.to_string()]
    };
    let records = Table::new(["Mode", "Help", "Games", "Longest clean"], Progress::of(games).into_iter().map(row));
    Ok(writeln!(out, "{}", render(&[Block::Table(list), Block::Table(records)]))?)
}

pub fn replay(args: ReplayArgs, catalog: Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let game = history_of_user(&catalog).find(&args.game).map_err(CliError::because)?;
    open(Debrief::new(&game), (args.again, game.scratchpad_level().unwrap_or_default()), args.text, catalog, out)
}

/// Shows the debrief, or with a stage drills the game again from there.
pub fn open(
    debrief: Debrief,
    (again, level): (Option<usize>, ScratchpadLevel),
    text: bool,
    catalog: Catalog,
    out: &mut impl Write,
) -> Result<(), CliError> {
    let refusal = |cause: &str| CliError::at("--again", cause);
    match (again, debrief.analyses.first()) {
        (None, _) if text => Ok(writeln!(out, "{}", retell_in_full(&debrief))?),
        (None, _) => play::open_window(catalog, Launch::Debrief(Box::new(debrief)), "--text"),
        (Some(_), None) => Err(refusal("this game reached no stage of Shoddy Chess")),
        (Some(stage), Some(analysis)) if stage.max(1) > analysis.annotated.stages.len() => {
            Err(refusal(&format!("this game ended at stage {}", analysis.annotated.stages.len())))
        }
        (Some(stage), Some(analysis)) => {
            let drill = debrief
                .again_from(analysis, stage)
                .ok_or_else(|| refusal("today's rules do not give this game's moves"))?;
            play::begin(GameSpec::Drill(drill), level, text, Default::default(), catalog, out)
        }
    }
}
