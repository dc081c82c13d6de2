//! The six levels. `benches/clueless.rs` checks that each is stronger than the one below.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::text::quote;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Level(u8);

/// The settings of a level. They are whole numbers, so that a seed gives the same game on any machine.
#[derive(Debug, Clone, Copy)]
pub struct Skill {
    /// The search depth in half-moves. Captures are followed further.
    pub depth: u8,
    pub nodes: u64,
    /// The chance, in percent, of overlooking a move of ordinary difficulty. Above 100, only easy moves are seen.
    pub miss_rate: u32,
    /// The weight of everything but material, in percent.
    pub positional_weight: i32,
    /// The largest random bonus that a move can get, in hundredths of a pawn.
    pub noise: i32,
    /// Whether it searches at full strength to mate a king that has at most pawns left.
    pub knows_basic_mates: bool,
}

struct LevelInfo {
    name: &'static str,
    description: &'static str,
    skill: Skill,
}

const fn level(name: &'static str, description: &'static str, skill: Skill) -> LevelInfo {
    LevelInfo { name, description, skill }
}

static LEVELS: [LevelInfo; 6] = [
    level("Clueless", "Grabs what it sees, and sees very little.", Skill::new(1, 195, 0, 90, false)),
    level("Dreamy", "Notices a threat if it is under its nose.", Skill::new(1, 82, 20, 70, false)),
    level("Hopeful", "Misses long diagonals, but can finish a won game.", Skill::new(2, 58, 45, 50, true)),
    level("Careful", "Seldom leaves a piece hanging. Try a knight fork.", Skill::new(2, 29, 80, 30, true)),
    level("Crafty", "Sets small traps of its own.", Skill::new(3, 17, 100, 18, true)),
    level("Clued Up", "Looks two moves ahead, and rarely blunders.", Skill::new(4, 7, 100, 10, true)),
];

/// A rough rating of each level. The top one is level with Stockfish at `UCI_Elo` 1350, and each of the others follows
/// from its score against the level above. The lowest would be below 0.
const RATINGS: [u32; 6] = [0, 170, 450, 770, 1090, 1350];

impl Skill {
    /// The skill that overlooks nothing. It gives hints and analyses finished games.
    pub const FULL_STRENGTH: Self = Self { nodes: 120_000, ..Self::new(5, 0, 100, 0, true) };

    const fn new(depth: u8, miss_rate: u32, positional_weight: i32, noise: i32, knows_basic_mates: bool) -> Self {
        Self { depth, nodes: 60_000, miss_rate, positional_weight, noise, knows_basic_mates }
    }
}

impl Level {
    pub const LOWEST: Self = Self(1);
    pub const HIGHEST: Self = Self(LEVELS.len() as u8);

    /// Returns every level, easiest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (1..=LEVELS.len() as u8).map(Self)
    }

    pub fn rating(self) -> u32 {
        RATINGS[usize::from(self.0) - 1]
    }

    pub fn nearest_to_rating(rating: u32) -> Self {
        Self::all().min_by_key(|level| level.rating().abs_diff(rating)).expect("there are levels")
    }

    pub fn above(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }

    pub fn name(self) -> &'static str {
        LEVELS[usize::from(self.0) - 1].name
    }

    pub fn character(self) -> &'static str {
        LEVELS[usize::from(self.0) - 1].description
    }

    pub(super) fn skill(self) -> Skill {
        LEVELS[usize::from(self.0) - 1].skill
    }
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{} is not a level; use 1 to {}", quote(.0), LEVELS.len())]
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
