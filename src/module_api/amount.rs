//! The comparisons in conditions, and the error for a condition that cannot be read.

use std::{cmp::Ordering, fmt};

use crate::text::{UnknownWord, quote};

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
