//! What the two bots can say and understand about any kind of module, without knowing its types.

use std::{any::Any, fmt, sync::Arc};

use super::{
    known_edgework::{AnswerError, KnownEdgework},
    rulebook::{Advice, Misreadable, Rulebook},
};
use crate::{
    bomb::{BombState, ModuleInstance, Role},
    language::{Context, Entries, Form, Grammar, NotUnderstood, Shape, Understood, Vocabulary, Word},
};

/// A [`Rulebook::Report`] of any module. It prints in short form.
#[derive(Clone)]
pub struct Report(Arc<ReportData>);

type AnyValue = Box<dyn Any + Send + Sync>;

struct ReportData {
    value: AnyValue,
    entries: Entries,
    text: String,
}

impl Report {
    fn new(value: AnyValue, entries: Entries, text: String) -> Self {
        Self(Arc::new(ReportData { value, entries, text }))
    }

    /// Returns the typed values of those `reports` that belong to the module `R`.
    pub fn values<R: Rulebook>(reports: &[Self]) -> Vec<R::Report> {
        reports.iter().filter_map(|report| report.0.value.downcast_ref().cloned()).collect()
    }

    pub fn entries(&self) -> &Entries {
        &self.0.entries
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text)
    }
}

/// What one line says about a module.
pub struct Heard {
    /// The index of the report that the line is for, if the line names a stage.
    pub index: Option<usize>,
    /// There are several if the line has several stages, and none if it leaves the form unfinished.
    pub reports: Vec<Report>,
    pub entries: Entries,
}

/// The reports that a new one must be possible with.
#[derive(Clone, Copy)]
pub struct Known<'a> {
    pub reports: &'a [Report],
    pub edgework: KnownEdgework,
}

pub trait Speaker {
    /// Returns what the bot defuser says about `instance` now.
    fn tell(&self, instance: &ModuleInstance, state: &BombState) -> String;
    fn misreadable(&self, instance: &ModuleInstance, state: &BombState) -> Option<Misreadable>;
    /// Reads an order to the bot defuser, and returns the text commands that carry it out.
    fn read_order(
        &self,
        instance: &ModuleInstance,
        words: &[Word],
        vocabulary: &Vocabulary,
    ) -> Result<Vec<String>, NotUnderstood>;
    fn order_grammar(&self, instance: &ModuleInstance) -> Option<Grammar>;
    /// Returns the grammar of the report at `index`, or `None` if the module has no such report.
    fn grammar(&self, index: usize) -> Option<Grammar>;
    /// Reads `words` as the report at `index`. With `known`, a report that no module could show is refused.
    fn read_report(
        &self,
        index: usize,
        words: &[Word],
        context: Context,
        known: Option<Known>,
    ) -> Result<Heard, NotUnderstood>;
    /// Returns the first report as it stands on a bomb with the module `other_id`, if that makes a difference.
    fn adjusted_for(&self, first: &Report, other_id: &str) -> Option<Report>;
    /// Returns the bot expert's reply to `reports`, or `None` if there are none yet.
    fn advice(&self, reports: &[Report], edgework: KnownEdgework) -> Option<Result<Advice, AnswerError>>;
    fn max_reports(&self) -> usize;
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

    fn misreadable(&self, instance: &ModuleInstance, state: &BombState) -> Option<Misreadable> {
        <R as Rulebook>::misreadable(instance.downcast()?, state)
    }

    fn read_order(
        &self,
        instance: &ModuleInstance,
        words: &[Word],
        vocabulary: &Vocabulary,
    ) -> Result<Vec<String>, NotUnderstood> {
        let puzzle = instance.downcast().ok_or(NotUnderstood::Unclear("which module do you mean?"))?;
        self.order_form(puzzle).read_whole(words, vocabulary)
    }

    fn order_grammar(&self, instance: &ModuleInstance) -> Option<Grammar> {
        instance.downcast().map(|puzzle| self.order_form(puzzle).grammar)
    }

    fn grammar(&self, index: usize) -> Option<Grammar> {
        (index < R::MAX_REPORTS).then(|| self.form(index).grammar)
    }

    fn read_report(
        &self,
        index: usize,
        words: &[Word],
        context: Context,
        known: Option<Known>,
    ) -> Result<Heard, NotUnderstood> {
        let advise = |report: &AnyValue, earlier: &[Report], edgework| {
            self.advise(report.downcast_ref().expect("this form made it"), &Report::values::<R>(earlier), edgework)
        };
        let form = self.form(index).map(|report| Box::new(report) as AnyValue);
        let first_number = (R::MAX_REPORTS > 1).then_some(R::FIRST_REPORT_NUMBER);
        ReportReader { form, index, first_number, advise: &advise }.read(words, context, known)
    }

    fn adjusted_for(&self, first: &Report, other_id: &str) -> Option<Report> {
        let value = self.adjust_for(first.0.value.downcast_ref()?, other_id)?;
        Some(Report::new(Box::new(value), first.0.entries.clone(), first.0.text.clone()))
    }

    fn advice(&self, reports: &[Report], edgework: KnownEdgework) -> Option<Result<Advice, AnswerError>> {
        let reports = Report::values::<R>(reports);
        let (newest, earlier) = reports.split_last()?;
        Some(self.advise(newest, earlier, edgework).map(|advice| {
            let is_last = advice.is_last || (reports.len() >= R::MAX_REPORTS && !advice.commands.is_empty());
            Advice { is_last, ..advice }
        }))
    }

    fn max_reports(&self) -> usize {
        R::MAX_REPORTS
    }

    fn first_report_number(&self) -> usize {
        R::FIRST_REPORT_NUMBER
    }

    fn reports_after_strike(&self, count: usize) -> usize {
        R::reports_kept_after_strike(count)
    }
}

type Advise<'a> = &'a dyn Fn(&AnyValue, &[Report], KnownEdgework) -> Result<Advice, AnswerError>;

/// Reads one report of any module. It is not generic, so that it is compiled once.
struct ReportReader<'a> {
    form: Form<AnyValue>,
    index: usize,
    /// The number of the first report, if the module has several.
    first_number: Option<usize>,
    advise: Advise<'a>,
}

impl ReportReader<'_> {
    fn named_index(&self, understood: &Understood) -> Option<usize> {
        Some(understood.stage?.saturating_sub(self.first_number?))
    }

    fn read(&self, words: &[Word], context: Context, known: Option<Known>) -> Result<Heard, NotUnderstood> {
        let is_possible = |understood: &Understood, report| {
            let Some(known) = known else { return Ok(()) };
            let earlier = &known.reports[..self.named_index(understood).unwrap_or(self.index).min(known.reports.len())];
            match (self.advise)(&report, earlier, known.edgework) {
                Err(AnswerError::Impossible(reason)) => Err(NotUnderstood::Impossible(reason)),
                _ => Ok(()),
            }
        };
        let understood = self.form.read(words, context, is_possible)?;
        let (index, Understood { entries, .. }) = (self.named_index(&understood), understood);
        let one_stage = |pick| Entries { picks: vec![vec![pick]], total: None };
        let parts = match self.form.grammar.shape {
            Shape::Stages => entries.picks.concat().into_iter().map(one_stage).collect(),
            _ => vec![entries.clone()],
        };
        let mut reports = Vec::new();
        for part in parts {
            let text = self.form.grammar.write(&part);
            reports.extend(self.form.value_of(&part)?.map(|value| Report::new(value, part, text)));
        }
        Ok(Heard { index, reports, entries })
    }
}
