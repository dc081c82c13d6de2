//! Generates legal moves, one piece at a time.
//!
//! Each piece's targets come from the attack tables. When the goal is checkmate, a [`KingSafety`] that is computed once
//! per position narrows them to the squares that answer a check, and to the line of a pin. When kings can be captured
//! it allows everything, which is the only difference between the two games here.

use cozy_chess::{
    get_between_rays, get_bishop_moves, get_bishop_rays, get_king_moves, get_knight_moves, get_line_rays,
    get_pawn_attacks, get_pawn_quiets, get_rook_moves, get_rook_rays,
};

use super::{BitBoard, File, Move, Piece, Position, Rank, Square, rules::Goal};

/// All the moves of one piece.
#[derive(Clone, Copy)]
struct PieceMoves {
    from: Square,
    to: BitBoard,
    /// What the piece may promote to. It is empty unless this is a pawn about to promote.
    promotions: &'static [Piece],
}

/// The limits that check and pins put on the pieces of the side to move.
struct KingSafety {
    king: Square,
    answers_check: BitBoard,
    pinned: BitBoard,
}

impl KingSafety {
    #[inline]
    fn allowed(&self, from: Square) -> BitBoard {
        if self.pinned.has(from) { self.answers_check & get_line_rays(self.king, from) } else { self.answers_check }
    }
}

impl Position {
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(BitBoard::FULL, |mv| moves.push(mv));
        moves
    }

    /// Returns the legal moves of the piece on `from`, in the order of their target squares.
    pub fn moves_from(&self, from: Square) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(from.bitboard(), |mv| moves.push(mv));
        moves
    }

    /// Returns the number of legal moves, without listing them.
    pub fn count_moves(&self) -> usize {
        let mut count = 0;
        self.for_each_piece_moves(BitBoard::FULL, |moves| {
            count += moves.to.len() as usize * moves.promotions.len().max(1)
        });
        count
    }

    #[inline]
    pub fn for_each_move(&self, movers: BitBoard, mut visit: impl FnMut(Move)) {
        self.for_each_piece_moves(movers, |PieceMoves { from, to, promotions }| {
            for to in to {
                if promotions.is_empty() {
                    visit(Move { from, to, promotion: None });
                }
                for &piece in promotions {
                    visit(Move { from, to, promotion: Some(piece) });
                }
            }
        });
    }

    #[inline]
    fn for_each_piece_moves(&self, movers: BitBoard, mut visit: impl FnMut(PieceMoves)) {
        let Some(king) = self.king(self.turn) else { return };
        let king_safety = self.king_safety(king);
        let (own, occupied) = (self.side(self.turn), self.occupied());
        let movers = movers & own;

        for from in movers & self.all(Piece::Pawn) {
            let captures = get_pawn_attacks(from, self.turn) & self.side(!self.turn);
            let ordinary = (get_pawn_quiets(from, self.turn, occupied) | captures) & king_safety.allowed(from);
            let promotes = from.rank() == Rank::Seventh.relative_to(self.turn);
            let promotions = if promotes { self.rules.promotion.choices() } else { &[] };
            visit(PieceMoves { from, to: ordinary | self.en_passant_targets(from, king), promotions });
        }
        let mut visit_non_pawn = |from, attacks: BitBoard| {
            visit(PieceMoves { from, to: (attacks - own) & king_safety.allowed(from), promotions: &[] });
        };
        for from in movers & self.all(Piece::Knight) {
            visit_non_pawn(from, get_knight_moves(from));
        }
        for from in movers & self.all(Piece::Bishop) {
            visit_non_pawn(from, get_bishop_moves(from, occupied));
        }
        for from in movers & self.all(Piece::Rook) {
            visit_non_pawn(from, get_rook_moves(from, occupied));
        }
        for from in movers & self.all(Piece::Queen) {
            visit_non_pawn(from, get_bishop_moves(from, occupied) | get_rook_moves(from, occupied));
        }
        if movers.has(king) {
            visit(PieceMoves { from: king, to: self.king_targets(king), promotions: &[] });
        }
    }

    #[inline]
    fn king_safety(&self, king: Square) -> KingSafety {
        let mut king_safety = KingSafety { king, answers_check: BitBoard::FULL, pinned: BitBoard::EMPTY };
        if self.rules.goal == Goal::CaptureKing {
            return king_safety;
        }
        let (enemy, queens) = (self.side(!self.turn), self.all(Piece::Queen));
        let leapers = (get_knight_moves(king) & self.all(Piece::Knight))
            | (get_pawn_attacks(king, self.turn) & self.all(Piece::Pawn));
        for checker in leapers & enemy {
            king_safety.answers_check &= checker.bitboard();
        }
        let sliders = (get_bishop_rays(king) & (self.all(Piece::Bishop) | queens))
            | (get_rook_rays(king) & (self.all(Piece::Rook) | queens));
        for slider in sliders & enemy {
            let between = get_between_rays(king, slider);
            let blockers = between & self.occupied();
            match blockers.len() {
                0 => king_safety.answers_check &= between | slider.bitboard(),
                1 => king_safety.pinned |= blockers,
                _ => {}
            }
        }
        king_safety
    }

    /// Returns the enemy pieces that keep the king from standing on `square`.
    #[inline]
    fn threats(&self, square: Square, occupied: BitBoard) -> BitBoard {
        match self.rules.goal {
            Goal::Checkmate => self.attackers(square, !self.turn, occupied),
            Goal::CaptureKing => BitBoard::EMPTY,
        }
    }

    /// Tests the position after the capture, because two pawns leave their squares at once and no pin describes that.
    #[inline]
    fn en_passant_targets(&self, from: Square, king: Square) -> BitBoard {
        let Some(to) = self.en_passant.filter(|&to| get_pawn_attacks(from, self.turn).has(to)) else {
            return BitBoard::EMPTY;
        };
        let captured = Square::new(to.file(), from.rank()).bitboard();
        let occupied = (self.occupied() - from.bitboard() - captured) | to.bitboard();
        if (self.threats(king, occupied) - captured).is_empty() { to.bitboard() } else { BitBoard::EMPTY }
    }

    #[inline]
    fn king_targets(&self, king: Square) -> BitBoard {
        let without_king = self.occupied() - king.bitboard();
        let is_safe = |square| self.threats(square, without_king).is_empty();
        let steps = get_king_moves(king) - self.side(self.turn);
        let mut targets: BitBoard = steps.into_iter().filter(|&to| is_safe(to)).collect();
        for rook in self.castling_rooks & self.side(self.turn) {
            let files = if rook.file() == File::H { [File::F, File::G] } else { [File::D, File::C] };
            let [crossed, to] = files.map(|file| Square::new(file, king.rank()));
            let is_clear = get_between_rays(king, rook).is_disjoint(without_king);
            if is_clear && targets.has(crossed) && is_safe(king) && is_safe(to) {
                targets |= to.bitboard();
            }
        }
        targets
    }
}
