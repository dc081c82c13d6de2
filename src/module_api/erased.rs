//! Object-safe versions of [`Rulebook`], so that one catalog can hold every kind of module.

use std::{any::Any, fmt, sync::Arc};

use serde_json::Value;

use super::{
    face::Node,
    known_edgework::{AnswerError, KnownEdgework},
    puzzle::layout_of,
    rulebook::{Advice, Appendix, Rulebook},
    word_matcher::{Field, ReportError},
};
use crate::{
    bomb::{BombState, DealContext, Module, ModuleInstance, Role},
    document::Block,
    random::SeededRng,
};

/// Methods that take an instance return `None` if it is another kind of module.
pub trait AnyRulebook: Any + Speaker + Send + Sync {
    fn deal_boxed(self: Arc<Self>, context: &DealContext, rng: SeededRng) -> Box<dyn Module>;
    fn layout(&self, instance: &ModuleInstance) -> Option<Node>;
    fn seen_json(&self, instance: &ModuleInstance) -> Option<Value>;
    fn answer_json(&self, seen: &Value, edgework: KnownEdgework) -> Result<Value, AnswerError>;
    fn solve(&self, instance: &ModuleInstance, edgework: KnownEdgework) -> Option<Vec<String>>;
    fn figure(&self, name: &str) -> Option<Vec<Block>>;
    fn appendix_page(&self) -> Option<Appendix>;
}

impl<R: Rulebook> AnyRulebook for R {
    fn deal_boxed(self: Arc<Self>, context: &DealContext, rng: SeededRng) -> Box<dyn Module> {
        Box::new(self.deal(context, rng))
    }

    fn layout(&self, instance: &ModuleInstance) -> Option<Node> {
        instance.downcast::<R::Puzzle>().map(layout_of)
    }

    fn seen_json(&self, instance: &ModuleInstance) -> Option<Value> {
        serde_json::to_value(R::seen(instance.downcast()?)).ok()
    }

    fn answer_json(&self, seen: &Value, edgework: KnownEdgework) -> Result<Value, AnswerError> {
        let seen = serde_path_to_error::deserialize(seen).map_err(|error| match error.path().iter().len() {
            0 => AnswerError::impossible(format!("seen: {}", error.inner())),
            _ => AnswerError::impossible(format!("seen.{error}")),
        })?;
        serde_json::to_value(self.answer(&seen, edgework)?).map_err(AnswerError::impossible)
    }

    fn solve(&self, instance: &ModuleInstance, edgework: KnownEdgework) -> Option<Vec<String>> {
        let answer = self.answer(&R::seen(instance.downcast()?), edgework).ok()?;
        Some(R::solution_commands(&answer))
    }

    fn figure(&self, name: &str) -> Option<Vec<Block>> {
        self.manual_figure(name)
    }

    fn appendix_page(&self) -> Option<Appendix> {
        self.appendix()
    }
}

/// A [`Rulebook::Report`] of any module. It prints as the words that it was read from.
#[derive(Clone)]
pub struct Report {
    value: Arc<dyn Any + Send + Sync>,
    text: String,
}

impl Report {
    /// Returns the typed values of those `reports` that belong to the module `R`.
    pub fn values<R: Rulebook>(reports: &[Self]) -> Vec<R::Report> {
        reports.iter().filter_map(|report| report.value.downcast_ref().cloned()).collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// What the two bots can say and understand about one kind of module.
pub trait Speaker {
    /// Returns what the bot defuser says about `instance` now.
    fn tell(&self, instance: &ModuleInstance, state: &BombState) -> String;
    /// Returns the fields of the report at `index`, or `None` if the module has no such report.
    fn fields(&self, index: usize) -> Option<Vec<Field>>;
    fn read_report(&self, index: usize, line: &str) -> Result<Report, ReportError>;
    /// Returns the bot expert's reply to `reports`, or `None` if there are none yet.
    fn advice(&self, reports: &[Report], edgework: KnownEdgework) -> Option<Result<Advice, AnswerError>>;
    fn first_report_number(&self) -> usize;
    fn reports_after_strike(&self, count: usize) -> usize;
}

impl<R: Rulebook> Speaker for R {
    fn tell(&self, instance: &ModuleInstance, state: &BombState) -> String {
        let is_quiet = instance.info.role == Role::Needy && instance.module.countdown(state).is_none();
        match instance.downcast() {
            _ if is_quiet => "it is quiet".to_owned(),
            Some(puzzle) => <R as Rulebook>::tell(puzzle, state),
            None => instance.module.describe(state),
        }
    }

    fn fields(&self, index: usize) -> Option<Vec<Field>> {
        (index < R::MAX_REPORTS).then(|| self.form(index).fields)
    }

    fn read_report(&self, index: usize, line: &str) -> Result<Report, ReportError> {
        if index >= R::MAX_REPORTS {
            return Err(ReportError::NoMoreReports);
        }
        let (value, text) = self.form(index).read(line)?;
        Ok(Report { value: Arc::new(value), text })
    }

    fn advice(&self, reports: &[Report], edgework: KnownEdgework) -> Option<Result<Advice, AnswerError>> {
        let reports = Report::values::<R>(reports);
        let (newest, earlier) = reports.split_last()?;
        Some(self.advise(newest, earlier, edgework))
    }

    fn first_report_number(&self) -> usize {
        R::FIRST_REPORT_NUMBER
    }

    fn reports_after_strike(&self, count: usize) -> usize {
        R::reports_kept_after_strike(count)
    }
}
