//! The bombs of one mission, one after another.

use super::{Mission, Plan};
use crate::{random::Seed, text::count};

#[derive(Clone)]
pub struct Series {
    /// Never empty.
    missions: Vec<Mission>,
    /// Of the first bomb. Each later one has the next seed.
    seed: Seed,
    index: usize,
}

impl Series {
    /// # Panics
    /// Without a mission.
    pub fn new(missions: Vec<Mission>, seed: Seed) -> Self {
        assert!(!missions.is_empty());
        Self { missions, seed, index: 0 }
    }

    pub fn of(mission: Mission, seed: Seed) -> Self {
        Self::new(vec![mission], seed)
    }

    fn nth(&self, nth: u64) -> Plan {
        self.missions[(nth % self.missions.len() as u64) as usize].plan(Seed(self.seed.0.wrapping_add(nth)))
    }

    /// The bomb that is due.
    pub fn plan(&self) -> Plan {
        self.nth(self.index as u64)
    }

    /// How many bombs that many times through the mission come to.
    pub fn bombs_in(&self, runs: u64) -> u64 {
        runs.saturating_mul(self.missions.len() as u64)
    }

    pub fn plans(&self, runs: u64) -> impl Iterator<Item = Plan> {
        (0..self.bombs_in(runs)).map(|nth| self.nth(nth))
    }

    /// How large and how long the bomb that is due will be, without saying what is on it.
    pub fn in_words(&self) -> String {
        let Plan { modules, limits, .. } = self.plan();
        let place = if self.missions.len() > 1 {
            format!("Bomb {} of {}: ", self.index + 1, self.missions.len())
        } else {
            String::new()
        };
        format!("{place}{}, {}, {} mode", count(modules.len(), "module"), limits.time, limits.mode)
    }

    pub fn has_more(&self) -> bool {
        self.index + 1 < self.missions.len()
    }

    /// What [`Self::advance`] leads to, for a button.
    pub fn next_in_words(&self) -> String {
        if self.has_more() {
            format!("Bomb {} of {}", self.index + 2, self.missions.len())
        } else {
            "New bomb".to_owned()
        }
    }

    /// After the last bomb, it starts over with a new seed.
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
