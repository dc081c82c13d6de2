//! Seeded randomness that is the same on every machine and in every release.
//!
//! `rand` promises that of its Xoshiro generator but not of its ranges and shuffles, so those are
//! written here. Bomb codes depend on every value that this file produces.

mod rule_seed;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
pub use rule_seed::{NotARuleSeed, RuleRng, RuleSeed, Weights};

/// The number from which everything on a bomb is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// Returns an unpredictable seed that is short enough to read aloud.
    pub fn fresh() -> Self {
        Self(rand::random_range(0..1_000_000_000))
    }

    /// Returns the `nth` stream called `name`. Drawing from one stream changes no other.
    pub fn stream(self, name: &str, nth: usize) -> SeededRng {
        const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
        const FNV_PRIME: u64 = 0x0100_0000_01b3;
        let bytes = (self.0.to_le_bytes().into_iter()).chain((nth as u64).to_le_bytes()).chain(name.bytes());
        let hash = bytes.fold(FNV_OFFSET, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME));
        SeededRng(Xoshiro256PlusPlus::seed_from_u64(hash))
    }
}

/// One stream of random draws.
#[derive(Debug, Clone)]
pub struct SeededRng(Xoshiro256PlusPlus);

impl SeededRng {
    /// Returns a number in `0..bound`. The bias of `bound` in 2^64 is negligible.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// Returns true with a probability of `times` in `of`.
    pub fn chance(&mut self, times: usize, of: usize) -> bool {
        self.below(of) < times
    }

    /// # Panics
    /// Panics if `items` is empty.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn streams_differ_by_seed_name_and_number() {
        let first = |seed, name, nth| Seed(seed).stream(name, nth).below(1 << 30);
        let base = first(1, "wires", 0);
        assert_eq!(base, first(1, "wires", 0));
        for other in [first(2, "wires", 0), first(1, "button", 0), first(1, "wires", 1)] {
            assert_ne!(base, other);
        }
    }

    #[test]
    fn every_order_is_shuffled_equally_often() {
        let mut rng = Seed(1).stream("test", 0);
        let mut counts = std::collections::HashMap::new();
        for _ in 0..6000 {
            *counts.entry(rng.shuffled(0..3)).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
    }
}
