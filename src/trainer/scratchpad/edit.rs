//! The edits that a sheet is made of. Each is one step of undo, and they are what is stored.

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::{
    chess::{Color, Square},
    modules::shoddy_chess::{Coordinates, NotedGame, PossibleGames, QueueCursor, Seen, SquareCall, StartNumber},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    Number {
        number: StartNumber,
        swap: bool,
    },
    /// Writes the square of a stage, which may be the next one, and leaves the board alone.
    Note {
        stage: usize,
        call: SquareCall,
    },
    /// Changes the list, and the moves that were made by hand with it.
    Splice(Splice),
    /// Moves a piece, moves its side's cursor past it, and notes the square unless the list is ahead of the board.
    Move(#[serde(with = "As::<DisplayFromStr>")] Square, #[serde(with = "As::<DisplayFromStr>")] Square),
    /// Changes the square on which the last move ends.
    Amend(#[serde(with = "As::<DisplayFromStr>")] Square),
    Remove(#[serde(with = "As::<DisplayFromStr>")] Square),
    Cursor(#[serde(with = "As::<DisplayFromStr>")] Color, QueueCursor),
    /// Starts afresh with this list, and plays `path` by the rules.
    Rewrite {
        heard: NotedGame,
        path: Coordinates,
    },
    /// Changes the list, and plays it by the rules. It comes only after a `Rewrite` or another `Follow`.
    Follow {
        number: StartNumber,
        swap: bool,
        #[serde(flatten)]
        splice: Splice,
    },
    Clear,
}

/// A change to the list of squares: from `stage` on, so many are removed, and `calls` take their place.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Splice {
    pub stage: usize,
    pub removes: usize,
    pub calls: Vec<SquareCall>,
}

impl Splice {
    /// Returns the shortest one that turns `old` into `new`.
    pub fn between(old: &[SquareCall], new: &[SquareCall]) -> Self {
        let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let (old, new) = (&old[start..], &new[start..]);
        let end = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
        Self { stage: start + 1, removes: old.len() - end, calls: new[..new.len() - end].to_vec() }
    }

    /// Changes `notes`, and returns false if they have no such stages.
    pub fn apply(&self, notes: &mut Vec<SquareCall>) -> bool {
        let range = self.stage.checked_sub(1).map(|start| start..start.saturating_add(self.removes));
        let range = range.filter(|range| range.end <= notes.len());
        range.map(|range| drop(notes.splice(range, self.calls.iter().copied()))).is_some()
    }
}

impl Edit {
    /// Makes the edit that plays a game that fits the list, or if there is none, the list up to its first gap.
    pub fn following(heard: NotedGame, possible: Option<&PossibleGames>) -> Self {
        let known = || Coordinates(heard.coordinates.iter().map_while(|call| call.0).collect());
        let path = possible.map_or_else(known, |possible| possible.example.coordinates.clone());
        Self::Rewrite { heard, path }
    }

    pub fn whole_game(seen: &Seen) -> Self {
        Self::Rewrite { heard: seen.into(), path: seen.coordinates.clone() }
    }

    /// Returns how many squares the edit holds in lists.
    pub(super) fn listed_squares(&self) -> usize {
        match self {
            Self::Rewrite { heard, path } => heard.coordinates.len() + path.0.len(),
            Self::Splice(splice) | Self::Follow { splice, .. } => splice.calls.len(),
            _ => 0,
        }
    }
}
