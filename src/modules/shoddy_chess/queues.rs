//! The ten move queues, and the number that chooses two of them.

use std::{fmt, str::FromStr, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize};

use super::pieces::PieceName;
use crate::{
    random::SeededRng,
    text::{Named, deserialize_text, quote, serde_as_text, words},
};

pub const PIECES: usize = 16;
const QUEUES: usize = 10;
const RING: usize = QUEUES * PIECES;

/// The two digits that the module shows first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct StartNumber([u8; 2]);

impl StartNumber {
    pub fn deal(rng: &mut SeededRng) -> Self {
        Self([(); 2].map(|()| rng.below(QUEUES) as u8))
    }

    /// The numbers that differ from this one in one digit.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        let [left, right] = self.0;
        (0..QUEUES as u8)
            .flat_map(move |digit| [Self([digit, right]), Self([left, digit])])
            .filter(move |&other| other != self)
    }

    /// Where White and Black start to read.
    pub fn cursors(self, swap: bool) -> [QueueCursor; 2] {
        let [left, right] = self.0.map(|digit| QueueCursor(usize::from(digit) * PIECES));
        if swap { [right, left] } else { [left, right] }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{} is not the module's number; it has exactly two digits, as in 07", quote(.0))]
pub struct NotTheNumber(String);

impl FromStr for StartNumber {
    type Err = NotTheNumber;

    fn from_str(text: &str) -> Result<Self, NotTheNumber> {
        match *text.trim().as_bytes() {
            [left @ b'0'..=b'9', right @ b'0'..=b'9'] => Ok(Self([left - b'0', right - b'0'])),
            _ => Err(NotTheNumber(text.to_owned())),
        }
    }
}

impl fmt::Display for StartNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0[0], self.0[1])
    }
}

serde_as_text!(StartNumber);

/// A place in the queues, read as one ring.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct QueueCursor(usize);

impl From<u8> for QueueCursor {
    fn from(place: u8) -> Self {
        Self(usize::from(place) % RING)
    }
}

impl QueueCursor {
    pub fn queue(self) -> usize {
        self.0 / PIECES
    }

    /// Counted from 0 at the start of its queue.
    pub fn place(self) -> usize {
        self.0 % PIECES
    }

    pub fn start_of_queue(self) -> Self {
        Self(self.0 - self.place())
    }

    pub fn next(self) -> Self {
        Self((self.0 + 1) % RING)
    }
}

/// Cheap to clone.
#[derive(Clone, Deserialize)]
#[serde(from = "[Queue; QUEUES]")]
pub struct Queues(Arc<[Queue; QUEUES]>);

impl From<[Queue; QUEUES]> for Queues {
    fn from(queues: [Queue; QUEUES]) -> Self {
        Self(Arc::new(queues))
    }
}

impl Queues {
    /// Once round the ring from `cursor`: each name, and where it stands.
    pub fn read_from(&self, cursor: QueueCursor) -> impl Iterator<Item = (PieceName, QueueCursor)> {
        (cursor.0..cursor.0 + RING).map(|at| (self.0[at % RING / PIECES].0[at % PIECES], QueueCursor(at % RING)))
    }

    /// Where `name` next comes up.
    pub fn find(&self, name: PieceName, from: QueueCursor) -> QueueCursor {
        self.read_from(from).find(|&(read, _)| read == name).map_or(from, |(_, at)| at)
    }

    /// Tells one set of queues from another.
    pub fn fingerprint(&self) -> u32 {
        let names: Vec<u8> = self.iter().flatten().map(|&name| name as u8).collect();
        crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&names)
    }

    pub fn iter(&self) -> impl Iterator<Item = &[PieceName]> {
        self.0.iter().map(|queue| queue.0.as_slice())
    }
}

/// Every piece, once.
struct Queue(Vec<PieceName>);

impl FromStr for Queue {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut names = Vec::new();
        for word in words(text) {
            let name = word.parse::<PieceName>().map_err(|error| error.to_string())?;
            if names.contains(&name) {
                return Err(format!("{name} is in this queue twice"));
            }
            names.push(name);
        }
        match PieceName::ALL.iter().find(|name| !names.contains(name)) {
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
