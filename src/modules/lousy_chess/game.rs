//! The game on five files and six ranks. Movement comes from the shared engine, cut down to that board.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    bomb::SerialNumber,
    chess::{self, BitBoard, Color, File, Piece, Position, Rank, Square, attacks, corner_of},
    text::{count, named_enum},
};

const FILES: usize = 5;
const RANKS: usize = 6;
const MAX_PLIES: usize = 80;

pub fn squares() -> BitBoard {
    corner_of(FILES, RANKS)
}

named_enum! {
    pub enum Goal as "a goal" {
        DarkToLight = "dark-to-light",
        LightToLight = "light-to-light",
        LightToDark = "light-to-dark",
        DarkToDark = "dark-to-dark",
        NearerTheKing = "nearer-the-king",
        NearerItsPost = "nearer-its-post",
        Mirror = "mirror-move",
        SamePiece = "same-piece",
    }
}

impl Goal {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::DarkToLight => "from dark to light",
            Self::LightToLight => "from light to light",
            Self::LightToDark => "from light to dark",
            Self::DarkToDark => "from dark to dark",
            Self::NearerTheKing => "nearer to the other king",
            Self::NearerItsPost => "nearer to the piece's post",
            Self::Mirror => "the mirror move",
            Self::SamePiece => "the same kind of piece as just moved",
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Player {
    pub engine: char,
    pub seed: u8,
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.engine, self.seed)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct BoardPiece {
    pub color: Color,
    pub kind: Piece,
    is_promoted: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "[String; RANKS]")]
pub struct Board([Option<BoardPiece>; Square::NUM]);

#[derive(Debug, thiserror::Error)]
#[error("a rank is five characters: the letters of pieces, or dots")]
pub struct MalformedRank;

impl TryFrom<[String; RANKS]> for Board {
    type Error = MalformedRank;

    fn try_from(rows: [String; RANKS]) -> Result<Self, Self::Error> {
        let mut board = Self([None; Square::NUM]);
        for (rank, row) in rows.iter().rev().enumerate() {
            if row.len() != FILES || !row.chars().all(|char| ".kqrbnpKQRBNP".contains(char)) {
                return Err(MalformedRank);
            }
            for (file, char) in row.chars().enumerate() {
                let color = if char.is_uppercase() { Color::White } else { Color::Black };
                let piece = Piece::try_from(char.to_ascii_lowercase()).ok().map(|kind| BoardPiece {
                    color,
                    kind,
                    is_promoted: false,
                });
                board.0[Square::new(File::index(file), Rank::index(rank)) as usize] = piece;
            }
        }
        Ok(board)
    }
}

impl Board {
    pub fn at(&self, square: Square) -> Option<BoardPiece> {
        self.0[square as usize]
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Color, Piece, Square)> {
        squares().into_iter().filter_map(|square| self.at(square).map(|piece| (piece.color, piece.kind, square)))
    }

    /// Returns the ranks as text, starting with rank 6. White is in capitals.
    pub fn rows(&self) -> Vec<String> {
        let char = |square| self.at(square).map_or('.', |piece| chess::sign(piece.color, piece.kind));
        Rank::ALL[..RANKS]
            .iter()
            .rev()
            .map(|rank| (rank.bitboard() & squares()).into_iter().map(char).collect())
            .collect()
    }

    fn find(&self, color: Color, piece: Piece) -> Option<Square> {
        self.pieces().find(|found| (found.0, found.1) == (color, piece)).map(|(.., square)| square)
    }

    /// Returns the moves of `color`, in the alphabetical order of their squares.
    fn moves(&self, color: Color) -> Vec<(Square, Square)> {
        let position = Position::from_pieces(chess::Rules::SHODDY, color, self.pieces());
        let is_double_step = |from: Square, to| {
            position.all(Piece::Pawn).has(from) && (from.rank() as u8).abs_diff(Square::rank(to) as u8) == 2
        };
        let ordinary =
            position.moves().into_iter().map(|mv| (mv.from, mv.to)).filter(|&(from, to)| !is_double_step(from, to));
        let sidesteps = |from| {
            (attacks(color, Piece::Rook, from, BitBoard::FULL) - position.occupied())
                .into_iter()
                .map(move |to| (from, to))
        };
        let bishops = (position.all(Piece::Bishop) & position.side(color)).into_iter().flat_map(sidesteps);
        let board = squares();
        let mut moves: Vec<_> = ordinary.chain(bishops).filter(|&(_, to)| board.has(to)).collect();
        moves.sort_by_key(|&(from, to)| [from.file() as u8, from.rank() as u8, to.file() as u8, to.rank() as u8]);
        moves
    }
}

pub struct Ply {
    pub before: Board,
    pub from: Square,
    pub to: Square,
    /// How the engine chose the move.
    pub reason: String,
}

pub struct Game {
    setup: Board,
    pub board: Board,
    pub plies: Vec<Ply>,
    /// Whether the game ended because a side had no move.
    pub is_stuck: bool,
}

impl Game {
    /// Plays a game to its end. Each side is given as its goals and its seed.
    pub fn play(setup: Board, sides: [(&[Goal], u8); 2], serial: SerialNumber) -> Self {
        let to_digits = |char: char| {
            char.to_digit(36).map_or(String::new(), |value| (if value < 10 { value } else { value - 9 }).to_string())
        };
        let serial_digits: Vec<u8> =
            serial.to_string().chars().map(to_digits).collect::<String>().bytes().map(|digit| digit - b'0').collect();
        let mut game = Self { setup, board: setup, plies: Vec::new(), is_stuck: false };
        let mut digits = sides.map(|(_, seed)| seed % 10);
        while game.plies.len() < MAX_PLIES
            && !game.is_stuck
            && Color::ALL.iter().all(|&color| game.board.find(color, Piece::King).is_some())
        {
            let side = game.plies.len() % 2;
            let before = digits[side];
            digits[side] = (before + serial_digits[game.plies.len() / 2 % serial_digits.len()]) % 10;
            game.take_turn(Color::index(side), sides[side].0, before, digits[side]);
        }
        game
    }

    fn take_turn(&mut self, color: Color, goals: &[Goal], before: u8, after: u8) {
        let all = self.board.moves(color);
        let keep = |fits: &dyn Fn(Square, Square) -> bool| {
            all.iter().copied().filter(|&(from, to)| fits(from, to)).collect::<Vec<_>>()
        };
        let king = self.board.find(!color, Piece::King);
        let by_goal = goals.iter().map(|&goal| (goal.meaning(), keep(&|from, to| self.meets(goal, color, from, to))));
        let mut lists = [("takes the king", keep(&|_, to| Some(to) == king))]
            .into_iter()
            .chain(by_goal)
            .chain([("any", all.clone())]);
        let Some((purpose, mut moves)) = lists.find(|(_, moves)| !moves.is_empty()) else {
            return self.is_stuck = true;
        };
        drop(lists);
        if before % 2 == 1 {
            moves.reverse();
        }
        let (from, to) = moves[usize::from(after) % moves.len()];
        let reason = format!("{} ({purpose}), with the digits {before} and {after}", count(moves.len(), "candidate"));
        self.plies.push(Ply { before: self.board, from, to, reason });
        let promotes = |piece: &BoardPiece| {
            piece.kind == Piece::Pawn && Some(to) != king && to.rank() == [Rank::Sixth, Rank::First][color as usize]
        };
        let piece = self.board.0[from as usize].take();
        self.board.0[to as usize] = piece.map(|piece| {
            if promotes(&piece) { BoardPiece { kind: Piece::Queen, is_promoted: true, ..piece } } else { piece }
        });
    }

    fn meets(&self, goal: Goal, color: Color, from: Square, to: Square) -> bool {
        let dark = [from, to].map(|square| BitBoard::DARK_SQUARES.has(square));
        let distance = |a: Square, b: Square| {
            (a.file() as u8).abs_diff(b.file() as u8) + (a.rank() as u8).abs_diff(b.rank() as u8)
        };
        let approaches =
            |target: Option<Square>| target.is_some_and(|target| distance(to, target) < distance(from, target));
        let mirrored = |square: Square| {
            Square::new(
                File::index(FILES - 1 - square.file() as usize),
                Rank::index(RANKS - 1 - square.rank() as usize),
            )
        };
        let piece_on = |square| self.board.at(square).map(|piece| piece.kind);
        let copied = self.plies.last().filter(|last| piece_on(last.to) == piece_on(from));
        match goal {
            Goal::DarkToLight => dark == [true, false],
            Goal::LightToLight => dark == [false, false],
            Goal::LightToDark => dark == [false, true],
            Goal::DarkToDark => dark == [true, true],
            Goal::NearerTheKing => approaches(self.board.find(!color, Piece::King)),
            Goal::NearerItsPost => approaches(self.board.at(from).and_then(|piece| self.post(piece, from))),
            Goal::Mirror => copied.is_some_and(|last| (mirrored(last.from), mirrored(last.to)) == (from, to)),
            Goal::SamePiece => copied.is_some(),
        }
    }

    /// Returns the square that the goal [`Goal::NearerItsPost`] draws a piece towards.
    fn post(&self, piece: BoardPiece, from: Square) -> Option<Square> {
        match piece.kind {
            // The original fails to find a post for a promoted queen, and so sends it here.
            _ if piece.is_promoted => Some(Square::A6),
            Piece::Pawn => Some(Square::new(from.file(), [Rank::Fifth, Rank::Second][piece.color as usize])),
            kind => self.setup.find(!piece.color, kind),
        }
    }
}
