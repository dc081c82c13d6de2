//! The hidden game: the shared chess engine, with the queues choosing who moves.

use super::{
    pieces::{PieceId, PieceName, Placement},
    queues::{QueueCursor, Queues, StartNumber},
};
use crate::{
    chess::{self, BitBoard, Color, Move, NotASquare, Piece, Position, Rank, Square, color_name},
    random::SeededRng,
    text::list,
};

#[derive(Clone)]
pub struct Game {
    queues: Queues,
    cursors: [QueueCursor; Color::NUM],
    position: Position,
    board: Placement,
    unmoved: BitBoard,
}

/// A move as the real game's log has it.
#[derive(Debug, Clone, Copy)]
pub struct LoggedMove {
    pub piece: PieceId,
    pub from: Square,
    pub to: Square,
}

/// The piece that must move next.
pub struct Turn {
    pub piece: PieceId,
    pub from: Square,
    /// The piece's moves, of which there is at least one.
    pub moves: Vec<Move>,
    /// Where the piece stands in the queues.
    pub at: QueueCursor,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("stage {stage}: {error}")]
pub struct ImpossibleGame {
    pub stage: usize,
    pub error: StageError,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum StageError {
    #[error(transparent)]
    NotASquare(#[from] NotASquare),
    #[error("it is the turn of {piece} on {from}, which cannot reach {to}, only {}", list(.reach, "or"))]
    OutOfReach { piece: PieceId, from: Square, to: Square, reach: Vec<Square> },
    #[error("the {} king was captured one stage earlier, which ends the game", color_name(*.0))]
    GameOver(Color),
    #[error("no {} piece can move", color_name(*.0))]
    Blocked(Color),
    #[error("nobody read its square")]
    Unread,
    #[error("no game is that long")]
    TooLong,
}

impl ImpossibleGame {
    pub fn not_a_square(self) -> Option<NotASquare> {
        if let StageError::NotASquare(word) = self.error { Some(word) } else { None }
    }
}

impl Game {
    pub fn new(queues: &Queues, number: StartNumber, swap: bool) -> Self {
        let position = Position::start(chess::Rules::SHODDY);
        Self {
            queues: queues.clone(),
            cursors: number.cursors(swap),
            position,
            board: Placement::start(),
            unmoved: position.occupied(),
        }
    }

    pub fn side_to_move(&self) -> Color {
        self.position.turn()
    }

    /// Returns `None` if the side to move has lost its king or is wholly blocked.
    pub fn turn(&self) -> Option<Turn> {
        self.turn_from(self.cursors[self.side_to_move() as usize])
    }

    /// Returns the turn that the side to move would have if it read on from `cursor`.
    pub fn turn_from(&self, cursor: QueueCursor) -> Option<Turn> {
        let color = self.side_to_move();
        self.queues.read_from(cursor).find_map(|(name, at)| {
            let piece = PieceId { color, name };
            let from = self.board.find(piece)?;
            let moves = self.position.moves_from(from);
            (!moves.is_empty()).then_some(Turn { piece, from, moves, at })
        })
    }

    /// Plays `mv`, which must be one of the moves of `turn`.
    pub fn play(&mut self, turn: &Turn, mv: Move) {
        self.cursors[turn.piece.color as usize] = turn.at.next();
        self.apply_move(mv);
    }

    fn apply_move(&mut self, mv: Move) {
        self.position = self.position.after(mv);
        self.board[mv.to] = self.board[mv.from].take();
        self.unmoved -= mv.from.bitboard() | mv.to.bitboard();
    }

    /// Makes a move whoever's turn it is, and leaves the cursors alone. Returns false if the piece is not there.
    pub fn force(&mut self, LoggedMove { piece, from, to }: LoggedMove) -> bool {
        let is_possible =
            self.board[from] == Some(piece) && self.board[to].is_none_or(|other| other.color != piece.color);
        if is_possible {
            self.position = Position::from_pieces(chess::Rules::SHODDY, piece.color, self.position.men());
            let is_promoted =
                self.position.all(Piece::Pawn).has(from) && to.rank() == Rank::Eighth.relative_to(piece.color);
            self.apply_move(Move { from, to, promotion: is_promoted.then_some(Piece::Queen) });
        }
        is_possible
    }

    /// Makes the move of this turn that ends on `to`.
    pub fn follow(&mut self, to: Square) -> Result<Turn, StageError> {
        let turn = self
            .turn()
            .ok_or_else(|| self.dead_king().map_or(StageError::Blocked(self.side_to_move()), StageError::GameOver))?;
        let Some(&mv) = turn.moves.iter().find(|mv| mv.to == to) else {
            let reach = turn.moves.iter().map(|mv| mv.to).collect();
            return Err(StageError::OutOfReach { piece: turn.piece, from: turn.from, to, reach });
        };
        self.play(&turn, mv);
        Ok(turn)
    }

    /// Picks a random move as the module does: it takes the king if it can, or else any piece, or else just moves.
    pub fn choose(&self, turn: &Turn, rng: &mut SeededRng) -> Move {
        let choices = [self.position.all(Piece::King), self.position.occupied(), BitBoard::FULL]
            .into_iter()
            .map(|targets| turn.moves.iter().copied().filter(|mv| targets.has(mv.to)).collect::<Vec<_>>())
            .find(|choices| !choices.is_empty());
        *rng.pick(&choices.expect("a turn has a move"))
    }

    pub fn dead_king(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.position.king(color).is_none())
    }

    /// Returns where each side will next read its queue.
    pub fn cursors(&self) -> [QueueCursor; Color::NUM] {
        self.cursors
    }

    pub fn queues(&self) -> &Queues {
        &self.queues
    }

    pub fn holds_promoted_pawn(&self, square: Square) -> bool {
        self.position.all(Piece::Queen).has(square)
            && self.board[square].is_some_and(|piece| piece.name != PieceName::Q)
    }

    pub fn board(&self) -> Placement {
        self.board
    }

    /// Returns the squares that are already filled when the board opens.
    pub fn fixed(&self) -> BitBoard {
        let kings = self.position.all(Piece::King);
        if self.dead_king().is_some() { kings } else { kings | self.unmoved }
    }
}
