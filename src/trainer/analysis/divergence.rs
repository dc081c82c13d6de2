//! Finds the first stage at which the scratchpad left the truth, and why.

use crate::{
    chess::side_name,
    modules::shoddy_chess::{AnnotatedGame, PieceId, Stage},
    trainer::Sheet,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Divergence {
    /// 0 is the number.
    pub stage: usize,
    pub cause: String,
}

/// A scratchpad that merely stops early has no slip.
pub fn find(sheet: &Sheet, annotated: &AnnotatedGame) -> Option<Divergence> {
    let seen = &annotated.seen;
    if let Some(number) = sheet.number.filter(|number| number.cursors(sheet.swap) != annotated.after(0).cursors()) {
        let cause = match (number == seen.number, seen.swap) {
            (false, _) => format!("You wrote {number}, but the module showed {}.", seen.number),
            (true, true) => "The bomb carried a chess module, so the digits had to be swapped.".to_owned(),
            (true, false) => "You swapped the digits, but the bomb carried no chess module.".to_owned(),
        };
        return Some(Divergence { stage: 0, cause });
    }
    let surplus = (sheet.moves.len() > annotated.stages.len()).then(|| Divergence {
        stage: annotated.stages.len(),
        cause: "The scratchpad goes on from here, but the game did not.".to_owned(),
    });
    annotated
        .numbered()
        .find_map(|(stage, truth)| Some(Divergence { stage, cause: cause_at(sheet, annotated, stage, truth)? }))
        .or(surplus)
}

fn cause_at(sheet: &Sheet, annotated: &AnnotatedGame, stage: usize, truth: &Stage) -> Option<String> {
    let index = stage - 1;
    let shown = |index: usize| annotated.seen.coordinates.0.get(index).copied();
    if let Some(noted) = sheet.notes.get(index).and_then(|call| call.0).filter(|&noted| noted != truth.to) {
        return Some(if shown(index + 1) == Some(noted) {
            format!("You left out {}, and went straight on to {noted}.", truth.to)
        } else if index > 0 && shown(index - 1) == Some(noted) {
            format!("You wrote {noted} a second time; the module showed {}.", truth.to)
        } else {
            format!("You wrote {noted}, but the module showed {}.", truth.to)
        });
    }
    let moved = sheet.moves.get(index)?;
    if moved.piece != truth.choice.piece {
        return Some(format!("You moved {}, {}. {}", moved.piece, objection(moved.piece, truth), truth.sentence()));
    }
    if moved.to != truth.to {
        return Some(format!("You moved {} to {}, but the module showed {}.", moved.piece, moved.to, truth.to));
    }
    let board = truth.after.board();
    let (_, piece) =
        sheet.removed.iter().find(|&&(after, piece)| after.max(1) == stage && board.find(piece).is_some())?;
    Some(format!("You took {piece} off the board, but it had not been captured."))
}

/// Why `piece` was not the mover.
fn objection(piece: PieceId, truth: &Stage) -> String {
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
