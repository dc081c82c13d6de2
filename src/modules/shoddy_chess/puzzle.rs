//! Connects the module's state, face and commands to the bomb.

use super::{commands, layout, state::ShoddyChess};
use crate::module_api::prelude::*;

impl Puzzle for ShoddyChess {
    fn layout(&self, face: &mut Layout<Self>) {
        layout::lay_out(face);
    }

    fn act(&mut self, action: Action, state: &BombState) -> Verdict {
        self.apply(action, state.now)
    }

    fn is_solved(&self) -> bool {
        self.is_solved
    }

    fn describe(&self, state: &BombState) -> String {
        self.describe_at(state.now)
    }

    fn parse(&self, words: Words, state: &BombState) -> Result<Vec<Step>, CommandError> {
        commands::parse(self, words, state.now)
    }

    fn shortcut(&self, key: char, state: &BombState) -> Option<Vec<Step>> {
        commands::shortcut(self, key, state.now)
    }

    fn busy_until(&self, state: &BombState) -> Option<Duration> {
        self.timeline.busy_until(state.now)
    }

    fn on_counted_solve(&mut self, state: &BombState) -> Verdict {
        self.advance_stage(state.now)
    }
}
