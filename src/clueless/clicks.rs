//! Moving by clicks: man and target in either order, or one click if it fits only one move.

use crate::chess::{Move, Piece, Position, Square};

#[derive(Debug, Clone, PartialEq)]
pub enum Click {
    /// A pawn that promotes becomes a queen.
    Play(Move),
    /// This square is now the first click.
    Wait(Square),
    Cancel,
    Refuse(String),
}

/// The square to click for a move. En passant, it is the pawn that is taken.
pub fn target(position: &Position, mv: Move) -> Square {
    position.victim(mv).unwrap_or(mv.to)
}

/// The four promotions of one pawn move count as one.
fn moves(position: &Position, fits: impl Fn(Move) -> bool) -> Vec<Move> {
    position
        .moves()
        .into_iter()
        .filter(|&mv| mv.promotion.is_none_or(|piece| piece == Piece::Queen) && fits(mv))
        .collect()
}

pub fn click(position: &Position, first: Option<Square>, square: Square) -> Click {
    let is_own = |square| position.side(position.turn()).has(square);
    let fitting = moves(position, |mv| mv.from == square || target(position, mv) == square);
    match (first, &fitting[..]) {
        (Some(first), _) if first == square => Click::Cancel,
        (Some(first), _) if is_own(first) && !is_own(square) => drag(position, first, square),
        (Some(first), _) if !is_own(first) && is_own(square) => drag(position, square, first),
        (Some(first), _) if let [mv] = moves(position, |mv| mv.to == square && target(position, mv) == first)[..] => {
            Click::Play(mv)
        }
        // A second man is only chosen. The click may be an attempt to castle, and must not move the rook.
        (_, &[mv]) if !first.is_some_and(is_own) => Click::Play(mv),
        (_, [_, ..]) => Click::Wait(square),
        (_, []) if is_own(square) => Click::Refuse(position.why_stuck(square)),
        (_, []) => Click::Refuse(why_unreachable(position, square)),
    }
}

pub fn drag(position: &Position, from: Square, to: Square) -> Click {
    match moves(position, |mv| mv.from == from && (mv.to == to || target(position, mv) == to)).first() {
        Some(&mv) => Click::Play(mv),
        None if from == to => Click::Cancel,
        None => Click::Refuse(position.objection(from, to).unwrap_or_default()),
    }
}

fn why_unreachable(position: &Position, square: Square) -> String {
    match moves(position, |mv| mv.to == square).first() {
        Some(&mv) => format!("To capture en passant, click the pawn on {}.", target(position, mv)),
        None if position.is_check() => format!("You are in check, and no move to {square} stops it."),
        None => format!("None of your men can go to {square}."),
    }
}
