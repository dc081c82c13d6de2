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
    Extra { stage: usize, call: SquareCall },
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
            Self::Extra { .. } => 8,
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
            Self::Extra { stage, call } => write!(f, "stage {stage}, {call}, does not belong"),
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
    /// For each call, a game in which it is next and which is known to become impossible unless more is changed.
    dead_ends: &'a [Game],
    draft: Repair,
    found: Vec<Repair>,
}

impl Rules {
    /// Finds the likeliest repairs of an impossible game. They keep the first `trusted` stages, and the number too unless `trusted` is 0.
    pub fn repairs(&self, heard: &NotedGame, trusted: usize) -> Vec<Repair> {
        let NotedGame { number, swap, .. } = *heard;
        let mut openings = vec![(number, swap, None)];
        if trusted == 0 {
            openings.push((number, !swap, Some(Change::Swap(!swap))));
            openings.extend(
                number.neighbours().map(|actual| (actual, swap, Some(Change::Number { heard: number, actual }))),
            );
        }
        let as_heard = heard
            .coordinates
            .iter()
            .map_while(|call| call.0)
            .scan(self.start(number, swap), |game, to| game.follow(to).ok().map(|_| game.clone()));
        let dead_ends: Vec<_> = [self.start(number, swap)].into_iter().chain(as_heard).collect();
        let with_changes = |max_changes| {
            let draft = Repair { changes: Vec::new(), repaired: heard.clone() };
            let mut search = Search {
                calls: &heard.coordinates,
                trusted,
                max_changes,
                steps: 0,
                dead_ends: &dead_ends,
                draft,
                found: Vec::new(),
            };
            for &(number, swap, change) in &openings {
                search.draft = Repair {
                    changes: Vec::from_iter(change),
                    repaired: NotedGame { number, swap, coordinates: Vec::new() },
                };
                search.search(self.start(number, swap));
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

/// Whether the same moves can follow in both games.
fn is_same_position(one: &Game, other: &Game) -> bool {
    (one.cursors(), one.side_to_move()) == (other.cursors(), other.side_to_move())
        && one.board() == other.board()
        && Square::ALL.iter().all(|&square| one.holds_promoted_pawn(square) == other.holds_promoted_pawn(square))
}

/// A step of the search that is still to be tried. The search keeps its own stack, as a game can have 1,000 stages.
struct Branch {
    game: Game,
    /// The index of the next call to account for.
    index: usize,
    /// How many changes and calls the draft had before this step.
    draft_lengths: (usize, usize),
    change: Option<Change>,
    call: Option<SquareCall>,
}

impl Search<'_> {
    /// Searches depth first from the start of `game`.
    fn search(&mut self, game: Game) {
        let mut stack = vec![Branch { game, index: 0, draft_lengths: self.draft_lengths(), change: None, call: None }];
        while self.steps < MAX_STEPS
            && let Some(Branch { game, index, draft_lengths: (changes, calls), change, call }) = stack.pop()
        {
            self.steps += 1;
            self.draft.changes.truncate(changes);
            self.draft.changes.extend(change);
            self.draft.repaired.coordinates.truncate(calls);
            self.draft.repaired.coordinates.extend(call);
            if index == self.calls.len() {
                if !self.found.iter().any(|repair| repair.repaired == self.draft.repaired) {
                    self.found.push(self.draft.clone());
                }
            } else if !self.is_dead_end(&game, index) {
                let first = stack.len();
                self.push_branches(&game, index, &mut stack);
                stack[first..].reverse();
            }
        }
    }

    fn draft_lengths(&self) -> (usize, usize) {
        (self.draft.changes.len(), self.draft.repaired.coordinates.len())
    }

    /// A changed move is often made good by that piece's next one. The rest then goes wrong just as it did before.
    fn is_dead_end(&self, game: &Game, index: usize) -> bool {
        self.draft.changes.len() == self.max_changes
            && self.dead_ends.get(index).is_some_and(|dead_end| is_same_position(dead_end, game))
    }

    /// Pushes every way to account for the call at `index`, starting with the call as it was heard.
    fn push_branches(&self, game: &Game, index: usize, stack: &mut Vec<Branch>) {
        let (call, stage, draft_lengths) = (self.calls[index], index + 1, self.draft_lengths());
        let mut push = |change, call, game, index| stack.push(Branch { game, index, draft_lengths, change, call });
        let turn = game.turn();
        let options = || turn.iter().flat_map(|turn| turn.moves.iter().map(move |&mv| (turn, mv)));
        let after = |turn, mv| {
            let mut next = game.clone();
            next.play(turn, mv);
            next
        };

        for (turn, mv) in options().filter(|(_, mv)| call.0.is_none_or(|heard| heard == mv.to)) {
            push(None, Some(call), after(turn, mv), index + 1);
        }
        if self.draft.changes.len() >= self.max_changes || index < self.trusted {
            return;
        }
        if index > 0 && self.calls[index - 1] == call {
            push(Some(Change::SaidTwice { stage: stage - 1 }), None, game.clone(), index + 1);
        } else if self.calls.get(index + 1) != Some(&call) {
            push(Some(Change::Extra { stage, call }), None, game.clone(), index + 1);
        }
        for (turn, mv) in options() {
            let (next, actual) = (after(turn, mv), Some(SquareCall(Some(mv.to))));
            if let Some(heard) = call.0.filter(|&heard| heard != mv.to) {
                push(Some(Change::Misheard { stage, heard, actual: mv.to }), actual, next.clone(), index + 1);
            }
            push(Some(Change::LeftOut { before: stage, square: mv.to }), actual, next, index);
        }
    }
}
