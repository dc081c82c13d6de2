//! All that the bot expert has been told, and how one meaning changes it.

use std::{borrow::Cow, sync::Arc};

use crate::{
    bomb::Role,
    language::{EdgeworkQuestion, Entries, Fact, Grammar, Request},
    module_api::{Advice, AnswerError, KnownEdgework, ModuleDef, Report},
    text::join,
};

/// What a line, or one part of it, means.
pub enum Meaning {
    Request(Request),
    Edgework(Vec<Fact>),
    /// The talk turns to a module, and perhaps says something about it.
    Module(Target, Option<Edit>),
    /// The bomb has no module of this kind.
    Absent(ModuleDef),
    /// The line has only fillers, as `okay, thanks` has.
    Nothing,
}

pub enum Target {
    Topic(usize),
    New { def: ModuleDef, is_confirmed: bool },
}

/// A change to the reports of one topic.
pub struct Edit {
    /// The index of the first report that is replaced or added.
    pub start: usize,
    pub reports: Vec<Report>,
    /// The beginning of the report after those.
    pub draft: Entries,
    /// Whether the reports that follow the replaced ones still hold.
    pub keeps_later: bool,
}

/// How far a module has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    /// The expert needs more words before it can advise.
    Listening,
    NeedsEdgework(EdgeworkQuestion),
    /// There is advice for one stage, and more stages follow.
    Advised,
    /// The last advice is given.
    Answered,
    /// The defuser has said that it is done.
    Closed,
}

/// One module that has been talked about.
#[derive(Clone)]
pub struct Topic {
    pub def: ModuleDef,
    pub reports: Vec<Report>,
    /// What has been said of the next report so far.
    pub draft: Entries,
    pub progress: Progress,
    /// Whether the module is surely on the bomb. A bare name may be a slip for a similar one.
    pub(super) is_confirmed: bool,
}

impl Topic {
    pub(super) fn new(def: ModuleDef) -> Self {
        Self { def, reports: Vec::new(), draft: Entries::default(), progress: Progress::Listening, is_confirmed: false }
    }

    /// Names the topic at `index` as in `#2 Maze`, which the bot defuser reads too.
    pub fn label(&self, index: usize) -> String {
        format!("#{} {}", index + 1, self.def.info.name)
    }

    pub fn is_boss(&self) -> bool {
        self.def.info.role == Role::Boss
    }

    /// Returns whether the expert still has work to do on this module.
    pub fn is_open(&self) -> bool {
        !matches!(self.progress, Progress::Answered | Progress::Closed)
    }

    /// Returns the grammar of the next report, or `None` if there is no more to tell.
    pub fn next_grammar(&self) -> Option<Grammar> {
        self.def.speaker().grammar(self.reports.len()).filter(|_| self.is_open())
    }

    pub(super) fn takes_another_report(&self) -> bool {
        self.is_open() && self.reports.len() < self.def.speaker().max_reports()
    }

    /// Returns each report with the number by which the defuser corrects it.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &Report)> {
        (self.def.speaker().first_report_number()..).zip(&self.reports)
    }

    pub(super) fn recap(&self) -> String {
        join(self.numbered().map(|(number, report)| format!("{number}) {report}")), "  ")
    }

    pub(super) fn edit(&mut self, Edit { start, reports, draft, keeps_later }: &Edit) {
        let end = if *keeps_later { self.reports.len().min(start + reports.len()) } else { self.reports.len() };
        self.reports.splice(*start..end, reports.iter().cloned());
        (self.draft, self.progress) = (draft.clone(), Progress::Listening);
        self.is_confirmed |= !self.reports.is_empty();
    }
}

/// It is cheap to clone, which is how a line is tried out and how it is undone.
#[derive(Clone, Default)]
pub struct Notes {
    pub known: KnownEdgework,
    pub topics: Vec<Arc<Topic>>,
    /// The index of the topic that is being talked about.
    pub current: Option<usize>,
}

impl Notes {
    pub fn topic(&self) -> Option<&Topic> {
        self.current.map(|index| &*self.topics[index])
    }

    pub fn topic_mut(&mut self) -> Option<&mut Topic> {
        self.current.map(|index| Arc::make_mut(&mut self.topics[index]))
    }

    /// Returns the topic that waits for edgework, with its question. A stage of a boss does not cancel the question.
    pub fn waiting(&self) -> Option<(usize, EdgeworkQuestion)> {
        let question = |index: usize| match self.topics[index].progress {
            Progress::NeedsEdgework(question) => Some((index, question)),
            _ => None,
        };
        if self.topic()?.is_boss() { (0..self.topics.len()).rev().find_map(question) } else { question(self.current?) }
    }

    pub fn asked(&self) -> Option<EdgeworkQuestion> {
        self.waiting().map(|(_, question)| question)
    }

    /// Returns the index of the topic about that kind of module: the current one, or else the latest.
    pub fn latest_of(&self, def: &ModuleDef) -> Option<usize> {
        let is_kind = |topic: &Arc<Topic>| topic.def.info.id == def.info.id;
        self.current.filter(|&index| is_kind(&self.topics[index])).or_else(|| self.topics.iter().rposition(is_kind))
    }

    /// Returns the reports of `topic`, with what the other modules on the bomb change in them.
    pub fn reports<'a>(&self, topic: &'a Topic) -> Cow<'a, [Report]> {
        let mut others = self.topics.iter().filter(|other| other.is_confirmed);
        let adjusted = |first| others.find_map(|other| topic.def.speaker().adjusted_for(first, &other.def.info.id));
        match topic.reports.first().filter(|_| topic.is_boss()).and_then(adjusted) {
            Some(first) => [&[first], &topic.reports[1..]].concat().into(),
            None => topic.reports.as_slice().into(),
        }
    }

    /// Takes in what is said about the bomb. Requests that only ask for a reply change nothing.
    pub fn apply(&mut self, meaning: &Meaning) {
        match meaning {
            Meaning::Edgework(facts) => {
                facts.iter().for_each(|&fact| self.known.learn(fact));
                self.current = self.waiting().map(|(index, _)| index).or(self.current);
            }
            Meaning::Module(target, edit) => {
                self.current = Some(match target {
                    Target::Topic(index) => *index,
                    Target::New { def, is_confirmed } => {
                        self.topics.push(Arc::new(Topic { is_confirmed: *is_confirmed, ..Topic::new(def.clone()) }));
                        self.topics.len() - 1
                    }
                });
                let topic = self.topic_mut().expect("a topic was just chosen");
                topic.progress = if topic.progress == Progress::Closed { Progress::Listening } else { topic.progress };
                edit.iter().for_each(|edit| topic.edit(edit));
            }
            Meaning::Absent(def) => {
                for topic in self.topics.iter_mut().filter(|topic| topic.def.info.id == def.info.id).map(Arc::make_mut)
                {
                    (topic.is_confirmed, topic.progress) = (false, Progress::Closed);
                }
                self.current = self.current.filter(|&index| self.topics[index].progress != Progress::Closed);
            }
            Meaning::Request(Request::Strike) => {
                self.known.strikes += 1;
                if let Some(topic) = self.topic_mut() {
                    topic.reports.truncate(topic.def.speaker().reports_after_strike(topic.reports.len()));
                    (topic.draft, topic.progress) = (Entries::default(), Progress::Listening);
                }
            }
            Meaning::Request(request @ (Request::Next | Request::Solved)) => {
                let grows = |topic: &Topic| topic.def.speaker().grammar(0).is_some_and(|grammar| grammar.growth > 0);
                let goes_on = |topic: &Topic| topic.is_open() || grows(topic);
                if let Some(topic) = self.topic_mut().filter(|topic| *request == Request::Solved || !goes_on(topic)) {
                    topic.progress = Progress::Closed;
                    self.current = None;
                }
            }
            Meaning::Request(Request::NewBomb) => *self = Self::default(),
            Meaning::Request(_) | Meaning::Nothing => {}
        }
    }

    /// Works out the advice on the current topic, and notes how far that has come. Returns `None` without a report.
    pub fn advise(&mut self) -> Option<Result<Advice, AnswerError>> {
        let topic = self.topic().filter(|topic| topic.draft == Entries::default())?;
        let result = topic.def.speaker().advice(&self.reports(topic), self.known)?;
        let progress = match &result {
            Ok(advice) if advice.is_last => Progress::Answered,
            Ok(advice) if !advice.commands.is_empty() => Progress::Advised,
            Err(AnswerError::Needs(question)) => Progress::NeedsEdgework(*question),
            _ => Progress::Listening,
        };
        self.topic_mut()?.progress = progress;
        Some(result)
    }
}
