//! Hints in three steps, worked out from the player's own notes.

use crate::{
    chess::{Square, color_name, side_name},
    modules::shoddy_chess::{Coordinates, MoverChoice, Rules, Seen},
    text::list,
    trainer::Sheet,
};

pub const STEPS: usize = 3;

#[derive(Debug, thiserror::Error)]
pub enum HintError {
    #[error("Write down the module's number first.")]
    NoNumber,
    #[error("No piece can move.")]
    NoMove,
}

/// Gives step `step` of the hint, counted from 1. `on_display` is a stage and square that the player has in view.
pub fn hint(
    sheet: &Sheet,
    rules: &Rules,
    step: usize,
    on_display: Option<(usize, Square)>,
) -> Result<String, HintError> {
    let number = sheet.number.ok_or(HintError::NoNumber)?;
    let squares = sheet.moves.iter().zip(&sheet.notes).map(|(mv, note)| note.0.unwrap_or(mv.to));
    let seen = Seen { number, swap: sheet.swap, coordinates: Coordinates(squares.collect()) };
    let annotated = match rules.annotate(&seen) {
        Ok(annotated) => annotated,
        Err(impossible) => return Ok(format!("Your list goes wrong by {impossible}.")),
    };
    if let Some(((stage, truth), _)) = annotated
        .numbered()
        .zip(&sheet.moves)
        .find(|((_, truth), mv)| (truth.choice.piece, truth.to) != (mv.piece, mv.to))
    {
        return Ok(format!("Go back to stage {stage}. {}", truth.sentence()));
    }

    let (game, stage) = (annotated.end(), annotated.stages.len() + 1);
    let Some(turn) = game.turn() else {
        return game
            .dead_king()
            .map(|color| format!("The {} king is captured: press !!!.", color_name(color)))
            .ok_or(HintError::NoMove);
    };
    let choice = MoverChoice::new(game, &turn, stage);
    let side = side_name(choice.piece.color);
    let noted = sheet.notes.get(stage - 1).and_then(|call| call.0);
    let square = noted.or(on_display.filter(|&(shown, _)| shown == stage).map(|(_, square)| square));
    let reach: Vec<_> = turn.moves.iter().map(|mv| mv.to).collect();
    Ok(match (step, square.filter(|square| reach.contains(square))) {
        (1, _) => {
            let names: Vec<_> = rules.queues().read_from(choice.cursor).take(1).map(|(name, _)| name).collect();
            format!(
                "Stage {stage} is {side}'s. The cursor is on {}, place {} of queue {}.",
                names[0],
                choice.cursor.place() + 1,
                choice.cursor.queue()
            )
        }
        (2, _) => format!("{} on {} moves at stage {stage}.", choice.piece, choice.from),
        (_, Some(to)) => format!("{} moves {}–{to}.", choice.lead(), choice.from),
        (_, None) => format!("{} moves from {} to {}.", choice.lead(), choice.from, list(reach, "or")),
    })
}
