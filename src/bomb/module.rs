//! What the bomb asks of a module, and what it tells one.

use std::{any::Any, sync::Arc, time::Duration};

use super::{CommandError, Edgework, Step, TimerReading, Words};
use crate::text::named_enum;

/// A module's state machine. What changes with time alone is derived from [`BombState::now`].
pub trait Module: Any + Send + Sync {
    fn act(&mut self, action: Action, state: &BombState) -> Verdict;

    fn is_solved(&self) -> bool;

    /// Called once for each solve of a module that counts, however close together they come.
    fn on_counted_solve(&mut self, _facts: &BombState) -> Verdict {
        Verdict::Ignored
    }

    /// Called when any module is solved or strikes.
    fn on_event(&mut self, _news: ModuleEvent, _facts: &BombState) {}

    /// The next moment at which it acts by itself. [`Self::on_wakeup`] must move that moment on.
    fn next_wakeup(&self) -> Option<Duration> {
        None
    }

    fn on_wakeup(&mut self, _facts: &BombState) -> Verdict {
        Verdict::Ignored
    }

    /// What is left on a needy module's own countdown, while that runs.
    fn countdown(&self, _facts: &BombState) -> Option<Duration> {
        None
    }

    /// While the module is catching up or changing faces, the time at which it will be done.
    fn busy_until(&self, _facts: &BombState) -> Option<Duration> {
        None
    }

    /// What the defuser sees, in words.
    fn describe(&self, state: &BombState) -> String;

    /// Turns a typed command into the presses that a hand would make.
    fn parse(&self, words: Words, state: &BombState) -> Result<Vec<Step>, CommandError>;

    /// The presses that a key of the keyboard stands for, if it is one of this module's. Letters are capitals.
    fn shortcut(&self, _key: char, _facts: &BombState) -> Option<Vec<Step>> {
        None
    }

    /// The word for `control` in a command that takes a row of inputs.
    fn control_name(&self, _control: Control) -> Option<String> {
        None
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ModuleEvent {
    Solve,
    Strike,
}

/// Something on a module that can be pressed or cut. Each module numbers its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Control(pub u8);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Press(Control),
    Release(Control),
}

impl Action {
    /// The number of the control, if this is a press.
    pub fn pressed(self) -> Option<usize> {
        if let Self::Press(Control(control)) = self { Some(control.into()) } else { None }
    }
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

impl Verdict {
    pub fn solved_if(is_solved: bool) -> Self {
        if is_solved { Self::Solved } else { Self::Progress }
    }
}

/// What a module may know of the bomb during play.
#[derive(Debug, Clone, Copy)]
pub struct BombState {
    /// Real time since the countdown started, without pauses.
    pub now: Duration,
    pub timer: TimerReading,
    /// Always 0 in time mode.
    pub strikes: usize,
}

/// What a module may know of the bomb while it is dealt.
pub struct DealContext<'a> {
    pub edgework: &'a Edgework,
    pub modules: &'a [Arc<ModuleInfo>],
}

impl DealContext<'_> {
    pub fn carries(&self, id: &str) -> bool {
        self.modules.iter().any(|module| module.id == id)
    }

    /// How many calls of [`Module::on_counted_solve`] a whole game brings.
    pub fn counted_modules(&self) -> usize {
        self.modules.iter().filter(|module| module.role.counts()).count()
    }
}

named_enum! {
    #[derive(Default)]
    pub enum Role as "a role" {
        #[default]
        Regular = "regular",
        /// Follows the solves of the regular modules.
        Boss = "boss",
        /// Cannot be solved, and keeps asking for attention.
        Needy = "needy",
    }
}

impl Role {
    pub fn counts(self) -> bool {
        self == Self::Regular
    }

    pub fn is_solvable(self) -> bool {
        self != Self::Needy
    }
}

/// What all modules of one kind have in common: the `module` section of its data file.
#[derive(Debug, Clone, PartialEq, Eq, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModuleInfo {
    pub id: String,
    pub name: String,
    /// Stands for the module in bomb codes, so it is never changed or reused.
    /// A user's module has none.
    #[serde(default)]
    pub code: u16,
    /// What logs, DMG text and profiles call it.
    #[serde(default)]
    pub game_id: Option<String>,
    /// Whether the real game has it only as a mod.
    #[serde(default)]
    pub modded: bool,
    #[serde(default)]
    pub role: Role,
    #[serde(default)]
    pub needs_timer: bool,
    /// Its share of a default time limit.
    pub seconds: u32,
    /// A further share for each counted module on the bomb.
    #[serde(default)]
    pub seconds_per_solve: u32,
    /// What its solve is worth in time mode.
    #[serde(default)]
    pub points: u8,
    /// One line on handling it with the pointer.
    #[serde(default)]
    pub handling: String,
    /// One line on its own keys of the keyboard, if it has any.
    #[serde(default)]
    pub shortcuts: Option<String>,
    /// What to do before touching anything else on the bomb.
    #[serde(default)]
    pub first_of_all: Option<String>,
    /// Examples of its text commands.
    #[serde(default)]
    pub commands: Vec<String>,
}

impl ModuleInfo {
    /// Its own id stands in where the real game has none.
    pub fn id_in_game(&self) -> &str {
        self.game_id.as_deref().unwrap_or(&self.id)
    }
}
