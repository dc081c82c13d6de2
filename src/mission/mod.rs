//! From what a player asks for to one particular bomb.
//!
//! A [`Mission`] may leave things to chance. With a seed it gives a [`Plan`], which leaves nothing to chance:
//! that is what a bomb code spells out, and what a bomb is built from.

mod code;
mod plan;
mod roster;

pub use plan::Plan;
pub use roster::Roster;

use crate::{
    bomb::{Limits, TimeLimit},
    dice::Seed,
    modules::{Catalog, Kind},
};

#[derive(Clone)]
pub struct Mission {
    pub roster: Roster,
    /// By default, the sum of the modules' shares.
    pub time: Option<TimeLimit>,
    pub strikes: u8,
}

impl Mission {
    /// Every boss, with regular modules drawn to make up `size`.
    pub fn of_size(size: usize) -> Self {
        Self { roster: Roster::Drawn(size), time: None, strikes: 3 }
    }

    pub fn plan(&self, catalog: &Catalog, seed: Seed) -> Plan {
        let modules = self.roster.kinds(catalog, &mut seed.stream("roster", 0));
        let time = self.time.unwrap_or_else(|| fair_time(&modules));
        Plan { seed, limits: Limits { time, strikes: self.strikes }, modules }
    }
}

impl From<Plan> for Mission {
    fn from(plan: Plan) -> Self {
        Self { roster: Roster::Listed(plan.modules), time: Some(plan.limits.time), strikes: plan.limits.strikes }
    }
}

fn fair_time(modules: &[Kind]) -> TimeLimit {
    const SHORTEST: u64 = 120;
    let counted = modules.iter().filter(|kind| kind.info.role.counts()).count() as u64;
    let share = |kind: &Kind| u64::from(kind.info.seconds) + u64::from(kind.info.seconds_per_solve) * counted;
    TimeLimit::from_seconds(modules.iter().map(share).sum::<u64>().max(SHORTEST)).unwrap_or(TimeLimit::LONGEST)
}
