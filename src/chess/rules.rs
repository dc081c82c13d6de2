//! The rules that differ between variants of chess.

use super::Piece;
use crate::text::named_enum;

named_enum! {
    /// The rules that players can ask for by name.
    pub enum Variant as "a kind of chess" { Standard = "standard", Shoddy = "shoddy" }
}

impl Variant {
    pub fn rules(self) -> Rules {
        match self {
            Self::Standard => Rules::STANDARD,
            Self::Shoddy => Rules::SHODDY,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    pub castling: bool,
    pub en_passant: bool,
    pub promotion: Promotion,
    pub goal: Goal,
}

impl Rules {
    pub const STANDARD: Self =
        Self { castling: true, en_passant: true, promotion: Promotion::AnyPiece, goal: Goal::Checkmate };

    pub const SHODDY: Self =
        Self { castling: false, en_passant: false, promotion: Promotion::AlwaysQueen, goal: Goal::CaptureKing };
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Promotion {
    AnyPiece,
    AlwaysQueen,
}

impl Promotion {
    pub fn choices(self) -> &'static [Piece] {
        match self {
            Self::AnyPiece => &[Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight],
            Self::AlwaysQueen => &[Piece::Queen],
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Goal {
    /// No move may leave the mover's king attacked.
    Checkmate,
    /// Check does not exist, and a side without a king has no moves.
    CaptureKing,
}
