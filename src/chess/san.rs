//! Moves as players write them: standard algebraic notation, or two squares.

use super::{Color, File, IllegalMove, Move, Piece, Position, Rank, Square, letter, parse_square};
use crate::text::{list, quote};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("{} is not a move; write it as in e4, Nf3, O-O or e2e4", quote(.0))]
    Unreadable(String),
    #[error("{} could be {}", quote(.0), list(.1, "or"))]
    Ambiguous(String, Vec<String>),
    #[error("{} cannot be played. {}", quote(.0), .1)]
    Illegal(String, IllegalMove),
}

/// What a written move says, which may fit no move or several.
#[derive(Clone, Copy)]
struct Pattern {
    piece: Option<Piece>,
    file: Option<File>,
    rank: Option<Rank>,
    to: Square,
    promotion: Option<Piece>,
}

impl Position {
    /// Writes `mv`, which must be legal, in standard algebraic notation.
    pub fn san(&self, mv: Move) -> String {
        let piece = self.piece_on(mv.from).expect("a legal move starts on a piece");
        let takes = if self.victim(mv).is_some() { "x" } else { "" };
        let body = if self.is_castling(mv) {
            (if mv.to.file() == File::G { "O-O" } else { "O-O-O" }).to_owned()
        } else if piece == Piece::Pawn {
            let file = if takes.is_empty() { String::new() } else { mv.from.file().to_string() };
            format!(
                "{file}{takes}{}{}",
                mv.to,
                mv.promotion.map_or(String::new(), |piece| format!("={}", letter(piece)))
            )
        } else {
            format!("{}{}{takes}{}", letter(piece), self.disambiguation(mv, piece), mv.to)
        };
        let after = self.after(mv);
        body + if !after.is_check() {
            ""
        } else if after.count_moves() == 0 {
            "#"
        } else {
            "+"
        }
    }

    /// Writes a move with its number, as in `12. Nf3` and `12... Nf6`.
    pub fn numbered_san(&self, mv: Move) -> String {
        format!("{}{} {}", self.move_number(), if self.turn == Color::White { "." } else { "..." }, self.san(mv))
    }

    fn disambiguation(&self, mv: Move, piece: Piece) -> String {
        let rivals = self
            .moves()
            .into_iter()
            .filter(|other| other.to == mv.to && other.from != mv.from && self.all(piece).has(other.from));
        let rivals: Vec<_> = rivals.map(|other| other.from).collect();
        if rivals.is_empty() {
            String::new()
        } else if rivals.iter().all(|rival| rival.file() != mv.from.file()) {
            mv.from.file().to_string()
        } else if rivals.iter().all(|rival| rival.rank() != mv.from.rank()) {
            mv.from.rank().to_string()
        } else {
            mv.from.to_string()
        }
    }

    /// Finds a legal move by the exact form that UCI and saved games use, as in `e7e8q`.
    pub fn find_move(&self, text: &str) -> Option<Move> {
        self.moves().into_iter().find(|mv| mv.to_string().eq_ignore_ascii_case(text))
    }

    /// Returns the castling that `text` writes as the king's move onto its rook, as in `e1h1`.
    pub fn find_castling_onto_rook(&self, text: &str) -> Option<Move> {
        let onto_rook = |mv: &Move| {
            let rook = Square::new(if mv.to.file() == File::G { File::H } else { File::A }, mv.to.rank());
            format!("{}{rook}", mv.from).eq_ignore_ascii_case(text)
        };
        self.moves().into_iter().find(|mv| self.is_castling(*mv) && onto_rook(mv))
    }

    /// Reads a typed move in any letter case, with or without its number and the marks for capture and check. A piece
    /// may be a figurine. A pawn promotes to a queen unless another piece is named.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        let plain = without_number_and_figurines(text);
        if let Some(castling) = self.find_castling_onto_rook(&plain.replace(['-', ' '], "")) {
            return Ok(castling);
        }
        let patterns = self.patterns(&plain);
        let fits = |pattern: &Pattern| -> Vec<Move> {
            let has_promotion = |mv: &Move| mv.promotion == pattern.promotion.or(mv.promotion.and(Some(Piece::Queen)));
            let is_match =
                |mv: &Move| self.origins(pattern).contains(&mv.from) && mv.to == pattern.to && has_promotion(mv);
            self.moves().into_iter().filter(is_match).collect()
        };
        match (patterns.iter().map(fits).find(|moves| !moves.is_empty()), patterns.first()) {
            (Some(moves), _) if moves.len() == 1 => Ok(moves[0]),
            (Some(moves), _) => {
                Err(MoveError::Ambiguous(text.to_owned(), moves.into_iter().map(|mv| self.san(mv)).collect()))
            }
            (None, Some(pattern)) => Err(MoveError::Illegal(text.to_owned(), self.why_no_match(pattern))),
            (None, None) => Err(MoveError::Unreadable(text.to_owned())),
        }
    }

    /// Returns the readings of `text`, the likelier one first: `bc4` may be a pawn's capture or a bishop's move.
    fn patterns(&self, text: &str) -> Vec<Pattern> {
        let stripped: String = text
            .to_lowercase()
            .replace("e.p.", "")
            .chars()
            .filter(|&c| !"x×-–—=+#!?:()/.,`".contains(c) && !c.is_whitespace())
            .collect();
        let castle = |file| {
            let to = Square::new(file, Rank::First.relative_to(self.turn));
            vec![Pattern { piece: Some(Piece::King), file: Some(File::E), rank: Some(to.rank()), to, promotion: None }]
        };
        match stripped.replace('0', "o").as_str() {
            "oo" => return castle(File::G),
            "ooo" => return castle(File::C),
            _ => {}
        }
        let with_letter =
            stripped.split_at_checked(1).and_then(|(letter, rest)| Pattern::read(Some(letter.parse().ok()?), rest));
        let mut patterns = [Pattern::read(None, &stripped), with_letter];
        // `B6c4` is a bishop's move, and `B6C4` two squares in capitals.
        let is_bishop = text.contains(char::is_lowercase) || patterns[0].is_none_or(|pattern| pattern.rank.is_none());
        if text.trim_start().starts_with('B') && is_bishop {
            patterns.reverse();
        }
        patterns.into_iter().flatten().collect()
    }

    fn origins(&self, pattern: &Pattern) -> Vec<Square> {
        let names_square = pattern.file.is_some() && pattern.rank.is_some();
        let piece = pattern.piece.or((!names_square).then_some(Piece::Pawn));
        let file = pattern.file.or((piece == Some(Piece::Pawn)).then_some(pattern.to.file()));
        let candidates = piece.map_or(self.occupied(), |piece| self.all(piece) & self.side(self.turn));
        candidates
            .into_iter()
            .filter(|from| {
                file.is_none_or(|file| file == from.file()) && pattern.rank.is_none_or(|rank| rank == from.rank())
            })
            .collect()
    }

    fn why_no_match(&self, pattern: &Pattern) -> IllegalMove {
        let origins = self.origins(pattern);
        let reaching = origins.iter().copied().find(|&from| self.is_pseudo_legal(from, pattern.to));
        match (reaching.or(origins.first().copied().filter(|_| origins.len() == 1)), *pattern) {
            (Some(from), _) => self.why_illegal(from, pattern.to).unwrap_or(IllegalMove::Promotion),
            (None, Pattern { piece: None, file: Some(file), rank: Some(rank), .. }) => {
                IllegalMove::EmptySquare(Square::new(file, rank))
            }
            (None, Pattern { piece, to, .. }) => IllegalMove::Unreachable { piece: piece.unwrap_or(Piece::Pawn), to },
        }
    }
}

/// Turns `12... ♞f6` into `Nf6`.
fn without_number_and_figurines(text: &str) -> String {
    const FIGURINES: &str = "♙♘♗♖♕♔♟♞♝♜♛♚";
    let text = text.trim();
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let text =
        if after_digits.starts_with(['.', '…']) { after_digits.trim_start_matches(['.', '…', ' ']) } else { text };
    let to_letter = |c: char| {
        FIGURINES.chars().position(|figurine| figurine == c).map_or(c, |index| letter(Piece::ALL[index % Piece::NUM]))
    };
    // A phone adds a variation selector to the black pawn, which is also an emoji.
    text.chars().filter(|c| !matches!(c, '\u{fe0e}' | '\u{fe0f}')).map(to_letter).collect()
}

impl Pattern {
    fn read(piece: Option<Piece>, text: &str) -> Option<Self> {
        let promotion = text.chars().last().and_then(|letter| Piece::try_from(letter).ok());
        let text = &text[..text.len() - usize::from(promotion.is_some())];
        let (origin, to) = text.split_at_checked(text.len().checked_sub(2)?)?;
        let mut chars = origin.chars().peekable();
        let file = chars.next_if(char::is_ascii_alphabetic).map(File::try_from).transpose().ok()?;
        let rank = chars.next().map(Rank::try_from).transpose().ok()?;
        chars.next().is_none().then_some(Self { piece, file, rank, to: parse_square(to).ok()?, promotion })
    }
}

#[cfg(test)]
mod tests {
    use cozy_chess::{Board, util};

    use super::*;
    use crate::{chess::Rules, random::Seed, testing::check};

    #[test]
    fn san_agrees_with_cozy_chess_and_reads_back() {
        let mut rng = Seed(1).stream("san", 0);
        for _ in 0..20 {
            let mut position = Position::start(Rules::STANDARD);
            while position.count_moves() > 0 && position.quiet_plies() < 40 {
                let board: Board = position.to_string().parse().unwrap();
                for mv in position.moves() {
                    let theirs = util::display_san_move(&board, util::parse_uci_move(&board, &mv.to_string()).unwrap());
                    assert_eq!(position.san(mv), theirs.to_string(), "{position}");
                    assert_eq!(
                        [position.read_move(&position.san(mv)), position.read_move(&mv.to_string())],
                        [Ok(mv), Ok(mv)]
                    );
                }
                position = position.after(*rng.pick(&position.moves()));
            }
        }
    }

    #[test]
    fn moves_are_read_as_people_type_them() {
        let position = Position::from_fen("4k3/6P1/8/8/2p5/1P6/8/1N2KB1R w K", Rules::STANDARD).unwrap();
        let read = |text| position.read_move(text).map(|mv| position.san(mv)).unwrap();
        for (text, san) in [
            ("bc4", "bxc4"),
            ("Bc4", "Bxc4"),
            ("be2", "Be2"),
            ("nc3", "Nc3"),
            ("E1-D1", "Kd1"),
            ("g8", "g8=Q+"),
            ("g7g8n", "g8=N"),
            ("B3B4", "b4"),
            ("1. b4", "b4"),
            ("12.♘c3!?", "Nc3"),
            ("3… ♝×c4", "Bxc4"),
            ("g8(♖)", "g8=R+"),
            ("♟\u{fe0f}b4", "b4"),
        ] {
            assert_eq!(read(text), san);
        }
        let illegal =
            |text: &str, error| assert_eq!(position.read_move(text), Err(MoveError::Illegal(text.into(), error)));
        illegal("0-0", IllegalMove::CastlingBlocked);
        illegal("Qd4", IllegalMove::Unreachable { piece: Piece::Queen, to: Square::D4 });
        check(".{0,6}|[a-hKQRBN1-8xO=-]{0,6}", |text: String| {
            assert!(position.read_move(&text).ok().is_none_or(|mv| position.moves().contains(&mv)))
        });
    }
}
