//! A command on its way: its steps are carried out as the bomb's time passes.

use std::time::Duration;

use crate::{
    bomb::{Action, Bomb, CommandError, Control, Slot, Step, Words},
    text::quote,
};

pub struct StepRunner {
    pub slot: Slot,
    steps: Vec<Step>,
    done: usize,
    not_before: Duration,
    /// The step that caused a strike, which ends the errand.
    struck_at: Option<usize>,
}

impl StepRunner {
    pub fn new(slot: Slot, steps: Vec<Step>) -> Self {
        Self { slot, steps, done: 0, not_before: Duration::ZERO, struck_at: None }
    }

    /// For a typed command. The module must not be busy, or its presses would be swallowed.
    pub fn read(slot: Slot, words: Words, bomb: &Bomb) -> Result<Self, CommandError> {
        let module = &bomb.module(slot).module;
        if module.is_solved() {
            return Err(CommandError::refused(&format!("!{slot}"), "is already solved"));
        }
        Ok(Self::new(slot, module.parse(words, &bomb.state())?))
    }

    /// Does all that can be done without waiting, and gives the time at which to go on.
    /// `None` after the last step, the first strike, the solve or the end of the bomb.
    pub fn work(&mut self, bomb: &mut Bomb) -> Option<Duration> {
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
                Step::Wait(time) => self.not_before = now + Duration::from_millis(time.as_millis() as u64),
                Step::WaitForDigit(digit) if bomb.timer().shows_digit(digit) => {}
                // The last minute shows hundredths.
                Step::WaitForDigit(_) => {
                    return Some(now + Duration::from_millis(if bomb.timer().is_last_minute() { 5 } else { 100 }));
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

    /// Which input caused the strike, if the command had several.
    pub fn blame(&self, bomb: &Bomb) -> Option<String> {
        let tapped = |step: &Step| if let Step::Tap(control) = *step { Some(control) } else { None };
        let taps = |steps: &[Step]| steps.iter().filter_map(tapped).collect::<Vec<Control>>();
        let (made, all) = (taps(&self.steps[..=self.struck_at?]), taps(&self.steps).len());
        let name = bomb.module(self.slot).module.control_name(*made.last().filter(|_| all > 1)?)?;
        let rest = if made.len() < all { " The rest was not entered." } else { "" };
        Some(format!("Input {} of {all}, {}, caused it.{rest}", made.len(), quote(&name)))
    }
}

#[cfg(test)]
impl Bomb {
    /// Carries out `steps` at once, moving the bomb's time on for each wait.
    pub fn perform(&mut self, slot: Slot, steps: &[Step]) -> StepRunner {
        let mut runner = StepRunner::new(slot, steps.to_vec());
        while let Some(then) = runner.work(self) {
            self.advance_to(then);
        }
        runner
    }
}
