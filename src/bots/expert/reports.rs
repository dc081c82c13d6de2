//! Decides which report of a topic some words are: the next one, or a change to an earlier one.

use super::{
    error::ExpertError,
    notes::{Edit, Topic},
};
use crate::{
    language::{Context, Correction, Entries, Gap, Intent, NotUnderstood, Word, opening_correction},
    module_api::{Known, KnownEdgework},
};

/// A first report that shares its line with the second has at most this many words.
const MAX_FIRST_REPORT_WORDS: usize = 16;

/// Reads words about one topic.
#[derive(Clone, Copy)]
pub struct TopicReader<'a> {
    pub topic: &'a Topic,
    pub edgework: KnownEdgework,
}

impl TopicReader<'_> {
    /// Reads `words` as the report at `index`, or as that of the stage that they name.
    fn read(self, index: usize, words: &[Word], earlier: &Entries, intent: Intent) -> Result<Edit, ExpertError> {
        let (Self { topic, edgework }, speaker) = (self, self.topic.def.speaker());
        let context = Context { vocabulary: &topic.def.vocabulary, earlier, intent };
        // An impossible stage of a boss is kept, because the mistake may be in an earlier one.
        let known = (!topic.is_boss()).then_some(Known { reports: &topic.reports, edgework });
        let heard = speaker.read_report(index, words, context, known)?;
        let start = heard.index.unwrap_or(index);
        if start > topic.reports.len() {
            return Err(ExpertError::StageSkipped(topic.reports.len() + speaker.first_report_number()));
        }
        if start + heard.reports.len().max(1) > speaker.max_reports() {
            return Err(ExpertError::TooManyStages(speaker.max_reports() + speaker.first_report_number() - 1));
        }
        if start != index && self.has_other_form(start, index) {
            return Err(NotUnderstood::Unclear("which stage do you mean?").into());
        }
        let is_whole = !heard.reports.is_empty();
        let keeps_later = is_whole && (intent == Intent::Correct || topic.is_boss());
        let draft = if is_whole { Entries::default() } else { heard.entries };
        Ok(Edit { start, reports: heard.reports, draft, keeps_later })
    }

    /// Returns whether there is a report at `index`, and it has other choices than the one at `other`.
    fn has_other_form(self, index: usize, other: usize) -> bool {
        let choices = |index| {
            Some(Vec::from_iter(self.topic.def.speaker().grammar(index)?.fields.into_iter().map(|field| field.choices)))
        };
        choices(index).is_some_and(|own| Some(own) != choices(other))
    }

    pub fn next_report(self, words: &[Word], intent: Intent) -> Result<Edit, ExpertError> {
        self.read(self.topic.reports.len(), words, &self.topic.draft, intent)
    }

    /// Reads `words` as a change to the report at `index`. They may restate it, add to it or correct a part of it.
    pub fn amend(self, index: usize, words: &[Word], intent: Intent) -> Result<Edit, ExpertError> {
        self.read(index, words, self.topic.reports[index].entries(), intent)
    }

    /// Reads the first words about a new topic. They may go on with its second report, as `shoddy 43 h4 a6` does.
    pub fn first_reports(self, words: &[Word]) -> Result<Edit, ExpertError> {
        let two_reports = |split: usize| {
            let mut first =
                self.next_report(&words[..split], Intent::Add).ok().filter(|edit| !edit.reports.is_empty())?;
            let mut topic = self.topic.clone();
            topic.edit(&first);
            let second = TopicReader { topic: &topic, ..self }.next_report(&words[split..], Intent::Add).ok()?;
            (second.start == first.reports.len() && !second.reports.is_empty()).then(|| {
                first.reports.extend(second.reports);
                first
            })
        };
        self.next_report(words, Intent::Add).or_else(|error| {
            let least_gap = if self.topic.is_boss() { Gap::Space } else { Gap::Comma };
            let splits = (1..words.len().min(MAX_FIRST_REPORT_WORDS)).filter(|&split| words[split].gap >= least_gap);
            self.has_other_form(1, 0).then(|| splits.rev().find_map(two_reports)).flatten().ok_or(error)
        })
    }

    /// Reads `words` as what comes next, or else as a change to the last report.
    pub fn add(self, words: &[Word]) -> Result<Edit, ExpertError> {
        let Some(last) = self.topic.reports.len().checked_sub(1) else { return self.first_reports(words) };
        if !self.topic.takes_another_report() {
            return self.amend(last, words, Intent::Add);
        }
        self.next_report(words, Intent::Add).or_else(|error| self.amend(last, words, Intent::Add).or(Err(error)))
    }

    /// Reads `words` as a correction of what was said last, or else of the first report.
    pub fn correct(self, words: &[Word]) -> Result<Edit, ExpertError> {
        let last = self.topic.reports.len().checked_sub(1).filter(|_| self.topic.draft.is_empty());
        match last {
            Some(last) => self
                .amend(last, words, Intent::Correct)
                .or_else(|error| self.amend(0, words, Intent::Correct).ok().filter(|_| last > 0).ok_or(error)),
            None if self.topic.draft.is_empty() => Err(ExpertError::NothingToFix),
            None => self.next_report(words, Intent::Correct),
        }
    }

    /// Reads the words after `fix`, which may start with the number of a report.
    pub fn fix(self, words: &[Word]) -> Result<Edit, ExpertError> {
        let number =
            words.first().and_then(Word::number).filter(|_| words.get(1).is_some_and(|next| next.gap >= Gap::Space));
        match self.topic.numbered().position(|(known, _)| Some(known) == number) {
            Some(index) => {
                // In `fix 2 1 4 3 2` the first number is the display if Memory needs all five.
                let whole = self.read(index, &words[1..], &Entries::default(), Intent::Correct);
                let whole = whole.ok().filter(|edit| !edit.reports.is_empty()).map(Ok);
                whole
                    .unwrap_or_else(|| self.correct(words).or_else(|_| self.amend(index, &words[1..], Intent::Correct)))
            }
            None => self.correct(words),
        }
    }

    /// Reads `words` as an addition, or as a correction if they start like one.
    pub fn add_or_correct(self, words: &[Word]) -> Result<Edit, ExpertError> {
        match opening_correction(words) {
            None => self.add(words),
            Some(Correction::Certain) => self.correct(words).or_else(|error| match error {
                ExpertError::NothingToFix => self.add(words),
                _ => self.add(words).or(Err(error)),
            }),
            Some(Correction::Possible) => match (self.correct(words), self.add(words)) {
                (Ok(corrected), Ok(added)) if corrected.start != added.start => Err(ExpertError::ReplacesOrFollows),
                (corrected, added) => corrected.or(added),
            },
        }
    }
}
