//! The order in which to place the pieces with few presses on the selector.
//!
//! The selector is a ring of fifteen names and a switch for the colour. A good tour sweeps the ring, either once with
//! both colours, or once for each. All such tours are tried, from every start and in both directions.

use super::{
    editor::Editor,
    pieces::{PieceId, Placement},
    rules::Answer,
};
use crate::chess::{Color, Square};

const RING: isize = Editor::CHOICES.len() as isize;

type Tour = Vec<(Square, PieceId)>;

/// Returns the fewest steps of the selector from one name to another. Steps backwards are negative.
pub fn turns(from: PieceId, to: PieceId) -> isize {
    (to.name as isize - from.name as isize + RING / 2).rem_euclid(RING) - RING / 2
}

/// Counts the presses on the arrows and the display that `tour` takes.
fn presses(tour: &Tour) -> usize {
    let pieces = || tour.iter().map(|&(_, piece)| piece);
    let step = |(from, to): (PieceId, PieceId)| turns(from, to).unsigned_abs() + usize::from(from.color != to.color);
    [Editor::FIRST_CHOICE].into_iter().chain(pieces()).zip(pieces()).map(step).sum()
}

/// Returns every sweep of `pieces` that may follow `before`. Of two pieces with the same name, the colour that is already chosen goes first.
fn sweeps(before: &Tour, pieces: &Tour) -> Vec<Tour> {
    let sweep = |(start, direction): (isize, isize)| {
        let (mut tour, mut left) = (before.clone(), pieces.clone());
        while !left.is_empty() {
            let color = tour.last().map_or(Editor::FIRST_CHOICE.color, |(_, piece)| piece.color);
            let rank =
                |piece: PieceId| ((direction * (piece.name as isize - start)).rem_euclid(RING), piece.color != color);
            left.sort_by_key(|&(_, piece)| std::cmp::Reverse(rank(piece)));
            tour.extend(left.pop());
        }
        tour
    };
    (0..RING).flat_map(|start| [(start, 1), (start, -1)]).map(sweep).collect()
}

pub fn order(answer: &Answer) -> Tour {
    dictation_order(&answer.board.only(!answer.preplaced))
}

/// Returns the pieces of `to_place`, which has no king, in the order that takes the fewest presses.
pub fn dictation_order(to_place: &Placement) -> Tour {
    let pieces: Tour = to_place.pieces().collect();
    let best = |tours: Vec<Tour>| tours.into_iter().min_by_key(presses).unwrap_or_default();
    let by_color = Color::ALL.map(|color| {
        let (first, second): (Tour, Tour) = pieces.iter().partition(|(_, piece)| piece.color == color);
        best(sweeps(&best(sweeps(&Vec::new(), &first)), &second))
    });
    best([sweeps(&Vec::new(), &pieces), by_color.into()].concat())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        bomb::Slot,
        module_api::Catalog,
        modules::shoddy_chess::{Rules, ShoddyChess},
        testing::plan,
    };

    #[test]
    fn the_dictation_names_every_piece_with_under_half_the_presses_of_reading_off_the_board() {
        let (catalog, mut dictated, mut read_off) = (Catalog::built_in(), 0, 0);
        for seed in 0..30 {
            let bomb = plan("shoddy-chess,wires*30", seed).build();
            let seen = &bomb.module(Slot(0)).downcast::<ShoddyChess>().unwrap().seen;
            let answer = catalog.rules::<Rules>().follow(seen).unwrap();
            let (mut tour, plain) = (order(&answer), answer.board.only(!answer.preplaced).pieces().collect());
            (dictated, read_off) = (dictated + presses(&tour), read_off + presses(&plain));
            tour.sort_by_key(|&(square, _)| square);
            assert_eq!(tour, plain);
        }
        assert!(2 * dictated < read_off, "{dictated} against {read_off}");
    }
}
