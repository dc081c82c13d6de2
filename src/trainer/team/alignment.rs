//! Lines up an expert's list with the squares that were shown, so that one stage too many or too few counts once.

use crate::{chess::Square, modules::shoddy_chess::SquareCall};

/// One row of the comparison, by its indices into the squares shown and into the list.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Row {
    Both {
        shown: usize,
        written: usize,
    },
    LeftOut {
        shown: usize,
    },
    /// The list has an entry before the stage with this index that the module never showed.
    Extra {
        before: usize,
        written: usize,
    },
}

/// Returns the rows that need the fewest changes. A list may stop early at no cost, and `?` fits any square.
pub fn align(shown: &[Square], notes: &[SquareCall]) -> Vec<Row> {
    // One change costs more than any number of stages left at the end, which therefore only settles ties.
    let change = shown.len() + 1;
    let mismatch =
        |stage: usize, note: usize| change * usize::from(notes[note].0.is_some_and(|square| square != shown[stage]));
    // `costs[note][stage]` is the cost of lining up the rest of both from there.
    let mut costs = vec![Vec::from_iter((0..=shown.len()).rev()); notes.len() + 1];
    for note in (0..notes.len()).rev() {
        costs[note][shown.len()] = costs[note + 1][shown.len()] + change;
        for stage in (0..shown.len()).rev() {
            let skipping = costs[note + 1][stage].min(costs[note][stage + 1]) + change;
            costs[note][stage] = skipping.min(costs[note + 1][stage + 1] + mismatch(stage, note));
        }
    }
    let (mut rows, mut stage, mut note) = (Vec::new(), 0, 0);
    while note < notes.len() {
        let cost = costs[note][stage];
        if stage < shown.len() && cost == costs[note + 1][stage + 1] + mismatch(stage, note) {
            rows.push(Row::Both { shown: stage, written: note });
            (stage, note) = (stage + 1, note + 1);
        } else if cost == costs[note + 1][stage] + change {
            rows.push(Row::Extra { before: stage, written: note });
            note += 1;
        } else {
            rows.push(Row::LeftOut { shown: stage });
            stage += 1;
        }
    }
    rows
}
