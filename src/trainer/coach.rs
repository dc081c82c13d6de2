//! What a drill asks of the player right now. In the first game and in a worked example that is a lesson.

use super::{CourseStep, DrillKind, Trainer, state::MODULE};
use crate::{
    bomb::Bomb,
    chess::side_name,
    modules::shoddy_chess::{PieceId, Placement, View},
};

/// The front end that the player uses, which decides whether an instruction speaks of clicking or of typing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FrontEnd {
    Window,
    Terminal,
}

impl FrontEnd {
    fn pick<T>(self, window: T, terminal: T) -> T {
        if self == Self::Window { window } else { terminal }
    }
}

impl Trainer {
    /// Says what the player should do now. Returns `None` on a full bomb.
    pub fn instruction(&self, bomb: &Bomb, front_end: FrontEnd) -> Option<String> {
        let (drill, module) = (self.drill.as_ref()?, self.module(bomb)?);
        let key = front_end.pick("Space", "Enter");
        let answer = front_end.pick("Click it on the scratchpad, or type its name.", "Type its name, as in p5.");
        let stage = module.stage_shown(bomb.now());
        let is_first_game = drill.options.kind == DrillKind::FirstGame;
        Some(match (self.open_question(bomb), module.view(bomb.now())) {
            (Some(stage), _) if is_first_game => lesson(stage, front_end),
            (Some(stage), _) if self.is_example() => self.worked_answer(stage, front_end)?,
            (Some(0), _) if self.exercise.is_some_and(|exercise| exercise.step < CourseStep::Swap) => {
                "Type the number.".to_owned()
            }
            (Some(0), _) => "Type the number. If the bomb carries a chess module, add the word swap.".to_owned(),
            (Some(_), _) => format!("Which piece moved? {answer}"),
            (_, View::Board { selector, pieces, .. }) if self.is_guided() => {
                self.next_board_step(selector, &pieces, front_end)
            }
            (_, View::Board { .. }) => {
                let task = if drill.is_timed() { "Copy the position from the scratchpad" } else { "Rebuild the board" };
                format!(
                    "{task}. {}",
                    front_end
                        .pick(bomb.module(MODULE).info.handling.as_str(), "Type place wp3 c4, clear c4 or submit.")
                )
            }
            (_, View::Stages { replay: true, .. }) => {
                "That board was wrong, so the game is shown once more. !!! skips this.".to_owned()
            }
            _ if module.is_board_called() => "The board is on its way.".to_owned(),
            _ if is_first_game => interlude(stage, key),
            _ if self.is_example() && self.pad.sheet().fallen_king().is_some() => {
                format!("That move captured a king. {} !!! now.", front_end.pick("Press", "Type"))
            }
            _ if stage == 0 && self.is_pad_editable() => {
                format!("Write down the number. {key} brings the first stage.")
            }
            _ if stage == drill.from && stage > 0 => {
                format!(
                    "The scratchpad has the position and both cursors after stage {stage}. {key} brings stage {}.",
                    stage + 1
                )
            }
            _ if self.exercise.is_some_and(|exercise| exercise.step < CourseStep::FallenKing) => {
                format!("{key} brings the next stage.")
            }
            _ => format!(
                "{key} brings the next stage. If a king is captured, {} !!! instead.",
                front_end.pick("press", "type")
            ),
        })
    }

    /// Gives the answer to a question of a worked example, with its reason.
    fn worked_answer(&self, stage: usize, front_end: FrontEnd) -> Option<String> {
        let solution = self.solution.as_ref()?;
        let answer = match stage.checked_sub(1) {
            None => format!("Type {}{}.", solution.seen.number, if solution.seen.swap { " swap" } else { "" }),
            Some(index) => {
                format!("{} {}.", front_end.pick("Click or type", "Type"), solution.stages[index].choice.piece.name)
            }
        };
        Some(format!("{} {answer}", solution.sentence(stage)))
    }

    /// Names the one next thing to do on the board.
    fn next_board_step(&self, selector: Option<PieceId>, board: &Placement, front_end: FrontEnd) -> String {
        let truth = self.pad.sheet().board;
        let stray = board.pieces().find(|&(square, _)| truth[square].is_none());
        let missing = self.pad.sheet().to_place().into_iter().find(|&(square, piece)| board[square] != Some(piece));
        match (stray, missing, front_end) {
            (Some((square, piece)), _, FrontEnd::Terminal) => {
                format!("{piece} does not belong on {square}. Type clear {square}.")
            }
            (Some((square, piece)), _, FrontEnd::Window) if selector.is_some() => {
                format!(
                    "{piece} does not belong on {square}. Hold the mouse button on the small display until it turns red."
                )
            }
            (Some((square, _)), _, FrontEnd::Window) => format!("Now click {square} on the module to clear it."),
            (None, Some((square, piece)), _) => {
                let how = match selector {
                    _ if front_end == FrontEnd::Terminal => {
                        format!("Type place {} {square}.", piece.to_string().to_lowercase())
                    }
                    None => "Click the red display to go back to placing.".to_owned(),
                    Some(shown) if shown.color != piece.color => {
                        format!(
                            "Click the small display above the module's board to change to {}.",
                            side_name(piece.color)
                        )
                    }
                    Some(shown) if shown != piece => {
                        format!("Click the module's arrows until its display shows {piece}.")
                    }
                    Some(_) => format!("Now click {square} on the module."),
                };
                format!(
                    "Pieces that never moved are already there. Put back those that did: {piece} goes on {square}. {how}"
                )
            }
            (None, None, _) => {
                format!(
                    "That is the whole board. {}",
                    front_end.pick("Click either king to submit it.", "Type submit.")
                )
            }
        }
    }
}

fn lesson(stage: usize, front_end: FrontEnd) -> String {
    let answer = front_end.pick("Click it on the scratchpad's board.", "Type its name.");
    match stage {
        0 => "This module plays a hidden game of chess, and shows only where each move ends. Your job is to work out who \
              moved. It starts with a number, which never comes back. Type it now, and press Enter."
            .to_owned(),
        1 => format!(
            "A piece has moved to a4. White starts, and the first name in White's queue is the mover. \
             Pawns are P1 to P8, from the a-file. Which piece is it? {answer}"
        ),
        2 => format!(
            "Black has moved to b6. Black's queue starts with the rook R2, but that is boxed in. \
             A piece that cannot move is passed over. Who is next? {answer}"
        ),
        3 => format!("White again, to g3. Each side carries on in its own queue, behind its last mover. {answer}"),
        _ => format!("Black to a5, and this one is all yours. Can the next piece in Black's queue move? {answer}"),
    }
}

fn interlude(stage: usize, key: &str) -> String {
    match stage {
        0 => format!(
            "Each digit names a queue, which is an order of pieces: the left one White's, the right one Black's. \
             Both are now on the scratchpad. On a bomb, each module that you solve brings a move. Here, press {key}."
        ),
        1 => format!("The move is made on the scratchpad, and White's cursor has stepped past P1. Press {key}."),
        2 => format!("Captured pieces are passed over in the same way. Press {key}."),
        3 => format!("When a queue runs out, it goes on with the one numbered next. Press {key}."),
        _ => format!("The last solve on a bomb brings no move: it opens the board. Press {key}."),
    }
}
