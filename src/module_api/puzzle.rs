//! The defuser's side of a module: its state, its face and its text commands.

use std::time::Duration;

use super::face::{Layout, Node};
use crate::{
    bomb::{Action, BombState, CommandError, Control, Module, ModuleEvent, Step, Verdict, Words},
    text::UnknownWord,
};

/// One module on a bomb. The bomb runs it as a [`Module`], which every `Puzzle` implements.
///
/// It has no clock of its own: whatever changes with time alone is computed from [`BombState::now`].
pub trait Puzzle: Sized + Send + Sync + 'static {
    /// Lays the face out. This gives the 3D parts, the manual's drawing and the names of the controls.
    fn layout(&self, face: &mut Layout<Self>);

    /// Handles the press or release of a control, which may be one that does not exist.
    fn act(&mut self, action: Action, state: &BombState) -> Verdict;

    fn is_solved(&self) -> bool;

    /// Says what the defuser sees, for text mode.
    fn describe(&self, state: &BombState) -> String;

    /// Turns a text command into presses. The default reads `press` followed by the names of controls.
    fn parse(&self, mut words: Words, _state: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["press"])?;
        let controls = layout_of(self).control_names();
        let tap = |word: &str| match controls.iter().find(|(_, name)| name.eq_ignore_ascii_case(word)) {
            Some(&(control, _)) => Ok(Step::Tap(control)),
            None => Err(UnknownWord::new(word, "a key", controls.iter().map(|(_, name)| name)).into()),
        };
        [words.expect("a key")?].into_iter().chain(words).map(tap).collect()
    }

    /// Returns the presses that a key of the keyboard stands for, if the module uses that key. Letters are capitals.
    fn shortcut(&self, _key: char, _state: &BombState) -> Option<Vec<Step>> {
        None
    }

    /// Returns the time at which the module takes input again, if it is in the middle of an animation.
    fn busy_until(&self, _state: &BombState) -> Option<Duration> {
        None
    }

    /// Is called once for each solve of a regular module, however close together the solves come.
    fn on_counted_solve(&mut self, _state: &BombState) -> Verdict {
        Verdict::Ignored
    }

    /// Is called when any module is solved or strikes.
    fn on_event(&mut self, _event: ModuleEvent, _state: &BombState) {}

    /// Returns the next time at which the module acts by itself. [`Self::on_wakeup`] must move that time on.
    fn next_wakeup(&self) -> Option<Duration> {
        None
    }

    fn on_wakeup(&mut self, _state: &BombState) -> Verdict {
        Verdict::Ignored
    }

    /// Returns the time left on a needy module's own countdown, while that runs.
    fn countdown(&self, _state: &BombState) -> Option<Duration> {
        None
    }
}

/// Returns the tree of parts that `puzzle` lays out.
pub fn layout_of<P: Puzzle>(puzzle: &P) -> Node {
    Node::build(|face| puzzle.layout(face))
}

impl<P: Puzzle> Module for P {
    fn act(&mut self, action: Action, state: &BombState) -> Verdict {
        Puzzle::act(self, action, state)
    }

    fn is_solved(&self) -> bool {
        Puzzle::is_solved(self)
    }

    fn describe(&self, state: &BombState) -> String {
        Puzzle::describe(self, state)
    }

    fn parse(&self, words: Words, state: &BombState) -> Result<Vec<Step>, CommandError> {
        Puzzle::parse(self, words, state)
    }

    fn control_name(&self, control: Control) -> Option<String> {
        layout_of(self).control_names().into_iter().find_map(|(other, name)| (other == control).then_some(name))
    }

    fn shortcut(&self, key: char, state: &BombState) -> Option<Vec<Step>> {
        Puzzle::shortcut(self, key, state)
    }

    fn busy_until(&self, state: &BombState) -> Option<Duration> {
        Puzzle::busy_until(self, state)
    }

    fn on_counted_solve(&mut self, state: &BombState) -> Verdict {
        Puzzle::on_counted_solve(self, state)
    }

    fn on_event(&mut self, event: ModuleEvent, state: &BombState) {
        Puzzle::on_event(self, event, state);
    }

    fn next_wakeup(&self) -> Option<Duration> {
        Puzzle::next_wakeup(self)
    }

    fn on_wakeup(&mut self, state: &BombState) -> Verdict {
        Puzzle::on_wakeup(self, state)
    }

    fn countdown(&self, state: &BombState) -> Option<Duration> {
        Puzzle::countdown(self, state)
    }
}
