//! The expert's side of a module: its tables, its answers, and what the two bots say about it.

use std::{fmt::Display, sync::Arc};

use serde::{Serialize, de::DeserializeOwned};

use super::{
    known_edgework::{AnswerError, KnownEdgework},
    puzzle::{Puzzle, layout_of},
};
use crate::{
    bomb::{BombState, DealContext},
    document::Block,
    language::{Choices, Form},
    random::{RuleRng, SeededRng},
    text::{Diagnostic, join},
};

/// The `rules` section of a module's data file. The module, the expert and the manual all work from this one value.
pub trait Rulebook: DeserializeOwned + Send + Sync + 'static {
    type Puzzle: Puzzle;
    /// All that a defuser sees of the module while solving it. This is `seen` in the command line's JSON.
    type Seen: Serialize + DeserializeOwned;
    /// The solution. This is `answer` in the command line's JSON.
    type Answer: Serialize;
    /// What the defuser tells the bot expert in one line. For a module without stages this is usually `Seen`.
    type Report: Clone + Send + Sync + 'static;

    /// The most reports that the bot expert takes about one module.
    const MAX_REPORTS: usize = 1;
    /// The number by which the defuser refers to the first report, as in `fix 1`.
    const FIRST_REPORT_NUMBER: usize = 1;
    /// Whether these are the rules of a module that a user wrote in YAML.
    const IS_USER_DEFINED: bool = false;
    /// A module has this if it follows the rule seed.
    const SEEDED_TABLES: Option<SeededTables<Self>> = None;

    /// Reports mistakes in tables that parsed. Rules with a mistake are never dealt.
    fn validate(&self, _errors: &mut RuleErrors) {}

    /// Makes a random puzzle. Bomb codes depend on the order of the draws, so it cannot change after a release.
    fn deal(self: Arc<Self>, context: &DealContext, rng: SeededRng) -> Self::Puzzle;

    /// Returns what a defuser who makes no mistake will see of a newly dealt puzzle.
    fn seen(puzzle: &Self::Puzzle) -> Self::Seen;

    /// Solves the puzzle as the expert does, with no access to its hidden state.
    fn answer(&self, seen: &Self::Seen, edgework: KnownEdgework) -> Result<Self::Answer, AnswerError>;

    /// Returns the text commands that carry out `answer`.
    fn solution_commands(answer: &Self::Answer) -> Vec<String>;

    /// Returns what replaces `{{name}}` in the manual page.
    fn manual_figure(&self, name: &str) -> Option<Vec<Block>>;

    /// Returns an extra page for the reference part of the manual.
    fn appendix(&self) -> Option<Appendix> {
        None
    }

    /// Returns what the bot defuser says about the puzzle now. The words must fit [`Self::form`].
    fn tell(puzzle: &Self::Puzzle, state: &BombState) -> String {
        puzzle.describe(state)
    }

    /// Returns what the bot expert needs to hear in the report at `index`, which counts from 0.
    fn form(&self, index: usize) -> Form<Self::Report>;

    /// Returns the orders that the bot defuser takes, as a form that gives text commands.
    ///
    /// The default reads `press` and the names of controls, as the default [`Puzzle::parse`] does.
    fn order_form(&self, puzzle: &Self::Puzzle) -> Form<Vec<String>> {
        const MAX_PRESSES: usize = 30;
        let names = layout_of(puzzle).control_names().into_iter().map(|(_, name)| name);
        let keys = Choices::new("Keys", names).list(1..=MAX_PRESSES).after(&["press"]);
        keys.map(|keys| vec![format!("press {}", join(keys, " "))])
    }

    /// Returns the part of [`Self::tell`] that a careless defuser could get wrong, if the module is a boss.
    fn misreadable(_puzzle: &Self::Puzzle, _state: &BombState) -> Option<Misreadable> {
        None
    }

    /// Returns a boss's `first` report as it stands on a bomb that has the module `other_id`, if that changes it.
    fn adjust_for(&self, _first: &Self::Report, _other_id: &str) -> Option<Self::Report> {
        None
    }

    /// Returns what the bot expert says to the newest `report`. It follows the `earlier` ones, oldest first.
    fn advise(
        &self,
        report: &Self::Report,
        earlier: &[Self::Report],
        edgework: KnownEdgework,
    ) -> Result<Advice, AnswerError>;

    /// Returns how many of `count` reports still hold after the module has struck.
    fn reports_kept_after_strike(count: usize) -> usize {
        count
    }

    /// Answers `seen`, and returns that as advice in the words of `say`. This helps to implement [`Self::advise`].
    fn advice_for(
        &self,
        seen: &Self::Seen,
        edgework: KnownEdgework,
        say: impl FnOnce(&Self::Answer) -> String,
    ) -> Result<Advice, AnswerError> {
        let answer = self.answer(seen, edgework)?;
        Ok(Advice::new(say(&answer), Self::solution_commands(&answer)))
    }
}

/// Makes the tables for a rule seed from the ordinary ones. They have the shape of the `rules` section.
pub type SeededTables<R> = fn(&R, RuleRng) -> serde_json::Value;

/// A reply of the bot expert.
#[derive(Debug, Clone, PartialEq)]
pub struct Advice {
    pub say: String,
    /// The text commands that do what the reply says.
    pub commands: Vec<String>,
    /// The rule behind it, as a clause that can follow `because`.
    pub reason: Option<String>,
    /// Whether the module needs no more advice. This is always so once it has had all its reports.
    pub is_last: bool,
}

impl Advice {
    pub fn new(say: impl Into<String>, commands: impl IntoIterator<Item = String>) -> Self {
        Self { say: say.into(), commands: commands.into_iter().collect(), reason: None, is_last: false }
    }

    pub fn because(self, reason: String) -> Self {
        Self { reason: Some(reason), ..self }
    }

    /// Marks this as the last advice that the module needs.
    pub fn solving(self) -> Self {
        Self { is_last: true, ..self }
    }

    /// Drops all commands but the last, for a module whose earlier stages are already done.
    pub fn for_last_stage(mut self) -> Self {
        Self { commands: Vec::from_iter(self.commands.pop()), ..self }
    }
}

/// What one stage of a boss shows, and what it could be mistaken for.
pub struct Misreadable {
    pub stage: usize,
    pub shown: String,
    pub lookalikes: Vec<String>,
}

/// A page that a module adds to the reference part of the manual.
pub struct Appendix {
    /// The page's name in the address of the web manual.
    pub id: &'static str,
    pub title: &'static str,
    pub blocks: Vec<Block>,
}

/// Collects the mistakes that [`Rulebook::validate`] finds.
#[derive(Default)]
pub struct RuleErrors(pub(super) Vec<Diagnostic>);

impl RuleErrors {
    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds a mistake at `key`, which is a path below `rules` such as `columns[5]`.
    pub fn add(&mut self, key: impl Display, message: impl Display) {
        self.0.push(Diagnostic::at_key(format!("rules.{key}"), message));
    }

    /// Adds a mistake at `key` unless `is_valid`.
    pub fn require(&mut self, is_valid: bool, key: impl Display, message: impl Display) {
        if !is_valid {
            self.add(key, message);
        }
    }
}
