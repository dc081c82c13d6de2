//! The conditions that rules are written in, such as `batteries > 1`.

use std::{fmt, str::FromStr};

use serde_with::DeserializeFromStr;

pub use super::amount::{Amount, ConditionError};
use super::{
    edgework_test::EdgeworkTest,
    known_edgework::{AnswerError, KnownEdgework},
};

/// A condition on what one kind of module shows. It prints as a clause of the manual.
pub trait ModuleCondition: fmt::Display + Sized {
    type Subject: ?Sized;

    /// Reads the three words of a condition such as `last = white`.
    fn parse(left: &str, operator: &str, right: &str) -> Result<Self, ConditionError>;

    fn holds(&self, subject: &Self::Subject) -> bool;
}

/// A condition on the edgework, or one of the module's own.
#[derive(DeserializeFromStr)]
pub enum Condition<C> {
    Edgework(EdgeworkTest),
    /// It is written with `no` in front, as in `no port serial`.
    NotEdgework(EdgeworkTest),
    Module(C),
}

/// A condition of a module that has none of its own.
pub type EdgeworkCondition = Condition<NoCondition>;

impl<C: ModuleCondition> Condition<C> {
    pub fn holds(&self, subject: &C::Subject, edgework: KnownEdgework) -> Result<bool, AnswerError> {
        match self {
            Self::Edgework(test) => test.holds(edgework),
            Self::NotEdgework(test) => test.holds(edgework).map(|holds| !holds),
            Self::Module(condition) => Ok(condition.holds(subject)),
        }
    }
}

impl<C: ModuleCondition> FromStr for Condition<C> {
    type Err = ConditionError;

    fn from_str(text: &str) -> Result<Self, ConditionError> {
        match text.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["no", ref rest @ ..] if let Some(test) = EdgeworkTest::parse(rest)? => Ok(Self::NotEdgework(test)),
            ref words if let Some(test) = EdgeworkTest::parse(words)? => Ok(Self::Edgework(test)),
            [left, operator, right] => C::parse(left, operator, right).map(Self::Module),
            ref words => Err(ConditionError::malformed(words)),
        }
    }
}

impl<C: ModuleCondition> fmt::Display for Condition<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Edgework(test) => f.write_str(&test.in_words()),
            Self::NotEdgework(test) => f.write_str(&test.opposite_in_words()),
            Self::Module(condition) => condition.fmt(f),
        }
    }
}

pub enum NoCondition {}

impl ModuleCondition for NoCondition {
    type Subject = ();

    fn parse(left: &str, operator: &str, right: &str) -> Result<Self, ConditionError> {
        Err(ConditionError::malformed(&[left, operator, right]))
    }

    fn holds(&self, (): &()) -> bool {
        match *self {}
    }
}

impl fmt::Display for NoCondition {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}
