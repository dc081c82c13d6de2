//! How squares, colours and pieces are written.

use super::{Color, Piece, Square};
use crate::text::quote;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a square; write a letter from a to h and a digit from 1 to 8", quote(.0))]
pub struct NotASquare(pub String);

/// Reads `e4` or `E4`.
pub fn parse_square(word: &str) -> Result<Square, NotASquare> {
    let lower = word.trim().to_ascii_lowercase();
    // cozy-chess reads the first two characters and ignores the rest.
    lower.parse().ok().filter(|_| lower.len() == 2).ok_or_else(|| NotASquare(word.to_owned()))
}

pub fn color_name(color: Color) -> &'static str {
    match color {
        Color::White => "white",
        Color::Black => "black",
    }
}

/// As the name of a player: `White`.
pub fn side_name(color: Color) -> &'static str {
    ["White", "Black"][color as usize]
}

pub fn piece_name(piece: Piece) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][piece as usize]
}

/// The capital letter of a piece, `N` for a knight.
pub fn letter(piece: Piece) -> char {
    char::from(piece).to_ascii_uppercase()
}

/// The letter of a man on a board in text: a capital for White.
pub fn sign(color: Color, piece: Piece) -> char {
    if color == Color::White { letter(piece) } else { piece.into() }
}

/// The solid Unicode figure of a piece, to be painted in either colour.
pub fn figure(piece: Piece) -> char {
    match piece {
        Piece::Pawn => '♟',
        Piece::Knight => '♞',
        Piece::Bishop => '♝',
        Piece::Rook => '♜',
        Piece::Queen => '♛',
        Piece::King => '♚',
    }
}
