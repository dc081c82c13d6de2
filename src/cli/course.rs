//! `zeitnot course`.

use std::io::Write;

use serde::Serialize;

use super::{CliError, history_of_user};
use crate::{
    app::{self, Launch},
    document::{Block, Table},
    game::Game,
    module_api::Catalog,
    random::Seed,
    session::Session,
    terminal::{self, render},
    text::Named,
    trainer::{Course, CourseStep, Exercise, Purpose, StepState},
};

#[derive(clap::Args)]
pub struct Args {
    /// One line of JSON for each step
    #[arg(long, conflicts_with_all = ["text", "test", "seed"])]
    json: bool,
    /// Play the course at a prompt
    #[arg(long)]
    text: bool,
    /// Pass this step with one longer game, if you know it already
    #[arg(long, value_name = "STEP", requires = "text")]
    test: Option<CourseStep>,
    /// The seed of the first game [default: random]
    #[arg(long, value_name = "N", requires = "text")]
    seed: Option<u64>,
}

#[derive(Serialize)]
struct StepLine {
    id: CourseStep,
    title: &'static str,
    state: StepState,
}

pub fn run(args: Args, catalog: Catalog, out: &mut impl Write) -> Result<(), CliError> {
    let history = history_of_user(&catalog);
    let course = history.course(&mut terminal::warn);
    if args.json {
        return lines(&course)
            .try_for_each(|line| Ok(writeln!(out, "{}", serde_json::to_string(&line).map_err(CliError::because)?)?));
    }
    let rows = lines(&course).map(|StepLine { id, title, state }| {
        [id.number().to_string(), title.to_owned(), id.to_string(), state.to_string()]
    });
    let table = Block::Table(Table::new(["Step", "Title", "Name", "State"], rows));
    writeln!(out, "{}\n", render(&[vec![table], course.standing()].concat()))?;
    if !args.text {
        out.flush()?;
        // The list is an answer by itself, so a missing window is no error.
        if let Err(error) = app::run(catalog, Launch::Course) {
            terminal::warn(format!("{error}; play the course in the terminal with --text"));
        }
        return Ok(());
    }
    let test = args.test.map(|step| Exercise { step, purpose: Purpose::Test });
    let Some(exercise) = test.or(course.next_exercise()) else { return Ok(()) };
    let game =
        Game::of_exercise(exercise, &catalog, args.seed.map_or_else(Seed::fresh, Seed)).map_err(CliError::because)?;
    Ok(terminal::play(Session::new(game).saved_in(&history), None, None, out)?)
}

fn lines(course: &Course) -> impl Iterator<Item = StepLine> {
    CourseStep::ALL.iter().map(|&id| StepLine { id, title: id.title(), state: course.state(id) })
}
