//! Turns clicks into moves: the piece and its target in either order, or one click if it fits only one move.

use crate::chess::{Move, Piece, Position, Square};

#[derive(Debug, Clone, PartialEq)]
pub enum Click {
    /// The move is to be played. A pawn that promotes becomes a queen.
    Play(Move),
    /// This square is now the first click.
    Wait(Square),
    Cancel,
    /// The click fits no move, for the reason in this message.
    Refuse(String),
}

/// Returns the square to click for a move. For en passant, that is the pawn that is captured.
pub fn target(position: &Position, mv: Move) -> Square {
    position.victim(mv).unwrap_or(mv.to)
}

/// Returns the legal moves that pass `fits`. The four promotions of one pawn move count as one.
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
        // A second own piece is only selected, because the click may be an attempt to castle and must not move the
        // rook.
        (_, &[mv]) if !first.is_some_and(is_own) => Click::Play(mv),
        (_, [_, ..]) => Click::Wait(square),
        (_, []) if is_own(square) => Click::Refuse(position.why_no_moves(square).to_string()),
        (_, []) => Click::Refuse(why_unreachable(position, square).to_string()),
    }
}

pub fn drag(position: &Position, from: Square, to: Square) -> Click {
    match moves(position, |mv| mv.from == from && (mv.to == to || target(position, mv) == to)).first() {
        Some(&mv) => Click::Play(mv),
        None if from == to => Click::Cancel,
        None => Click::Refuse(position.why_illegal(from, to).map(|error| error.to_string()).unwrap_or_default()),
    }
}

/// Why a click on a square without an own piece fits no move.
#[derive(Debug, thiserror::Error)]
enum TargetError {
    #[error("To capture en passant, click the pawn on {0}.")]
    EnPassant(Square),
    #[error("You are in check, and no move to {0} stops it.")]
    InCheck(Square),
    #[error("None of your pieces can go to {0}.")]
    Unreachable(Square),
}

fn why_unreachable(position: &Position, square: Square) -> TargetError {
    match moves(position, |mv| mv.to == square).first() {
        Some(&mv) => TargetError::EnPassant(target(position, mv)),
        None if position.is_check() => TargetError::InCheck(square),
        None => TargetError::Unreachable(square),
    }
}
