//! A case is a line of JSON that says what one module shows. `docs/command-line.md` gives its layout.

use serde::Deserialize;
use serde_json::Value;

use super::{AnswerError, Catalog, KnownEdgework};
use crate::{
    bomb::Edgework,
    random::RuleSeed,
    text::{UnknownWord, reword, straighten_quotes},
};

#[derive(Deserialize)]
#[serde(expecting = "an object with module and seen")]
struct Case {
    module: String,
    edgework: Option<Edgework>,
    #[serde(default)]
    strikes: usize,
    rule_seed: Option<RuleSeed>,
    seen: Value,
}

#[derive(Debug, thiserror::Error)]
pub enum CaseError {
    #[error("it is longer than 1 MiB")]
    TooLong,
    // Each line is parsed alone, so the parser's own line number would mislead.
    #[error("not JSON: {}", .0.to_string().replace(" at line 1 column ", " at column "))]
    Json(#[from] serde_json::Error),
    #[error("{}", reword(&.0.to_string()))]
    Shape(#[from] serde_path_to_error::Error<serde_json::Error>),
    #[error(transparent)]
    Module(#[from] UnknownWord),
    #[error(transparent)]
    Answer(#[from] AnswerError),
}

impl Catalog {
    pub fn answer_case(&self, line: &str) -> Result<Value, CaseError> {
        let value: Value = serde_json::from_str(&straighten_quotes(line))?;
        let case: Case = serde_path_to_error::deserialize(value)?;
        let edgework = case.edgework.as_ref().map(KnownEdgework::of).unwrap_or_default();
        let def = self.find(&case.module)?.with_rule_seed(case.rule_seed.unwrap_or(self.rule_seed()));
        Ok(def.answer(&case.seen, edgework.with_strikes(case.strikes))?)
    }
}
