//! The names that pieces keep for a whole game, and boards of named pieces.

use std::{
    cmp::Ordering,
    fmt,
    ops::{Index, IndexMut},
    str::FromStr,
};

use serde::{Serialize, Serializer};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{
    chess::{BitBoard, Color, File, Piece, Rank, Square},
    document::{Diagram, Set, Token},
    text::{Named, named_enum, quote},
};

named_enum! {
    /// The names after the king are in the selector's order.
    pub enum PieceName as "a piece" {
        K = "K", Q = "Q", B1 = "B1", B2 = "B2", N1 = "N1", N2 = "N2", R1 = "R1", R2 = "R2",
        P1 = "P1", P2 = "P2", P3 = "P3", P4 = "P4", P5 = "P5", P6 = "P6", P7 = "P7", P8 = "P8",
    }
}

impl PieceName {
    /// Returns the kind of piece that it starts as, which is what its token shows.
    pub fn piece(self) -> Piece {
        match self {
            Self::K => Piece::King,
            Self::Q => Piece::Queen,
            Self::B1 | Self::B2 => Piece::Bishop,
            Self::N1 | Self::N2 => Piece::Knight,
            Self::R1 | Self::R2 => Piece::Rook,
            _ => Piece::Pawn,
        }
    }
}

/// One of the 32 pieces, written as in `WP6`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct PieceId {
    pub color: Color,
    pub name: PieceName,
}

impl PieceId {
    /// Returns whether the two differ only in their number.
    pub fn is_twin_of(self, other: Self) -> bool {
        self != other && self.color == other.color && self.name.piece() == other.name.piece()
    }

    pub fn token(self) -> Token {
        let number = self.name.name().as_bytes().get(1).map(|digit| digit - b'0');
        Token { color: self.color, piece: self.name.piece(), number }
    }
}

/// Orders White before Black, and then by name.
impl Ord for PieceId {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.color as u8, self.name).cmp(&(other.color as u8, other.name))
    }
}

impl PartialOrd for PieceId {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for PieceId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.token().fmt(f)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{} {NOT_A_PIECE}", quote(.0))]
pub struct NotAPiece(String);

pub const NOT_A_PIECE: &str = "is not a piece; write w or b and then q, b1, b2, n1, n2, r1, r2 or p1 to p8";

impl FromStr for PieceId {
    type Err = NotAPiece;

    fn from_str(word: &str) -> Result<Self, NotAPiece> {
        let read = || {
            let lower = word.to_ascii_lowercase();
            let (color, name) = lower.split_at_checked(1)?;
            // Twitch Plays wants a digit after every piece, so players write one after the queen too.
            let name = if let [b'q', b'0'..=b'9'] = name.as_bytes() { "q" } else { name };
            Some(Self { color: color.parse().ok()?, name: name.parse().ok()? })
        };
        read().ok_or_else(|| NotAPiece(word.to_owned()))
    }
}

/// Which piece stands on each square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Placement([Option<PieceId>; Square::NUM]);

impl Placement {
    pub const EMPTY: Self = Self([None; Square::NUM]);

    pub fn start() -> Self {
        use PieceName::*;
        let ranks = [(Rank::First, [R1, N1, B1, Q, K, B2, N2, R2]), (Rank::Second, [P1, P2, P3, P4, P5, P6, P7, P8])];
        let mut board = Self::EMPTY;
        for color in Color::ALL {
            for (rank, names) in ranks {
                for (file, name) in File::ALL.into_iter().zip(names) {
                    board[Square::new(file, rank.relative_to(color))] = Some(PieceId { color, name });
                }
            }
        }
        board
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Square, PieceId)> {
        Square::ALL.into_iter().zip(self.0).filter_map(|(square, piece)| Some((square, piece?)))
    }

    pub fn find(&self, wanted: PieceId) -> Option<Square> {
        self.0.iter().position(|&piece| piece == Some(wanted)).map(Square::index)
    }

    /// Returns the same board with only the pieces on `squares`.
    pub fn only(mut self, squares: BitBoard) -> Self {
        for square in !squares {
            self[square] = None;
        }
        self
    }

    pub fn differences(&self, other: &Self) -> BitBoard {
        Square::ALL
            .into_iter()
            .filter(|&square| self[square] != other[square])
            .map(Square::bitboard)
            .fold(BitBoard::EMPTY, |all, square| all | square)
    }

    pub fn diagram(&self, caption: impl Into<String>, marked: BitBoard) -> Diagram {
        let tokens = self.pieces().map(|(square, piece)| (square, piece.token())).collect();
        Diagram { caption: caption.into(), tokens, marked, set: Set::Tokens }
    }
}

impl Index<Square> for Placement {
    type Output = Option<PieceId>;

    fn index(&self, square: Square) -> &Option<PieceId> {
        &self.0[square as usize]
    }
}

impl IndexMut<Square> for Placement {
    fn index_mut(&mut self, square: Square) -> &mut Option<PieceId> {
        &mut self.0[square as usize]
    }
}

impl Serialize for Placement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.pieces().map(|(square, piece)| (square.to_string(), piece)))
    }
}
