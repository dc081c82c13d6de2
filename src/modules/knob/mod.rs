//! The knob, a needy module: twelve lamps say where it must point when the countdown ends.

mod expert;
#[cfg(feature = "gui")]
pub mod face;
mod talk;

use std::{sync::Arc, time::Duration};

pub use expert::Rules;

use crate::{
    bomb::{Action, BombState, CommandError, Module, ModuleEvent, Step, Verdict, Words},
    module_api::needy::{self, NeedyCycle},
    text::{Named, named_enum},
};

named_enum! {
    /// Clockwise.
    pub enum Position as "a position" { Up = "up", Right = "right", Down = "down", Left = "left" }
}

pub struct Knob {
    rules: Arc<Rules>,
    cycle: NeedyCycle,
    /// The index of the pattern that is lit, or will be next.
    pattern: usize,
    /// Quarter turns of the label from the top, and of the knob from the label.
    label: usize,
    turns: usize,
}

impl Knob {
    fn leds(&self) -> Option<&[String; 2]> {
        self.cycle.is_running().then(|| &self.rules.patterns[self.pattern].leds)
    }
}

impl Module for Knob {
    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        if action.pressed() != Some(0) {
            return Verdict::Ignored;
        }
        self.turns = (self.turns + 1) % 4;
        Verdict::Progress
    }

    fn is_solved(&self) -> bool {
        false
    }

    fn on_event(&mut self, event: ModuleEvent, state: &BombState) {
        self.cycle.on_event(event, state.now);
    }

    fn next_wakeup(&self) -> Option<Duration> {
        self.cycle.next_wakeup()
    }

    fn on_wakeup(&mut self, state: &BombState) -> Verdict {
        if !self.cycle.is_running() {
            self.cycle.start(state.now);
            self.label = self.cycle.rng.below(4);
            return Verdict::Progress;
        }
        let (set, right) = (Position::ALL[self.turns], self.rules.patterns[self.pattern].position);
        self.cycle.rest(state.now);
        self.pattern = self.cycle.rng.below(self.rules.patterns.len());
        if set == right {
            Verdict::Progress
        } else {
            Verdict::Strike(format!("The knob pointed {set} from its label, but the lamps asked for {right}."))
        }
    }

    fn countdown(&self, state: &BombState) -> Option<Duration> {
        self.cycle.left(state.now)
    }

    fn describe(&self, state: &BombState) -> String {
        let sight = || {
            format!(
                "lamps {} (1 is lit), knob {} from its label",
                self.rules.patterns[self.pattern].leds.join(" over "),
                Position::ALL[self.turns]
            )
        };
        needy::describe(self.countdown(state), sight)
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        let turns = match words.keyword("a command", &["rotate", "turn", "point"])? {
            "point" => (words.expect("a direction")?.parse::<Position>()? as usize + 4 - self.turns) % 4,
            _ => words.number("a number of quarter turns", 0..=99)?.into(),
        };
        words.finish().map(|()| Step::taps(vec![0; turns % 4]))
    }
}
