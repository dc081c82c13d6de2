//! Capacitor Discharge, a needy module: hold a lever now and then, or it bursts.

mod expert;
#[cfg(feature = "gui")]
pub mod face;
mod talk;

use std::time::Duration;

pub use expert::Rules;

use crate::{
    bomb::{Action, BombState, CommandError, Control, Module, ModuleEvent, Step, Verdict, Words},
    module_api::needy::{self, NeedyCycle},
};

const LEVER: Control = Control(0);

pub struct Capacitor {
    rules: Rules,
    cycle: NeedyCycle,
    /// Since when the lever has been discharging it.
    held_since: Option<Duration>,
}

impl Module for Capacitor {
    fn act(&mut self, action: Action, state: &BombState) -> Verdict {
        match (action, self.countdown(state)) {
            (Action::Press(LEVER), _) if self.held_since.is_none() => self.held_since = Some(state.now),
            (Action::Release(LEVER), left) => {
                self.held_since = None;
                if let Some(left) = left {
                    self.cycle.run_until(state.now + left);
                }
            }
            _ => return Verdict::Ignored,
        }
        Verdict::Progress
    }

    fn is_solved(&self) -> bool {
        false
    }

    fn on_event(&mut self, event: ModuleEvent, state: &BombState) {
        self.cycle.on_event(event, state.now);
    }

    fn next_wakeup(&self) -> Option<Duration> {
        self.cycle.next_wakeup().filter(|_| self.held_since.is_none() || !self.cycle.is_running())
    }

    fn on_wakeup(&mut self, state: &BombState) -> Verdict {
        if self.cycle.is_running() {
            self.cycle.die();
            return Verdict::Strike("The capacitor was not discharged in time, and burst.".to_owned());
        }
        self.cycle.start(state.now);
        self.held_since = self.held_since.and(Some(state.now));
        Verdict::Progress
    }

    fn countdown(&self, state: &BombState) -> Option<Duration> {
        let since = self.held_since.unwrap_or(state.now);
        Some(
            (self.cycle.left(since)? + (state.now - since) * self.rules.recovery.get().into()).min(self.rules.length()),
        )
    }

    fn describe(&self, state: &BombState) -> String {
        if self.cycle.is_dead() {
            "burst".to_owned()
        } else {
            needy::describe(self.countdown(state), || "charging".to_owned())
        }
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["hold"])?;
        let word = words.expect("a number of seconds")?;
        let seconds = word.parse::<f64>().ok().filter(|seconds| (0.0..=60.0).contains(seconds));
        let time = Duration::from_secs_f64(
            seconds.ok_or_else(|| CommandError::refused(word, "is not a number of seconds up to 60"))?,
        );
        words.finish().map(|()| vec![Step::Press(LEVER), Step::Wait(time), Step::Release(LEVER)])
    }
}
