//! The ten move queues, and the number that chooses two of them.

use std::{fmt, str::FromStr, sync::Arc};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::pieces::PieceName;
use crate::{
    random::SeededRng,
    text::{Named, UnknownWord, quote, words},
};

pub const PIECES: usize = 16;
const QUEUES: usize = 10;
const RING: usize = QUEUES * PIECES;

/// The two digits that the module shows first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, SerializeDisplay, DeserializeFromStr)]
pub struct StartNumber([u8; 2]);

impl StartNumber {
    pub(super) fn from_digits(digits: [u8; 2]) -> Self {
        Self(digits.map(|digit| digit % QUEUES as u8))
    }

    pub fn deal(rng: &mut SeededRng) -> Self {
        Self([(); 2].map(|()| rng.below(QUEUES) as u8))
    }

    /// Returns the numbers that differ from this one in one digit.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        let [left, right] = self.0;
        (0..QUEUES as u8)
            .flat_map(move |digit| [Self([digit, right]), Self([left, digit])])
            .filter(move |&other| other != self)
    }

    /// Returns where White and Black start to read.
    pub fn cursors(self, swap: bool) -> [QueueCursor; 2] {
        let [left, right] = self.0.map(|digit| QueueCursor(usize::from(digit) * PIECES));
        if swap { [right, left] } else { [left, right] }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{} is not the module's number; it has exactly two digits, as in 07", quote(.0))]
pub struct ParseStartNumberError(String);

impl FromStr for StartNumber {
    type Err = ParseStartNumberError;

    fn from_str(text: &str) -> Result<Self, ParseStartNumberError> {
        match *text.trim().as_bytes() {
            [left @ b'0'..=b'9', right @ b'0'..=b'9'] => Ok(Self([left - b'0', right - b'0'])),
            _ => Err(ParseStartNumberError(text.to_owned())),
        }
    }
}

impl fmt::Display for StartNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0[0], self.0[1])
    }
}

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

    /// Returns the index within its queue.
    pub fn place(self) -> usize {
        self.0 % PIECES
    }

    pub fn start_of_queue(self) -> Self {
        Self(self.0 - self.place())
    }

    pub fn previous(self) -> Self {
        Self((self.0 + RING - 1) % RING)
    }

    pub fn next(self) -> Self {
        Self((self.0 + 1) % RING)
    }
}

/// All ten queues. They are cheap to clone.
#[derive(Clone, Deserialize)]
#[serde(from = "[Queue; QUEUES]")]
pub struct Queues(Arc<[Queue; QUEUES]>);

impl From<[Queue; QUEUES]> for Queues {
    fn from(queues: [Queue; QUEUES]) -> Self {
        Self(Arc::new(queues))
    }
}

impl Queues {
    /// Returns each name and its place, once round the ring from `cursor`.
    pub fn read_from(&self, cursor: QueueCursor) -> impl Iterator<Item = (PieceName, QueueCursor)> {
        (cursor.0..cursor.0 + RING).map(|at| (self.0[at % RING / PIECES].0[at % PIECES], QueueCursor(at % RING)))
    }

    /// Returns where `name` next comes up.
    pub fn find(&self, name: PieceName, from: QueueCursor) -> QueueCursor {
        self.read_from(from).find(|&(read, _)| read == name).map_or(from, |(_, at)| at)
    }

    /// Returns a checksum that tells one set of queues from another.
    pub fn fingerprint(&self) -> u32 {
        let names: Vec<u8> = self.iter().flatten().map(|&name| name as u8).collect();
        crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&names)
    }

    pub fn iter(&self) -> impl Iterator<Item = &[PieceName]> {
        self.0.iter().map(|queue| queue.0.as_slice())
    }
}

/// One queue, which names every piece once.
#[derive(DeserializeFromStr)]
struct Queue(Vec<PieceName>);

#[derive(Debug, thiserror::Error)]
enum QueueError {
    #[error(transparent)]
    UnknownPiece(#[from] UnknownWord),
    #[error("{0} is in this queue twice")]
    Duplicate(PieceName),
    #[error("{0} is missing from this queue")]
    Missing(PieceName),
}

impl FromStr for Queue {
    type Err = QueueError;

    fn from_str(text: &str) -> Result<Self, QueueError> {
        let names = words(text).map(str::parse).collect::<Result<Vec<PieceName>, _>>()?;
        if let Some(&name) = names.iter().duplicates().next() {
            return Err(QueueError::Duplicate(name));
        }
        match PieceName::ALL.iter().find(|name| !names.contains(name)) {
            Some(&name) => Err(QueueError::Missing(name)),
            None => Ok(Self(names)),
        }
    }
}
