//! The conditions that rules are written in, such as `batteries > 1`.

use std::{cmp::Ordering, fmt, str::FromStr};

use serde_with::DeserializeFromStr;

use super::known_edgework::{AnswerError, KnownEdgework};
use crate::{
    bomb::{IndicatorLabel, Port},
    text::{UnknownWord, quote},
};

/// A condition on what one kind of module shows. It prints as a clause of the manual.
pub trait ModuleCondition: fmt::Display + Sized {
    type Subject: ?Sized;

    /// Reads the three words of a condition such as `last = white`.
    fn parse(left: &str, operator: &str, right: &str) -> Result<Self, ConditionError>;

    fn holds(&self, subject: &Self::Subject) -> bool;
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ConditionError {
    #[error(transparent)]
    Unknown(#[from] UnknownWord),
    #[error("{} is not a condition", quote(.0))]
    Malformed(String),
}

impl ConditionError {
    pub fn malformed(words: &[&str]) -> Self {
        Self::Malformed(words.join(" "))
    }
}

/// A condition on the edgework, or one of the module's own.
#[derive(DeserializeFromStr)]
pub enum Condition<C> {
    SerialOdd,
    SerialEven,
    Vowel,
    Port(Port),
    Batteries(Amount),
    Lit(IndicatorLabel),
    Module(C),
}

impl<C: ModuleCondition> Condition<C> {
    pub fn holds(&self, subject: &C::Subject, edgework: KnownEdgework) -> Result<bool, AnswerError> {
        Ok(match self {
            Self::SerialOdd => edgework.is_serial_odd()?,
            Self::SerialEven => !edgework.is_serial_odd()?,
            Self::Vowel => edgework.has_vowel()?,
            Self::Port(port) => edgework.has_port(*port)?,
            Self::Batteries(amount) => edgework.has_batteries(|count| amount.matches(count))?,
            Self::Lit(label) => edgework.is_lit(*label)?,
            Self::Module(condition) => condition.holds(subject),
        })
    }
}

impl<C: ModuleCondition> FromStr for Condition<C> {
    type Err = ConditionError;

    fn from_str(text: &str) -> Result<Self, ConditionError> {
        match text.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["serial", "odd"] => Ok(Self::SerialOdd),
            ["serial", "even"] => Ok(Self::SerialEven),
            ["serial", "vowel"] => Ok(Self::Vowel),
            ["port", port] => Ok(Self::Port(port.parse()?)),
            ["lit", label] => Ok(Self::Lit(label.parse()?)),
            ["batteries", operator, number] => Amount::parse(operator, number).map(Self::Batteries),
            [left, operator, right] => C::parse(left, operator, right).map(Self::Module),
            ref words => Err(ConditionError::malformed(words)),
        }
    }
}

impl<C: ModuleCondition> fmt::Display for Condition<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SerialOdd => f.write_str("the serial ends in an odd digit"),
            Self::SerialEven => f.write_str("the serial ends in an even digit"),
            Self::Vowel => f.write_str("the serial has a vowel"),
            Self::Port(port) => write!(f, "there is a {} port", port.short_name()),
            Self::Batteries(amount) => f.write_str(&amount.of("battery", "batteries")),
            Self::Lit(label) => write!(f, "{label} is lit"),
            Self::Module(condition) => condition.fmt(f),
        }
    }
}

/// How many there must be of something: `= 1`, `> 2` or `< 3`.
#[derive(Debug, Clone, Copy)]
pub struct Amount(Ordering, u8);

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", ["less than ", "", "more than "][(self.0 as i8 + 1) as usize], self.1)
    }
}

impl Amount {
    pub fn parse(operator: &str, number: &str) -> Result<Self, ConditionError> {
        match (operator, number.parse()) {
            ("=", Ok(number)) => Ok(Self(Ordering::Equal, number)),
            (">", Ok(number)) => Ok(Self(Ordering::Greater, number)),
            ("<", Ok(number)) => Ok(Self(Ordering::Less, number)),
            _ => Err(ConditionError::malformed(&[operator, number])),
        }
    }

    pub fn matches(self, count: usize) -> bool {
        count.cmp(&self.1.into()) == self.0
    }

    /// Puts the amount into words, as in `no red wire` or `2 or more red wires`.
    pub fn of(self, one: &str, many: &str) -> String {
        match self {
            Self(Ordering::Equal, 0) => format!("no {one}"),
            Self(Ordering::Equal, 1) => format!("exactly 1 {one}"),
            Self(Ordering::Equal, number) => format!("exactly {number} {many}"),
            Self(Ordering::Greater, number) => format!("{} or more {many}", u16::from(number) + 1),
            Self(Ordering::Less, number) => format!("fewer than {number} {many}"),
        }
    }
}
