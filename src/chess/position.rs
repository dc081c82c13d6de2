//! Where the pieces stand, and what a move does to them.

use cozy_chess::{get_bishop_moves, get_king_moves, get_knight_moves, get_pawn_attacks, get_rook_moves};

use super::{BitBoard, Color, File, Move, Piece, Rank, Rules, Square};

/// A position together with the rules that it is played by. It is cheap to copy.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub(super) rules: Rules,
    pub(super) colors: [BitBoard; Color::NUM],
    pub(super) pieces: [BitBoard; Piece::NUM],
    pub(super) turn: Color,
    /// The corners whose rooks may still castle.
    pub(super) castling_rooks: BitBoard,
    /// The square that a pawn has just skipped.
    pub(super) en_passant: Option<Square>,
    /// Half-moves since the last capture or pawn move.
    pub(super) quiet_plies: u16,
    pub(super) move_number: u16,
}

impl Position {
    pub fn start(rules: Rules) -> Self {
        use Piece::{Bishop, King, Knight, Pawn, Queen, Rook};
        let mut position = Self::empty(rules);
        for color in Color::ALL {
            for (file, piece) in File::ALL.into_iter().zip([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook]) {
                position.toggle(color, piece, Square::new(file, Rank::First.relative_to(color)));
                position.toggle(color, Pawn, Square::new(file, Rank::Second.relative_to(color)));
            }
        }
        if rules.castling {
            position.castling_rooks = BitBoard::CORNERS;
        }
        position
    }

    /// Creates a position from a list of pieces, with no castling rights and no en passant square.
    pub fn from_pieces(rules: Rules, turn: Color, pieces: impl IntoIterator<Item = (Color, Piece, Square)>) -> Self {
        let mut position = Self { turn, ..Self::empty(rules) };
        pieces.into_iter().for_each(|(color, piece, square)| position.toggle(color, piece, square));
        position
    }

    pub(super) fn empty(rules: Rules) -> Self {
        Self {
            rules,
            colors: Default::default(),
            pieces: Default::default(),
            turn: Color::White,
            castling_rooks: BitBoard::EMPTY,
            en_passant: None,
            quiet_plies: 0,
            move_number: 1,
        }
    }

    pub fn turn(&self) -> Color {
        self.turn
    }

    #[inline]
    pub fn side(&self, color: Color) -> BitBoard {
        self.colors[color as usize]
    }

    #[inline]
    pub fn all(&self, piece: Piece) -> BitBoard {
        self.pieces[piece as usize]
    }

    #[inline]
    pub fn occupied(&self) -> BitBoard {
        self.side(Color::White) | self.side(Color::Black)
    }

    #[inline]
    pub fn piece_on(&self, square: Square) -> Option<Piece> {
        Piece::ALL.into_iter().find(|&piece| self.all(piece).has(square))
    }

    /// Returns the king's square, or `None` once it has been captured.
    #[inline]
    pub fn king(&self, color: Color) -> Option<Square> {
        (self.all(Piece::King) & self.side(color)).next_square()
    }

    /// Returns the pieces of `by` that attack `square`, if the squares in `occupied` block their lines.
    #[inline]
    pub(super) fn attackers(&self, square: Square, by: Color, occupied: BitBoard) -> BitBoard {
        let queens = self.all(Piece::Queen);
        self.side(by)
            & ((get_pawn_attacks(square, !by) & self.all(Piece::Pawn))
                | (get_knight_moves(square) & self.all(Piece::Knight))
                | (get_bishop_moves(square, occupied) & (self.all(Piece::Bishop) | queens))
                | (get_rook_moves(square, occupied) & (self.all(Piece::Rook) | queens))
                | (get_king_moves(square) & self.all(Piece::King)))
    }

    /// Returns the position after `mv`, which must be one of [`Self::moves`]. Castling is written as the king's move of
    /// two squares.
    ///
    /// # Panics
    /// Panics if no piece stands on `mv.from`.
    #[must_use]
    pub fn after(&self, mv: Move) -> Self {
        let (us, them) = (self.turn, !self.turn);
        let piece = self.piece_on(mv.from).expect("a legal move starts on a piece");
        let mut next = Self {
            turn: them,
            en_passant: None,
            castling_rooks: self.castling_rooks - mv.from.bitboard() - mv.to.bitboard(),
            quiet_plies: self.quiet_plies.saturating_add(1),
            move_number: self.move_number.saturating_add(u16::from(us == Color::Black)),
            ..*self
        };
        if self.side(them).has(mv.to)
            && let Some(captured) = self.piece_on(mv.to)
        {
            next.toggle(them, captured, mv.to);
            next.quiet_plies = 0;
            if captured == Piece::King {
                next.castling_rooks &= self.side(us);
            }
        }
        next.toggle(us, piece, mv.from);
        next.toggle(us, mv.promotion.unwrap_or(piece), mv.to);
        match piece {
            Piece::Pawn => next.finish_pawn_move(mv, self.en_passant),
            Piece::King => next.finish_king_move(mv),
            _ => {}
        }
        next
    }

    fn finish_pawn_move(&mut self, mv: Move, capturable: Option<Square>) {
        self.quiet_plies = 0;
        if capturable == Some(mv.to) {
            self.toggle(self.turn, Piece::Pawn, Square::new(mv.to.file(), mv.from.rank()));
        } else if self.rules.en_passant && (mv.from.rank() as u8).abs_diff(mv.to.rank() as u8) == 2 {
            self.en_passant = Some(Square::new(mv.to.file(), Rank::Sixth.relative_to(self.turn)));
        }
    }

    fn finish_king_move(&mut self, mv: Move) {
        let mover = !self.turn;
        self.castling_rooks -= Rank::First.relative_to(mover).bitboard();
        let rook_files = match (mv.from.file(), mv.to.file()) {
            (File::E, File::G) => [File::H, File::F],
            (File::E, File::C) => [File::A, File::D],
            _ => return,
        };
        for file in rook_files {
            self.toggle(mover, Piece::Rook, Square::new(file, mv.to.rank()));
        }
    }

    #[inline]
    pub(super) fn toggle(&mut self, color: Color, piece: Piece, square: Square) {
        self.colors[color as usize] ^= square.bitboard();
        self.pieces[piece as usize] ^= square.bitboard();
    }
}
