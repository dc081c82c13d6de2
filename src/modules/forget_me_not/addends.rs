//! The conditions and the numbers in which the rules for one stage are written.

use std::{fmt, str::FromStr};

use itertools::Itertools;
use serde_with::DeserializeFromStr;

use crate::{
    bomb::SerialNumber,
    module_api::{
        condition::{Amount, ConditionError, ModuleCondition},
        prelude::*,
    },
    text::UnknownWord,
};

/// All that a stage's number can depend on, beside the conditions that every module has.
pub struct Facts {
    serial: SerialNumber,
    lit: usize,
    unlit: usize,
    /// The answer before the last, and the last.
    answers: [u8; 2],
}

impl Facts {
    pub fn new(edgework: KnownEdgework) -> Result<Self, AnswerError> {
        let (serial, [lit, unlit]) = (edgework.serial()?, edgework.indicator_counts()?);
        Ok(Self { serial, lit, unlit, answers: [0; 2] })
    }

    pub fn push_answer(&mut self, answer: u8) {
        self.answers = [self.answers[1], answer];
    }
}

pub enum StageCondition {
    MoreUnlit,
    Unlit(Amount),
    SerialDigits(Amount),
    PreviousEven,
    EitherZero,
    BothEven,
}

impl ModuleCondition for StageCondition {
    type Subject = Facts;

    fn parse(left: &str, operator: &str, right: &str) -> Result<Self, ConditionError> {
        Ok(match [left, operator, right] {
            ["unlit", ">", "lit"] => Self::MoreUnlit,
            ["unlit", ..] => Self::Unlit(Amount::parse(operator, right)?),
            ["digits", ..] => Self::SerialDigits(Amount::parse(operator, right)?),
            ["previous", "=", "even"] => Self::PreviousEven,
            ["either", "=", "0"] => Self::EitherZero,
            ["both", "=", "even"] => Self::BothEven,
            words => return Err(ConditionError::malformed(&words)),
        })
    }

    fn holds(&self, facts: &Facts) -> bool {
        match self {
            Self::MoreUnlit => facts.unlit > facts.lit,
            Self::Unlit(amount) => amount.matches(facts.unlit),
            Self::SerialDigits(amount) => amount.matches(facts.serial.digits().count()),
            Self::PreviousEven => facts.answers[1].is_multiple_of(2),
            Self::EitherZero => facts.answers.contains(&0),
            Self::BothEven => facts.answers.iter().all(|answer| answer.is_multiple_of(2)),
        }
    }
}

impl fmt::Display for StageCondition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MoreUnlit => f.write_str("more indicators are unlit than lit"),
            Self::Unlit(amount) => f.write_str(&amount.of("indicator is unlit", "indicators are unlit")),
            Self::SerialDigits(amount) => write!(f, "the serial has {}", amount.of("digit", "digits")),
            Self::PreviousEven => f.write_str("the last answer is even"),
            Self::EitherZero => f.write_str("either of the last two answers is 0"),
            Self::BothEven => f.write_str("the last two answers are both even"),
        }
    }
}

#[derive(Clone, Copy, PartialEq, DeserializeFromStr, strum::Display)]
pub enum Addend {
    #[strum(to_string = "{0}")]
    Fixed(u8),
    #[strum(to_string = "the number of lit indicators")]
    Lit,
    #[strum(to_string = "the serial's last digit")]
    LastDigit,
    #[strum(to_string = "the last answer plus 1")]
    PreviousPlusOne,
    #[strum(to_string = "the last answer minus 1")]
    PreviousMinusOne,
    #[strum(to_string = "the serial's largest digit")]
    LargestDigit,
    #[strum(to_string = "the serial's smallest odd digit (9 if it has none)")]
    SmallestOddDigit,
    #[strum(to_string = "the first digit of the sum of the last two answers")]
    LeadingDigit,
}

impl Addend {
    /// Returns the number to add, of which only the last digit matters.
    pub fn value(self, &Facts { serial, lit, answers: [before, last], .. }: &Facts) -> u8 {
        let value = match self {
            Self::Fixed(number) => number,
            Self::Lit => lit as u8,
            Self::LastDigit => serial.last_digit(),
            Self::PreviousPlusOne => last + 1,
            Self::PreviousMinusOne => last + 9,
            Self::LargestDigit => serial.digits().max().unwrap_or(0),
            Self::SmallestOddDigit => serial.digits().filter(|digit| digit % 2 == 1).min().unwrap_or(9),
            Self::LeadingDigit if before + last >= 10 => 1,
            Self::LeadingDigit => before + last,
        };
        value % 10
    }
}

impl FromStr for Addend {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        Ok(match text.split_whitespace().collect_vec()[..] {
            ["lit"] => Self::Lit,
            ["last", "digit"] => Self::LastDigit,
            ["previous", "+", "1"] => Self::PreviousPlusOne,
            ["previous", "-", "1"] => Self::PreviousMinusOne,
            ["largest", "digit"] => Self::LargestDigit,
            ["smallest", "odd", "digit"] => Self::SmallestOddDigit,
            ["leading", "digit"] => Self::LeadingDigit,
            [number] if let Ok(number) = number.parse() => Self::Fixed(number),
            _ => return Err(UnknownWord::with_advice(text, "a number to add", "write as in 3, lit or last digit")),
        })
    }
}
