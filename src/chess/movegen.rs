//! Legal moves, a piece at a time.
//!
//! Each piece's reach comes from the attack tables. Where the goal is checkmate, a [`Guard`]
//! worked out once per position narrows it: to the squares that answer a check, and to the line
//! of a pin. Where kings can be captured the guard lets everything through, which is the whole
//! difference between the two games.

use cozy_chess::{
    get_between_rays, get_bishop_moves, get_bishop_rays, get_king_moves, get_knight_moves, get_line_rays,
    get_pawn_attacks, get_pawn_quiets, get_rook_moves, get_rook_rays,
};

use super::{BitBoard, File, Move, Piece, Position, Rank, Square, rules::Goal};

/// Everywhere that one piece may go.
#[derive(Clone, Copy)]
struct Reach {
    from: Square,
    to: BitBoard,
    /// What the piece may become; empty unless it is a pawn about to promote.
    promotions: &'static [Piece],
}

/// What the safety of the own king asks of the other pieces.
struct Guard {
    king: Square,
    answers_check: BitBoard,
    pinned: BitBoard,
}

impl Guard {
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

    /// The legal moves of the piece on `from`, in the order of their target squares.
    pub fn moves_from(&self, from: Square) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(from.bitboard(), |mv| moves.push(mv));
        moves
    }

    /// The length of [`Self::moves`], without listing them.
    pub fn count_moves(&self) -> usize {
        let mut count = 0;
        self.for_each_reach(BitBoard::FULL, |reach| count += reach.to.len() as usize * reach.promotions.len().max(1));
        count
    }

    #[inline]
    pub fn for_each_move(&self, movers: BitBoard, mut visit: impl FnMut(Move)) {
        self.for_each_reach(movers, |Reach { from, to, promotions }| {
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
    fn for_each_reach(&self, movers: BitBoard, mut visit: impl FnMut(Reach)) {
        let Some(king) = self.king(self.turn) else { return };
        let guard = self.guard(king);
        let (own, occupied) = (self.side(self.turn), self.occupied());
        let movers = movers & own;

        for from in movers & self.all(Piece::Pawn) {
            let captures = get_pawn_attacks(from, self.turn) & self.side(!self.turn);
            let ordinary = (get_pawn_quiets(from, self.turn, occupied) | captures) & guard.allowed(from);
            let promotes = from.rank() == Rank::Seventh.relative_to(self.turn);
            let promotions = if promotes { self.rules.promotion.choices() } else { &[] };
            visit(Reach { from, to: ordinary | self.en_passant_reach(from, king), promotions });
        }
        let mut officer = |from, attacks: BitBoard| {
            visit(Reach { from, to: (attacks - own) & guard.allowed(from), promotions: &[] });
        };
        for from in movers & self.all(Piece::Knight) {
            officer(from, get_knight_moves(from));
        }
        for from in movers & self.all(Piece::Bishop) {
            officer(from, get_bishop_moves(from, occupied));
        }
        for from in movers & self.all(Piece::Rook) {
            officer(from, get_rook_moves(from, occupied));
        }
        for from in movers & self.all(Piece::Queen) {
            officer(from, get_bishop_moves(from, occupied) | get_rook_moves(from, occupied));
        }
        if movers.has(king) {
            visit(Reach { from: king, to: self.king_reach(king), promotions: &[] });
        }
    }

    #[inline]
    fn guard(&self, king: Square) -> Guard {
        let mut guard = Guard { king, answers_check: BitBoard::FULL, pinned: BitBoard::EMPTY };
        if self.rules.goal == Goal::CaptureKing {
            return guard;
        }
        let (enemy, queens) = (self.side(!self.turn), self.all(Piece::Queen));
        let leapers = (get_knight_moves(king) & self.all(Piece::Knight))
            | (get_pawn_attacks(king, self.turn) & self.all(Piece::Pawn));
        for checker in leapers & enemy {
            guard.answers_check &= checker.bitboard();
        }
        let sliders = (get_bishop_rays(king) & (self.all(Piece::Bishop) | queens))
            | (get_rook_rays(king) & (self.all(Piece::Rook) | queens));
        for slider in sliders & enemy {
            let between = get_between_rays(king, slider);
            let blockers = between & self.occupied();
            match blockers.len() {
                0 => guard.answers_check &= between | slider.bitboard(),
                1 => guard.pinned |= blockers,
                _ => {}
            }
        }
        guard
    }

    /// The enemy pieces that forbid the king to stand on `square`.
    #[inline]
    fn threats(&self, square: Square, occupied: BitBoard) -> BitBoard {
        match self.rules.goal {
            Goal::Checkmate => self.attackers(square, !self.turn, occupied),
            Goal::CaptureKing => BitBoard::EMPTY,
        }
    }

    /// Two pawns leave their squares at once, which no pin describes, so the result is tried out.
    #[inline]
    fn en_passant_reach(&self, from: Square, king: Square) -> BitBoard {
        let Some(to) = self.en_passant.filter(|&to| get_pawn_attacks(from, self.turn).has(to)) else {
            return BitBoard::EMPTY;
        };
        let captured = Square::new(to.file(), from.rank()).bitboard();
        let occupied = (self.occupied() - from.bitboard() - captured) | to.bitboard();
        if (self.threats(king, occupied) - captured).is_empty() { to.bitboard() } else { BitBoard::EMPTY }
    }

    #[inline]
    fn king_reach(&self, king: Square) -> BitBoard {
        let without_king = self.occupied() - king.bitboard();
        let is_safe = |square| self.threats(square, without_king).is_empty();
        let steps = get_king_moves(king) - self.side(self.turn);
        let mut reach: BitBoard = steps.into_iter().filter(|&to| is_safe(to)).collect();
        for rook in self.castling_rooks & self.side(self.turn) {
            let files = if rook.file() == File::H { [File::F, File::G] } else { [File::D, File::C] };
            let [crossed, to] = files.map(|file| Square::new(file, king.rank()));
            let is_clear = get_between_rays(king, rook).is_disjoint(without_king);
            if is_clear && reach.has(crossed) && is_safe(king) && is_safe(to) {
                reach |= to.bitboard();
            }
        }
        reach
    }
}
