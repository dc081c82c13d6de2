//! The grid of nine blocks, and the ways in which a key can move the marker on it.

use itertools::Itertools;

use crate::module_api::prelude::*;

pub const SIDE: usize = 9;

/// A row and a column, counted from 0 at the top left.
pub type Cell = [usize; 2];

pub fn cells() -> impl Iterator<Item = Cell> {
    (0..SIDE * SIDE).map(|index| [index / SIDE, index % SIDE])
}

named_enum! {
    /// The moving jobs come in pairs of opposites.
    pub enum Job as "a job" {
        SmallUp = "small-up", SmallDown = "small-down", SmallLeft = "small-left", SmallRight = "small-right",
        LargeUp = "large-up", LargeDown = "large-down", LargeLeft = "large-left", LargeRight = "large-right",
        Submit = "submit",
    }
}

impl Job {
    /// Picks one job of each pair, and shuffles those with the one that submits.
    pub fn deal(rng: &mut SeededRng) -> [Self; 5] {
        let jobs = Self::ALL.chunks(2).map(|pair| *rng.pick(pair)).collect_vec();
        rng.shuffled(jobs).try_into().expect("there are four pairs and one job more")
    }

    pub fn are_of_every_kind(jobs: &[Self]) -> bool {
        jobs.iter().map(|&job| job as usize / 2).all_unique()
    }

    /// Returns the index of the coordinate that the job changes, and how many cells one step has.
    fn axis_and_step(self) -> Option<(usize, usize)> {
        [(0, 1), (1, 1), (0, 3), (1, 3)].get(self as usize / 2).copied()
    }

    pub fn after(self, mut cell: Cell) -> Cell {
        if let Some((axis, step)) = self.axis_and_step() {
            let (place, is_forward) = (cell[axis] / step % 3, self as usize % 2 == 1);
            cell[axis] = cell[axis] - place * step + (place + if is_forward { 1 } else { 2 }) % 3 * step;
        }
        cell
    }

    /// Returns whether the two cells differ in the way that only this kind of job can change.
    pub fn is_needed(self, from: Cell, to: Cell) -> bool {
        self.axis_and_step().is_some_and(|(axis, step)| from[axis] / step % 3 != to[axis] / step % 3)
    }
}
