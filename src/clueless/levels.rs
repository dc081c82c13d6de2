//! The six levels. `benches/clueless.rs` checks that they form a ladder.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::text::quote;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Level(u8);

/// All in whole numbers, so that a seed gives the same game on any machine.
#[derive(Debug, Clone, Copy)]
pub struct Skill {
    /// In half-moves. Captures are followed further.
    pub depth: u8,
    pub nodes: u64,
    /// How often, in hundredths, it overlooks a move of ordinary difficulty. Above 100 it sees only easy ones.
    pub blindness: u32,
    /// How much, in hundredths, it cares where its men stand.
    pub judgement: i32,
    /// Up to so many hundredths of a pawn of liking for one move over another.
    pub whim: i32,
    /// Whether it knows how to finish off a king that has no pieces left.
    pub has_technique: bool,
}

const LADDER: [(&str, &str, Skill); 6] = [
    ("Clueless", "Grabs what it sees, and sees very little.", Skill::new(1, 195, 0, 90, false)),
    ("Dreamy", "Notices a threat if it is under its nose.", Skill::new(1, 82, 20, 70, false)),
    ("Hopeful", "Misses long diagonals, but can finish a won game.", Skill::new(2, 58, 45, 50, true)),
    ("Careful", "Seldom leaves a man hanging. Try a knight fork.", Skill::new(2, 29, 80, 30, true)),
    ("Crafty", "Sets small traps of its own.", Skill::new(3, 17, 100, 18, true)),
    ("Clued Up", "Looks two moves ahead, and rarely blinks.", Skill::new(4, 7, 100, 10, true)),
];

impl Skill {
    /// Sees everything. For hints and for the look back after a game.
    pub const COACH: Self = Self { nodes: 120_000, ..Self::new(5, 0, 100, 0, true) };

    const fn new(depth: u8, blindness: u32, judgement: i32, whim: i32, has_technique: bool) -> Self {
        Self { depth, nodes: 60_000, blindness, judgement, whim, has_technique }
    }
}

impl Level {
    pub const LOWEST: Self = Self(1);

    /// From the easiest.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=LADDER.len() as u8).map(Self)
    }

    pub fn above(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }

    pub fn name(self) -> &'static str {
        LADDER[usize::from(self.0) - 1].0
    }

    pub fn character(self) -> &'static str {
        LADDER[usize::from(self.0) - 1].1
    }

    pub(super) fn skill(self) -> Skill {
        LADDER[usize::from(self.0) - 1].2
    }
}

#[derive(Debug, Clone, thiserror::Error)]
#[error("{} is not a level; use 1 to {}", quote(.0), LADDER.len())]
pub struct NotALevel(String);

impl TryFrom<u8> for Level {
    type Error = NotALevel;

    fn try_from(number: u8) -> Result<Self, NotALevel> {
        number.to_string().parse()
    }
}

impl FromStr for Level {
    type Err = NotALevel;

    fn from_str(word: &str) -> Result<Self, NotALevel> {
        let fits = |level: &Self| word.trim() == level.to_string() || word.trim().eq_ignore_ascii_case(level.name());
        Self::all().find(fits).ok_or_else(|| NotALevel(word.to_owned()))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
