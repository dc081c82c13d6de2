//! Reads and writes the names of squares, colours and pieces.

use super::{Color, Piece, Square};
use crate::text::UnknownWord;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", UnknownWord::from(self.clone()))]
pub struct NotASquare(pub String);

impl From<NotASquare> for UnknownWord {
    fn from(NotASquare(word): NotASquare) -> Self {
        Self::with_advice(&word, "a square", "write a letter from a to h and a digit from 1 to 8")
    }
}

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

/// Returns the colour as the name of a player, as in `White`.
pub fn side_name(color: Color) -> &'static str {
    ["White", "Black"][color as usize]
}

pub fn piece_name(piece: Piece) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][piece as usize]
}

/// Returns the capital letter of a piece, such as `N` for a knight.
pub fn letter(piece: Piece) -> char {
    char::from(piece).to_ascii_uppercase()
}

/// Returns the letter that FEN uses for a piece, which is a capital for White.
pub fn sign(color: Color, piece: Piece) -> char {
    if color == Color::White { letter(piece) } else { piece.into() }
}

/// Returns the solid Unicode figure of a piece, which can be painted in either colour.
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
