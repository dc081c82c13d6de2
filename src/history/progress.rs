//! Figures from past games, and the records that they add up to.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use itertools::Itertools;
use jiff::{Timestamp, tz::TimeZone};
use serde::{Serialize, Serializer, ser::SerializeMap};

use crate::{
    bomb::Mode,
    debrief::Debrief,
    game::{Assists, Game},
    text::{Named, named_enum},
    trainer::{Attempt, DrillKind, Exercise, Situation, Tally},
};

named_enum! {
    pub enum GameResult as "a result" { Won = "won", Lost = "lost", Abandoned = "abandoned" }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum GameKind {
    Bomb(Mode),
    Drill(DrillKind),
}

/// A tally for each situation, and under `None` one for the stages that had no special situation.
pub(super) type Tallies = BTreeMap<Option<Situation>, Tally>;

/// One game in figures. It is a line of `history --json`.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Summary {
    pub id: String,
    pub started: Timestamp,
    #[serde(flatten)]
    pub kind: GameKind,
    #[serde(rename = "help")]
    pub assists: Assists,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub course: Option<Exercise>,
    pub result: GameResult,
    /// Whether the game was won with no strike and no wrong answer.
    pub clean: bool,
    pub stages: usize,
    /// The number of modules that were solved.
    #[serde(skip)]
    pub solved: usize,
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
    pub(super) fn new(drill: Option<DrillKind>, mode: Mode) -> Self {
        drill.map_or(Self::Bomb(mode), Self::Drill)
    }

    pub fn name(self) -> String {
        match self {
            Self::Bomb(Mode::Normal) => "bomb".to_owned(),
            Self::Bomb(mode) => format!("{mode} bomb"),
            Self::Drill(kind) => kind.name().to_owned(),
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Bomb(Mode::Normal) => "Full bomb".to_owned(),
            Self::Bomb(mode) => format!("Full bomb, {mode} mode"),
            Self::Drill(kind) => kind.title().to_owned(),
        }
    }
}

/// Writes `mode`, which is `bomb` or the drill, and `bomb_mode` for a bomb that is not in normal mode.
impl Serialize for GameKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("mode", if let Self::Drill(kind) = self { kind.name() } else { "bomb" })?;
        if let Self::Bomb(mode) = *self
            && mode != Mode::Normal
        {
            fields.serialize_entry("bomb_mode", &mode)?;
        }
        fields.end()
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
            kind: GameKind::new(game.spec.drill().map(|drill| drill.options.kind), game.bomb.limits().mode),
            assists: game.assists(),
            course: game.exercise(),
            result: debrief
                .won
                .map_or(GameResult::Abandoned, |won| if won { GameResult::Won } else { GameResult::Lost }),
            clean: debrief.is_clean,
            stages: debrief.analyses.iter().map(|analysis| analysis.played).max().unwrap_or(0),
            solved: game.bomb.solved(),
            strikes: game.bomb.strikes().len(),
            seconds: game.bomb.now().as_secs_f64(),
            situations,
        }
    }

    /// Returns `None` if the game is not a part of the course.
    pub fn attempt(&self) -> Option<Attempt> {
        Some(Attempt {
            exercise: self.course?,
            is_finished: self.result != GameResult::Abandoned,
            is_clean: self.clean,
            situations: self.situations.iter().filter_map(|(&situation, &tally)| Some((situation?, tally))).collect(),
        })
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
    /// Groups the games, which come oldest first, and puts the group that was played last first.
    pub fn of(summaries: Vec<Summary>) -> Vec<Self> {
        // One hint and ten hints count as the same assist.
        let key = |game: &Summary| (game.kind, Assists { hints: game.assists.hints.min(1), ..game.assists });
        let last_played: HashMap<_, _> = summaries.iter().map(key).zip(0..).collect();
        let groups = summaries.into_iter().into_group_map_by(key).into_iter().map(|((kind, assists), games)| Self {
            kind,
            assists,
            situations: total_tallies(&games),
            longest_clean: games.iter().filter(|game| game.clean).map(|game| game.stages).max().unwrap_or(0),
            games,
        });
        groups.sorted_by_key(|group| Reverse::<usize>(last_played[&(group.kind, group.assists)])).collect()
    }
}
