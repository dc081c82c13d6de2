//! What the bomb asks of a module, and what it tells one.

use std::{any::Any, sync::Arc, time::Duration};

use super::{CommandError, Control, Edgework, Step, TimerReading, Words};
use crate::text::named_enum;

/// A module as the bomb runs it. Modules implement `module_api::Puzzle`, which provides this and explains each method.
pub trait Module: Any + Send + Sync {
    fn act(&mut self, action: Action, state: &BombState) -> Verdict;
    fn is_solved(&self) -> bool;
    fn describe(&self, state: &BombState) -> String;
    fn parse(&self, words: Words, state: &BombState) -> Result<Vec<Step>, CommandError>;
    /// Returns the word for `control` in text commands, if it has one.
    fn control_name(&self, control: Control) -> Option<String>;
    fn shortcut(&self, key: char, state: &BombState) -> Option<Vec<Step>>;
    fn busy_until(&self, state: &BombState) -> Option<Duration>;
    fn on_counted_solve(&mut self, state: &BombState) -> Verdict;
    fn on_event(&mut self, event: ModuleEvent, state: &BombState);
    fn next_wakeup(&self) -> Option<Duration>;
    fn on_wakeup(&mut self, state: &BombState) -> Verdict;
    fn countdown(&self, state: &BombState) -> Option<Duration>;
}

/// Something that happened to any module on the bomb.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ModuleEvent {
    Solve,
    Strike,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Press(Control),
    Release(Control),
}

impl Action {
    /// Returns the number of the control, if this is a press.
    pub fn pressed(self) -> Option<usize> {
        if let Self::Press(Control(control)) = self { Some(control.into()) } else { None }
    }
}

/// What came of an action.
#[must_use]
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    Ignored,
    Progress,
    /// The text is the cause, as a sentence. It may give the answer away, so it is shown only at the end.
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
    /// The real time since the countdown started, without pauses.
    pub now: Duration,
    pub timer: TimerReading,
    /// The number of strikes, which is always 0 in time mode.
    pub strikes: usize,
}

/// What a module may know of the bomb while it is dealt.
pub struct DealContext<'a> {
    pub edgework: &'a Edgework,
    pub modules: &'a [Arc<ModuleInfo>],
    /// The number of stages of a boss that is alone on its bomb, where the player brings each stage.
    pub solo_stages: Option<usize>,
}

impl<'a> DealContext<'a> {
    pub fn new(edgework: &'a Edgework, modules: &'a [Arc<ModuleInfo>]) -> Self {
        Self { edgework, modules, solo_stages: None }
    }

    pub fn carries(&self, id: &str) -> bool {
        self.modules.iter().any(|module| module.id == id)
    }

    /// Returns the number of regular modules, each of whose solves calls [`Module::on_counted_solve`].
    pub fn counted_modules(&self) -> usize {
        self.modules.iter().filter(|module| module.gives_stage()).count()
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
    /// Returns whether a boss follows the solves of modules with this role.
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
    /// The module's number in bomb codes, which is never changed or reused. It is 0 for a user's module.
    #[serde(default)]
    pub code: u16,
    /// The module's id in the real game's logs, DMG text and profiles.
    #[serde(default)]
    pub game_id: Option<String>,
    /// Whether the real game has it only as a mod.
    #[serde(default)]
    pub modded: bool,
    #[serde(default)]
    pub role: Role,
    /// Whether bosses ignore its solve although it is a regular module.
    #[serde(skip)]
    pub is_ignored_by_bosses: bool,
    #[serde(default)]
    pub needs_timer: bool,
    /// The seconds that the module adds to a default time limit.
    pub seconds: u32,
    /// The further seconds that it adds for each regular module on the bomb.
    #[serde(default)]
    pub seconds_per_solve: u32,
    /// The points that its solve is worth in time mode.
    #[serde(default)]
    pub points: u8,
    /// A one-line hint on using it with the pointer.
    #[serde(default)]
    pub handling: String,
    /// A one-line hint on its keyboard shortcuts, if it has any.
    #[serde(default)]
    pub shortcuts: Option<String>,
    /// A hint on what to do before touching anything else on the bomb.
    #[serde(default)]
    pub first_of_all: Option<String>,
    /// Examples of its text commands.
    #[serde(default)]
    pub commands: Vec<String>,
}

impl ModuleInfo {
    /// Returns whether a boss follows its solve.
    pub fn gives_stage(&self) -> bool {
        self.role.counts() && !self.is_ignored_by_bosses
    }

    /// Returns the module's id in the real game, or our own id if the real game has none.
    pub fn id_in_game(&self) -> &str {
        self.game_id.as_deref().unwrap_or(&self.id)
    }
}
