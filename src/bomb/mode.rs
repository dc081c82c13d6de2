//! What strikes and solves do to the clock.

use std::time::Duration;

use super::{TimeLimit, TimerReading, clock::Clock};
use crate::text::named_enum;

named_enum! {
    pub enum Mode as "a mode" { Normal = "normal", Zen = "zen", Time = "time", Steady = "steady" }
}

impl Mode {
    pub fn purpose(self) -> &'static str {
        match self {
            Self::Normal => "Each strike speeds up the clock, and the last one sets the bomb off.",
            Self::Zen => "The clock counts up, and the bomb never explodes.",
            Self::Time => "Solves add time and strikes take some away. Only the clock can set it off.",
            Self::Steady => "The clock keeps its speed, but each strike takes two minutes off it.",
        }
    }

    pub fn limits_strikes(self) -> bool {
        matches!(self, Self::Normal | Self::Steady)
    }
}

/// The countdown, with the effects that the mode gives to strikes and solves.
pub(super) struct ModeClock {
    mode: Mode,
    clock: Clock,
    /// The seconds that a point is worth in time mode before the bonus, in tenths.
    multiplier: u32,
}

impl ModeClock {
    pub fn new(mode: Mode, limit: TimeLimit) -> Self {
        Self { mode, clock: Clock::new(if mode == Mode::Zen { TimeLimit::MAX } else { limit }), multiplier: 90 }
    }

    pub fn reading(&self, now: Duration) -> TimerReading {
        let left = self.clock.left(now);
        TimerReading(if self.mode == Mode::Zen {
            Duration::from_secs(TimeLimit::MAX.seconds().into()) - left
        } else {
            left
        })
    }

    pub fn runs_out_at(&self) -> Duration {
        self.clock.runs_out_at()
    }

    pub fn on_strike(&mut self, now: Duration) {
        let left = self.clock.left(now);
        match self.mode {
            Mode::Normal | Mode::Zen => self.clock.speed_up(now),
            Mode::Steady => self.clock.set(now, left.saturating_sub(Duration::from_secs(120))),
            Mode::Time => {
                self.clock.set(now, left.saturating_sub((left / 5).max(Duration::from_secs(15))));
                self.multiplier = (self.multiplier - 10).max(40);
            }
        }
    }

    pub fn on_solve(&mut self, now: Duration, points: u8) {
        if self.mode == Mode::Time {
            let gain = Duration::from_millis(130) * u32::from(points) * self.multiplier.min(120);
            self.clock.set(now, self.clock.left(now) + gain.max(Duration::from_secs(20)));
            self.multiplier += 1;
        }
    }
}
