//! Explains to a beginner why a move is not allowed.

use cozy_chess::{get_between_rays, get_pawn_quiets};

use super::{BitBoard, Color, File, Move, Piece, Position, Rank, Rules, Square, piece_name, rules::Goal, side_name};

/// A piece on its square, which is shown as in `the bishop on b4`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PieceAt(pub Piece, pub Square);

impl std::fmt::Display for PieceAt {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "the {} on {}", piece_name(self.0), self.1)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("Nothing stands on {0}.")]
    EmptySquare(Square),
    #[error("That {} is {}'s.", piece_name(*.piece), side_name(*.owner))]
    WrongSide { piece: Piece, owner: Color },
    #[error("No {} of yours can go to {to}.", piece_name(*.piece))]
    Unreachable { piece: Piece, to: Square },
    #[error("That promotion is not allowed.")]
    Promotion,
    #[error("That {} is blocked.", piece_name(*.0))]
    NoMoves(Piece),
    #[error("Every square that your king could step to is attacked.")]
    KingHasNoSafeSquare,
    #[error("Your king would be in check on {to}, from {attacker}.")]
    IntoCheck { to: Square, attacker: PieceAt },
    #[error("That {} is pinned: moving it would expose your king to {attacker}.", piece_name(*.piece))]
    Pinned { piece: Piece, attacker: PieceAt },
    #[error("You are in check from {0}, and that move does not stop it.")]
    StillInCheck(PieceAt),
    #[error("These rules have no castling.")]
    CastlingNotInRules,
    #[error("You can castle only if neither the king nor that rook has moved.")]
    CastlingRightLost,
    #[error("The squares between king and rook must be empty.")]
    CastlingBlocked,
    #[error("You cannot castle out of check.")]
    CastlingOutOfCheck,
    #[error("You cannot castle through check: {attacker} attacks {square}.")]
    CastlingThroughCheck { square: Square, attacker: PieceAt },
    #[error("You cannot castle into check: {attacker} attacks {square}.")]
    CastlingIntoCheck { square: Square, attacker: PieceAt },
    #[error("The way is blocked by {0}.")]
    Blocked(PieceAt),
    #[error("Your own piece stands on {0}.")]
    OwnPiece(Square),
    #[error("A pawn cannot capture straight ahead.")]
    PawnCapturesAhead,
    #[error("A pawn moves diagonally only to capture.")]
    PawnHasNothingToCapture,
    #[error("A pawn starts with one or two squares straight ahead.")]
    PawnFirstMove,
    #[error("{}", how_it_moves(*.0))]
    WrongShape(Piece),
}

fn how_it_moves(piece: Piece) -> &'static str {
    match piece {
        Piece::Pawn => "After its first move, a pawn moves one square straight ahead.",
        Piece::Knight => "A knight jumps two squares one way and one to the side.",
        Piece::Bishop => "A bishop moves only along diagonals.",
        Piece::Rook => "A rook moves only along ranks and files.",
        Piece::Queen => "The queen moves only in straight lines and along diagonals.",
        Piece::King => "The king moves one square at a time.",
    }
}

impl Position {
    /// Returns why the move is illegal, or `None` if it is legal.
    pub fn why_illegal(&self, from: Square, to: Square) -> Option<IllegalMove> {
        let Some(piece) = self.piece_on(from) else { return Some(IllegalMove::EmptySquare(from)) };
        let mv = Move { from, to, promotion: None };
        if self.moves_from(from).iter().any(|mv| mv.to == to) {
            None
        } else if !self.side(self.turn).has(from) {
            Some(IllegalMove::WrongSide { piece, owner: !self.turn })
        } else if self.is_castling(mv) && from == Square::E1.relative_to(self.turn) && from.rank() == to.rank() {
            self.castling_error(from, to)
        } else if self.is_pseudo_legal(from, to) {
            self.king_safety_error(mv, piece)
        } else {
            Some(self.path_error(from, to, piece))
        }
    }

    /// Returns why the piece on `from`, which has no legal move, cannot move.
    pub fn why_no_moves(&self, from: Square) -> IllegalMove {
        let Some(piece) = self.piece_on(from) else { return IllegalMove::EmptySquare(from) };
        match self.without_check().moves_from(from).first() {
            Some(_) if piece == Piece::King => IllegalMove::KingHasNoSafeSquare,
            mv => mv.and_then(|&mv| self.king_safety_error(mv, piece)).unwrap_or(IllegalMove::NoMoves(piece)),
        }
    }

    /// Returns whether the move would be legal if the king's safety did not matter.
    pub(super) fn is_pseudo_legal(&self, from: Square, to: Square) -> bool {
        self.without_check().moves_from(from).iter().any(|mv| mv.to == to)
    }

    fn without_check(&self) -> Self {
        Self { rules: Rules { goal: Goal::CaptureKing, ..self.rules }, castling_rooks: BitBoard::EMPTY, ..*self }
    }

    /// Returns the piece on the lowest of `squares`.
    pub fn first_piece(&self, squares: BitBoard) -> Option<PieceAt> {
        let square = squares.next_square()?;
        Some(PieceAt(self.piece_on(square)?, square))
    }

    fn king_safety_error(&self, mv: Move, piece: Piece) -> Option<IllegalMove> {
        let after = self.after(mv);
        let attackers = after.attackers_of(after.king(self.turn)?, !self.turn);
        let checkers = self.attackers_of(self.king(self.turn)?, !self.turn);
        let attacker = after.first_piece(attackers)?;
        Some(match after.first_piece(attackers & checkers) {
            _ if piece == Piece::King => IllegalMove::IntoCheck { to: mv.to, attacker },
            Some(checker) => IllegalMove::StillInCheck(checker),
            None => IllegalMove::Pinned { piece, attacker },
        })
    }

    fn castling_error(&self, king: Square, to: Square) -> Option<IllegalMove> {
        let files = if to.file() == File::G { [File::H, File::F] } else { [File::A, File::D] };
        let [corner, crossed] = files.map(|file| Square::new(file, king.rank()));
        let attacker_of = |square| self.first_piece(self.attackers_of(square, !self.turn));
        Some(if !self.rules.castling {
            IllegalMove::CastlingNotInRules
        } else if !self.castling_rooks.has(corner) {
            IllegalMove::CastlingRightLost
        } else if !get_between_rays(king, corner).is_disjoint(self.occupied()) {
            IllegalMove::CastlingBlocked
        } else if self.is_check() {
            IllegalMove::CastlingOutOfCheck
        } else if let Some(attacker) = attacker_of(crossed) {
            IllegalMove::CastlingThroughCheck { square: crossed, attacker }
        } else {
            IllegalMove::CastlingIntoCheck { square: to, attacker: attacker_of(to)? }
        })
    }

    fn path_error(&self, from: Square, to: Square, piece: Piece) -> IllegalMove {
        let attacks_target = super::attacks(self.turn, piece, from, BitBoard::EMPTY).has(to);
        let fits_empty_board = if piece == Piece::Pawn {
            get_pawn_quiets(from, self.turn, BitBoard::EMPTY).has(to)
        } else {
            attacks_target
        };
        let blocker = self.first_piece(get_between_rays(from, to) & self.occupied());
        match piece {
            _ if fits_empty_board && let Some(blocker) = blocker => IllegalMove::Blocked(blocker),
            _ if fits_empty_board && self.side(self.turn).has(to) => IllegalMove::OwnPiece(to),
            Piece::Pawn if fits_empty_board => IllegalMove::PawnCapturesAhead,
            Piece::Pawn if attacks_target => IllegalMove::PawnHasNothingToCapture,
            Piece::Pawn if from.rank() == Rank::Second.relative_to(self.turn) => IllegalMove::PawnFirstMove,
            _ => IllegalMove::WrongShape(piece),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{IllegalMove::*, Piece::*, Square::*, *};

    #[test]
    fn each_illegal_move_gives_its_cause() {
        for (fen, squares, error) in [
            ("4k3/8/8/8/1b6/8/3N4/4K3 w", "d2f3", Pinned { piece: Knight, attacker: PieceAt(Bishop, B4) }),
            ("4k3/8/8/8/1b6/8/7P/4K3 w", "h2h3", StillInCheck(PieceAt(Bishop, B4))),
            ("4k3/8/8/8/8/8/r7/4K3 w", "e1e2", IntoCheck { to: E2, attacker: PieceAt(Rook, A2) }),
            ("4kr2/8/8/8/8/8/8/4K2R w K", "e1g1", CastlingThroughCheck { square: F1, attacker: PieceAt(Rook, F8) }),
            ("4k1r1/8/8/8/8/8/8/4K2R w K", "e1g1", CastlingIntoCheck { square: G1, attacker: PieceAt(Rook, G8) }),
            ("3kr3/8/8/8/8/8/8/4K2R w K", "e1g1", CastlingOutOfCheck),
            ("4k3/8/8/8/8/8/8/4K2R w -", "e1g1", CastlingRightLost),
            ("4k3/8/8/8/8/8/P7/R3K3 w", "a1a5", Blocked(PieceAt(Pawn, A2))),
            ("4k3/8/8/8/8/p7/P7/4K3 w", "a2a3", PawnCapturesAhead),
            ("4k3/8/8/8/8/8/P7/4K3 w", "a2b3", PawnHasNothingToCapture),
            ("4k3/8/8/8/8/8/8/1N2K3 w", "b1b3", WrongShape(Knight)),
            ("8/8/8/K2pP2r/8/8/8/7k w - d6", "e5d6", Pinned { piece: Pawn, attacker: PieceAt(Rook, H5) }),
        ] {
            let mv: Move = squares.parse().unwrap();
            let position = Position::from_fen(fen, Rules::STANDARD).unwrap();
            assert_eq!(position.why_illegal(mv.from, mv.to), Some(error), "{fen} {squares}");
        }
    }
}
