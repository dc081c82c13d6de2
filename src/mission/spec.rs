//! A description of a bomb that may leave its modules and its time limit to chance.

use super::{Plan, Roster};
use crate::{
    bomb::{Edgework, Limits, Mode, TimeLimit},
    module_api::{Catalog, ModuleDef},
    random::Seed,
};

#[derive(Clone)]
pub struct Mission {
    pub roster: Roster,
    /// By default, the sum of the modules' shares.
    pub time: Option<TimeLimit>,
    pub strikes: u8,
    pub mode: Mode,
    pub widgets: u8,
    pub front_only: bool,
    /// In place of dealt edgework.
    pub edgework: Option<Edgework>,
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
        }
    }

    /// Of `size` built-in modules, with a boss and no needy one.
    pub fn usual(catalog: &Catalog, size: usize) -> Self {
        Self::of(Roster::usual(catalog, size, 0, ModuleDef::is_built_in).expect("there are built-in modules"))
    }

    pub fn plan(&self, seed: Seed) -> Plan {
        let &Self { strikes, mode, widgets, front_only, .. } = self;
        let modules = self.roster.draw(&mut seed.stream("roster", 0));
        let time = self.time.unwrap_or_else(|| fair_time(&modules, mode));
        Plan {
            seed,
            limits: Limits { time, strikes, mode },
            modules,
            widgets,
            front_only,
            edgework: self.edgework.clone(),
        }
    }
}

impl From<Plan> for Mission {
    fn from(Plan { limits: Limits { time, strikes, mode }, modules, widgets, front_only, edgework, .. }: Plan) -> Self {
        Self { roster: Roster::listed(modules), time: Some(time), strikes, mode, widgets, front_only, edgework }
    }
}

/// The same for everyone, from one midnight in Greenwich to the next.
pub fn seed_of_the_day() -> Seed {
    Seed(jiff::Timestamp::now().strftime("%Y%m%d").to_string().parse().unwrap_or_default())
}

fn fair_time(modules: &[ModuleDef], mode: Mode) -> TimeLimit {
    const SHORTEST: u64 = 120;
    const START_OF_TIME_MODE: u64 = 480;
    let counted = modules.iter().filter(|def| def.info.role.counts()).count() as u64;
    let share = |def: &ModuleDef| u64::from(def.info.seconds) + u64::from(def.info.seconds_per_solve) * counted;
    let seconds =
        if mode == Mode::Time { START_OF_TIME_MODE } else { modules.iter().map(share).sum::<u64>().max(SHORTEST) };
    TimeLimit::from_seconds(seconds).unwrap_or(TimeLimit::LONGEST)
}
