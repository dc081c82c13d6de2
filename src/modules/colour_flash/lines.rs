//! The words in which Colour Flash's rules are written, such as `at-least 3 word green` and `last has white`.

use std::{fmt, str::FromStr};

use itertools::Itertools;
use serde_with::DeserializeFromStr;

use crate::module_api::{condition::ConditionError, prelude::*};

pub const FLASHES: usize = 8;

named_enum! {
    pub enum Color as "a colour" {
        Red = "red", Yellow = "yellow", Green = "green", Blue = "blue", Magenta = "magenta", White = "white",
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Flash {
    pub word: Color,
    /// The ink.
    pub color: Color,
}

impl fmt::Display for Flash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.word, self.color)
    }
}

pub type Flashes = [Flash; FLASHES];

/// One thing that may be true of a flash. Its numbers count from 1, and it prints as the words after `a flash`.
#[derive(Clone, Copy, strum::Display)]
enum Feature {
    #[strum(to_string = "with the word {0}")]
    Word(Color),
    #[strum(to_string = "in {0} ink")]
    Ink(Color),
    #[strum(to_string = "with {0} as word or ink")]
    Has(Color),
    #[strum(to_string = "whose word and ink agree")]
    Agrees,
    #[strum(to_string = "whose word and ink differ")]
    Differs,
    #[strum(to_string = "in place {0}")]
    Place(usize),
    #[strum(to_string = "whose ink is the word of flash {0}")]
    InkFrom(usize),
}

/// The flashes that have all of some features.
pub struct Filter(Vec<Feature>);

impl Filter {
    fn parse(words: &[&str]) -> Result<Self, ConditionError> {
        let feature = |pair: &[&str]| {
            Ok(match *pair {
                ["word", color] => Feature::Word(color.parse()?),
                ["ink", color] => Feature::Ink(color.parse()?),
                ["has", color] => Feature::Has(color.parse()?),
                ["is", "true"] => Feature::Agrees,
                ["is", "false"] => Feature::Differs,
                ["place", number] if let Ok(place @ 1..=FLASHES) = number.parse() => Feature::Place(place),
                ["ink-from", number] if let Ok(place @ 1..=FLASHES) = number.parse() => Feature::InkFrom(place),
                _ => return Err(ConditionError::malformed(pair)),
            })
        };
        words.chunks(2).map(feature).try_collect().map(Self)
    }

    /// Returns the numbers of the flashes that fit.
    fn find(&self, flashes: &Flashes) -> Vec<usize> {
        let fits = |number: usize, Flash { word, color }: Flash| {
            self.0.iter().all(|&feature| match feature {
                Feature::Word(wanted) => word == wanted,
                Feature::Ink(wanted) => color == wanted,
                Feature::Has(wanted) => word == wanted || color == wanted,
                Feature::Agrees => word == color,
                Feature::Differs => word != color,
                Feature::Place(place) => number == place,
                Feature::InkFrom(place) => color == flashes[place - 1].word,
            })
        };
        (1..=FLASHES).filter(|&number| fits(number, flashes[number - 1])).collect()
    }
}

impl fmt::Display for Filter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&join(&self.0, " "))
    }
}

#[derive(DeserializeFromStr)]
pub enum Test {
    AtLeast(usize, Filter),
    Exactly(usize, Filter),
    Some(Vec<Filter>),
    More(Filter, Filter),
    NeighboursShareWord,
    NeighboursShareInk,
}

impl Test {
    pub fn holds(&self, flashes: &Flashes) -> bool {
        let count = |filter: &Filter| filter.find(flashes).len();
        match self {
            Self::AtLeast(wanted, filter) => count(filter) >= *wanted,
            Self::Exactly(wanted, filter) => count(filter) == *wanted,
            Self::Some(filters) => filters.iter().any(|filter| count(filter) > 0),
            Self::More(more, fewer) => count(more) > count(fewer),
            Self::NeighboursShareWord => flashes.array_windows().any(|[a, b]| a.word == b.word),
            Self::NeighboursShareInk => flashes.array_windows().any(|[a, b]| a.color == b.color),
        }
    }
}

impl FromStr for Test {
    type Err = ConditionError;

    fn from_str(text: &str) -> Result<Self, ConditionError> {
        Ok(match &text.split_whitespace().collect_vec()[..] {
            ["at-least", number, rest @ ..] if let Ok(count) = number.parse() => {
                Self::AtLeast(count, Filter::parse(rest)?)
            }
            ["exactly", number, rest @ ..] if let Ok(count) = number.parse() => {
                Self::Exactly(count, Filter::parse(rest)?)
            }
            ["some", rest @ ..] => Self::Some(rest.split(|&word| word == "or").map(Filter::parse).try_collect()?),
            ["more", rest @ ..] if let Some([more, fewer]) = rest.split(|&word| word == "than").collect_array() => {
                Self::More(Filter::parse(more)?, Filter::parse(fewer)?)
            }
            ["neighbours", "word"] => Self::NeighboursShareWord,
            ["neighbours", "ink"] => Self::NeighboursShareInk,
            words => return Err(ConditionError::malformed(words)),
        })
    }
}

impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AtLeast(count, filter) => write!(f, "there are {count} or more flashes {filter}"),
            Self::Exactly(1, filter) => write!(f, "there is exactly 1 flash {filter}"),
            Self::Exactly(count, filter) => write!(f, "there are exactly {count} flashes {filter}"),
            Self::Some(filters) => write!(f, "there is a flash {}", join(filters, ", or one ")),
            Self::More(more, fewer) => write!(f, "there are more flashes {more} than {fewer}"),
            Self::NeighboursShareWord => f.write_str("two neighbours have the same word"),
            Self::NeighboursShareInk => f.write_str("two neighbours have the same ink"),
        }
    }
}

/// When the key is to be pressed.
#[derive(DeserializeFromStr)]
pub enum During {
    /// The flash at this place among those that fit, counted from 1.
    Nth(usize, Filter),
    Last(Filter),
    Any(Filter),
    /// The flash whose number is how many fit.
    Count(Filter),
    Always,
}

impl During {
    /// Returns the numbers of the right flashes.
    pub fn flashes(&self, flashes: &Flashes) -> Vec<usize> {
        match self {
            Self::Nth(nth, filter) => Vec::from_iter(filter.find(flashes).get(nth - 1).copied()),
            Self::Last(filter) => Vec::from_iter(filter.find(flashes).pop()),
            Self::Any(filter) => filter.find(flashes),
            Self::Count(filter) => Vec::from_iter(Some(filter.find(flashes).len()).filter(|&count| count > 0)),
            Self::Always => (1..=FLASHES).collect(),
        }
    }
}

const ORDINALS: [&str; 3] = ["first", "second", "third"];

impl FromStr for During {
    type Err = ConditionError;

    fn from_str(text: &str) -> Result<Self, ConditionError> {
        Ok(match &text.split_whitespace().collect_vec()[..] {
            ["always"] => Self::Always,
            ["last", rest @ ..] => Self::Last(Filter::parse(rest)?),
            ["any", rest @ ..] => Self::Any(Filter::parse(rest)?),
            ["count", rest @ ..] => Self::Count(Filter::parse(rest)?),
            [word, rest @ ..] if let Some(index) = ORDINALS.iter().position(|ordinal| ordinal == word) => {
                Self::Nth(index + 1, Filter::parse(rest)?)
            }
            words => return Err(ConditionError::malformed(words)),
        })
    }
}

impl fmt::Display for During {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nth(nth, filter) => write!(f, "the {} flash {filter}", ORDINALS[nth - 1]),
            Self::Last(filter) => write!(f, "the last flash {filter}"),
            Self::Any(Filter(features)) if let [Feature::Place(place)] = features[..] => write!(f, "flash {place}"),
            Self::Any(filter) => write!(f, "any flash {filter}"),
            Self::Count(filter) => write!(f, "flash n, if there are n flashes {filter}"),
            Self::Always => f.write_str("any time"),
        }
    }
}
