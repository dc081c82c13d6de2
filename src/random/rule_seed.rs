//! Rule seeds, and the generator from which the community's manual site makes the tables for one.
//!
//! It is Knuth's subtractive generator in the variant of old Mono. Every draw must be the same as the site's, so the
//! odd details here cannot be tidied.

use std::{collections::HashMap, hash::Hash, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::text::quote;

const MODULUS: i32 = i32::MAX;
const SLOTS: usize = 55;

/// The number that chooses the tables of the modules that follow it. It has no part in dealing a bomb.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct RuleSeed(u32);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a rule seed; use a whole number from 0 to {MODULUS}", quote(.0))]
pub struct NotARuleSeed(String);

impl RuleSeed {
    pub const ORDINARY: Self = Self(1);
    pub const MAX: u32 = MODULUS as u32;

    /// Returns an unpredictable seed that is short enough to read aloud.
    pub fn fresh() -> Self {
        Self(rand::random_range(2..10_000))
    }

    pub fn number(self) -> u32 {
        self.0
    }

    pub fn is_ordinary(&self) -> bool {
        *self == Self::ORDINARY
    }
}

impl Default for RuleSeed {
    fn default() -> Self {
        Self::ORDINARY
    }
}

impl std::fmt::Display for RuleSeed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<u64> for RuleSeed {
    type Error = NotARuleSeed;

    fn try_from(number: u64) -> Result<Self, NotARuleSeed> {
        (number <= Self::MAX.into()).then_some(Self(number as u32)).ok_or_else(|| NotARuleSeed(number.to_string()))
    }
}

impl FromStr for RuleSeed {
    type Err = NotARuleSeed;

    /// The site writes a `#` before the number.
    fn from_str(text: &str) -> Result<Self, NotARuleSeed> {
        text.trim().trim_start_matches('#').parse::<u64>().map_err(|_| NotARuleSeed(text.to_owned()))?.try_into()
    }
}

/// Each module makes its tables from a generator of its own.
pub struct RuleRng {
    /// The slots are numbered from 1.
    slots: [i32; SLOTS + 1],
    cursors: [usize; 2],
}

fn difference(a: i32, b: i32) -> i32 {
    let difference = a.wrapping_sub(b);
    if difference < 0 { difference + MODULUS } else { difference }
}

impl RuleRng {
    pub fn new(seed: RuleSeed) -> Self {
        let mut slots = [0; SLOTS + 1];
        slots[SLOTS] = 161_803_398 - seed.0 as i32;
        let (mut previous, mut term) = (slots[SLOTS], 1);
        for index in 1..SLOTS {
            slots[21 * index % SLOTS] = term;
            (previous, term) = (term, difference(previous, term));
        }
        for slot in (0..4).flat_map(|_| 1..=SLOTS) {
            slots[slot] = difference(slots[slot], slots[1 + (slot + 30) % SLOTS]);
        }
        Self { slots, cursors: [0, 31] }
    }

    fn next_raw(&mut self) -> i32 {
        self.cursors = self.cursors.map(|cursor| cursor % SLOTS + 1);
        let [first, second] = self.cursors;
        self.slots[first] = difference(self.slots[first], self.slots[second]);
        self.slots[first]
    }

    /// Returns a number from 0 up to 1.
    pub fn draw(&mut self) -> f64 {
        f64::from(self.next_raw()) * (1.0 / f64::from(MODULUS))
    }

    /// Returns a number in `0..bound`. With only one to choose from, nothing is drawn.
    pub fn below(&mut self, bound: usize) -> usize {
        if bound == 1 { 0 } else { (self.draw() * bound as f64) as usize }
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// Picks an item and removes it. The others keep their order.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> T {
        items.remove(self.below(items.len()))
    }

    pub fn shuffled<T, const N: usize>(&mut self, mut items: [T; N]) -> [T; N] {
        (2..=N).rev().for_each(|count| items.swap(self.below(count), count - 1));
        items
    }

    /// Picks one of `items` by its weight, and then multiplies that weight by `fade`.
    pub fn weigh<T: Copy + Eq + Hash>(&mut self, items: &[T], weights: &mut Weights<T>, fade: f64) -> T {
        let weight = |item: &T| weights.get(item).copied().unwrap_or(1.0);
        let mut rest = self.draw() * items.iter().map(weight).sum::<f64>();
        for item in items {
            if rest < weight(item) {
                *weights.entry(*item).or_insert(1.0) *= fade;
                return *item;
            }
            rest -= weight(item);
        }
        self.pick(items)
    }
}

/// The weights for [`RuleRng::weigh`]. An item that is not listed has the weight 1.
pub type Weights<T> = HashMap<T, f64>;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_gives_the_sites_numbers() {
        for (seed, first, hundredth) in [
            (0, 1_976_681_210, 1_558_548_151),
            (42, 1_436_392_141, 1_729_963_493),
            (161_803_399, 453_631_075, 648_952_479),
            (RuleSeed::MAX, 1_976_681_210, 1_558_548_151),
        ] {
            let mut rng = RuleRng::new(RuleSeed(seed));
            let raw = Vec::from_iter((0..100).map(|_| rng.next_raw()));
            assert_eq!((raw[0], raw[99]), (first, hundredth), "{seed}");
        }
        let fresh = || RuleRng::new(RuleSeed(2));
        assert_eq!(fresh().draw(), 0.813_245_264_726_339_5);
        assert_eq!(fresh().shuffled([1, 2, 3, 4, 5, 6]), [6, 3, 2, 4, 1, 5]);
        let (mut rng, mut weights) = (fresh(), Weights::new());
        assert_eq!(String::from_iter((0..6).map(|_| rng.weigh(&['a', 'b', 'c'], &mut weights, 0.1))), "cabbca");
    }

    #[test]
    fn a_seed_is_read_as_the_site_writes_it_and_has_a_limit() {
        assert_eq!(" #42".parse(), Ok(RuleSeed(42)));
        for text in ["-1", "2147483648", "4.2", ""] {
            assert_eq!(text.parse::<RuleSeed>(), Err(NotARuleSeed(text.to_owned())));
        }
    }
}
