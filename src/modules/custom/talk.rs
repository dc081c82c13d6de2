//! Each value by its name.

use super::{Rules, Values};
use crate::{
    module_api::talk::*,
    text::{capitalised, join},
};

impl Talk for Rules {
    fn describe(seen: &Values) -> String {
        join(seen.iter().map(|(name, value)| format!("{name}: {value}")), "; ")
    }

    fn form(&self, heard: usize) -> Option<Vec<Field>> {
        (heard == 0).then(|| self.values.iter().map(|(name, choices)| Field::new(capitalised(name), choices)).collect())
    }

    fn advise(&self, told: &[Report], bomb: KnownEdgework) -> Result<Advice, AnswerError> {
        let seen = self.values.keys().cloned().zip(told[0].0.concat()).collect();
        self.pass_on(&seen, bomb, |answer| format!("Press {}.", answer.press.join(", then ")))
    }
}
