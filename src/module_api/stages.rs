//! Progress through a module with several stages.

use std::time::Duration;

use crate::bomb::{BombState, Verdict};

/// Counts the stages that are done, and times the pause in which the face changes and takes no input.
pub struct Stages {
    total: usize,
    passed: usize,
    pause: Duration,
    paused_until: Duration,
}

impl Stages {
    pub fn new(total: usize, pause: Duration) -> Self {
        Self { total, passed: 0, pause, paused_until: Duration::ZERO }
    }

    pub fn passed(&self) -> usize {
        self.passed
    }

    /// Returns the index of the stage on show. The last stage stays on show once it is passed.
    pub fn current(&self) -> usize {
        self.passed.min(self.total - 1)
    }

    pub fn are_done(&self) -> bool {
        self.passed == self.total
    }

    pub fn is_paused(&self, state: &BombState) -> bool {
        state.now < self.paused_until
    }

    pub fn accepts_input(&self, state: &BombState) -> bool {
        !self.are_done() && !self.is_paused(state)
    }

    /// Returns the end of the pause, if there is a pause now.
    pub fn busy_until(&self, state: &BombState) -> Option<Duration> {
        self.is_paused(state).then_some(self.paused_until)
    }

    pub fn pause(&mut self, state: &BombState) {
        self.paused_until = state.now + self.pause;
    }

    /// Passes the current stage, and pauses if another follows.
    pub fn pass(&mut self, state: &BombState) -> Verdict {
        self.passed += 1;
        if !self.are_done() {
            self.pause(state);
        }
        Verdict::solved_if(self.are_done())
    }

    /// Goes back to the first stage, after a pause.
    pub fn restart(&mut self, state: &BombState) {
        self.passed = 0;
        self.pause(state);
    }
}
