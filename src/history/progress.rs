//! Figures from past games. All are worked out by replaying, so no stored figure can go stale.

use std::collections::BTreeMap;

use jiff::{Timestamp, tz::TimeZone};
use serde::Serialize;

use crate::{
    debrief::Review,
    game::{Help, Sitting},
    modules::shoddy_chess::Situation,
    text::{Named, named_enum},
    trainer::Kind,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Tally {
    pub right: u32,
    pub met: u32,
}

named_enum! {
    pub enum Finish as "a result" { Won = "won", Lost = "lost", Abandoned = "abandoned" }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Summary {
    pub id: String,
    pub started: Timestamp,
    /// `bomb`, or the name of a drill.
    pub mode: &'static str,
    pub help: Help,
    pub result: Finish,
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
            result: review.won.map_or(Finish::Abandoned, |won| if won { Finish::Won } else { Finish::Lost }),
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
            Finish::Won if self.clean => "clean",
            Finish::Won => "finished",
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
