//! A description of a bomb that may leave its modules and its time limit to chance.

use super::{Plan, Roster};
use crate::{
    bomb::{Edgework, Limits, Mode, Role, TimeLimit},
    module_api::{Catalog, ModuleDef},
    random::{RuleSeed, Seed},
};

#[derive(Clone)]
pub struct Mission {
    pub roster: Roster,
    /// The time limit. Without one, it is the sum of the modules' shares.
    pub time: Option<TimeLimit>,
    pub strikes: u8,
    pub mode: Mode,
    pub widgets: u8,
    pub front_only: bool,
    /// Fixed edgework, which is used in place of random edgework.
    pub edgework: Option<Edgework>,
    pub rule_seed: RuleSeed,
    /// The number of stages of a boss that is drilled alone.
    pub solo_stages: Option<usize>,
}

impl Mission {
    pub const DEFAULT_SIZE: usize = 11;

    pub fn of(roster: Roster) -> Self {
        Self {
            roster,
            time: None,
            strikes: 3,
            mode: Mode::Normal,
            widgets: Edgework::DEFAULT_WIDGETS,
            front_only: false,
            edgework: None,
            rule_seed: RuleSeed::ORDINARY,
            solo_stages: None,
        }
    }

    /// Returns a mission of `size` modules from the default pool, with a boss and no needy module.
    pub fn usual(catalog: &Catalog, size: usize) -> Self {
        Self::of(Roster::usual(catalog, None, size, 0, ModuleDef::is_built_in).expect("there are built-in modules"))
    }

    pub fn plan(&self, seed: Seed) -> Plan {
        let &Self { strikes, mode, widgets, front_only, rule_seed, solo_stages, .. } = self;
        let mut modules = self.roster.draw(&mut seed.stream("roster", 0));
        // With no boss to follow the solves, a stand-in is like any other module.
        if modules.iter().all(|def| def.info.role != Role::Boss) {
            modules.iter_mut().for_each(|def| def.stands_in_for_boss = false);
        }
        let time = self.time.unwrap_or_else(|| default_time_limit(&modules, mode));
        let (limits, edgework) = (Limits { time, strikes, mode }, self.edgework.clone());
        Plan { seed, limits, modules, widgets, front_only, edgework, rule_seed, solo_stages }.with_rule_seed(rule_seed)
    }
}

impl From<Plan> for Mission {
    fn from(plan: Plan) -> Self {
        let Plan { limits: Limits { time, strikes, mode }, widgets, front_only, rule_seed, solo_stages, .. } = plan;
        let (roster, edgework) = (Roster::listed(plan.modules), plan.edgework);
        Self { roster, time: Some(time), strikes, mode, widgets, front_only, edgework, rule_seed, solo_stages }
    }
}

/// Returns the seed of the daily bomb, which changes at midnight UTC.
pub fn seed_of_the_day() -> Seed {
    Seed(jiff::Timestamp::now().strftime("%Y%m%d").to_string().parse().unwrap_or_default())
}

fn default_time_limit(modules: &[ModuleDef], mode: Mode) -> TimeLimit {
    const MIN_SECONDS: u64 = 120;
    const TIME_MODE_SECONDS: u64 = 480;
    let counted = modules.iter().filter(|def| def.info_on_bomb().gives_stage()).count() as u64;
    let share = |def: &ModuleDef| u64::from(def.info.seconds) + u64::from(def.info.seconds_per_solve) * counted;
    let seconds =
        if mode == Mode::Time { TIME_MODE_SECONDS } else { modules.iter().map(share).sum::<u64>().max(MIN_SECONDS) };
    TimeLimit::from_seconds(seconds).unwrap_or(TimeLimit::MAX)
}
