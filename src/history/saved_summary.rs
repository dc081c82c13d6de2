//! The figures that are stored with a game when it ends, so that a list of games need not replay each of them.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::progress::{GameKind, GameResult, Summary};
use crate::{
    bomb::Mode,
    game::{Assists, Game},
    trainer::{DrillKind, Exercise, Situation, Tally},
};

/// Raise this when a figure is worked out differently. Games with the figures of another revision are replayed.
const REVISION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedSummary {
    revision: u32,
    drill: Option<DrillKind>,
    mode: Mode,
    result: GameResult,
    clean: bool,
    stages: usize,
    solved: usize,
    strikes: usize,
    situations: Vec<(Option<Situation>, Tally)>,
}

/// The keys of a saved game that a list needs. The others are only checked to be well-formed JSON.
#[derive(Deserialize)]
pub(super) struct ListedGame {
    version: u32,
    started: Timestamp,
    #[serde(rename = "time")]
    millis_played: u64,
    #[serde(rename = "help")]
    assists: Assists,
    course: Option<Exercise>,
    summary: SavedSummary,
}

impl SavedSummary {
    pub fn of(game: &Game) -> Self {
        let Summary { result, clean, stages, solved, strikes, situations, .. } = Summary::new("", game);
        let (drill, mode) = (game.spec.drill().map(|drill| drill.options.kind), game.bomb.limits().mode);
        Self {
            revision: REVISION,
            drill,
            mode,
            result,
            clean,
            stages,
            solved,
            strikes,
            situations: Vec::from_iter(situations),
        }
    }
}

impl ListedGame {
    /// Returns `None` if the file is not of this `version`, or if its figures are of another revision.
    pub fn into_summary(self, id: &str, version: u32) -> Option<Summary> {
        let SavedSummary { revision, drill, mode, result, clean, stages, solved, strikes, situations } = self.summary;
        (self.version == version && revision == REVISION).then(|| Summary {
            id: id.to_owned(),
            started: self.started,
            kind: GameKind::new(drill, mode),
            assists: self.assists,
            course: self.course,
            result,
            clean,
            stages,
            solved,
            strikes,
            seconds: Duration::from_millis(self.millis_played).as_secs_f64(),
            situations: situations.into_iter().collect(),
        })
    }
}
