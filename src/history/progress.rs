//! Figures from past games. All are worked out by replaying, so no stored figure can go stale.

use std::collections::BTreeMap;

use jiff::{Timestamp, tz::TimeZone};
use serde::Serialize;

use crate::{
    debrief::Debrief,
    game::{Assists, Game},
    modules::shoddy_chess::Situation,
    text::{Named, named_enum},
    trainer::DrillKind,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Tally {
    pub right: u32,
    pub met: u32,
}

named_enum! {
    pub enum GameResult as "a result" { Won = "won", Lost = "lost", Abandoned = "abandoned" }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Summary {
    pub id: String,
    pub started: Timestamp,
    /// `bomb`, or the name of a drill.
    pub mode: &'static str,
    pub help: Assists,
    pub result: GameResult,
    /// Won with no strike and no wrong answer.
    pub clean: bool,
    pub stages: usize,
    pub strikes: usize,
    pub seconds: f64,
    /// By the situation's name, with `plain` for stages that have none.
    pub situations: BTreeMap<&'static str, Tally>,
}

impl Summary {
    pub fn new(id: &str, Game { started, trainer, bomb }: &Game) -> Self {
        let debrief = Debrief::new(trainer, bomb);
        let mut situations = BTreeMap::<_, Tally>::new();
        for (situation, right) in debrief.analyses.iter().flat_map(|analysis| analysis.situations()) {
            situations
                .entry(situation.map_or(Self::PLAIN, Situation::name))
                .or_default()
                .add(Tally { right: right.into(), met: 1 });
        }
        Self {
            id: id.to_owned(),
            started: *started,
            mode: trainer.kind().map_or("bomb", DrillKind::name),
            help: trainer.help,
            result: debrief
                .won
                .map_or(GameResult::Abandoned, |won| if won { GameResult::Won } else { GameResult::Lost }),
            clean: debrief.is_clean,
            stages: debrief.analyses.iter().map(|analysis| analysis.played).max().unwrap_or(0),
            strikes: bomb.strikes().len(),
            seconds: bomb.now().as_secs_f64(),
            situations,
        }
    }

    pub const PLAIN: &str = "plain";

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

impl Tally {
    pub fn add(&mut self, other: Self) {
        self.right += other.right;
        self.met += other.met;
    }
}

/// The games of one mode that were played with the same help.
#[derive(Debug, Default)]
pub struct Progress {
    pub mode: &'static str,
    pub help: String,
    /// Oldest first.
    pub games: Vec<Summary>,
    pub situations: BTreeMap<&'static str, Tally>,
    /// In stages.
    pub longest_clean: usize,
}

impl Progress {
    /// The group that was played last comes first.
    pub fn of(summaries: Vec<Summary>) -> Vec<Self> {
        let mut groups = BTreeMap::<_, Self>::new();
        for game in summaries {
            let (mode, help) = (game.mode, game.help.to_string());
            let group = groups.entry((mode, help.clone())).or_insert_with(|| Self { mode, help, ..Self::default() });
            game.situations.iter().for_each(|(&name, &tally)| group.situations.entry(name).or_default().add(tally));
            group.longest_clean = group.longest_clean.max(if game.clean { game.stages } else { 0 });
            group.games.push(game);
        }
        let mut groups: Vec<_> = groups.into_values().collect();
        groups.sort_by_key(|group| std::cmp::Reverse(group.games.last().map(|game| game.started)));
        groups
    }
}
