//! Why a move is not allowed, in words for a beginner.

use cozy_chess::get_between_rays;

use super::{BitBoard, File, Move, Piece, Position, Rank, Square, piece_name, rules::Goal, side_name};

impl Position {
    /// `None` if the move is legal.
    pub fn objection(&self, from: Square, to: Square) -> Option<String> {
        let Some(piece) = self.piece_on(from) else { return Some(format!("Nothing stands on {from}.")) };
        if self.moves_from(from).iter().any(|mv| mv.to == to) {
            return None;
        }
        let mv = Move { from, to, promotion: None };
        Some(if !self.side(self.turn).has(from) {
            format!("That {} is {}'s.", piece_name(piece), side_name(!self.turn))
        } else if self.is_castling(mv) && from == Square::E1.relative_to(self.turn) && from.rank() == to.rank() {
            self.objection_to_castling(from, to)
        } else if self.could_reach(from, to) {
            self.objection_of_king(mv, piece)
        } else {
            self.objection_to_path(from, to, piece)
        })
    }

    /// Why the man on `from` has no move at all.
    pub fn why_stuck(&self, from: Square) -> String {
        let ignoring_check = self.without_check().moves_from(from);
        match (self.piece_on(from), ignoring_check.first()) {
            (Some(Piece::King), Some(_)) => "Every square that your king could step to is attacked.".to_owned(),
            (Some(piece), Some(&mv)) => self.objection_of_king(mv, piece),
            (piece, _) => format!("That {} is blocked.", piece.map_or("man", piece_name)),
        }
    }

    /// Whether it would be legal if the king's safety did not matter.
    pub(super) fn could_reach(&self, from: Square, to: Square) -> bool {
        self.without_check().moves_from(from).iter().any(|mv| mv.to == to)
    }

    fn without_check(&self) -> Self {
        Self { rules: super::Rules { goal: Goal::CaptureKing, ..self.rules }, castling_rooks: BitBoard::EMPTY, ..*self }
    }

    /// As in `the bishop on b4`.
    pub fn describe(&self, men: BitBoard) -> String {
        let named = men
            .next_square()
            .and_then(|square| Some(format!("the {} on {square}", piece_name(self.piece_on(square)?))));
        named.unwrap_or_default()
    }

    fn objection_of_king(&self, mv: Move, piece: Piece) -> String {
        let after = self.after(mv);
        let attackers = after.king(self.turn).map_or(BitBoard::EMPTY, |king| after.attackers_of(king, !self.turn));
        let checkers = self.king(self.turn).map_or(BitBoard::EMPTY, |king| self.attackers_of(king, !self.turn));
        if piece == Piece::King {
            format!("Your king would be in check on {}, from {}.", mv.to, after.describe(attackers))
        } else if attackers.is_disjoint(checkers) {
            format!(
                "That {} is pinned: moving it would expose your king to {}.",
                piece_name(piece),
                after.describe(attackers)
            )
        } else {
            format!("You are in check from {}, and that move does not stop it.", after.describe(attackers & checkers))
        }
    }

    fn objection_to_castling(&self, king: Square, to: Square) -> String {
        let [corner, crossed] = if to.file() == File::G { [File::H, File::F] } else { [File::A, File::D] }
            .map(|file| Square::new(file, king.rank()));
        let attackers = |square| self.attackers_of(square, !self.turn);
        if !self.rules.castling {
            "These rules have no castling.".to_owned()
        } else if !self.castling_rooks.has(corner) {
            "You can castle only if neither the king nor that rook has moved.".to_owned()
        } else if !get_between_rays(king, corner).is_disjoint(self.occupied()) {
            "The squares between king and rook must be empty.".to_owned()
        } else if self.is_check() {
            "You cannot castle out of check.".to_owned()
        } else if !attackers(crossed).is_empty() {
            format!("You cannot castle through check: {} attacks {crossed}.", self.describe(attackers(crossed)))
        } else {
            format!("You cannot castle into check: {} attacks {to}.", self.describe(attackers(to)))
        }
    }

    fn objection_to_path(&self, from: Square, to: Square, piece: Piece) -> String {
        let alone = Self::arranged(self.without_check().rules, self.turn, [(self.turn, piece, from)]);
        let is_its_way = match piece {
            Piece::Pawn => cozy_chess::get_pawn_quiets(from, self.turn, BitBoard::EMPTY).has(to),
            _ => alone.attackers_of(to, self.turn).has(from),
        };
        let in_the_way = get_between_rays(from, to) & self.occupied();
        let rule = match piece {
            _ if is_its_way && !in_the_way.is_empty() => {
                return format!("The way is blocked by {}.", self.describe(in_the_way));
            }
            _ if is_its_way && self.side(self.turn).has(to) => return format!("Your own man stands on {to}."),
            Piece::Pawn if is_its_way => "A pawn cannot capture straight ahead.",
            Piece::Pawn if alone.attackers_of(to, self.turn).has(from) => "A pawn moves diagonally only to capture.",
            Piece::Pawn if from.rank() == Rank::Second.relative_to(self.turn) => {
                "A pawn starts with one or two squares straight ahead."
            }
            Piece::Pawn => "A pawn that has left home moves one square straight ahead.",
            Piece::Knight => "A knight jumps two squares one way and one to the side.",
            Piece::Bishop => "A bishop moves only along diagonals.",
            Piece::Rook => "A rook moves only along ranks and files.",
            Piece::Queen => "The queen moves only in straight lines and along diagonals.",
            Piece::King => "The king moves one square at a time.",
        };
        rule.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Rules;

    #[test]
    fn each_objection_names_its_cause() {
        for (fen, squares, words) in [
            ("4k3/8/8/8/1b6/8/3N4/4K3 w", "d2f3", "pinned: moving it would expose your king to the bishop on b4"),
            ("4k3/8/8/8/1b6/8/7P/4K3 w", "h2h3", "in check from the bishop on b4"),
            ("4k3/8/8/8/8/8/r7/4K3 w", "e1e2", "in check on e2, from the rook on a2"),
            ("4kr2/8/8/8/8/8/8/4K2R w K", "e1g1", "through check: the rook on f8 attacks f1"),
            ("4k1r1/8/8/8/8/8/8/4K2R w K", "e1g1", "into check"),
            ("3kr3/8/8/8/8/8/8/4K2R w K", "e1g1", "out of check"),
            ("4k3/8/8/8/8/8/8/4K2R w -", "e1g1", "neither the king nor that rook has moved"),
            ("4k3/8/8/8/8/8/P7/R3K3 w", "a1a5", "blocked by the pawn on a2"),
            ("4k3/8/8/8/8/p7/P7/4K3 w", "a2a3", "cannot capture straight ahead"),
            ("4k3/8/8/8/8/8/P7/4K3 w", "a2b3", "diagonally only to capture"),
            ("4k3/8/8/8/8/8/8/1N2K3 w", "b1b3", "A knight jumps"),
            ("8/8/8/K2pP2r/8/8/8/7k w - d6", "e5d6", "expose your king to the rook on h5"),
        ] {
            let mv: Move = squares.parse().unwrap();
            let objection = Position::from_fen(fen, Rules::STANDARD).unwrap().objection(mv.from, mv.to).unwrap();
            assert!(objection.contains(words), "{fen} {squares}: {objection}");
        }
    }
}
