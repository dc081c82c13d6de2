//! A game as it is stored: its bomb and its timed actions. `docs/formats.md` gives the layout.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{
    bomb::{Action, Bomb, Control, Slot, TimedAction},
    game::{Assists, Game, GameSpec},
    mission::{CodeError, Plan},
    module_api::Catalog,
    store::{LoadError, Stored},
    trainer::{CUE, Drill, DrillAnswer, Edit, ScratchpadLevel, Trainer},
};

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    started: Timestamp,
    game: SavedSpec,
    /// How long it has been played, in milliseconds.
    time: u64,
    /// The millisecond, the slot and what was done.
    actions: Vec<(u64, usize, SavedAction)>,
    level: ScratchpadLevel,
    scratchpad: Vec<Edit>,
    replies: Vec<DrillAnswer>,
    help: Assists,
}

impl Stored for SavedGame {
    const VERSION: u32 = 1;
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedSpec {
    /// Its code.
    Bomb(String),
    Drill(Drill),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedAction {
    Press(u8),
    Release(u8),
    Cue,
}

impl SavedGame {
    pub fn of(started: Timestamp, trainer: &Trainer, bomb: &Bomb) -> Self {
        let millis = |time: Duration| time.as_millis() as u64;
        let deed = |action| match action {
            CUE => SavedAction::Cue,
            Action::Press(Control(control)) => SavedAction::Press(control),
            Action::Release(Control(control)) => SavedAction::Release(control),
        };
        Self {
            started,
            game: match &trainer.spec {
                GameSpec::Bomb(plan) => SavedSpec::Bomb(plan.code()),
                GameSpec::Drill(drill) => SavedSpec::Drill(drill.clone()),
            },
            time: millis(bomb.now()),
            actions: bomb.log().iter().map(|done| (millis(done.at), done.slot.0, deed(done.action))).collect(),
            level: trainer.pad.level(),
            scratchpad: trainer.pad.edits().to_vec(),
            replies: trainer.replies.clone(),
            help: trainer.help,
        }
    }

    /// Plays it through again. An error says what is wrong with it.
    pub fn replay(self, catalog: &Catalog) -> Result<Game, LoadError> {
        let spec = match self.game {
            SavedSpec::Bomb(code) => GameSpec::Bomb(Plan::from_code(&code, catalog).map_err(|error| match error {
                CodeError::NeedsData { .. } | CodeError::TooNew(_) => LoadError::Lacking(error.to_string()),
                CodeError::NotACode(_) | CodeError::Damaged(_) => LoadError::Damaged(error.to_string()),
            })?),
            SavedSpec::Drill(drill) if drill.from > drill.game.coordinates.0.len() => {
                return Err("it starts after its end".to_owned().into());
            }
            SavedSpec::Drill(drill) => GameSpec::Drill(drill),
        };
        let mut bomb = spec.build(catalog)?;
        for (at, slot, deed) in self.actions {
            let action = match deed {
                SavedAction::Press(control) => Action::Press(Control(control)),
                SavedAction::Release(control) => Action::Release(Control(control)),
                SavedAction::Cue => CUE,
            };
            bomb.apply(TimedAction { at: Duration::from_millis(at), slot: Slot(slot), action });
        }
        bomb.advance_to(Duration::from_millis(self.time));
        bomb.take_events();

        let mut trainer = Trainer::new(spec, catalog, self.level, self.scratchpad);
        (trainer.replies, trainer.help) = (self.replies, self.help);
        Ok(Game { started: self.started, trainer, bomb })
    }
}
