//! Reads and writes Forsyth–Edwards Notation.

use std::fmt::{self, Write};

use super::{BitBoard, Color, File, Piece, Position, Rank, Rules, Square, color_name, parse_square, rules::Goal};
use crate::text::{self, quote};

const CASTLING: [(char, Color, Square); 4] = [
    ('K', Color::White, Square::H1),
    ('Q', Color::White, Square::A1),
    ('k', Color::Black, Square::H8),
    ('q', Color::Black, Square::A8),
];

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FenError {
    #[error("a FEN has 2 to 6 fields, starting with the board and the side to move; this has {0}")]
    FieldCount(usize),
    #[error("the board has {0} ranks, not 8")]
    RankCount(usize),
    #[error("rank {0} does not add up to 8 squares")]
    RankLength(Rank),
    #[error("{} on rank {rank} is not a piece", quote(&.letter.to_string()))]
    NotAPiece { rank: Rank, letter: char },
    #[error("{} is not a side to move; use w or b", quote(.0))]
    Turn(String),
    #[error("{} is not a set of castling rights; use letters of KQkq, or -", quote(.0))]
    Castling(String),
    #[error("castling right {0} needs the king and that rook on their home squares")]
    CastlingPieces(char),
    #[error("{} is not a square that a pawn has just skipped", quote(.0))]
    EnPassant(String),
    #[error("{} is not a move counter", quote(.0))]
    Counter(String),
    #[error("{} has {kings} kings, not one", color_name(*.color))]
    KingCount { color: Color, kings: u32 },
    #[error("a pawn cannot stand on {0}")]
    PawnOnEdge(Square),
    #[error("{} is in check but it is not their move", color_name(*.0))]
    CheckOutOfTurn(Color),
}

/// Decides whether a right that does not fit the board is an error.
type OnStaleRight = fn(FenError) -> Result<(), FenError>;

/// Splits a line into the fields of a FEN and the words of any EPD operations after them.
fn split_fields(line: &str) -> (Vec<String>, Vec<String>) {
    let line = line.replace(['–', '—'], "-").replace(['"', '“', '”', '\'', '`', '[', ']'], " ");
    let (line, later_operations) = line.split_once(';').unwrap_or((&line, ""));
    let words = line.split_whitespace().skip_while(|word| word.trim_end_matches(':').eq_ignore_ascii_case("fen"));
    let mut fields: Vec<_> = words.map(str::to_owned).collect();
    let first_opcode = fields.iter().skip(4).position(|word| word.starts_with(char::is_alphabetic));
    let mut operations = fields.split_off(first_opcode.map_or(fields.len(), |index| index + 4));
    operations.extend(text::words(later_operations).map(str::to_owned));
    (fields, operations)
}

impl Position {
    /// Parses a FEN or a line of EPD, also in quotes or as a PGN tag. Fields after the side to move may be left out,
    /// and rights that `rules` lack are dropped.
    pub fn from_fen(fen: &str, rules: Rules) -> Result<Self, FenError> {
        Self::read_fen(fen, rules, Err)
    }

    /// Parses a FEN, and drops a castling right or an en passant square that does not fit the board. The board editors
    /// of chess programs leave those in.
    pub fn from_fen_dropping_stale_rights(fen: &str, rules: Rules) -> Result<Self, FenError> {
        Self::read_fen(fen, rules, |_| Ok(()))
    }

    fn read_fen(fen: &str, rules: Rules, on_stale_right: OnStaleRight) -> Result<Self, FenError> {
        let (fields, operations) = split_fields(fen);
        if !(2..=6).contains(&fields.len()) {
            return Err(FenError::FieldCount(fields.len()));
        }
        let field = |index: usize| fields.get(index).map(String::as_str);
        let counter = |index: usize, opcode: &str| {
            let operand = operations.iter().skip_while(|word| *word != opcode).nth(1).map(String::as_str);
            let text = field(index).or(operand).unwrap_or("0");
            text.parse::<u16>().map_err(|_| FenError::Counter(text.to_owned()))
        };

        let mut position = Self::empty(rules);
        position.read_board(&fields[0])?;
        position.turn = fields[1].to_ascii_lowercase().parse().map_err(|_| FenError::Turn(fields[1].clone()))?;
        position.check_pieces()?;
        position.read_castling(field(2).unwrap_or("-"), on_stale_right)?;
        position.read_en_passant(field(3).unwrap_or("-"), on_stale_right)?;
        position.quiet_plies = counter(4, "hmvc")?;
        // Moves count from 1, though many programs write 0 for a position that was set up.
        position.move_number = counter(5, "fmvn")?.max(1);
        Ok(position)
    }

    fn read_board(&mut self, board: &str) -> Result<(), FenError> {
        let rows: Vec<&str> = board.split('/').collect();
        if rows.len() != Rank::NUM {
            return Err(FenError::RankCount(rows.len()));
        }
        for (rank, row) in Rank::ALL.into_iter().rev().zip(rows) {
            let mut width = 0;
            for letter in row.chars() {
                if let Some(gap @ 1..) = letter.to_digit(10) {
                    width += gap as usize;
                    continue;
                }
                let piece =
                    Piece::try_from(letter.to_ascii_lowercase()).map_err(|_| FenError::NotAPiece { rank, letter })?;
                let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
                let file = File::try_index(width).ok_or(FenError::RankLength(rank))?;
                self.toggle(color, piece, Square::new(file, rank));
                width += 1;
            }
            if width != File::NUM {
                return Err(FenError::RankLength(rank));
            }
        }
        Ok(())
    }

    fn check_pieces(&self) -> Result<(), FenError> {
        for color in Color::ALL {
            let kings = (self.all(Piece::King) & self.side(color)).len();
            let just_captured = kings == 0 && color == self.turn && self.rules.goal == Goal::CaptureKing;
            if kings != 1 && !just_captured {
                return Err(FenError::KingCount { color, kings });
            }
        }
        let edges = Rank::First.bitboard() | Rank::Eighth.bitboard();
        if let Some(square) = (self.all(Piece::Pawn) & edges).next_square() {
            return Err(FenError::PawnOnEdge(square));
        }
        if self.rules.goal == Goal::Checkmate
            && let Some(king) = self.king(!self.turn)
            && !self.attackers(king, self.turn, self.occupied()).is_empty()
        {
            return Err(FenError::CheckOutOfTurn(!self.turn));
        }
        Ok(())
    }

    fn read_castling(&mut self, rights: &str, on_stale_right: OnStaleRight) -> Result<(), FenError> {
        if rights == "-" {
            return Ok(());
        }
        for right in rights.chars() {
            // Shredder-FEN names the rook's file in place of its side.
            let by_file = |color, rook: Square| {
                let file = char::from(rook.file());
                if color == Color::White { file.to_ascii_uppercase() } else { file }
            };
            let known =
                CASTLING.iter().find(|&&(letter, color, rook)| right == letter || right == by_file(color, rook));
            let &(_, color, rook) = known.ok_or_else(|| FenError::Castling(rights.to_owned()))?;
            if !self.rules.castling {
                continue;
            }
            let king_is_home = self.king(color) == Some(Square::E1.relative_to(color));
            if !king_is_home || !(self.all(Piece::Rook) & self.side(color)).has(rook) {
                on_stale_right(FenError::CastlingPieces(right))?;
                continue;
            }
            self.castling_rooks |= rook.bitboard();
        }
        Ok(())
    }

    fn read_en_passant(&mut self, word: &str, on_stale_right: OnStaleRight) -> Result<(), FenError> {
        if word == "-" {
            return Ok(());
        }
        let was_skipped = |square: &Square| {
            let [pawn, skipped, home] = [Rank::Fifth, Rank::Sixth, Rank::Seventh]
                .map(|rank| Square::new(square.file(), rank.relative_to(self.turn)));
            *square == skipped
                && (self.all(Piece::Pawn) & self.side(!self.turn)).has(pawn)
                && self.occupied().is_disjoint(BitBoard::from_iter([skipped, home]))
        };
        let square = parse_square(word).map_err(|_| FenError::EnPassant(word.to_owned()))?;
        if !was_skipped(&square) {
            return on_stale_right(FenError::EnPassant(word.to_owned()));
        }
        self.en_passant = self.rules.en_passant.then_some(square);
        Ok(())
    }

    fn write_rank(&self, f: &mut fmt::Formatter<'_>, rank: Rank) -> fmt::Result {
        let mut gap = 0;
        for square in rank.bitboard() {
            let Some(letter) = self.fen_char_on(square) else {
                gap += 1;
                continue;
            };
            if gap > 0 {
                write!(f, "{}", std::mem::take(&mut gap))?;
            }
            f.write_char(letter)?;
        }
        if gap > 0 { write!(f, "{gap}") } else { Ok(()) }
    }
}

/// Writes the position as FEN.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in Rank::ALL.into_iter().rev() {
            self.write_rank(f, rank)?;
            f.write_char(if rank == Rank::First { ' ' } else { '/' })?;
        }
        let rights: String =
            CASTLING.iter().filter(|(.., rook)| self.castling_rooks.has(*rook)).map(|(letter, ..)| letter).collect();
        let rights = if rights.is_empty() { "-" } else { &rights };
        let skipped = self.en_passant.map_or("-".to_owned(), |square| square.to_string());
        write!(f, "{} {rights} {skipped} {} {}", self.turn, self.quiet_plies, self.move_number)
    }
}
