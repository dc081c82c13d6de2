//! Saves the game on the table as it goes, and files it in the history when it is left.

use std::time::Duration;

use bevy::{prelude::*, window::ExitSystems};

use super::{Phase, Screen, live::LiveBomb, round::LiveDesk, ui::Notice};
use crate::history::Autosave;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, save_progress.after(ExitSystems).run_if(in_state(Screen::Bomb)));
    app.add_systems(OnEnter(Phase::Ending), file_game).add_systems(OnExit(Screen::Bomb), file_game);
}

/// A save waits for the disk, so a busy player is not saved at every click.
const AFTER_A_CHANGE: Duration = Duration::from_secs(1);
const WHILE_THINKING: Duration = Duration::from_secs(10);

#[derive(Resource)]
pub struct Saving {
    autosave: Option<Autosave>,
    /// The bomb's time at the last save, and how much had been done by then.
    saved: (Duration, [usize; 2]),
}

impl Saving {
    pub fn new(autosave: Autosave) -> Self {
        Self { autosave: Some(autosave), saved: default() }
    }
}

fn save_progress(
    (trainer, bomb, phase): (Res<LiveDesk>, Res<LiveBomb>, Res<State<Phase>>),
    exits: MessageReader<AppExit>,
    saving: ResMut<Saving>,
    mut notices: MessageWriter<Notice>,
) {
    let Saving { autosave: Some(autosave), saved } = saving.into_inner() else { return };
    let now = (bomb.now(), [bomb.log().len(), trainer.pad.edits().len()]);
    let has_stopped = !exits.is_empty() || *phase == Phase::Paused;
    let wait = if now.1 == saved.1 { WHILE_THINKING } else { AFTER_A_CHANGE };
    if now != *saved && (has_stopped || now.0 >= saved.0 + wait) {
        *saved = now;
        autosave.save(&trainer, &bomb, |error| _ = notices.write(Notice::of(error)));
    }
}

fn file_game(
    trainer: Res<LiveDesk>,
    bomb: Res<LiveBomb>,
    mut saving: ResMut<Saving>,
    mut notices: MessageWriter<Notice>,
) {
    if let Some(Err(error)) = saving.autosave.take().map(|autosave| autosave.finish(&trainer, &bomb)) {
        notices.write(Notice::of(error));
    }
}
