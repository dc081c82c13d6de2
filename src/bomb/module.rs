//! What the bomb asks of a module, and what it tells one.

use std::{any::Any, sync::Arc, time::Duration};

use super::{CommandError, Edgework, Reading, Step, Words};
use crate::text::named_enum;

/// A module's state machine. What changes with time alone is derived from [`Facts::now`].
pub trait Module: Any + Send + Sync {
    fn act(&mut self, action: Action, facts: &Facts) -> Verdict;

    fn is_solved(&self) -> bool;

    /// Called once for each solve of a module that counts, however close together they come.
    fn count_solve(&mut self, _facts: &Facts) -> Verdict {
        Verdict::Ignored
    }

    /// While the module is catching up or changing faces, the time at which it will be done.
    fn busy_until(&self, _facts: &Facts) -> Option<Duration> {
        None
    }

    /// What the defuser sees, in words.
    fn look(&self, facts: &Facts) -> String;

    /// Turns a typed command into the presses that a hand would make.
    fn parse(&self, words: Words, facts: &Facts) -> Result<Vec<Step>, CommandError>;
}

/// Something on a module that can be pressed or cut. Each module numbers its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Control(pub u8);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Press(Control),
    Release(Control),
    /// In a drill, stands in for the solve of another module.
    Cue,
}

#[must_use]
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    Ignored,
    Progress,
    /// With its cause as a sentence. That may give the answer away, so it is shown only at the end.
    Strike(String),
    Solved,
}

/// What a module may know of the bomb during play.
#[derive(Debug, Clone, Copy)]
pub struct Facts {
    /// Real time since the countdown started, without pauses.
    pub now: Duration,
    pub timer: Reading,
}

/// What a module may know of the bomb while it is dealt.
pub struct Setting<'a> {
    pub edgework: &'a Edgework,
    pub modules: &'a [Arc<ModuleInfo>],
}

impl Setting<'_> {
    pub fn carries(&self, id: &str) -> bool {
        self.modules.iter().any(|module| module.id == id)
    }

    /// How many calls of [`Module::count_solve`] a whole game brings.
    pub fn counted_modules(&self) -> usize {
        self.modules.iter().filter(|module| module.role.counts()).count()
    }
}

named_enum! {
    pub enum Role as "a role" {
        Regular = "regular",
        /// Follows the solves of the regular modules.
        Boss = "boss",
    }
}

impl Role {
    pub fn counts(self) -> bool {
        self == Self::Regular
    }
}

/// What all modules of one kind have in common: the `module` section of its data file.
#[derive(Debug, Clone, PartialEq, Eq, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModuleInfo {
    pub id: String,
    pub name: String,
    /// Stands for the module in bomb codes, so it is never changed or reused.
    pub code: u16,
    pub role: Role,
    #[serde(default)]
    pub needs_timer: bool,
    /// Its share of a default time limit.
    pub seconds: u32,
    /// A further share for each counted module on the bomb.
    #[serde(default)]
    pub seconds_per_solve: u32,
    /// One line on handling it with the pointer.
    pub handling: String,
    /// What to do before touching anything else on the bomb.
    #[serde(default)]
    pub first_of_all: Option<String>,
    /// Examples of its text commands.
    pub commands: Vec<String>,
}
