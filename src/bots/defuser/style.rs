//! What makes the bot defuser more like a person: it takes time, and it may misread a square.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::text::named_enum;

named_enum! {
    /// How long the bot takes to act on a line.
    #[derive(Default)]
    pub enum Pace as "a pace" {
        #[default]
        Instant = "instant",
        Quick = "quick",
        Steady = "steady",
        Slow = "slow",
    }
}

impl Pace {
    /// Returns the time that the bot needs for a line of so many words.
    pub fn delay(self, words: usize) -> Duration {
        let (to_react, per_word) = [(0, 0), (500, 150), (1500, 300), (3000, 500)][self as usize];
        Duration::from_millis(to_react + per_word * words as u64)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DefuserStyle {
    pub pace: Pace,
    /// The chance that the bot misreads a square, in percent.
    pub misread_percent: u8,
}

impl DefuserStyle {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

/// A square that the bot read out wrongly.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Misreading {
    /// The index of the module on the bomb.
    pub slot: usize,
    pub stage: usize,
    pub shown: String,
    pub said: String,
    /// Whether the expert had it read again while it was on show, which put it right.
    pub was_read_again: bool,
}
