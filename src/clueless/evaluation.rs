//! What a position is worth, in hundredths of a pawn.

use crate::chess::{BitBoard, Color, Piece, Position, Square};

pub const fn value(piece: Piece) -> i32 {
    [100, 310, 325, 500, 900, 0][piece as usize]
}

#[inline]
fn material(position: &Position, color: Color) -> i32 {
    Piece::ALL.into_iter().map(|piece| value(piece) * (position.all(piece) & position.side(color)).len() as i32).sum()
}

#[inline]
fn officers(position: &Position, color: Color) -> BitBoard {
    position.side(color) - position.all(Piece::Pawn) - position.all(Piece::King)
}

/// Whether `color` is far ahead of a king that has at most pawns left.
pub fn is_mopping_up(position: &Position, color: Color) -> bool {
    officers(position, !color).is_empty() && material(position, color) - material(position, !color) >= 400
}

/// For the side to move. `judgement` is the weight of everything but material, in hundredths.
pub fn evaluate(position: &Position, judgement: i32) -> i32 {
    let worth = |color| material(position, color) + placement(position, color) * judgement / 100;
    worth(position.turn()) - worth(!position.turn())
}

/// From 0 in a corner to 6 in the middle.
#[inline]
fn centrality(square: Square) -> i32 {
    let inward = |line: i32| line.min(7 - line);
    inward(square.file() as i32) + inward(square.rank() as i32)
}

fn placement(position: &Position, color: Color) -> i32 {
    let own = position.side(color);
    let is_endgame = officers(position, !color).len() <= 2;
    let men = |piece| (position.all(piece) & own).into_iter();
    let rank = |square: Square| square.rank().relative_to(color) as i32;
    let pawns = position.all(Piece::Pawn);

    let mut score = 0;
    for square in men(Piece::Pawn) {
        let is_central = (2..=5).contains(&(square.file() as u8));
        let is_opposed = !(pawns - own).is_disjoint(square.file().bitboard());
        score += if is_central { 4 * centrality(square) } else { 0 };
        score += rank(square).pow(2) * (i32::from(is_endgame) * 2 + i32::from(!is_opposed));
    }
    score += men(Piece::Knight).map(|square| 9 * centrality(square) - 25).sum::<i32>();
    score +=
        men(Piece::Bishop).map(|square| 4 * centrality(square) - if rank(square) == 0 { 20 } else { 0 }).sum::<i32>();
    score += men(Piece::Queen).map(centrality).sum::<i32>();
    for square in men(Piece::Rook) {
        score += if (pawns & own).is_disjoint(square.file().bitboard()) { 18 } else { 0 }
            + if rank(square) == 6 { 18 } else { 0 };
    }
    for king in men(Piece::King) {
        let shelter = (cozy_chess::get_king_moves(king) & pawns & own).len() as i32;
        let is_tucked_away = matches!(king.file() as u8, 0..=2 | 6..=7);
        score += if is_endgame {
            8 * centrality(king)
        } else {
            8 * shelter - 25 * rank(king) + 30 * i32::from(is_tucked_away)
        };
    }
    if is_mopping_up(position, color) { score + hunt(position, color) } else { score }
}

/// Drives the other king into a corner, shrinks the room that it has, and brings the own king up.
fn hunt(position: &Position, color: Color) -> i32 {
    let (Some(hunter), Some(prey)) = (position.king(color), position.king(!color)) else { return 0 };
    let distance =
        (hunter.file() as i32 - prey.file() as i32).abs() + (hunter.rank() as i32 - prey.rank() as i32).abs();
    let fence = position.attacked_by(color);
    let (mut room, mut edge) = (BitBoard::EMPTY, prey.bitboard());
    while !edge.is_empty() {
        room |= edge;
        edge = edge.into_iter().fold(BitBoard::EMPTY, |all, square| all | cozy_chess::get_king_moves(square))
            - fence
            - room;
    }
    400 - 12 * distance - 14 * centrality(prey) - 4 * room.len() as i32
}
