//! Why one piece moved at a stage, as marks for a board: the move, and each piece that was skipped on the way to it.

use super::Trainer;
use crate::{
    bomb::Bomb,
    chess::{BitBoard, Color, Piece, Square, attacks},
    modules::shoddy_chess::{AnnotatedGame, PieceId},
};

#[derive(Debug, Clone, PartialEq)]
pub struct Explanation {
    pub from: Square,
    pub to: Square,
    /// The skipped pieces, in the order of the queue.
    pub skipped: Vec<Skipped>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Skipped {
    /// The piece on `square` cannot get past those on the squares in `by`.
    Blocked {
        square: Square,
        by: Vec<Square>,
    },
    Captured {
        piece: PieceId,
        square: Square,
    },
}

impl Explanation {
    pub fn of(game: &AnnotatedGame, stage: usize) -> Option<Self> {
        let (truth, before) = (game.stages.get(stage.checked_sub(1)?)?, game.after(stage - 1));
        let color = truth.choice.piece.color;
        let names = before.queues().read_from(truth.choice.cursor).take_while(|&(_, at)| at != truth.choice.at);
        let mut skipped = Vec::new();
        for piece in names.map(|(name, _)| PieceId { color, name }) {
            let reason = match before.board().find(piece) {
                Some(square) => {
                    let kind = if before.holds_promoted_pawn(square) { Piece::Queen } else { piece.name.piece() };
                    Skipped::Blocked { square, by: first_steps(kind, color, square) }
                }
                None => Skipped::Captured {
                    piece,
                    square: game.stages.iter().find(|stage| stage.captured == Some(piece))?.to,
                },
            };
            skipped.extend((!skipped.contains(&reason)).then_some(reason));
        }
        Some(Self { from: truth.choice.from, to: truth.to, skipped })
    }
}

/// Returns the nearest square in each direction in which a piece moves without capturing.
fn first_steps(kind: Piece, color: Color, square: Square) -> Vec<Square> {
    match kind {
        Piece::Pawn => Vec::from_iter(square.try_offset(0, if color == Color::White { 1 } else { -1 })),
        _ => Vec::from_iter(attacks(color, kind, square, BitBoard::FULL)),
    }
}

impl Trainer {
    /// Explains the stage on show if the player has just got it wrong, or if it is part of a worked example.
    pub fn explanation(&self, bomb: &Bomb) -> Option<Explanation> {
        let (stage, _) = self.on_display(bomb).filter(|_| !self.is_board_open(bomb))?;
        let is_wrong = self.answers.last().is_some_and(|answer| answer.stage == stage && !answer.right);
        let is_shown_first = self.is_example() && self.open_question(bomb) == Some(stage);
        Explanation::of(self.solution.as_ref().filter(|_| is_wrong || is_shown_first)?, stage)
    }
}
