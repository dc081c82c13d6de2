//! The countdown, which runs faster after each strike.

use std::{fmt, str::FromStr, time::Duration};

use crate::text::quote;

/// The time on a bomb at the start: whole seconds, from one up to just under 100 hours.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde_with::DeserializeFromStr)]
pub struct TimeLimit(u32);

impl TimeLimit {
    pub const MAX: Self = Self(100 * 3600 - 1);

    pub fn from_seconds(seconds: u64) -> Option<Self> {
        u32::try_from(seconds).ok().filter(|seconds| (1..=Self::MAX.0).contains(seconds)).map(Self)
    }

    pub fn seconds(self) -> u32 {
        self.0
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a time limit; write M:SS or H:MM:SS, from 0:01 to 99:59:59", quote(.0))]
pub struct NotATimeLimit(String);

impl FromStr for TimeLimit {
    type Err = NotATimeLimit;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts: Option<Vec<u32>> = text.trim().split(':').map(|part| part.parse().ok()).collect();
        parts
            .filter(|parts| (2..=3).contains(&parts.len()) && parts[1..].iter().all(|&part| part < 60))
            .and_then(|parts| Self::from_seconds(parts.iter().fold(0, |total, &part| total * 60 + u64::from(part))))
            .ok_or_else(|| NotATimeLimit(text.to_owned()))
    }
}

impl fmt::Display for TimeLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

/// The time left, as the timer shows it: `05:00`, and `09.37` under a minute.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TimerReading(pub Duration);

impl TimerReading {
    pub fn shows_digit(self, digit: u8) -> bool {
        self.to_string().contains(char::from(b'0' + digit))
    }

    pub fn is_last_minute(self) -> bool {
        self.0.as_secs() < 60
    }
}

/// Some of the sixty seconds of a minute.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seconds(u64);

impl Seconds {
    pub fn are_shown_by(self, timer: TimerReading) -> bool {
        self.0 >> (timer.0.as_secs() % 60) & 1 == 1
    }
}

impl FromIterator<u8> for Seconds {
    fn from_iter<I: IntoIterator<Item = u8>>(seconds: I) -> Self {
        Self(seconds.into_iter().fold(0, |bits, second| bits | 1 << second))
    }
}

impl fmt::Display for TimerReading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.0.as_secs();
        if self.is_last_minute() {
            write!(f, "{seconds:02}.{:02}", self.0.subsec_millis() / 10)
        } else {
            write!(f, "{:02}:{:02}", seconds / 60, seconds % 60)
        }
    }
}

/// A countdown that counts from its last change, so that its reading does not depend on how often it is read.
pub(super) struct Clock {
    start: Duration,
    left_at_start: Duration,
    /// The timer's speed, in quarter seconds per real second.
    speed: u32,
}

const NORMAL_SPEED: u32 = 4;
const MAX_SPEED: u32 = 8;

impl Clock {
    pub fn new(limit: TimeLimit) -> Self {
        Self { start: Duration::ZERO, left_at_start: Duration::from_secs(limit.0.into()), speed: NORMAL_SPEED }
    }

    pub fn left(&self, now: Duration) -> Duration {
        self.left_at_start.saturating_sub((now - self.start) * self.speed / NORMAL_SPEED)
    }

    pub fn set(&mut self, now: Duration, left: Duration) {
        (self.start, self.left_at_start) = (now, left);
    }

    /// Returns the first whole millisecond at which no time is left.
    pub fn runs_out_at(&self) -> Duration {
        let millis = (self.left_at_start * NORMAL_SPEED).as_nanos().div_ceil(u128::from(self.speed) * 1_000_000);
        self.start + Duration::from_millis(millis as u64)
    }

    pub fn speed_up(&mut self, now: Duration) {
        *self = Self { start: now, left_at_start: self.left(now), speed: MAX_SPEED.min(self.speed + 1) };
    }
}
