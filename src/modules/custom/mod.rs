//! A module that a user describes in YAML: random values on a face, and a table that says what to press.

mod expert;
#[cfg(feature = "gui")]
pub mod face;
mod folder;
mod layout;
mod talk;

use std::{collections::BTreeMap, sync::Arc};

pub use expert::Rules;

use crate::{
    bomb::{Action, BombState, CommandError, Control, Edgework, Module, Step, Verdict, Words},
    text::{UnknownWord, join},
};

/// By name, in small letters.
type Values = BTreeMap<String, String>;

/// Its controls are its keys, in the order of the layout.
pub struct Custom {
    rules: Arc<Rules>,
    values: Values,
    edgework: Edgework,
    /// The row that is being entered, and how many of its keys have been.
    progress: Option<(usize, usize)>,
    solved: bool,
}

impl Module for Custom {
    fn act(&mut self, action: Action, state: &BombState) -> Verdict {
        let Some(key) = action.pressed().and_then(|control| self.rules.keys().nth(control)).filter(|_| !self.solved)
        else {
            return Verdict::Ignored;
        };
        // The row is fixed by the first key, so a strike elsewhere does not change it midway.
        let (row, entered) =
            self.progress.take().unwrap_or_else(|| (self.rules.row(&self.values, &self.edgework, state.strikes), 0));
        let rule = &self.rules.table.rules()[row];
        if !rule.then[entered].eq_ignore_ascii_case(key) {
            return Verdict::Strike(format!(
                "Pressed {key}, but it was {}: {}.",
                rule.then.join(", then "),
                rule.reason()
            ));
        }
        self.solved = entered + 1 == rule.then.len();
        self.progress = Some((row, entered + 1));
        Verdict::solved_if(self.solved)
    }

    fn is_solved(&self) -> bool {
        self.solved
    }

    fn control_name(&self, Control(control): Control) -> Option<String> {
        self.rules.keys().nth(control.into()).cloned()
    }

    fn describe(&self, _: &BombState) -> String {
        let values = self.values.iter().map(|(name, value)| format!("{name} {value}, "));
        format!("{}keys {}", join(values, ""), join(self.rules.keys(), " "))
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["press"])?;
        let find = |word: &str| {
            let place = self.rules.keys().position(|key| key.eq_ignore_ascii_case(word));
            place.map(|place| place as u8).ok_or_else(|| UnknownWord::new(word, "a key", self.rules.keys()))
        };
        Ok(Step::taps([words.expect("a key")?].into_iter().chain(words).map(find).collect::<Result<Vec<_>, _>>()?))
    }
}
