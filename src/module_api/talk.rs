//! Both halves of the conversation about a module, for the bots.

pub use super::form::{Field, Report};
pub use super::rulebook::{AnswerError, KnownEdgework, Rulebook};
use crate::bomb::BombState;

pub trait Talk: Rulebook {
    /// What a correction calls the first report.
    const FIRST_REPORT: usize = 1;

    /// What has been on view so far. `None` while there is nothing to see.
    fn in_view(module: &Self::Module, _facts: &BombState) -> Option<Self::Seen> {
        Some(Self::seen(module))
    }

    /// The newest part of it, in a player's words. They must fit the form.
    fn describe(seen: &Self::Seen) -> String;

    /// What to say while nothing is in view.
    fn describe_rest(_module: &Self::Module, _facts: &BombState) -> String {
        "it is quiet".to_owned()
    }

    /// What the expert needs to hear after `heard` reports. `None` once there is no more to tell.
    fn form(&self, heard: usize) -> Option<Vec<Field>>;

    /// What to do now. There is at least one report, and each fits its form.
    fn advise(&self, told: &[Report], bomb: KnownEdgework) -> Result<Advice, AnswerError>;

    /// How many of the reports still hold after the module has struck.
    fn kept_after_strike(heard: usize) -> usize {
        heard
    }

    /// Advice that consists of the whole answer to `seen`.
    fn pass_on(
        &self,
        seen: &Self::Seen,
        bomb: KnownEdgework,
        say: impl FnOnce(&Self::Answer) -> String,
    ) -> Result<Advice, AnswerError> {
        let answer = self.answer(seen, bomb)?;
        Ok(Advice { say: say(&answer), commands: self.solution_commands(seen, &answer) })
    }

    /// The same for a module with stages, of which only the last is still to do.
    fn pass_on_last(
        &self,
        seen: &Self::Seen,
        bomb: KnownEdgework,
        say: impl FnOnce(&Self::Answer) -> String,
    ) -> Result<Advice, AnswerError> {
        self.pass_on(seen, bomb, say).map(|mut advice| Advice::new(advice.say, advice.commands.pop()))
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Advice {
    pub say: String,
    /// The same as text commands.
    pub commands: Vec<String>,
}

impl Advice {
    pub fn new(say: impl Into<String>, commands: impl IntoIterator<Item = String>) -> Self {
        Self { say: say.into(), commands: commands.into_iter().collect() }
    }
}
