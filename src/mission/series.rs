//! The bombs of one mission, one after another.

use super::{Mission, Plan};
use crate::{random::Seed, text::count};

#[derive(Clone)]
pub struct Series {
    /// One mission for each bomb. There is at least one.
    missions: Vec<Mission>,
    /// The seed of the first bomb. Each later bomb has the next seed.
    seed: Seed,
    index: usize,
}

impl Series {
    /// # Panics
    /// If `missions` is empty.
    pub fn new(missions: Vec<Mission>, seed: Seed) -> Self {
        assert!(!missions.is_empty());
        Self { missions, seed, index: 0 }
    }

    pub fn of(mission: Mission, seed: Seed) -> Self {
        Self::new(vec![mission], seed)
    }

    /// Makes the series of exactly these bombs, at the one with `index`. Returns `None` if there is no such bomb.
    pub fn resumed(plans: Vec<Plan>, index: usize) -> Option<Self> {
        let seed = plans.first().filter(|_| index < plans.len())?.seed;
        Some(Self { missions: plans.into_iter().map(Mission::from).collect(), seed, index })
    }

    /// Returns the index of the current bomb.
    pub fn index(&self) -> usize {
        self.index
    }

    fn nth(&self, nth: u64) -> Plan {
        self.missions[(nth % self.missions.len() as u64) as usize].plan(Seed(self.seed.0.wrapping_add(nth)))
    }

    /// Returns the current bomb.
    pub fn plan(&self) -> Plan {
        self.nth(self.index as u64)
    }

    /// Returns how many bombs there are in `runs` runs through the whole series.
    pub fn bombs_in(&self, runs: u64) -> u64 {
        runs.saturating_mul(self.missions.len() as u64)
    }

    pub fn plans(&self, runs: u64) -> impl Iterator<Item = Plan> {
        (0..self.bombs_in(runs)).map(|nth| self.nth(nth))
    }

    /// Says how large and how long the current bomb is, without saying what is on it.
    pub fn in_words(&self) -> String {
        let Plan { modules, limits, rule_seed, .. } = self.plan();
        let place = if self.missions.len() > 1 {
            format!("Bomb {} of {}: ", self.index + 1, self.missions.len())
        } else {
            String::new()
        };
        let rules = if rule_seed.is_ordinary() { String::new() } else { format!(", rule seed {rule_seed}") };
        format!("{place}{}, {}, {} mode{rules}", count(modules.len(), "module"), limits.time, limits.mode)
    }

    pub fn has_more(&self) -> bool {
        self.index + 1 < self.missions.len()
    }

    /// Names what [`Self::advance`] leads to, for a button.
    pub fn next_in_words(&self) -> String {
        if self.has_more() {
            format!("Bomb {} of {}", self.index + 2, self.missions.len())
        } else {
            "New bomb".to_owned()
        }
    }

    /// Goes on to the next bomb. After the last one, the series starts over with a new seed.
    pub fn advance(&mut self) {
        (self.seed, self.index) = if self.has_more() { (self.seed, self.index + 1) } else { (Seed::fresh(), 0) };
    }
}

impl From<Plan> for Series {
    fn from(plan: Plan) -> Self {
        let seed = plan.seed;
        Self::of(plan.into(), seed)
    }
}
