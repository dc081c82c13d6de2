//! Finds the first stage at which the scratchpad left the truth, and why.

use crate::{
    chess::side_name,
    modules::shoddy_chess::{PieceId, Stage, Story},
    trainer::Sheet,
};

#[derive(Debug, Clone, PartialEq)]
pub struct Slip {
    /// 0 is the number.
    pub stage: usize,
    pub cause: String,
}

/// A scratchpad that merely stops early has no slip.
pub fn find(sheet: &Sheet, story: &Story) -> Option<Slip> {
    let seen = &story.seen;
    if let Some(number) = sheet.number.filter(|number| number.cursors(sheet.swap) != story.after(0).cursors()) {
        let cause = match (number == seen.number, seen.swap) {
            (false, _) => format!("You wrote {number}, but the module showed {}.", seen.number),
            (true, true) => "The bomb carried a chess module, so the digits had to be swapped.".to_owned(),
            (true, false) => "You swapped the digits, but the bomb carried no chess module.".to_owned(),
        };
        return Some(Slip { stage: 0, cause });
    }
    let surplus = (sheet.moves.len() > story.stages.len()).then(|| Slip {
        stage: story.stages.len(),
        cause: "The scratchpad goes on from here, but the game did not.".to_owned(),
    });
    story
        .numbered()
        .find_map(|(stage, truth)| Some(Slip { stage, cause: cause_at(sheet, story, stage, truth)? }))
        .or(surplus)
}

fn cause_at(sheet: &Sheet, story: &Story, stage: usize, truth: &Stage) -> Option<String> {
    let index = stage - 1;
    let shown = |index: usize| story.seen.coordinates.0.get(index).copied();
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
    if moved.piece != truth.why.piece {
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
    let why = &truth.why;
    if piece.color != why.piece.color {
        format!("but it was {}'s turn", side_name(why.piece.color))
    } else if why.blocked.contains(&piece.name) {
        "which could not move".to_owned()
    } else if why.dead.contains(&piece.name) {
        "which had been captured".to_owned()
    } else if piece.is_twin_of(why.piece) {
        format!("the twin of {}", why.piece)
    } else {
        "which was not next in the queue".to_owned()
    }
}
