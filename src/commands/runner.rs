//! Carries out the steps of one command as the bomb's time passes.

use std::{fmt, time::Duration};

use itertools::Itertools;

use crate::{
    bomb::{Action, Bomb, CommandError, Control, Slot, Step, Words},
    text::quote,
};

pub struct StepRunner {
    pub slot: Slot,
    steps: Vec<Step>,
    done: usize,
    not_before: Duration,
    /// The index of the step that caused a strike. No step after it is run.
    struck_at: Option<usize>,
}

impl StepRunner {
    pub fn new(slot: Slot, steps: Vec<Step>) -> Self {
        Self { slot, steps, done: 0, not_before: Duration::ZERO, struck_at: None }
    }

    /// Has the module in `slot` read a typed command. The module must not be busy, or it would ignore the presses.
    pub fn parse(slot: Slot, line: &str, bomb: &Bomb) -> Result<Self, CommandError> {
        let module = &bomb.module(slot).module;
        if module.is_solved() {
            return Err(CommandError::refused(&format!("!{slot}"), "is already solved"));
        }
        Ok(Self::new(slot, module.parse(Words::new(line), &bomb.state())?))
    }

    /// Runs every step that needs no waiting, and returns the time at which to continue. Returns `None` after the last
    /// step, the first strike, the solve or the end of the bomb.
    pub fn run(&mut self, bomb: &mut Bomb) -> Option<Duration> {
        while self.struck_at.is_none() && bomb.outcome().is_none() && !bomb.module(self.slot).module.is_solved() {
            let (now, strikes) = (bomb.now(), bomb.strikes().len());
            if now < self.not_before {
                return Some(self.not_before);
            }
            match *self.steps.get(self.done)? {
                Step::Press(control) => bomb.act(self.slot, Action::Press(control)),
                Step::Release(control) => bomb.act(self.slot, Action::Release(control)),
                Step::Tap(control) => {
                    bomb.act(self.slot, Action::Press(control));
                    bomb.act(self.slot, Action::Release(control));
                }
                Step::Skip(_) => {}
                Step::Wait(time) => self.not_before = now + Duration::from_millis(time.as_millis() as u64),
                Step::WaitForDigit(digit) if bomb.timer().shows_digit(digit) => {}
                Step::WaitForSeconds(seconds) if seconds.are_shown_by(bomb.timer()) => {}
                // In the last minute the timer shows hundredths of a second.
                Step::WaitForDigit(_) | Step::WaitForSeconds(_) => {
                    self.not_before = now + Duration::from_millis(if bomb.timer().is_last_minute() { 5 } else { 100 });
                    continue;
                }
                Step::Settle => self.not_before = bomb.settles_at(),
            }
            // A solve can make a boss strike, which is no fault of this command.
            self.struck_at =
                bomb.strikes()[strikes..].iter().any(|strike| strike.slot == self.slot).then_some(self.done);
            self.done += 1;
        }
        None
    }

    /// Drops the remaining steps, but for the release of whatever this command is holding down.
    pub fn cancel(&mut self) {
        let rest = self.steps.split_off(self.done);
        let is_held =
            |step: &Step| matches!(*step, Step::Release(control) if self.steps.contains(&Step::Press(control)));
        let releases: Vec<_> = rest.into_iter().filter(is_held).collect();
        self.steps.extend(releases);
        self.not_before = Duration::ZERO;
    }

    /// Returns the names of what the command has passed over so far.
    pub fn skipped(&self) -> Vec<String> {
        let skipped = |step: &Step| if let Step::Skip(name) = step { Some(name.clone()) } else { None };
        self.steps[..self.done].iter().filter_map(skipped).unique().collect()
    }

    pub fn has_struck(&self) -> bool {
        self.struck_at.is_some()
    }

    /// Returns the input that caused the strike, if the command had several inputs.
    pub fn striking_input(&self, bomb: &Bomb) -> Option<StrikingInput> {
        let tapped = |step: &Step| if let Step::Tap(control) = *step { Some(control) } else { None };
        let taps = |steps: &[Step]| steps.iter().filter_map(tapped).collect::<Vec<Control>>();
        let (made, total) = (taps(&self.steps[..=self.struck_at?]), taps(&self.steps).len());
        let name = bomb.module(self.slot).module.control_name(*made.last().filter(|_| total > 1)?)?;
        Some(StrikingInput { number: made.len(), total, name })
    }
}

/// The one input, among the several of a command, that caused a strike.
#[derive(Debug, PartialEq)]
pub struct StrikingInput {
    /// Its place in the command, counted from 1.
    number: usize,
    total: usize,
    name: String,
}

impl fmt::Display for StrikingInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, total, name } = self;
        let rest = if number < total { " The rest was not entered." } else { "" };
        write!(f, "Input {number} of {total}, {}, caused it.{rest}", quote(name))
    }
}

#[cfg(test)]
impl Bomb {
    /// Carries out `steps` at once, moving the bomb's time on for each wait.
    pub fn perform(&mut self, slot: Slot, steps: &[Step]) -> StepRunner {
        let mut runner = StepRunner::new(slot, steps.to_vec());
        while let Some(then) = runner.run(self) {
            self.advance_to(then);
        }
        runner
    }
}
