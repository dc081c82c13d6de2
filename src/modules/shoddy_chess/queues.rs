//! The ten move queues, and the number that chooses two of them.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer};

use super::pieces::Name;
use crate::{
    dice::Dice,
    text::{Named, deserialize_text, quote, serde_as_text, words},
};

const PIECES: usize = 16;
const QUEUES: usize = 10;

/// The two digits that the module shows first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Number([u8; 2]);

impl Number {
    pub fn deal(dice: &mut Dice) -> Self {
        Self([(); 2].map(|()| dice.below(QUEUES) as u8))
    }

    /// Where White and Black start to read.
    pub fn cursors(self, swap: bool) -> [Cursor; 2] {
        let [left, right] = self.0.map(|digit| Cursor(usize::from(digit) * PIECES));
        if swap { [right, left] } else { [left, right] }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{} is not the module's number; it has exactly two digits, as in 07", quote(.0))]
pub struct NotTheNumber(String);

impl FromStr for Number {
    type Err = NotTheNumber;

    fn from_str(text: &str) -> Result<Self, NotTheNumber> {
        match *text.trim().as_bytes() {
            [left @ b'0'..=b'9', right @ b'0'..=b'9'] => Ok(Self([left - b'0', right - b'0'])),
            _ => Err(NotTheNumber(text.to_owned())),
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0[0], self.0[1])
    }
}

serde_as_text!(Number);

/// A place in the queues, read as one ring.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cursor(usize);

#[derive(Deserialize)]
pub struct Queues([Queue; QUEUES]);

impl Queues {
    /// Once round the ring from `cursor`: each name, and the cursor that stands behind it.
    pub fn read_from(&self, cursor: Cursor) -> impl Iterator<Item = (Name, Cursor)> {
        const RING: usize = QUEUES * PIECES;
        (cursor.0..cursor.0 + RING).map(|at| (self.0[at % RING / PIECES].0[at % PIECES], Cursor((at + 1) % RING)))
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Name]> {
        self.0.iter().map(|queue| queue.0.as_slice())
    }
}

/// Every piece, once.
struct Queue(Vec<Name>);

impl FromStr for Queue {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut names = Vec::new();
        for word in words(text) {
            let name = word.parse::<Name>().map_err(|error| error.to_string())?;
            if names.contains(&name) {
                return Err(format!("{name} is in this queue twice"));
            }
            names.push(name);
        }
        match Name::ALL.iter().find(|name| !names.contains(name)) {
            Some(name) => Err(format!("{name} is missing from this queue")),
            None => Ok(Self(names)),
        }
    }
}

impl<'de> Deserialize<'de> for Queue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_text(deserializer)
    }
}
