//! Figures from past games. All are worked out by replaying, so no stored figure can go stale.

use std::{cmp::Reverse, collections::BTreeMap};

use itertools::Itertools;
use jiff::{Timestamp, tz::TimeZone};
use serde::{Serialize, Serializer};

use crate::{
    debrief::Debrief,
    game::{Assists, Game},
    text::{Named, named_enum},
    trainer::{DrillKind, Situation, Tally},
};

named_enum! {
    pub enum GameResult as "a result" { Won = "won", Lost = "lost", Abandoned = "abandoned" }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum GameKind {
    Bomb,
    Drill(DrillKind),
}

/// A tally for each situation, and under `None` one for the stages that had no special situation.
type Tallies = BTreeMap<Option<Situation>, Tally>;

/// One game in figures. It is a line of `history --json`.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Summary {
    pub id: String,
    pub started: Timestamp,
    #[serde(rename = "mode")]
    pub kind: GameKind,
    #[serde(rename = "help")]
    pub assists: Assists,
    pub result: GameResult,
    /// Whether the game was won with no strike and no wrong answer.
    pub clean: bool,
    pub stages: usize,
    pub strikes: usize,
    pub seconds: f64,
    #[serde(serialize_with = "serialize_by_name")]
    pub situations: Tallies,
}

/// The games of one kind that were played with the same assists.
#[derive(Debug)]
pub struct Progress {
    pub kind: GameKind,
    pub assists: Assists,
    /// The games, oldest first.
    pub games: Vec<Summary>,
    pub situations: Tallies,
    /// The number of stages in the longest clean game.
    pub longest_clean: usize,
}

impl GameKind {
    pub fn name(self) -> &'static str {
        if let Self::Drill(kind) = self { kind.name() } else { "bomb" }
    }

    pub fn title(self) -> &'static str {
        if let Self::Drill(kind) = self { kind.title() } else { "Full bomb" }
    }
}

impl Serialize for GameKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(serializer)
    }
}

fn serialize_by_name<S: Serializer>(tallies: &Tallies, serializer: S) -> Result<S::Ok, S::Error> {
    let named = tallies.iter().map(|(situation, tally)| (situation.map_or("plain", Situation::name), tally));
    named.collect::<BTreeMap<_, _>>().serialize(serializer)
}

impl Summary {
    pub fn new(id: &str, game: &Game) -> Self {
        let debrief = Debrief::new(game);
        let mut situations = Tallies::new();
        for (situation, right) in debrief.analyses.iter().flat_map(|analysis| analysis.situations()) {
            *situations.entry(situation).or_default() += Tally { right: right.into(), met: 1 };
        }
        Self {
            id: id.to_owned(),
            started: game.started,
            kind: game.spec.drill().map_or(GameKind::Bomb, |drill| GameKind::Drill(drill.options.kind)),
            assists: game.assists(),
            result: debrief
                .won
                .map_or(GameResult::Abandoned, |won| if won { GameResult::Won } else { GameResult::Lost }),
            clean: debrief.is_clean,
            stages: debrief.analyses.iter().map(|analysis| analysis.played).max().unwrap_or(0),
            strikes: game.bomb.strikes().len(),
            seconds: game.bomb.now().as_secs_f64(),
            situations,
        }
    }

    pub fn local_time(&self) -> String {
        TimeZone::system().to_datetime(self.started).strftime("%Y-%m-%d %H:%M").to_string()
    }

    pub fn verdict(&self) -> &'static str {
        match self.result {
            GameResult::Won if self.clean => "clean",
            GameResult::Won => "finished",
            other => other.name(),
        }
    }
}

pub(super) fn total_tallies(games: &[Summary]) -> Tallies {
    let mut total = Tallies::new();
    for (&situation, &tally) in games.iter().flat_map(|game| &game.situations) {
        *total.entry(situation).or_default() += tally;
    }
    total
}

impl Progress {
    /// Groups the games, and puts the group that was played last first.
    pub fn of(summaries: Vec<Summary>) -> Vec<Self> {
        // One hint and ten hints count as the same assist.
        let key = |game: &Summary| (game.kind, Assists { hints: game.assists.hints.min(1), ..game.assists });
        let groups = summaries.into_iter().into_group_map_by(key).into_iter().map(|((kind, assists), games)| Self {
            kind,
            assists,
            situations: total_tallies(&games),
            longest_clean: games.iter().filter(|game| game.clean).map(|game| game.stages).max().unwrap_or(0),
            games,
        });
        groups.sorted_by_key(|group| Reverse(group.games.last().map(|game| (game.started, game.id.clone())))).collect()
    }
}
