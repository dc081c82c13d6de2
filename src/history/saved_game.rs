//! A game as it is stored: its bomb and its timed actions. `docs/formats.md` gives the layout.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{
    bomb::{Action, Bomb, Control, Slot, TimedAction},
    game::{Help, Setup, Sitting},
    mission::{BadCode, Plan},
    module_api::Catalog,
    store::{Stored, Unopened},
    trainer::{Desk, Drill, Edit, Level, Reply},
};

#[derive(Serialize, Deserialize)]
pub struct Record {
    started: Timestamp,
    game: Game,
    /// How long it has been played, in milliseconds.
    time: u64,
    /// The millisecond, the slot and what was done.
    actions: Vec<(u64, usize, Deed)>,
    level: Level,
    scratchpad: Vec<Edit>,
    replies: Vec<Reply>,
    help: Help,
}

impl Stored for Record {
    const VERSION: u32 = 1;
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Game {
    /// Its code.
    Bomb(String),
    Drill(Drill),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Deed {
    Press(u8),
    Release(u8),
    Cue,
}

impl Record {
    pub fn of(started: Timestamp, desk: &Desk, bomb: &Bomb) -> Self {
        let millis = |time: Duration| time.as_millis() as u64;
        let deed = |action| match action {
            Action::Press(Control(control)) => Deed::Press(control),
            Action::Release(Control(control)) => Deed::Release(control),
            Action::Cue => Deed::Cue,
        };
        Self {
            started,
            game: match &desk.setup {
                Setup::Bomb(plan) => Game::Bomb(plan.code()),
                Setup::Drill(drill) => Game::Drill(drill.clone()),
            },
            time: millis(bomb.now()),
            actions: bomb.log().iter().map(|done| (millis(done.at), done.slot.0, deed(done.action))).collect(),
            level: desk.pad.level(),
            scratchpad: desk.pad.edits().to_vec(),
            replies: desk.replies.clone(),
            help: desk.help,
        }
    }

    /// Plays it through again. An error says what is wrong with it.
    pub fn replay(self, catalog: &Catalog) -> Result<Sitting, Unopened> {
        let setup = match self.game {
            Game::Bomb(code) => Setup::Bomb(Plan::from_code(&code, catalog).map_err(|error| match error {
                BadCode::NeedsData { .. } | BadCode::TooNew(_) => Unopened::Lacking(error.to_string()),
                BadCode::NotACode(_) | BadCode::Damaged(_) => Unopened::Damaged(error.to_string()),
            })?),
            Game::Drill(drill) if drill.from > drill.game.coordinates.0.len() => {
                return Err("it starts after its end".to_owned().into());
            }
            Game::Drill(drill) => Setup::Drill(drill),
        };
        let mut bomb = setup.build(catalog)?;
        for (at, slot, deed) in self.actions {
            let action = match deed {
                Deed::Press(control) => Action::Press(Control(control)),
                Deed::Release(control) => Action::Release(Control(control)),
                Deed::Cue => Action::Cue,
            };
            bomb.apply(TimedAction { at: Duration::from_millis(at), slot: Slot(slot), action });
        }
        bomb.advance_to(Duration::from_millis(self.time));
        bomb.take_events();

        let mut desk = Desk::new(setup, catalog, self.level, self.scratchpad);
        (desk.replies, desk.help) = (self.replies, self.help);
        Ok(Sitting { started: self.started, desk, bomb })
    }
}
