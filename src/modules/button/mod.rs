//! The button: tap it, or hold it and let go on the right digit.

mod expert;
#[cfg(feature = "gui")]
pub mod face;
mod talk;

use std::{sync::Arc, time::Duration};

pub use expert::Rules;

use crate::{
    bomb::{Action, BombState, CommandError, Control, Module, Step, Verdict, Words},
    random::SeededRng,
    text::{Named, named_enum},
};

const BUTTON: Control = Control(0);
const LONGEST_TAP: Duration = Duration::from_millis(500);

named_enum! {
    pub enum Color as "a colour" { Blue = "blue", Red = "red", White = "white", Yellow = "yellow" }
}

named_enum! {
    pub enum Label as "a label" { Abort = "abort", Detonate = "detonate", Hold = "hold", Press = "press" }
}

named_enum! {
    pub enum Press as "a kind of press" { Tap = "tap", Hold = "hold" }
}

/// What is on the button itself.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Cap {
    color: Color,
    label: Label,
}

pub struct Button {
    rules: Arc<Rules>,
    cap: Cap,
    wanted: Press,
    /// The rule that asks for that press.
    reason: String,
    /// The colour that the current or the next hold shows.
    strip: Color,
    rng: SeededRng,
    down_since: Option<Duration>,
    solved: bool,
}

impl Button {
    fn lit_strip(&self, now: Duration) -> Option<Color> {
        self.down_since.filter(|&since| now - since > LONGEST_TAP).map(|_| self.strip)
    }

    fn release(&mut self, state: &BombState) -> Verdict {
        let lit = self.lit_strip(state.now);
        self.down_since = None;
        if lit.is_some() {
            self.strip = *self.rng.pick(Color::ALL);
        }
        match (self.wanted, lit) {
            (Press::Hold, None) => Verdict::Strike(format!("Tapped, but it wanted a hold: {}.", self.reason)),
            (Press::Tap, Some(_)) => Verdict::Strike(format!("Held, but it wanted a tap: {}.", self.reason)),
            (Press::Hold, Some(strip)) if !state.timer.shows_digit(self.rules.digit(strip)) => Verdict::Strike(
                format!("Let go at {}, but a {strip} strip wants a {}.", state.timer, self.rules.digit(strip)),
            ),
            _ => {
                self.solved = true;
                Verdict::Solved
            }
        }
    }
}

impl Module for Button {
    fn act(&mut self, action: Action, state: &BombState) -> Verdict {
        match (action, self.down_since) {
            (Action::Press(BUTTON), None) if !self.solved => {
                self.down_since = Some(state.now);
                Verdict::Progress
            }
            (Action::Release(BUTTON), Some(_)) => self.release(state),
            _ => Verdict::Ignored,
        }
    }

    fn is_solved(&self) -> bool {
        self.solved
    }

    fn describe(&self, state: &BombState) -> String {
        let held = self.lit_strip(state.now).map(|strip| format!("; held, and the strip is {strip}"));
        format!("{}, says {}{}", self.cap.color, self.cap.label.name().to_uppercase(), held.unwrap_or_default())
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        let command = words.keyword("a command", &["tap", "click", "hold", "release"])?;
        let steps = match (command, self.down_since) {
            ("release", Some(_)) => vec![Step::WaitForDigit(words.number("a digit", 0..=9)?), Step::Release(BUTTON)],
            ("release", None) => return Err(CommandError::refused(words.latest(), "needs a hold first")),
            (_, Some(_)) => return Err(CommandError::refused(words.latest(), "must wait: the button is being held")),
            ("hold", None) => vec![Step::Press(BUTTON), Step::Wait(LONGEST_TAP + Duration::from_millis(100))],
            (_, None) => vec![Step::Tap(BUTTON)],
        };
        words.finish().map(|()| steps)
    }
}
