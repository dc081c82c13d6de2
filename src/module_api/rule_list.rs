//! A list of rules of which the first that fits decides.

use serde::Deserialize;

use super::{
    condition::{Condition, ModuleCondition},
    known_edgework::{AnswerError, KnownEdgework},
};
use crate::{
    bomb::Edgework,
    document::{Block, Table},
    text::{capitalised, join},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "C: ModuleCondition, T: Deserialize<'de>")]
pub struct Rule<C, T> {
    #[serde(default = "Vec::new")]
    pub when: Vec<Condition<C>>,
    pub then: T,
}

impl<C: ModuleCondition, T> Rule<C, T> {
    /// Returns why the rule applies, as a clause.
    pub fn reason(&self) -> String {
        if self.when.is_empty() { "no other rule fits".to_owned() } else { join(&self.when, " and ") }
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum RuleListError {
    #[error("a rule with no condition hides the rules after it")]
    UnreachableRules,
    #[error("some cases are left unanswered: the last rule must have no condition")]
    NoFallback,
}

/// A list that ends in a rule without conditions, so it always has an answer.
#[derive(Deserialize)]
#[serde(try_from = "Vec<Rule<C, T>>", bound = "C: ModuleCondition, T: Deserialize<'de>")]
pub struct RuleList<C, T>(Vec<Rule<C, T>>);

impl<C, T> TryFrom<Vec<Rule<C, T>>> for RuleList<C, T> {
    type Error = RuleListError;

    fn try_from(rules: Vec<Rule<C, T>>) -> Result<Self, Self::Error> {
        match rules.iter().position(|rule| rule.when.is_empty()) {
            Some(index) if index + 1 == rules.len() => Ok(Self(rules)),
            Some(_) => Err(RuleListError::UnreachableRules),
            None => Err(RuleListError::NoFallback),
        }
    }
}

impl<C: ModuleCondition, T: PartialEq> RuleList<C, T> {
    pub fn rules(&self) -> &[Rule<C, T>] {
        &self.0
    }

    /// Returns the first rule that fits, given the whole edgework.
    pub fn first_fit(&self, subject: &C::Subject, edgework: &Edgework) -> &Rule<C, T> {
        self.decide(subject, KnownEdgework::of(edgework)).expect("the whole edgework is known")
    }

    /// Returns the first rule that is known to fit. It asks for edgework only if a rule before that could say otherwise.
    pub fn decide(&self, subject: &C::Subject, edgework: KnownEdgework) -> Result<&Rule<C, T>, AnswerError> {
        let holds = |condition: &Condition<C>| condition.holds(subject, edgework);
        let index = self.0.iter().position(|rule| rule.when.iter().all(|condition| holds(condition) == Ok(true)));
        let (earlier, rest) = self.0.split_at(index.expect("the last rule always fits"));
        let may_fit = |rule: &&Rule<C, T>| rule.when.iter().all(|condition| holds(condition) != Ok(false));
        let rivals = earlier.iter().filter(|rule| rule.then != rest[0].then).filter(may_fit);
        let doubt = rivals.flat_map(|rule| &rule.when).find_map(|condition| holds(condition).err());
        doubt.map_or(Ok(&rest[0]), Err)
    }

    /// Returns the list as a table for the manual.
    pub fn table(&self, head: [&str; 2], outcome: impl Fn(&T) -> String) -> Block {
        let row = |rule: &Rule<C, T>| {
            let when = if rule.when.is_empty() { "otherwise".to_owned() } else { rule.reason() };
            [capitalised(&when), outcome(&rule.then)]
        };
        Block::Table(Table::new(head, self.0.iter().map(row)))
    }
}
