//! What needy modules share: they sleep at first, and then alternate between a countdown and a rest.

use std::time::Duration;

use super::{face::Layout, puzzle::Puzzle};
use crate::{
    bomb::{Action, BombState, CommandError, DealContext, ModuleEvent, Step, Verdict, Words},
    random::SeededRng,
};

pub const DEFAULT_COUNTDOWN: Duration = Duration::from_secs(40);
const INITIAL_SLEEP: Duration = Duration::from_secs(90);

/// What one kind of needy module asks of the defuser. [`Needy`] makes a [`Puzzle`] of it.
pub trait NeedyTask: Sized + Send + Sync + 'static {
    /// What text mode says once [`NeedyCycle::stop`] has been called.
    const STOPPED_DESCRIPTION: &str = "broken";

    fn layout(&self, face: &mut Layout<Needy<Self>>);

    fn act(&mut self, action: Action, cycle: &mut NeedyCycle, now: Duration) -> Verdict;

    /// Is called when a countdown has started.
    fn on_start(&mut self, _cycle: &mut NeedyCycle, _now: Duration) {}

    /// Is called at [`Self::deadline`]. It must move the deadline on, usually with [`NeedyCycle::rest`].
    fn on_deadline(&mut self, cycle: &mut NeedyCycle, now: Duration) -> Verdict;

    /// Says what the defuser sees during a countdown.
    fn describe(&self, now: Duration) -> String;

    fn parse(&self, words: Words) -> Result<Vec<Step>, CommandError>;

    /// Returns when the task is next judged, given the `end` of the running countdown.
    fn deadline(&self, end: Duration) -> Option<Duration> {
        Some(end)
    }

    /// Returns what the countdown shows, given its `end`.
    fn time_left(&self, end: Duration, now: Duration) -> Duration {
        end.saturating_sub(now)
    }

    fn busy_until(&self, _now: Duration) -> Option<Duration> {
        None
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Phase {
    Asleep { until: Duration },
    Running { until: Duration },
    Resting { until: Duration },
    Stopped,
}

/// The timing of a needy module.
pub struct NeedyCycle {
    phase: Phase,
    countdown: Duration,
    has_slept_through_event: bool,
    /// The module's random stream, which its task draws from too.
    pub rng: SeededRng,
}

impl NeedyCycle {
    /// Returns the end of the countdown, if one is running.
    pub fn end(&self) -> Option<Duration> {
        if let Phase::Running { until } = self.phase { Some(until) } else { None }
    }

    pub fn is_running(&self) -> bool {
        self.end().is_some()
    }

    pub fn is_stopped(&self) -> bool {
        self.phase == Phase::Stopped
    }

    pub fn run_until(&mut self, until: Duration) {
        self.phase = Phase::Running { until };
    }

    /// Ends the countdown. The next one starts in 10 to 40 seconds.
    pub fn rest(&mut self, now: Duration) {
        self.phase = Phase::Resting { until: now + Duration::from_millis(10_000 + self.rng.below(30_001) as u64) };
    }

    /// Ends the countdown for the rest of the game.
    pub fn stop(&mut self) {
        self.phase = Phase::Stopped;
    }
}

/// A needy module.
pub struct Needy<T> {
    pub task: T,
    pub cycle: NeedyCycle,
}

impl<T> Needy<T> {
    /// The module starts asleep, but wakes after a second on a bomb with nothing to solve.
    pub fn new(task: T, countdown: Duration, context: &DealContext, rng: SeededRng) -> Self {
        let until = if context.counted_modules() == 0 { Duration::from_secs(1) } else { INITIAL_SLEEP };
        let cycle = NeedyCycle { phase: Phase::Asleep { until }, countdown, has_slept_through_event: false, rng };
        Self { task, cycle }
    }
}

impl<T: NeedyTask> Puzzle for Needy<T> {
    fn layout(&self, face: &mut Layout<Self>) {
        self.task.layout(face);
    }

    fn act(&mut self, action: Action, state: &BombState) -> Verdict {
        self.task.act(action, &mut self.cycle, state.now)
    }

    fn is_solved(&self) -> bool {
        false
    }

    fn describe(&self, state: &BombState) -> String {
        match self.countdown(state) {
            Some(left) => format!("{} s left: {}", left.as_secs(), self.task.describe(state.now)),
            None if self.cycle.is_stopped() => T::STOPPED_DESCRIPTION.to_owned(),
            None => "quiet".to_owned(),
        }
    }

    fn parse(&self, words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        self.task.parse(words)
    }

    fn busy_until(&self, state: &BombState) -> Option<Duration> {
        self.task.busy_until(state.now)
    }

    /// The first solve or strike on the bomb usually wakes the module, and the second always does.
    fn on_event(&mut self, event: ModuleEvent, state: &BombState) {
        let cycle = &mut self.cycle;
        if let Phase::Asleep { until } = &mut cycle.phase
            && (std::mem::replace(&mut cycle.has_slept_through_event, true) || cycle.rng.chance(85, 100))
        {
            let delay = Duration::from_millis(if event == ModuleEvent::Solve { 250 } else { 750 });
            *until = (*until).min(state.now + delay);
        }
    }

    fn next_wakeup(&self) -> Option<Duration> {
        match self.cycle.phase {
            Phase::Asleep { until } | Phase::Resting { until } => Some(until),
            Phase::Running { until } => self.task.deadline(until),
            Phase::Stopped => None,
        }
    }

    fn on_wakeup(&mut self, state: &BombState) -> Verdict {
        if self.cycle.is_running() {
            return self.task.on_deadline(&mut self.cycle, state.now);
        }
        self.cycle.run_until(state.now + self.cycle.countdown);
        self.task.on_start(&mut self.cycle, state.now);
        Verdict::Progress
    }

    fn countdown(&self, state: &BombState) -> Option<Duration> {
        self.cycle.end().map(|end| self.task.time_left(end, state.now))
    }
}
