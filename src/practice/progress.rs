//! Figures from past games. All are worked out by replaying, so no stored figure can go stale.

use std::collections::BTreeMap;

use jiff::{Timestamp, tz::TimeZone};
use serde::Serialize;

use super::{History, Kind, Level, Review, Sitting, desk::Help};
use crate::{
    dice::Dice,
    modules::shoddy_chess::{Situation, Stage},
    text::Named,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Tally {
    pub right: u32,
    pub met: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Summary {
    pub id: String,
    pub started: Timestamp,
    /// `bomb`, or the name of a drill.
    pub mode: &'static str,
    pub help: Help,
    /// `won`, `lost` or `abandoned`.
    pub result: &'static str,
    /// Won with no strike and no wrong answer.
    pub clean: bool,
    pub stages: usize,
    pub strikes: usize,
    pub seconds: f64,
    /// By the situation's name, with `plain` for stages that have none.
    pub situations: BTreeMap<&'static str, Tally>,
}

impl Summary {
    pub fn new(id: &str, Sitting { started, desk, bomb }: &Sitting) -> Self {
        let review = Review::new(desk, bomb);
        let mut situations = BTreeMap::<_, Tally>::new();
        for (situation, right) in review.debriefs.iter().flat_map(|debrief| debrief.situations()) {
            situations
                .entry(situation.map_or(Self::PLAIN, Situation::name))
                .or_default()
                .add(Tally { right: right.into(), met: 1 });
        }
        Self {
            id: id.to_owned(),
            started: *started,
            mode: desk.kind().map_or("bomb", Kind::name),
            help: desk.help,
            result: review.won.map_or("abandoned", |won| if won { "won" } else { "lost" }),
            clean: review.is_clean,
            stages: review.debriefs.iter().map(|debrief| debrief.played).max().unwrap_or(0),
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
            "won" if self.clean => "clean",
            "won" => "finished",
            other => other,
        }
    }
}

impl Tally {
    fn add(&mut self, other: Self) {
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

/// How often the player gets each situation wrong, in thousandths.
#[derive(Debug, Default)]
pub struct Weights(Vec<(Situation, usize)>);

impl Weights {
    /// Games at the assist level say nothing about the player.
    pub fn from_games(games: &[Summary]) -> Self {
        let weigh = |&situation: &Situation| {
            let mut total = Tally::default();
            let own_work = games.iter().filter(|game| game.help.scratchpad != Some(Level::Assist));
            own_work.filter_map(|game| game.situations.get(situation.name())).for_each(|&tally| total.add(tally));
            // One miss in one try is weak evidence.
            (situation, (1000 * (total.met - total.right) as usize).div_ceil(total.met as usize + 2))
        };
        Self(Situation::ALL.iter().map(weigh).collect())
    }

    /// `None` if nothing has gone wrong.
    pub fn draw(&self, dice: &mut Dice) -> Option<Situation> {
        let lots: Vec<_> =
            self.0.iter().flat_map(|&(situation, weight)| std::iter::repeat_n(situation, weight)).collect();
        (!lots.is_empty()).then(|| *dice.pick(&lots))
    }

    pub fn of(&self, stages: &[Stage]) -> usize {
        let met = |situation| stages.iter().filter(|stage| stage.situations.contains(situation)).count();
        self.0.iter().map(|(situation, weight)| weight * met(situation)).sum()
    }
}

impl History {
    /// From recent games only: an old weakness may be cured.
    pub fn weak_spots(&self, warn: &mut impl FnMut(crate::store::StoreError)) -> Weights {
        Weights::from_games(&self.summaries(200, warn))
    }
}
