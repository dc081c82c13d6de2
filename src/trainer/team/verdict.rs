//! Judges one sheet against the true game, and one submitted board against that sheet.

use super::alignment::{Row, align};
use crate::{
    modules::shoddy_chess::{AnnotatedGame, PieceId, Placement},
    text::{count, list},
    trainer::{
        Sheet,
        analysis::divergence::{self, Cause, Divergence},
    },
};

/// The seat that a bot has. A bot makes no slip of the tongue or the hand, so such a slip was the other player's.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BotSeat {
    Expert,
    Defuser,
}

#[derive(Debug, Clone, Copy, PartialEq, strum::Display)]
pub enum ErrorKind {
    #[strum(to_string = "Misheard call")]
    MisheardCall,
    #[strum(to_string = "Unread stage")]
    UnreadStage,
    #[strum(to_string = "Extra move")]
    ExtraMove,
    #[strum(to_string = "Forgotten rule")]
    ForgottenRule,
    #[strum(to_string = "Wrong mover")]
    WrongMover,
    #[strum(to_string = "Wrong dictation")]
    WrongDictation,
    #[strum(to_string = "Wrong entry")]
    WrongEntry,
    #[strum(to_string = "Wrong entry or wrong dictation")]
    WrongEntryOrDictation,
    #[strum(to_string = "Cause unknown")]
    Unknown,
}

#[derive(Debug, Clone, PartialEq)]
pub struct TeamError {
    pub kind: ErrorKind,
    /// Stage 0 is the number. An error of the submitted board has no stage.
    pub stage: Option<usize>,
    pub text: String,
}

/// Returns what is wrong with `sheet`, earliest first, and then what else is wrong with the `submitted` board.
pub fn judge(
    game: &AnnotatedGame,
    sheet: &Sheet,
    submitted: Option<&Placement>,
    bot: Option<BotSeat>,
) -> Vec<TeamError> {
    let rows = align(&game.seen.coordinates.0, &sheet.notes);
    let mut errors = Vec::from_iter(rows.into_iter().filter_map(|row| list_error(game, sheet, row)));
    // After a wrong or missing square, a move that differs only follows from that.
    let first_listed = errors.first().and_then(|error| error.stage).unwrap_or(usize::MAX);
    let divergence = divergence::find(sheet, game).filter(|divergence| divergence.stage < first_listed);
    errors.splice(..0, divergence.and_then(|divergence| tracking_error(game, &divergence)));
    let board = submitted.filter(|&board| *board != game.end().board());
    let board_error = board.and_then(|board| board_error(game, sheet, board, bot));
    // A sheet that stops at its first error has explained the board already.
    let is_needed = |error: &TeamError| error.kind != ErrorKind::Unknown || errors.is_empty();
    let board_error = board_error.filter(is_needed);
    errors.into_iter().chain(board_error).collect()
}

fn list_error(game: &AnnotatedGame, sheet: &Sheet, row: Row) -> Option<TeamError> {
    let square = |index: usize| game.stages[index].to;
    let (kind, index, text) = match row {
        Row::Both { shown, written } => match sheet.notes[written].0 {
            Some(note) if note == square(shown) => return None,
            Some(note) => {
                (ErrorKind::MisheardCall, shown, format!("showed {}, and the tracker has {note}", square(shown)))
            }
            None => {
                (ErrorKind::UnreadStage, shown, format!("showed {}, and the tracker has it as unread", square(shown)))
            }
        },
        Row::LeftOut { shown } => {
            (ErrorKind::UnreadStage, shown, format!("showed {}, which the tracker lacks", square(shown)))
        }
        Row::Extra { before, written } => {
            let place = if before == 0 { "Before stage 1".to_owned() } else { format!("After stage {before}") };
            let text = format!("{place} the tracker has {}, which the module never showed.", sheet.notes[written]);
            return Some(TeamError { kind: ErrorKind::ExtraMove, stage: Some(before + 1), text });
        }
    };
    Some(TeamError { kind, stage: Some(index + 1), text: format!("Stage {} {text}.", index + 1) })
}

/// Explains an error in the number or in a move. Returns `None` for one in the list, which the alignment finds.
fn tracking_error(game: &AnnotatedGame, &Divergence { stage, cause }: &Divergence) -> Option<TeamError> {
    let (kind, text) = match cause {
        Cause::WrongNumber { written, shown } => {
            (ErrorKind::MisheardCall, format!("The number was {shown}, and the tracker has {written}."))
        }
        Cause::SwapForgotten => {
            (ErrorKind::ForgottenRule, "The bomb carried a chess module, and the digits were not swapped.".to_owned())
        }
        Cause::SwappedWithoutNeed => {
            (ErrorKind::ForgottenRule, "The digits were swapped, but the bomb carried no chess module.".to_owned())
        }
        Cause::WrongMover(piece) => {
            let (kind, rule) = forgotten_rule(game, stage, piece)
                .map_or((ErrorKind::WrongMover, ""), |rule| (ErrorKind::ForgottenRule, rule));
            (kind, format!("At stage {stage} the tracker moved {piece}. {rule}{}", game.sentence(stage)))
        }
        Cause::WrongTarget { piece, moved_to, shown } => (
            ErrorKind::WrongMover,
            format!("At stage {stage} the tracker moved {piece} to {moved_to}, and not to {shown}."),
        ),
        Cause::RemovedLivingPiece(piece) => {
            (ErrorKind::WrongMover, format!("At stage {stage} {piece} was taken off, but it had not been captured."))
        }
        Cause::SquareLeftOut { .. }
        | Cause::SquareRepeated { .. }
        | Cause::WrongSquare { .. }
        | Cause::TooManyMoves => return None,
    };
    Some(TeamError { kind, stage: Some(stage), text })
}

/// Returns the rule without which `moved` would have been the mover at `stage`, with a space after it.
fn forgotten_rule(game: &AnnotatedGame, stage: usize, moved: PieceId) -> Option<&'static str> {
    let (before, choice) = (game.after(stage - 1), &game.stages[stage - 1].choice);
    let comes_from = |cursor| before.turn_from(cursor).is_some_and(|turn| turn.piece == moved);
    let has_changed_queue = choice.cursor.queue() != choice.at.queue() || (choice.cursor.place() == 0 && stage > 2);
    if moved.color == choice.piece.color && choice.blocked.contains(&moved.name) {
        Some("A piece that cannot move is skipped. ")
    } else if before.holds_promoted_pawn(choice.from) && comes_from(choice.at.next()) {
        Some("A pawn on the far rank moves as a queen. ")
    } else if has_changed_queue && comes_from(choice.at.start_of_queue().previous().start_of_queue()) {
        Some("At its end a queue goes on with the next one. ")
    } else {
        None
    }
}

/// Explains the wrong squares of a submitted board that the sheet does not explain.
fn board_error(game: &AnnotatedGame, sheet: &Sheet, board: &Placement, bot: Option<BotSeat>) -> Option<TeamError> {
    const NO_RECORD: &str = "so the record cannot tell where the wrong board came from";
    let (made, truth) = (sheet.moves.len(), game.end().board());
    let squares = board.differences(&truth) - sheet.board.differences(&truth);
    let right = || format!("The tracker's board was right on {}, and the submitted one was not.", list(squares, "and"));
    let (kind, text) = match bot {
        _ if made == 0 => (ErrorKind::Unknown, format!("The tracker's board was never used, {NO_RECORD}.")),
        _ if made < game.stages.len() => {
            (ErrorKind::Unknown, format!("The tracker's board stops after {}, {NO_RECORD}.", count(made, "move")))
        }
        _ if squares.is_empty() => return None,
        Some(BotSeat::Defuser) => (ErrorKind::WrongDictation, format!("{} The bot placed what it was told.", right())),
        Some(BotSeat::Expert) => (ErrorKind::WrongEntry, format!("{} The bot dictates its board as it is.", right())),
        None => (
            ErrorKind::WrongEntryOrDictation,
            format!("{} The record cannot tell whether the expert misspoke or the defuser slipped.", right()),
        ),
    };
    Some(TeamError { kind, stage: None, text })
}
