//! The hidden game: the shared chess engine, with the queues choosing who moves.

use super::{
    pieces::{PieceId, Placement},
    queues::{Cursor, Number, Queues},
};
use crate::{
    chess::{self, BitBoard, Color, Move, Piece, Position, Square},
    dice::Dice,
};

pub struct Game<'a> {
    queues: &'a Queues,
    cursors: [Cursor; Color::NUM],
    position: Position,
    board: Placement,
    unmoved: BitBoard,
}

/// The piece that must move next.
pub struct Turn {
    pub piece: PieceId,
    pub from: Square,
    /// Never empty.
    pub moves: Vec<Move>,
    behind: Cursor,
}

impl<'a> Game<'a> {
    pub fn new(queues: &'a Queues, number: Number, swap: bool) -> Self {
        let position = Position::start(chess::Rules::SHODDY);
        Self {
            queues,
            cursors: number.cursors(swap),
            position,
            board: Placement::start(),
            unmoved: position.occupied(),
        }
    }

    pub fn side_to_move(&self) -> Color {
        self.position.turn()
    }

    /// `None` if the side to move has lost its king or is wholly blocked.
    pub fn turn(&self) -> Option<Turn> {
        let color = self.side_to_move();
        self.queues.read_from(self.cursors[color as usize]).find_map(|(name, behind)| {
            let piece = PieceId { color, name };
            let from = self.board.find(piece)?;
            let moves = self.position.moves_from(from);
            (!moves.is_empty()).then_some(Turn { piece, from, moves, behind })
        })
    }

    /// `mv` must be one of the moves of `turn`.
    pub fn play(&mut self, turn: &Turn, mv: Move) {
        self.cursors[turn.piece.color as usize] = turn.behind;
        self.position = self.position.after(mv);
        self.board[mv.to] = self.board[mv.from].take();
        self.unmoved -= mv.from.bitboard() | mv.to.bitboard();
    }

    /// The module's own taste: the king if it can be had, else any capture, else any move.
    pub fn choose(&self, turn: &Turn, dice: &mut Dice) -> Move {
        let choices = [self.position.all(Piece::King), self.position.occupied(), BitBoard::FULL]
            .into_iter()
            .map(|targets| turn.moves.iter().copied().filter(|mv| targets.has(mv.to)).collect::<Vec<_>>())
            .find(|choices| !choices.is_empty());
        *dice.pick(&choices.expect("a turn has a move"))
    }

    pub fn dead_king(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.position.king(color).is_none())
    }

    pub fn board(&self) -> Placement {
        self.board
    }

    /// The squares that are filled when the board opens.
    pub fn fixed(&self) -> BitBoard {
        let kings = self.position.all(Piece::King);
        if self.dead_king().is_some() { kings } else { kings | self.unmoved }
    }
}
