//! Keeps the player's place in the course up to date, and starts its exercises.

use bevy::prelude::*;

use super::{ChosenPartner, NextSession};
use crate::{
    app::state::{GameHistory, Notice, Phase, Screen},
    game::Game,
    random::Seed,
    session::Session,
    trainer::{Course, Exercise},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<CourseProgress>().add_observer(start_exercise);
    app.add_systems(OnEnter(Screen::Course), read_progress);
}

/// Where the player stands. It is read when the course's screen opens, and after each of its games.
#[derive(Resource, Default, Deref)]
pub struct CourseProgress(Course);

pub(super) fn read_progress(
    history: Res<GameHistory>,
    mut progress: ResMut<CourseProgress>,
    mut notices: MessageWriter<Notice>,
) {
    progress.0 = history.course(&mut |warning| _ = notices.write(Notice::new(warning)));
}

#[derive(Event)]
pub struct StartExercise(pub Exercise);

fn start_exercise(start: On<StartExercise>, history: Res<GameHistory>, mut commands: Commands) {
    match Game::of_exercise(start.0, &history.catalog, Seed::fresh()) {
        Ok(game) => {
            commands.insert_resource(ChosenPartner::Nobody);
            commands.insert_resource(NextSession(Some(Session::new(game).saved_in(&history))));
            commands.set_state(Screen::Bomb);
            commands.set_state(Phase::LeadIn);
        }
        Err(error) => _ = commands.write_message(Notice::new(error)),
    }
}
