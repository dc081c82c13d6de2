//! The queue of commands to modules. Each waits until its module is ready, and then runs as the bomb's time passes.

use std::{collections::VecDeque, time::Duration};

use super::runner::{StepRunner, StrikingInput};
use crate::{
    bomb::{Action, Bomb, CommandError, Slot, Step},
    text::list,
};

/// Something that a module turns into presses.
pub enum ModuleRequest {
    /// A typed command, such as `cut 3`.
    Line(String),
    /// One of the module's keyboard shortcuts. It gets no report.
    Shortcut(char),
    /// A press or a release on the face that came while a shortcut was under way.
    Control(Action),
}

/// What came of a typed command.
#[derive(Debug, PartialEq)]
pub struct CommandReport {
    pub slot: Slot,
    pub has_struck: bool,
    /// The input that caused the strike, if the command had several.
    pub striking_input: Option<StrikingInput>,
    /// The names of what the command named but could not change.
    pub skipped: Vec<String>,
}

impl CommandReport {
    /// Returns a sentence for each way in which the command was not carried out as it was typed.
    pub fn remarks(&self) -> Vec<String> {
        let which = if self.skipped.len() == 1 { "which is" } else { "which are" };
        let skipped =
            (!self.skipped.is_empty()).then(|| format!("Skipped {}, {which} fixed.", list(&self.skipped, "and")));
        skipped.into_iter().chain(self.striking_input.as_ref().map(ToString::to_string)).collect()
    }
}

/// What the queue did when it was polled.
pub enum Progress {
    Idle,
    /// Nothing more can be done before this time of the bomb.
    WaitUntil(Duration),
    Started,
    Finished(Result<CommandReport, CommandError>),
}

#[derive(Default)]
pub struct PendingCommands {
    waiting: VecDeque<(Slot, ModuleRequest)>,
    running: Option<Running>,
}

struct Running {
    runner: StepRunner,
    wants_report: bool,
}

impl PendingCommands {
    pub fn push(&mut self, slot: Slot, request: ModuleRequest) {
        self.waiting.push_back((slot, request));
    }

    /// Breaks off the command that is running, or else drops the next one. Returns false if there was none.
    pub fn cancel(&mut self) -> bool {
        match &mut self.running {
            Some(running) => {
                running.runner.cancel();
                true
            }
            None => self.waiting.pop_front().is_some(),
        }
    }

    /// Breaks off the command that is running, and drops all others. Returns false if there was none.
    pub fn stop(&mut self) -> bool {
        let had_one = self.cancel();
        self.waiting.clear();
        had_one
    }

    /// Whether a shortcut for `slot` has not finished, so that a press on that module must wait for its turn.
    pub fn has_shortcut_for(&self, slot: Slot) -> bool {
        self.running.as_ref().is_some_and(|running| running.runner.slot == slot && !running.wants_report)
            || self.waiting.iter().any(|(other, request)| *other == slot && !matches!(request, ModuleRequest::Line(_)))
    }

    /// Works on the queue until there is something to report, without letting time pass.
    pub fn poll(&mut self, bomb: &mut Bomb) -> Progress {
        if let Some(then) = self.running.as_mut().and_then(|running| running.runner.run(bomb)) {
            return Progress::WaitUntil(then);
        }
        if let Some(Running { runner, wants_report: true }) = self.running.take() {
            let (slot, has_struck) = (runner.slot, runner.has_struck());
            // What was typed ahead for this module assumed that there would be no strike.
            self.waiting.retain(|&(other, _)| !has_struck || other != slot);
            return Progress::Finished(Ok(CommandReport {
                slot,
                has_struck,
                striking_input: runner.striking_input(bomb),
                skipped: runner.skipped(),
            }));
        }
        while let Some((slot, request)) = self.waiting.front().filter(|_| bomb.outcome().is_none()) {
            let (slot, module) = (*slot, &bomb.module(*slot).module);
            if let Some(ready) = module.busy_until(&bomb.state()) {
                return Progress::WaitUntil(ready);
            }
            let wants_report = matches!(request, ModuleRequest::Line(_));
            let runner = match *request {
                ModuleRequest::Line(ref line) => Some(StepRunner::parse(slot, line, bomb)),
                ModuleRequest::Shortcut(key) => {
                    module.shortcut(key, &bomb.state()).map(|steps| Ok(StepRunner::new(slot, steps)))
                }
                ModuleRequest::Control(action) => {
                    let step = match action {
                        Action::Press(control) => Step::Press(control),
                        Action::Release(control) => Step::Release(control),
                    };
                    Some(Ok(StepRunner::new(slot, vec![step])))
                }
            };
            self.waiting.pop_front();
            match runner {
                Some(Ok(runner)) => {
                    self.running = Some(Running { runner, wants_report });
                    return Progress::Started;
                }
                Some(Err(error)) => return Progress::Finished(Err(error)),
                None => {}
            }
        }
        Progress::Idle
    }
}
