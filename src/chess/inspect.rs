//! Queries on a position: attacks, captures, check and draws.

use cozy_chess::{get_bishop_moves, get_king_moves, get_knight_moves, get_pawn_attacks, get_rook_moves};

use super::{BitBoard, Color, Move, Piece, Position, Rules, Square, rules::Goal, sign};

/// Returns the squares that a piece attacks, up to and including the first of `blockers` on each line.
pub fn attacks(color: Color, piece: Piece, square: Square, blockers: BitBoard) -> BitBoard {
    match piece {
        Piece::Pawn => get_pawn_attacks(square, color),
        Piece::Knight => get_knight_moves(square),
        Piece::Bishop => get_bishop_moves(square, blockers),
        Piece::Rook => get_rook_moves(square, blockers),
        Piece::Queen => get_bishop_moves(square, blockers) | get_rook_moves(square, blockers),
        Piece::King => get_king_moves(square),
    }
}

/// Returns the squares of a smaller board that has a1 as its corner.
pub fn corner_of(files: usize, ranks: usize) -> BitBoard {
    Square::ALL
        .into_iter()
        .filter(|square| (square.file() as usize) < files && (square.rank() as usize) < ranks)
        .collect()
}

impl Position {
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns the number of half-moves since the last capture or pawn move.
    pub fn quiet_plies(&self) -> usize {
        self.quiet_plies.into()
    }

    pub fn move_number(&self) -> usize {
        self.move_number.into()
    }

    pub fn men(&self) -> impl Iterator<Item = (Color, Piece, Square)> {
        self.occupied().into_iter().filter_map(|square| Some((self.color_on(square)?, self.piece_on(square)?, square)))
    }

    pub fn fen_char_on(&self, square: Square) -> Option<char> {
        Some(sign(self.color_on(square)?, self.piece_on(square)?))
    }

    fn color_on(&self, square: Square) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.side(color).has(square))
    }

    #[inline]
    pub fn attackers_of(&self, square: Square, by: Color) -> BitBoard {
        self.attackers(square, by, self.occupied())
    }

    /// Returns every square that `color` attacks. The other king blocks no line, because it cannot flee along one.
    pub fn attacked_by(&self, color: Color) -> BitBoard {
        let blockers = self.occupied() - (self.all(Piece::King) & self.side(!color));
        let own = self.men().filter(|&(owner, ..)| owner == color);
        own.fold(BitBoard::EMPTY, |all, (_, piece, square)| all | attacks(color, piece, square, blockers))
    }

    /// Returns whether the side to move is in check, which it never is when kings can be captured.
    #[inline]
    pub fn is_check(&self) -> bool {
        self.rules.goal == Goal::Checkmate
            && self.king(self.turn).is_some_and(|king| !self.attackers_of(king, !self.turn).is_empty())
    }

    /// Returns the square of the piece that `mv` captures. For en passant, that is not where the move ends.
    #[inline]
    pub fn victim(&self, mv: Move) -> Option<Square> {
        if self.en_passant == Some(mv.to) && self.all(Piece::Pawn).has(mv.from) {
            return Some(Square::new(mv.to.file(), mv.from.rank()));
        }
        self.side(!self.turn).has(mv.to).then_some(mv.to)
    }

    pub fn captured(&self, mv: Move) -> Option<Piece> {
        self.piece_on(self.victim(mv)?)
    }

    pub fn is_castling(&self, mv: Move) -> bool {
        self.king(self.turn) == Some(mv.from) && (mv.from.file() as u8).abs_diff(mv.to.file() as u8) == 2
    }

    /// Returns whether both positions have the same pieces on the same squares, side to move and legal moves.
    #[inline]
    pub fn repeats(&self, other: &Self) -> bool {
        let en_passant_capture = |position: &Self| {
            position.en_passant.filter(|&skipped| {
                position.moves().into_iter().any(|mv| mv.to == skipped && position.victim(mv).is_some())
            })
        };
        (self.colors, self.pieces, self.turn, self.castling_rooks)
            == (other.colors, other.pieces, other.turn, other.castling_rooks)
            && en_passant_capture(self) == en_passant_capture(other)
    }

    /// Returns whether neither side can mate: beside the kings there is at most one knight, or only bishops on squares
    /// of one colour.
    #[inline]
    pub fn has_insufficient_material(&self) -> bool {
        let others = self.occupied() - self.all(Piece::King);
        let are_bishops_on = |squares: BitBoard| others.is_subset(self.all(Piece::Bishop) & squares);
        (others.len() == 1 && others == self.all(Piece::Knight))
            || are_bishops_on(BitBoard::DARK_SQUARES)
            || are_bishops_on(BitBoard::LIGHT_SQUARES)
    }
}
