//! Which situations a player gets wrong, for the drill that deals games with many of them.

use serde::{Deserialize, Serialize};

use crate::{
    modules::shoddy_chess::{Situation, Stage},
    random::SeededRng,
    text::Named,
};

/// How often the player met a situation, and how often that went right.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub right: u32,
    pub met: u32,
}

impl std::ops::AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.right += other.right;
        self.met += other.met;
    }
}

/// How often the player gets each situation wrong, in thousandths.
#[derive(Debug, Default)]
pub struct WeakSpots(Vec<(Situation, usize)>);

impl WeakSpots {
    pub fn new(tally_of: impl Fn(Situation) -> Tally) -> Self {
        let weigh = |&situation: &Situation| {
            let Tally { right, met } = tally_of(situation);
            // Two tries are added, so that one miss in one try does not count as certain failure.
            (situation, (1000 * (met - right) as usize).div_ceil(met as usize + 2))
        };
        Self(Situation::ALL.iter().map(weigh).collect())
    }

    /// Picks a situation by its weight. Returns `None` if the player has got nothing wrong.
    pub fn pick(&self, rng: &mut SeededRng) -> Option<Situation> {
        let weighted: Vec<_> =
            self.0.iter().flat_map(|&(situation, weight)| std::iter::repeat_n(situation, weight)).collect();
        (!weighted.is_empty()).then(|| *rng.pick(&weighted))
    }

    /// Adds up the weights of the situations that occur in `stages`.
    pub fn score(&self, stages: &[Stage]) -> usize {
        let met = |situation| stages.iter().filter(|stage| stage.situations.contains(situation)).count();
        self.0.iter().map(|(situation, weight)| weight * met(situation)).sum()
    }
}
