//! Scores a position, in hundredths of a pawn.

use crate::chess::{BitBoard, Color, Piece, Position, Square};

pub const fn value(piece: Piece) -> i32 {
    [100, 310, 325, 500, 900, 0][piece as usize]
}

#[inline]
fn material(position: &Position, color: Color) -> i32 {
    Piece::ALL.into_iter().map(|piece| value(piece) * (position.all(piece) & position.side(color)).len() as i32).sum()
}

#[inline]
fn minor_and_major_pieces(position: &Position, color: Color) -> BitBoard {
    position.side(color) - position.all(Piece::Pawn) - position.all(Piece::King)
}

/// Returns whether `color` is far ahead of a king that has at most pawns left.
pub fn is_won_endgame(position: &Position, color: Color) -> bool {
    minor_and_major_pieces(position, !color).is_empty() && material(position, color) - material(position, !color) >= 400
}

/// Returns the score for the side to move. `positional_weight` is the weight of everything but material, in percent.
pub fn evaluate(position: &Position, positional_weight: i32) -> i32 {
    let score_of = |color| material(position, color) + positional_score(position, color) * positional_weight / 100;
    score_of(position.turn()) - score_of(!position.turn())
}

/// Returns 0 for a corner, rising to 6 in the centre.
#[inline]
fn centrality(square: Square) -> i32 {
    let inward = |line: i32| line.min(7 - line);
    inward(square.file() as i32) + inward(square.rank() as i32)
}

fn positional_score(position: &Position, color: Color) -> i32 {
    let own = position.side(color);
    let is_endgame = minor_and_major_pieces(position, !color).len() <= 2;
    let squares_of = |piece| (position.all(piece) & own).into_iter();
    let rank = |square: Square| square.rank().relative_to(color) as i32;
    let pawns = position.all(Piece::Pawn);

    let mut score = 0;
    for square in squares_of(Piece::Pawn) {
        let is_central = (2..=5).contains(&(square.file() as u8));
        let is_opposed = !(pawns - own).is_disjoint(square.file().bitboard());
        score += if is_central { 4 * centrality(square) } else { 0 };
        score += rank(square).pow(2) * (i32::from(is_endgame) * 2 + i32::from(!is_opposed));
    }
    score += squares_of(Piece::Knight).map(|square| 9 * centrality(square) - 25).sum::<i32>();
    score += squares_of(Piece::Bishop)
        .map(|square| 4 * centrality(square) - if rank(square) == 0 { 20 } else { 0 })
        .sum::<i32>();
    score += squares_of(Piece::Queen).map(centrality).sum::<i32>();
    for square in squares_of(Piece::Rook) {
        score += if (pawns & own).is_disjoint(square.file().bitboard()) { 18 } else { 0 }
            + if rank(square) == 6 { 18 } else { 0 };
    }
    for king in squares_of(Piece::King) {
        let shelter = (cozy_chess::get_king_moves(king) & pawns & own).len() as i32;
        let is_on_flank = matches!(king.file() as u8, 0..=2 | 6..=7);
        score +=
            if is_endgame { 8 * centrality(king) } else { 8 * shelter - 25 * rank(king) + 30 * i32::from(is_on_flank) };
    }
    if is_won_endgame(position, color) { score + cornering_score(position, color) } else { score }
}

/// Rewards driving the enemy king into a corner, taking squares from it, and bringing the own king close.
fn cornering_score(position: &Position, color: Color) -> i32 {
    let (Some(own_king), Some(enemy_king)) = (position.king(color), position.king(!color)) else { return 0 };
    let distance = (own_king.file() as i32 - enemy_king.file() as i32).abs()
        + (own_king.rank() as i32 - enemy_king.rank() as i32).abs();
    let attacked = position.attacked_by(color);
    let (mut room, mut edge) = (BitBoard::EMPTY, enemy_king.bitboard());
    while !edge.is_empty() {
        room |= edge;
        edge = edge.into_iter().fold(BitBoard::EMPTY, |all, square| all | cozy_chess::get_king_moves(square))
            - attacked
            - room;
    }
    400 - 12 * distance - 14 * centrality(enemy_king) - 4 * room.len() as i32
}
