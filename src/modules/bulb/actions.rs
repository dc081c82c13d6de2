//! One row of The Bulb's tables, such as `i* o unscrew light?o:i screw`.

use std::{fmt, str::FromStr};

use serde_with::DeserializeFromStr;

use crate::{bomb::IndicatorLabel, module_api::prelude::*, text::UnknownWord};

/// How many actions every row has.
pub const COUNT: usize = 5;

named_enum! {
    /// The keys come first, in the order of their controls.
    pub enum BulbAction as "an action" { I = "i", O = "o", Unscrew = "unscrew", Screw = "screw" }
}

impl BulbAction {
    pub fn in_words(self) -> &'static str {
        ["press I", "press O", "unscrew", "screw it in"][self as usize]
    }

    fn is_key(self) -> bool {
        self < Self::Unscrew
    }
}

#[derive(Clone, Copy, PartialEq, strum::Display)]
pub enum Test {
    #[strum(to_string = "the light was on")]
    Light,
    #[strum(to_string = "it is opaque")]
    Opaque,
    #[strum(to_string = "there is a {0} indicator")]
    Indicator(IndicatorLabel),
}

struct RowStep {
    action: BulbAction,
    /// The test that must hold for that action, and the action if it does not.
    alternative: Option<(Test, BulbAction)>,
    /// Whether it leaves the light on or off by chance.
    is_by_chance: bool,
}

impl FromStr for RowStep {
    type Err = UnknownWord;

    fn from_str(word: &str) -> Result<Self, UnknownWord> {
        let (is_by_chance, word) = (word.ends_with('*'), word.trim_end_matches('*'));
        let Some((test, (action, otherwise))) =
            word.split_once('?').and_then(|(test, rest)| Some((test, rest.split_once(':')?)))
        else {
            return Ok(Self { action: word.parse()?, alternative: None, is_by_chance });
        };
        let test = match test {
            "light" => Test::Light,
            "opaque" => Test::Opaque,
            label => Test::Indicator(label.parse()?),
        };
        Ok(Self { action: action.parse()?, alternative: Some((test, otherwise.parse()?)), is_by_chance })
    }
}

#[derive(DeserializeFromStr)]
pub struct Row(Vec<RowStep>);

#[derive(Debug, thiserror::Error)]
pub enum ParseRowError {
    #[error(transparent)]
    Word(#[from] UnknownWord),
    #[error("a row has five actions, among which are one unscrew and then one screw, and a test chooses between keys")]
    Shape,
    #[error(
        "a row has at most one *, on an action before the last that leaves the bulb in, and tests the light only after it"
    )]
    Chance,
}

impl FromStr for Row {
    type Err = ParseRowError;

    fn from_str(text: &str) -> Result<Self, ParseRowError> {
        let row = Self(text.split_whitespace().map(str::parse).collect::<Result<_, _>>()?);
        let turns =
            |steps: &[RowStep]| Vec::from_iter(steps.iter().map(|step| step.action).filter(|action| !action.is_key()));
        let chooses_keys =
            |step: &RowStep| step.alternative.is_none_or(|(_, other)| step.action.is_key() && other.is_key());
        if row.0.len() != COUNT
            || turns(&row.0) != [BulbAction::Unscrew, BulbAction::Screw]
            || !row.0.iter().all(chooses_keys)
        {
            return Err(ParseRowError::Shape);
        }
        let (until_chance, later) = row.0.split_at(row.chance_step().map_or(COUNT, |step| step + 1));
        let is_valid = until_chance.iter().all(|step| !matches!(step.alternative, Some((Test::Light, _))))
            && later.iter().all(|step| !step.is_by_chance)
            && turns(until_chance).len() != 1
            && row.chance_step() != Some(COUNT - 1);
        if is_valid { Ok(row) } else { Err(ParseRowError::Chance) }
    }
}

impl Row {
    pub fn chance_step(&self) -> Option<usize> {
        self.0.iter().position(|step| step.is_by_chance)
    }

    pub fn first_actions<E>(
        &self,
        count: usize,
        holds: impl Fn(Test) -> Result<bool, E>,
    ) -> Result<Vec<BulbAction>, E> {
        let action = |step: &RowStep| match step.alternative {
            Some((test, otherwise)) if !holds(test)? => Ok(otherwise),
            _ => Ok(step.action),
        };
        self.0[..count].iter().map(action).collect()
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |action: BulbAction| if action.is_key() { action.name().to_uppercase() } else { action.to_string() };
        let describe = |step: &RowStep| {
            let choice = step.alternative.map(|(test, otherwise)| format!(" if {test}, else {}", name(otherwise)));
            format!(
                "{}{}{}",
                name(step.action),
                choice.unwrap_or_default(),
                if step.is_by_chance { " and look" } else { "" }
            )
        };
        f.write_str(&join(self.0.iter().map(describe), "; "))
    }
}
