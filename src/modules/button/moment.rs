//! The moments at which a held button may have to be let go.

use std::str::FromStr;

use serde::{Serialize, Serializer};
use serde_with::DeserializeFromStr;

use crate::{
    bomb::{Seconds, Step, TimerReading},
    text::{UnknownWord, list},
};

/// It prints as its name in the tables.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, DeserializeFromStr, strum::Display)]
pub enum Moment {
    /// The timer shows this digit in any place.
    #[strum(to_string = "{0}")]
    Digit(u8),
    #[strum(to_string = "ends-{0}")]
    SecondsEndIn(u8),
    #[strum(to_string = "any")]
    Any,
    #[strum(to_string = "sum-multiple-of-4")]
    SumMultipleOfFour,
    #[strum(to_string = "sum-{0}")]
    Sum(u8),
    #[strum(to_string = "sum-3-or-13")]
    SumThreeOrThirteen,
    #[strum(to_string = "prime-or-0")]
    PrimeOrZero,
}

impl Moment {
    /// Returns every moment, in the order in which a rule seed draws them.
    pub fn all() -> impl Iterator<Item = Self> {
        let others = [
            Self::Any,
            Self::SumMultipleOfFour,
            Self::Sum(5),
            Self::Sum(7),
            Self::SumThreeOrThirteen,
            Self::PrimeOrZero,
        ];
        [5, 1, 2, 3, 4, 6, 7, 8, 9, 0].map(Self::Digit).into_iter().chain((0..10).map(Self::SecondsEndIn)).chain(others)
    }

    /// Returns the seconds of a minute that fit. A digit may also fit in another place of the timer.
    fn seconds(self) -> Seconds {
        Seconds::from_iter((0..60).filter(|&seconds| {
            let sum = seconds / 10 + seconds % 10;
            match self {
                Self::Digit(digit) | Self::SecondsEndIn(digit) => seconds % 10 == digit,
                Self::Any => true,
                Self::SumMultipleOfFour => sum % 4 == 0,
                Self::Sum(wanted) => sum == wanted,
                Self::SumThreeOrThirteen => sum % 10 == 3,
                Self::PrimeOrZero => seconds != 1 && (2..seconds).all(|divisor| seconds % divisor != 0),
            }
        }))
    }

    pub fn fits(self, timer: TimerReading) -> bool {
        if let Self::Digit(digit) = self { timer.shows_digit(digit) } else { self.seconds().are_shown_by(timer) }
    }

    pub fn wait(self) -> Step {
        if let Self::Digit(digit) = self { Step::WaitForDigit(digit) } else { Step::WaitForSeconds(self.seconds()) }
    }

    /// Returns the words that follow `let go`.
    pub fn in_words(self) -> String {
        let sum = |sums: &[u8]| format!("when the seconds add up to {}", list(sums, "or"));
        match self {
            Self::Digit(digit) => format!("when the timer shows a {digit} in any place"),
            Self::SecondsEndIn(digit) => format!("when the seconds end in {digit}"),
            Self::Any => "whenever you like".to_owned(),
            Self::SumMultipleOfFour => "when the seconds add up to a multiple of 4".to_owned(),
            Self::Sum(wanted) => sum(&[wanted]),
            Self::SumThreeOrThirteen => sum(&[3, 13]),
            Self::PrimeOrZero => "when the seconds are prime or 0".to_owned(),
        }
    }

    /// Returns the other ways in which an expert says it.
    pub fn phrases(self) -> Vec<String> {
        let after = |leads: &[&str], end: &str| Vec::from_iter(leads.iter().map(|lead| format!("{lead} {end}")));
        let sum = |end: &str| after(&["add up to", "adds up to", "add to", "sum to", "sum of", "sum is", "sum"], end);
        match self {
            Self::Digit(_) => Vec::new(),
            Self::SecondsEndIn(digit) => after(
                &["end in", "ends in", "end with", "ends with", "last digit", "last digit is"],
                &digit.to_string(),
            ),
            Self::Any => ["whenever you like", "whenever you want", "any time", "anytime"].map(String::from).into(),
            Self::SumMultipleOfFour => [sum("a multiple of 4"), sum("multiple of 4"), sum("0 4 8 or 12")].concat(),
            Self::Sum(wanted) => sum(&wanted.to_string()),
            Self::SumThreeOrThirteen => sum("3 or 13"),
            Self::PrimeOrZero => ["prime or 0", "0 or prime", "prime"].map(String::from).into(),
        }
    }
}

impl FromStr for Moment {
    type Err = UnknownWord;

    fn from_str(word: &str) -> Result<Self, UnknownWord> {
        let found = Self::all().find(|moment| moment.to_string().eq_ignore_ascii_case(word));
        found.ok_or_else(|| UnknownWord::with_advice(word, "a digit", "use 0 to 9, or a name such as ends-4 or sum-7"))
    }
}

/// In JSON, a digit is a number and every other moment is its name.
impl Serialize for Moment {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let Self::Digit(digit) = *self { serializer.serialize_u8(digit) } else { serializer.collect_str(self) }
    }
}
