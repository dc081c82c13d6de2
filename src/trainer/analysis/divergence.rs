//! Finds the first stage at which the scratchpad differs from the true game, and why.

use crate::{
    chess::{Square, side_name},
    modules::shoddy_chess::{AnnotatedGame, PieceId, Stage, StartNumber},
    trainer::scratchpad::Sheet,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Divergence {
    /// The first wrong stage. Stage 0 is the number.
    pub stage: usize,
    pub cause: Cause,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cause {
    WrongNumber { written: StartNumber, shown: StartNumber },
    SwapForgotten,
    SwappedWithoutNeed,
    SquareLeftOut { written: Square, shown: Square },
    SquareRepeated { written: Square, shown: Square },
    WrongSquare { written: Square, shown: Square },
    WrongMover(PieceId),
    WrongTarget { piece: PieceId, moved_to: Square, shown: Square },
    RemovedLivingPiece(PieceId),
    TooManyMoves,
}

/// Returns `None` if the scratchpad is right as far as it goes.
pub fn find(sheet: &Sheet, game: &AnnotatedGame) -> Option<Divergence> {
    if let Some(written) = sheet.number.filter(|number| number.cursors(sheet.swap) != game.after(0).cursors()) {
        let cause = match (written == game.seen.number, game.seen.swap) {
            (false, _) => Cause::WrongNumber { written, shown: game.seen.number },
            (true, true) => Cause::SwapForgotten,
            (true, false) => Cause::SwappedWithoutNeed,
        };
        return Some(Divergence { stage: 0, cause });
    }
    let last = game.stages.len();
    game.numbered()
        .find_map(|(stage, truth)| Some(Divergence { stage, cause: cause_at(sheet, game, stage, truth)? }))
        .or((sheet.moves.len() > last).then_some(Divergence { stage: last, cause: Cause::TooManyMoves }))
}

fn cause_at(sheet: &Sheet, game: &AnnotatedGame, stage: usize, truth: &Stage) -> Option<Cause> {
    let (index, shown) = (stage - 1, truth.to);
    let shown_at = |index: usize| game.seen.coordinates.0.get(index).copied();
    if let Some(written) = sheet.notes.get(index).and_then(|call| call.0).filter(|&written| written != shown) {
        return Some(if shown_at(index + 1) == Some(written) {
            Cause::SquareLeftOut { written, shown }
        } else if index > 0 && shown_at(index - 1) == Some(written) {
            Cause::SquareRepeated { written, shown }
        } else {
            Cause::WrongSquare { written, shown }
        });
    }
    let moved = sheet.moves.get(index)?;
    if moved.piece != truth.choice.piece {
        return Some(Cause::WrongMover(moved.piece));
    }
    if moved.to != shown {
        return Some(Cause::WrongTarget { piece: moved.piece, moved_to: moved.to, shown });
    }
    let board = truth.after.board();
    let removed = sheet.removed.iter().find(|&&(after, piece)| after.max(1) == stage && board.find(piece).is_some());
    removed.map(|&(_, piece)| Cause::RemovedLivingPiece(piece))
}

impl Divergence {
    /// Explains it to the player. `game` is the one in which it was found.
    pub fn explain(&self, game: &AnnotatedGame) -> String {
        let cause = match self.cause {
            Cause::WrongNumber { written, shown } => format!("You wrote {written}, but the module showed {shown}."),
            Cause::SwapForgotten => "The bomb carried a chess module, so the digits had to be swapped.".to_owned(),
            Cause::SwappedWithoutNeed => "You swapped the digits, but the bomb carried no chess module.".to_owned(),
            Cause::SquareLeftOut { written, shown } => {
                format!("You left out {shown}, and went straight on to {written}.")
            }
            Cause::SquareRepeated { written, shown } => {
                format!("You wrote {written} a second time; the module showed {shown}.")
            }
            Cause::WrongSquare { written, shown } => format!("You wrote {written}, but the module showed {shown}."),
            Cause::WrongMover(piece) => {
                let truth = &game.stages[self.stage - 1];
                format!("You moved {piece}, {}. {}", why_not_the_mover(piece, truth), truth.sentence())
            }
            Cause::WrongTarget { piece, moved_to, shown } => {
                format!("You moved {piece} to {moved_to}, but the module showed {shown}.")
            }
            Cause::RemovedLivingPiece(piece) => {
                format!("You took {piece} off the board, but it had not been captured.")
            }
            Cause::TooManyMoves => "The scratchpad goes on from here, but the game did not.".to_owned(),
        };
        let place = if self.stage == 0 { "from the start".to_owned() } else { format!("at stage {}", self.stage) };
        format!("Your scratchpad went wrong {place}. {cause}")
    }
}

fn why_not_the_mover(piece: PieceId, truth: &Stage) -> String {
    let choice = &truth.choice;
    if piece.color != choice.piece.color {
        format!("but it was {}'s turn", side_name(choice.piece.color))
    } else if choice.blocked.contains(&piece.name) {
        "which could not move".to_owned()
    } else if choice.dead.contains(&piece.name) {
        "which had been captured".to_owned()
    } else if piece.is_twin_of(choice.piece) {
        format!("the twin of {}", choice.piece)
    } else {
        "which was not next in the queue".to_owned()
    }
}
