//! Capacitor Discharge, a needy module: hold a lever now and then, or it bursts.

mod expert;
#[cfg(feature = "gui")]
pub mod face;
mod talk;

use std::time::Duration;

pub use expert::Rules;

use crate::{
    bomb::{Action, CommandError, Control, Facts, Module, News, Step, Verdict, Words},
    module_api::needy::{self, Shift},
};

const LEVER: Control = Control(0);

pub struct Capacitor {
    rules: Rules,
    shift: Shift,
    /// Since when the lever has been discharging it.
    held_since: Option<Duration>,
}

impl Module for Capacitor {
    fn act(&mut self, action: Action, facts: &Facts) -> Verdict {
        match (action, self.countdown(facts)) {
            (Action::Press(LEVER), _) if self.held_since.is_none() => self.held_since = Some(facts.now),
            (Action::Release(LEVER), left) => {
                self.held_since = None;
                if let Some(left) = left {
                    self.shift.run_until(facts.now + left);
                }
            }
            _ => return Verdict::Ignored,
        }
        Verdict::Progress
    }

    fn is_solved(&self) -> bool {
        false
    }

    fn hear(&mut self, news: News, facts: &Facts) {
        self.shift.hear(news, facts.now);
    }

    fn alarm(&self) -> Option<Duration> {
        self.shift.alarm().filter(|_| self.held_since.is_none() || !self.shift.is_running())
    }

    fn ring(&mut self, facts: &Facts) -> Verdict {
        if self.shift.is_running() {
            self.shift.die();
            return Verdict::Strike("The capacitor was not discharged in time, and burst.".to_owned());
        }
        self.shift.start(facts.now);
        self.held_since = self.held_since.and(Some(facts.now));
        Verdict::Progress
    }

    fn countdown(&self, facts: &Facts) -> Option<Duration> {
        let since = self.held_since.unwrap_or(facts.now);
        Some(
            (self.shift.left(since)? + (facts.now - since) * self.rules.recovery.get().into()).min(self.rules.length()),
        )
    }

    fn look(&self, facts: &Facts) -> String {
        if self.shift.is_dead() {
            "burst".to_owned()
        } else {
            needy::describe(self.countdown(facts), || "charging".to_owned())
        }
    }

    fn parse(&self, mut words: Words, _: &Facts) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["hold"])?;
        let word = words.expect("a number of seconds")?;
        let seconds = word.parse::<f64>().ok().filter(|seconds| (0.0..=60.0).contains(seconds));
        let time = Duration::from_secs_f64(
            seconds.ok_or_else(|| CommandError::refused(word, "is not a number of seconds up to 60"))?,
        );
        words.finish().map(|()| vec![Step::Press(LEVER), Step::Wait(time), Step::Release(LEVER)])
    }
}
