//! The smallest changes that make an impossible game possible, likeliest first.

use std::fmt;

use super::{
    game::Game,
    noted::{NotedGame, SquareCall},
    queues::StartNumber,
    rules::Rules,
};
use crate::{
    chess::{File, Square},
    text::join,
};

const MAX_CHANGES: usize = 3;
const MAX_REPAIRS: usize = 10;
/// How many moves are tried for each number of changes.
const MAX_STEPS: usize = 150_000;

/// One correction. Its stages are counted as they were written down.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Change {
    Swap(bool),
    Number { heard: StartNumber, actual: StartNumber },
    Misheard { stage: usize, heard: Square, actual: Square },
    LeftOut { before: usize, square: Square },
    SaidTwice { stage: usize },
}

impl Change {
    /// Returns a higher cost for a rarer mistake. The costs of several changes add up.
    fn cost(self) -> u32 {
        use File::*;
        let sound_alike = |a: File, b: File| {
            [&[B, C, D, E, G][..], &[A, H]].iter().any(|group| group.contains(&a) && group.contains(&b))
        };
        match self {
            Self::Swap(true) | Self::SaidTwice { .. } => 1,
            Self::Misheard { heard, actual, .. } if heard.rank() == actual.rank() => {
                if sound_alike(heard.file(), actual.file()) { 2 } else { 4 }
            }
            Self::Swap(false) => 3,
            Self::Misheard { heard, actual, .. } if heard.file() == actual.file() => 5,
            Self::LeftOut { .. } => 6,
            Self::Number { .. } => 7,
            Self::Misheard { .. } => 9,
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Swap(true) => write!(f, "the digits are swapped by a chess module"),
            Self::Swap(false) => write!(f, "the digits are not swapped"),
            Self::Number { heard, actual } => write!(f, "the number is {actual}, not {heard}"),
            Self::Misheard { stage, heard, actual } => write!(f, "stage {stage} is {actual}, not {heard}"),
            Self::LeftOut { before, square } => write!(f, "{square} was left out before stage {before}"),
            Self::SaidTwice { stage } => write!(f, "stage {stage} was said twice"),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Repair {
    changes: Vec<Change>,
    /// The game with the changes made.
    pub repaired: NotedGame,
}

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&join(&self.changes, ", and "))
    }
}

struct Search<'a> {
    calls: &'a [SquareCall],
    trusted: usize,
    max_changes: usize,
    steps: usize,
    draft: Repair,
    found: Vec<Repair>,
}

impl Rules {
    /// Finds the likeliest repairs. They keep the first `trusted` stages, and the number too unless `trusted` is 0.
    pub fn repairs(&self, heard: &NotedGame, trusted: usize) -> Vec<Repair> {
        let NotedGame { number, swap, .. } = *heard;
        let mut openings = vec![(number, swap, None)];
        if trusted == 0 {
            openings.push((number, !swap, Some(Change::Swap(!swap))));
            openings.extend(
                number.neighbours().map(|actual| (actual, swap, Some(Change::Number { heard: number, actual }))),
            );
        }
        let with_changes = |max_changes| {
            let draft = Repair { changes: Vec::new(), repaired: heard.clone() };
            let mut search =
                Search { calls: &heard.coordinates, trusted, max_changes, steps: 0, draft, found: Vec::new() };
            for &(number, swap, change) in &openings {
                search.draft = Repair {
                    changes: Vec::from_iter(change),
                    repaired: NotedGame { number, swap, coordinates: Vec::new() },
                };
                search.search(&self.start(number, swap), 0);
            }
            Some(search.found).filter(|found| !found.is_empty())
        };
        let mut repairs = (1..=MAX_CHANGES).find_map(with_changes).unwrap_or_default();
        // The search finds late changes first, and those are likelier because most mistakes show at once.
        // A stable sort keeps that order among repairs of equal cost.
        repairs.sort_by_key(|repair| repair.changes.iter().map(|change| change.cost()).sum::<u32>());
        repairs.truncate(MAX_REPAIRS);
        repairs
    }
}

impl Search<'_> {
    /// Searches on from `game`, with the call at `index` as the next one to account for.
    fn search(&mut self, game: &Game, index: usize) {
        self.steps += 1;
        if self.steps > MAX_STEPS {
            return;
        }
        let Some(&call) = self.calls.get(index) else {
            if !self.found.iter().any(|repair| repair.repaired == self.draft.repaired) {
                self.found.push(self.draft.clone());
            }
            return;
        };
        let stage = index + 1;
        let may_change = self.draft.changes.len() < self.max_changes && index >= self.trusted;
        let turn = game.turn();
        let options = || turn.iter().flat_map(|turn| turn.moves.iter().map(move |&mv| (turn, mv)));
        let after = |turn, mv| {
            let mut next = game.clone();
            next.play(turn, mv);
            next
        };

        for (turn, mv) in options().filter(|(_, mv)| call.0.is_none_or(|heard| heard == mv.to)) {
            self.descend(None, Some(call), &after(turn, mv), index + 1);
        }
        if !may_change {
            return;
        }
        if index > 0 && self.calls[index - 1] == call {
            self.descend(Some(Change::SaidTwice { stage: stage - 1 }), None, game, index + 1);
        }
        for (turn, mv) in options() {
            let (next, actual) = (after(turn, mv), Some(SquareCall(Some(mv.to))));
            if let Some(heard) = call.0.filter(|&heard| heard != mv.to) {
                self.descend(Some(Change::Misheard { stage, heard, actual: mv.to }), actual, &next, index + 1);
            }
            self.descend(Some(Change::LeftOut { before: stage, square: mv.to }), actual, &next, index);
        }
    }

    fn descend(&mut self, change: Option<Change>, call: Option<SquareCall>, game: &Game, index: usize) {
        let (changes, calls) = (self.draft.changes.len(), self.draft.repaired.coordinates.len());
        self.draft.changes.extend(change);
        self.draft.repaired.coordinates.extend(call);
        self.search(game, index);
        self.draft.changes.truncate(changes);
        self.draft.repaired.coordinates.truncate(calls);
    }
}
