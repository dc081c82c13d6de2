//! What the needy modules share: sleeping, running a countdown, and resting.

use std::time::Duration;

use crate::{
    bomb::{DealContext, ModuleEvent},
    random::SeededRng,
};

const FIRST_WAKING: Duration = Duration::from_secs(90);
pub const DEFAULT_COUNTDOWN: Duration = Duration::from_secs(40);

/// Each but the last with the moment at which it ends.
#[derive(Debug, Clone, Copy, PartialEq)]
enum State {
    Asleep(Duration),
    Running(Duration),
    Resting(Duration),
    Dead,
}

pub struct NeedyCycle {
    state: State,
    length: Duration,
    slept_through_news: bool,
    pub rng: SeededRng,
}

impl NeedyCycle {
    /// With nothing else to do on the bomb, it wakes at once.
    pub fn new(context: &DealContext, length: Duration, rng: SeededRng) -> Self {
        let is_alone = context.counted_modules() == 0;
        Self {
            state: State::Asleep(if is_alone { Duration::from_secs(1) } else { FIRST_WAKING }),
            length,
            slept_through_news: false,
            rng,
        }
    }

    pub fn next_wakeup(&self) -> Option<Duration> {
        match self.state {
            State::Asleep(until) | State::Running(until) | State::Resting(until) => Some(until),
            State::Dead => None,
        }
    }

    /// While it runs.
    pub fn left(&self, now: Duration) -> Option<Duration> {
        if let State::Running(until) = self.state { Some(until.saturating_sub(now)) } else { None }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.state, State::Running(_))
    }

    pub fn is_dead(&self) -> bool {
        self.state == State::Dead
    }

    pub fn on_event(&mut self, event: ModuleEvent, now: Duration) {
        if let State::Asleep(until) = &mut self.state
            && (std::mem::replace(&mut self.slept_through_news, true) || self.rng.chance(85, 100))
        {
            *until = (*until).min(now + Duration::from_millis(if event == ModuleEvent::Solve { 250 } else { 750 }));
        }
    }

    pub fn start(&mut self, now: Duration) {
        self.run_until(now + self.length);
    }

    pub fn run_until(&mut self, end: Duration) {
        self.state = State::Running(end);
    }

    pub fn rest(&mut self, now: Duration) {
        self.state = State::Resting(now + Duration::from_millis(10_000 + self.rng.below(30_001) as u64));
    }

    pub fn die(&mut self) {
        self.state = State::Dead;
    }
}

/// For a module's `look`.
pub fn describe(left: Option<Duration>, sight: impl FnOnce() -> String) -> String {
    left.map_or("quiet".to_owned(), |left| format!("{} s left: {}", left.as_secs(), sight()))
}
