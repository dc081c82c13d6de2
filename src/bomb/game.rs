//! One bomb from the start of its countdown to its end.

use std::{any::Any, fmt, sync::Arc, time::Duration};

use super::{
    Action, BombState, Edgework, Mode, Module, ModuleEvent, ModuleInfo, TimeLimit, TimerReading, Verdict,
    mode::ModeClock, wakeups::Wakeups,
};
use crate::text::count;

/// A module's index in the bomb's list. It is displayed counting from 1, as players count.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slot(pub usize);

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    pub time: TimeLimit,
    /// The number of strikes at which the bomb explodes.
    pub strikes: u8,
    pub mode: Mode,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TimedAction {
    /// Real time since the countdown started.
    pub at: Duration,
    pub slot: Slot,
    pub action: Action,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Strike {
    pub slot: Slot,
    pub timer: TimerReading,
    pub cause: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Outcome {
    Defused,
    #[strum(to_string = "Out of time")]
    OutOfTime,
    #[strum(to_string = "Out of strikes")]
    OutOfStrikes,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Struck(Slot),
    Solved(Slot),
    Ended(Outcome),
}

/// An event, with its real time and what the timer showed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TimedEvent {
    pub at: Duration,
    pub timer: TimerReading,
    pub event: Event,
}

pub struct ModuleInstance {
    pub info: Arc<ModuleInfo>,
    pub module: Box<dyn Module>,
}

impl ModuleInstance {
    /// Returns the module as its concrete type, or `None` if it is of another type.
    pub fn downcast<M: Module>(&self) -> Option<&M> {
        (self.module.as_ref() as &dyn Any).downcast_ref()
    }
}

pub struct Bomb {
    edgework: Edgework,
    limits: Limits,
    modules: Vec<ModuleInstance>,
    wakeups: Wakeups,
    solvable: usize,
    solved: usize,
    clock: ModeClock,
    now: Duration,
    strikes: Vec<Strike>,
    outcome: Option<Outcome>,
    timed_events: Vec<TimedEvent>,
    /// How many of `timed_events` [`Self::take_events`] has already returned.
    events_taken: usize,
    log: Vec<TimedAction>,
}

impl Bomb {
    pub fn new(edgework: Edgework, limits: Limits, modules: Vec<ModuleInstance>) -> Self {
        let mut bomb = Self {
            edgework,
            limits,
            wakeups: Wakeups::new(modules.iter().map(|instance| instance.module.next_wakeup())),
            solvable: modules.iter().filter(|instance| instance.info.role.is_solvable()).count(),
            solved: modules.iter().filter(|instance| instance.module.is_solved()).count(),
            modules,
            clock: ModeClock::new(limits.mode, limits.time),
            now: Duration::ZERO,
            strikes: Vec::new(),
            outcome: None,
            timed_events: Vec::new(),
            events_taken: 0,
            log: Vec::new(),
        };
        bomb.end_if_defused();
        bomb
    }

    /// Advances the time to `at`, rounded down to whole milliseconds so that a saved game replays exactly. An earlier
    /// time, or any time after the end, changes nothing.
    pub fn advance_to(&mut self, at: Duration) {
        let at = Duration::new(at.as_secs(), at.subsec_millis() * 1_000_000);
        while self.outcome.is_none() {
            let due = self.next_wakeup().filter(|&(time, _)| time <= at);
            let runs_out_at = self.clock.runs_out_at();
            self.now = due.map_or(at, |(time, _)| time).min(runs_out_at).max(self.now);
            match due {
                // A bomb with only needy modules is defused by surviving until the time runs out.
                _ if self.now >= runs_out_at => {
                    self.end(if self.solvable() == 0 { Outcome::Defused } else { Outcome::OutOfTime })
                }
                Some((_, slot)) => {
                    let state = self.state();
                    let verdict = self.change_module(slot.0, |module| module.on_wakeup(&state));
                    self.apply_verdict(slot, verdict);
                    self.end_if_defused();
                }
                None => break,
            }
        }
    }

    /// Returns the next time at which a module acts by itself, and that module's slot.
    pub fn next_wakeup(&self) -> Option<(Duration, Slot)> {
        self.wakeups.first().map(|(time, index)| (time, Slot(index)))
    }

    /// Every change to a module goes through here, which keeps the wake-ups and the number of solves up to date.
    fn change_module<T>(&mut self, index: usize, change: impl FnOnce(&mut dyn Module) -> T) -> T {
        let module = self.modules[index].module.as_mut();
        self.solved -= usize::from(module.is_solved());
        let result = change(module);
        self.solved += usize::from(module.is_solved());
        self.wakeups.set(index, module.next_wakeup());
        result
    }

    /// Advances to the action's time and applies it. An action after the end, or on a slot or control that does not
    /// exist, does nothing.
    pub fn apply(&mut self, TimedAction { at, slot, action }: TimedAction) {
        self.advance_to(at);
        let state = self.state();
        if self.outcome.is_none() && slot.0 < self.modules.len() {
            self.log.push(TimedAction { at: self.now, slot, action });
            let verdict = self.change_module(slot.0, |module| module.act(action, &state));
            self.apply_verdict(slot, verdict);
            self.end_if_defused();
            // A strike may have taken the last of the time.
            self.advance_to(at);
        }
    }

    /// Returns the time at which no module will be busy any more.
    pub fn settles_at(&self) -> Duration {
        let state = self.state();
        self.modules().filter_map(|(_, instance)| instance.module.busy_until(&state)).max().unwrap_or(state.now)
    }

    /// Moves time on until no module is busy.
    pub fn settle(&mut self) {
        self.advance_to(self.settles_at());
    }

    /// Applies `action` without letting time pass.
    pub fn act(&mut self, slot: Slot, action: Action) {
        self.apply(TimedAction { at: self.now, slot, action });
    }

    fn apply_verdict(&mut self, slot: Slot, verdict: Verdict) {
        match verdict {
            Verdict::Ignored | Verdict::Progress => {}
            Verdict::Strike(cause) => {
                self.strikes.push(Strike { slot, timer: self.timer(), cause });
                self.record(Event::Struck(slot));
                self.clock.on_strike(self.now);
                self.notify_modules(ModuleEvent::Strike);
                if self.strike_limit().is_some_and(|limit| self.strikes.len() >= limit.into()) {
                    self.end(Outcome::OutOfStrikes);
                }
            }
            Verdict::Solved => {
                self.record(Event::Solved(slot));
                self.clock.on_solve(self.now, self.modules[slot.0].info.points);
                self.notify_modules(ModuleEvent::Solve);
                if self.modules[slot.0].info.gives_stage() {
                    self.notify_counted_solve();
                }
            }
        }
    }

    fn notify_modules(&mut self, event: ModuleEvent) {
        let state = self.state();
        (0..self.modules.len()).for_each(|index| self.change_module(index, |module| module.on_event(event, &state)));
    }

    fn notify_counted_solve(&mut self) {
        let state = self.state();
        for index in 0..self.modules.len() {
            if self.outcome.is_none() {
                let verdict = self.change_module(index, |module| module.on_counted_solve(&state));
                self.apply_verdict(Slot(index), verdict);
            }
        }
    }

    fn end_if_defused(&mut self) {
        if self.outcome.is_none() && self.solvable() > 0 && self.solved() == self.solvable() {
            self.end(Outcome::Defused);
        }
    }

    fn end(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
        self.record(Event::Ended(outcome));
    }

    /// Returns the events since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        let from = std::mem::replace(&mut self.events_taken, self.timed_events.len());
        self.timed_events[from..].iter().map(|timed| timed.event).collect()
    }

    pub fn timed_events(&self) -> &[TimedEvent] {
        &self.timed_events
    }

    fn record(&mut self, event: Event) {
        self.timed_events.push(TimedEvent { at: self.now, timer: self.timer(), event });
    }

    /// Returns every action so far. Applying them to the same bomb gives the same game.
    pub fn log(&self) -> &[TimedAction] {
        &self.log
    }

    pub fn edgework(&self) -> &Edgework {
        &self.edgework
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    pub fn modules(&self) -> impl ExactSizeIterator<Item = (Slot, &ModuleInstance)> {
        self.modules.iter().enumerate().map(|(index, instance)| (Slot(index), instance))
    }

    /// # Panics
    /// Panics if the slot is not one of [`Self::modules`].
    pub fn module(&self, slot: Slot) -> &ModuleInstance {
        &self.modules[slot.0]
    }

    /// Describes the timer, as in `04:10 left`, or `04:10 gone` when it counts up.
    pub fn time_in_words(&self) -> String {
        format!("{} {}", self.timer(), if self.limits.mode == Mode::Zen { "gone" } else { "left" })
    }

    /// Describes the strikes, as in `1 of 3 strikes`.
    pub fn strikes_in_words(&self) -> String {
        let struck = self.strikes.len();
        self.strike_limit()
            .map_or(count(struck, "strike"), |limit| format!("{struck} of {}", count(limit.into(), "strike")))
    }

    /// Returns the number of strikes at which the bomb explodes, or `None` if the mode has no limit.
    pub fn strike_limit(&self) -> Option<u8> {
        self.limits.mode.limits_strikes().then_some(self.limits.strikes)
    }

    /// Returns how many modules must be solved.
    pub fn solvable(&self) -> usize {
        self.solvable
    }

    /// Returns how many modules are solved.
    pub fn solved(&self) -> usize {
        self.solved
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn timer(&self) -> TimerReading {
        self.clock.reading(self.now)
    }

    /// Returns the time at which the timer will reach zero if nothing changes it.
    pub fn runs_out_at(&self) -> Duration {
        self.clock.runs_out_at()
    }

    pub fn state(&self) -> BombState {
        BombState {
            now: self.now,
            timer: self.timer(),
            strikes: if self.limits.mode == Mode::Time { 0 } else { self.strikes.len() },
        }
    }

    pub fn strikes(&self) -> &[Strike] {
        &self.strikes
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}
