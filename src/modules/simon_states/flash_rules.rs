//! The conditions and the answers in which the rules for one flash are written.

use std::{fmt, str::FromStr};

use itertools::Itertools;
use serde_with::DeserializeFromStr;

use crate::{
    module_api::{
        condition::{Amount, ConditionError, ModuleCondition},
        prelude::*,
    },
    text::UnknownWord,
};

named_enum! { pub enum Color as "a colour" { Red = "red", Yellow = "yellow", Green = "green", Blue = "blue" } }

/// All that the answer to one flash can depend on.
pub struct Situation {
    pub ranking: [Color; 4],
    pub lit: Vec<Color>,
    /// The answers to the earlier flashes.
    pub earlier: Vec<Color>,
}

impl Situation {
    /// Returns every flash after every `count` earlier answers, under one ranking.
    pub fn all_at(count: usize) -> impl Iterator<Item = Self> {
        let colors = || Color::ALL.iter().copied();
        let histories = std::iter::repeat_n(colors(), count).multi_cartesian_product();
        let ranking = [Color::Red, Color::Yellow, Color::Green, Color::Blue];
        (colors().powerset().skip(1).cartesian_product(histories)).map(move |(lit, earlier)| Self {
            ranking,
            lit,
            earlier,
        })
    }
}

pub enum FlashCondition {
    Lit(Amount),
    Has(Color),
    /// How many lit colours answer no earlier flash.
    Unused(Amount),
    /// How many different colours the earlier answers are.
    Used(Amount),
}

impl ModuleCondition for FlashCondition {
    type Subject = Situation;

    fn parse(left: &str, operator: &str, right: &str) -> Result<Self, ConditionError> {
        Ok(match (left, operator) {
            ("has", "=") => Self::Has(right.parse()?),
            ("lit", _) => Self::Lit(Amount::parse(operator, right)?),
            ("unused", _) => Self::Unused(Amount::parse(operator, right)?),
            ("used", _) => Self::Used(Amount::parse(operator, right)?),
            _ => return Err(ConditionError::malformed(&[left, operator, right])),
        })
    }

    fn holds(&self, Situation { lit, earlier, .. }: &Situation) -> bool {
        match self {
            Self::Lit(amount) => amount.matches(lit.len()),
            Self::Has(color) => lit.contains(color),
            Self::Unused(amount) => amount.matches(lit.iter().filter(|color| !earlier.contains(color)).count()),
            Self::Used(amount) => amount.matches(earlier.iter().unique().count()),
        }
    }
}

impl fmt::Display for FlashCondition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Lit(amount) => amount.of("colour is lit", "colours are lit"),
            Self::Has(color) => format!("{color} is lit"),
            Self::Unused(amount) => amount.of("lit colour is unused", "lit colours are unused"),
            Self::Used(amount) => amount.of("colour is used", "colours are used"),
        })
    }
}

/// The colour that a rule says to press. Its numbers count from 1.
#[derive(Clone, Copy, PartialEq, DeserializeFromStr, strum::Display)]
pub enum Pick {
    #[strum(to_string = "{0}")]
    Fixed(Color),
    #[strum(to_string = "the best lit colour")]
    BestLit,
    #[strum(to_string = "the worst lit colour")]
    WorstLit,
    #[strum(to_string = "the best dark colour")]
    BestDark,
    #[strum(to_string = "the worst dark colour")]
    WorstDark,
    #[strum(to_string = "the best lit colour that is unused")]
    BestUnused,
    #[strum(to_string = "the colour that is unused")]
    Remaining,
    #[strum(to_string = "number {0} of the whole ranking")]
    Rank(usize),
    #[strum(to_string = "the answer to flash {0}")]
    Answer(usize),
}

impl Pick {
    pub fn color(self, Situation { ranking, lit, earlier }: &Situation) -> Option<Color> {
        let mut ranking = ranking.iter().copied();
        match self {
            Self::Fixed(color) => Some(color),
            Self::BestLit => ranking.find(|color| lit.contains(color)),
            Self::WorstLit => ranking.rfind(|color| lit.contains(color)),
            Self::BestDark => ranking.find(|color| !lit.contains(color)),
            Self::WorstDark => ranking.rfind(|color| !lit.contains(color)),
            Self::BestUnused => ranking.find(|color| lit.contains(color) && !earlier.contains(color)),
            Self::Remaining => ranking.find(|color| !earlier.contains(color)),
            Self::Rank(rank) => ranking.nth(rank - 1),
            Self::Answer(flash) => earlier.get(flash - 1).copied(),
        }
    }
}

impl FromStr for Pick {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        Ok(match text.split_whitespace().collect_vec()[..] {
            ["best", "lit"] => Self::BestLit,
            ["worst", "lit"] => Self::WorstLit,
            ["best", "dark"] => Self::BestDark,
            ["worst", "dark"] => Self::WorstDark,
            ["best", "unused"] => Self::BestUnused,
            ["remaining"] => Self::Remaining,
            ["rank", number] if let Ok(rank @ 1..) = number.parse() => Self::Rank(rank),
            ["answer", number] if let Ok(flash @ 1..) = number.parse() => Self::Answer(flash),
            [color] => Self::Fixed(color.parse()?),
            _ => {
                return Err(UnknownWord::with_advice(
                    text,
                    "an answer",
                    "write as in best lit, rank 2, answer 1 or red",
                ));
            }
        })
    }
}
