//! A game as it is stored: its bomb and its timed actions. `docs/formats.md` gives the layout.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::saved_summary::SavedSummary;
use crate::{
    bomb::{Action, Control, Slot, TimedAction},
    bots::{DefuserStyle, Misreading},
    commands::{HeldCommands, Notes},
    game::{Assists, Game, GameSpec},
    mission::{CodeError, Plan, Series},
    module_api::Catalog,
    store::{LoadError, Stored},
    trainer::{BuildError, CUE, Drill, DrillAnswer, Edit, Exercise, ScratchpadLevel},
};

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    started: Timestamp,
    #[serde(rename = "game")]
    spec: SavedSpec,
    #[serde(rename = "time")]
    millis_played: u64,
    /// Each action comes after its millisecond and its slot.
    actions: Vec<(u64, usize, SavedAction)>,
    level: ScratchpadLevel,
    scratchpad: Vec<Edit>,
    #[serde(rename = "replies")]
    answers: Vec<DrillAnswer>,
    #[serde(rename = "help")]
    assists: Assists,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    course: Option<Exercise>,
    #[serde(default, skip_serializing_if = "Notes::is_empty")]
    pub notes: Notes,
    #[serde(default, skip_serializing_if = "HeldCommands::is_empty")]
    pub queue: HeldCommands,
    /// Every line that was said to the bot expert. Saying them again restores what it knew.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub told_expert: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mission: Option<SavedSeries>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    defuser: Option<SavedDefuser>,
    /// Only a list of games reads this. A game that is opened is always replayed.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    summary: Option<SavedSummary>,
}

impl Stored for SavedGame {
    const VERSION: u32 = 1;
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedSpec {
    #[serde(rename = "bomb")]
    BombCode(String),
    Drill(Drill),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedAction {
    Press(u8),
    Release(u8),
    Cue,
}

/// The settings of a bot defuser that is not the default one, and the squares that it misread.
#[derive(Clone, Default, Serialize, Deserialize)]
struct SavedDefuser {
    #[serde(flatten)]
    style: DefuserStyle,
    misreadings: Vec<Misreading>,
}

/// The codes of all the bombs of a mission, and the index of the one in play.
#[derive(Clone, Serialize, Deserialize)]
pub struct SavedSeries {
    bombs: Vec<String>,
    index: usize,
}

#[derive(Debug, thiserror::Error)]
#[error("its mission has no bomb at index {0}")]
struct NoSuchBomb(usize);

impl SavedGame {
    pub fn of(game: &Game) -> Self {
        let millis = |time: Duration| time.as_millis() as u64;
        let saved = |action| match action {
            CUE => SavedAction::Cue,
            Action::Press(Control(control)) => SavedAction::Press(control),
            Action::Release(Control(control)) => SavedAction::Release(control),
        };
        let trainer = game.trainer.as_ref();
        Self {
            started: game.started,
            spec: match &game.spec {
                GameSpec::Bomb(plan) => SavedSpec::BombCode(plan.code()),
                GameSpec::Drill(drill) => SavedSpec::Drill(drill.clone()),
            },
            millis_played: millis(game.bomb.now()),
            actions: game.bomb.log().iter().map(|done| (millis(done.at), done.slot.0, saved(done.action))).collect(),
            level: game.scratchpad_level().unwrap_or_default(),
            scratchpad: trainer.map(|trainer| trainer.pad.edits().to_vec()).unwrap_or_default(),
            answers: trainer.map(|trainer| trainer.answers.clone()).unwrap_or_default(),
            assists: game.assists(),
            course: game.exercise(),
            notes: Notes::default(),
            queue: HeldCommands::default(),
            told_expert: Vec::new(),
            mission: None,
            defuser: (!game.defuser_style.is_default())
                .then(|| SavedDefuser { style: game.defuser_style, misreadings: game.misreadings.clone() }),
            summary: None,
        }
    }

    /// Stores a game that has ended, with the figures that the history lists.
    pub fn of_ended(game: &Game) -> Self {
        Self { summary: Some(SavedSummary::of(game)), ..Self::of(game) }
    }

    /// Builds the bomb again and applies every action to it.
    pub fn replay(&self, catalog: &Catalog) -> Result<Game, LoadError> {
        let spec = match &self.spec {
            SavedSpec::BombCode(code) => GameSpec::Bomb(load_plan(code, catalog)?),
            SavedSpec::Drill(drill) => GameSpec::Drill(drill.clone()),
        };
        let mut game = Game::try_new(spec, catalog).map_err(|error| match error {
            BuildError::UnknownQueues => LoadError::Unsupported(error.into()),
            BuildError::StartsAfterEnd | BuildError::Impossible(_) => error.into(),
        })?;
        for (at, slot, saved) in &self.actions {
            let action = match *saved {
                SavedAction::Press(control) => Action::Press(Control(control)),
                SavedAction::Release(control) => Action::Release(Control(control)),
                SavedAction::Cue => CUE,
            };
            game.bomb.apply(TimedAction { at: Duration::from_millis(*at), slot: Slot(*slot), action });
        }
        game.bomb.advance_to(Duration::from_millis(self.millis_played));
        game.bomb.take_events();

        let Assists { scratchpad: level_used, hints, partner, slowed } = self.assists;
        if game.trainer.is_some() || level_used.is_some() || hints > 0 {
            let (trainer, _) = game.trainer_and_bomb();
            trainer.exercise = self.course;
            trainer.pad.restore(self.level, self.scratchpad.clone());
            (trainer.answers, trainer.level_used, trainer.hints_used) = (self.answers.clone(), level_used, hints);
        }
        let SavedDefuser { style: defuser_style, misreadings } = self.defuser.clone().unwrap_or_default();
        Ok(Game { started: self.started, partner, defuser_style, misreadings, was_slowed: slowed, ..game })
    }
}

impl SavedSeries {
    /// Returns `None` for a mission of one bomb, which the game's own code describes.
    pub fn of(series: &Series) -> Option<Self> {
        let codes = || series.plans(1).map(|plan| plan.code()).collect();
        (series.bombs_in(1) > 1).then(|| Self { bombs: codes(), index: series.index() })
    }

    pub fn load(&self, catalog: &Catalog) -> Result<Series, LoadError> {
        let plans = self.bombs.iter().map(|code| load_plan(code, catalog)).collect::<Result<_, _>>()?;
        Ok(Series::resumed(plans, self.index).ok_or(NoSuchBomb(self.index))?)
    }
}

fn load_plan(code: &str, catalog: &Catalog) -> Result<Plan, LoadError> {
    Plan::from_code(code, catalog).map_err(|error| match error {
        CodeError::NeedsData { .. } | CodeError::TooNew(_) => LoadError::Unsupported(error.into()),
        CodeError::NotACode(_) | CodeError::Damaged(_) => error.into(),
    })
}
