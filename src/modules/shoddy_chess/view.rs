//! What the defuser sees of the module, as a value for the window and as words for the terminal.

use std::time::Duration;

use super::{
    machine::ShoddyChess,
    pieces::{PieceId, Placement},
    timeline::DisplayState,
};
use crate::{chess::BitBoard, text::join};

#[derive(Debug, Clone, PartialEq)]
pub enum View {
    Stages {
        counter: String,
        display: String,
        replay: bool,
    },
    /// The selector is blank in clear mode.
    Board {
        selector: Option<PieceId>,
        pieces: Box<Placement>,
        fixed: BitBoard,
    },
}

impl ShoddyChess {
    pub fn view(&self, now: Duration) -> View {
        let stages = |stage, replay| {
            let counter = if stage == 0 { "----".to_owned() } else { format!("{stage:->4}") };
            View::Stages { counter, display: self.display(stage), replay }
        };
        match self.timeline.showing(now) {
            DisplayState::Stage(stage) => stages(stage, false),
            DisplayState::Replay(stage) => stages(stage, true),
            DisplayState::Board => View::Board {
                selector: (!self.editor.is_clearing(now)).then_some(self.editor.selected),
                pieces: Box::new(self.editor.board),
                fixed: self.editor.fixed,
            },
        }
    }

    fn display(&self, stage: usize) -> String {
        match stage.checked_sub(1) {
            Some(index) => self.seen.coordinates.0[index].to_string(),
            None if self.has_game() => self.seen.number.to_string(),
            None => "--".to_owned(),
        }
    }

    /// In a defuser's words, once the stages are over. Only the pieces that the defuser has placed are named.
    pub(super) fn describe_board(&self, now: Duration) -> String {
        let own = self.editor.board.only(!self.editor.fixed);
        match (self.timeline.showing(now), join(own.pieces().map(|(square, piece)| format!("{piece} {square}")), ", "))
        {
            (DisplayState::Replay(_), _) => self.describe_at(now),
            (_, placed) if placed.is_empty() => "the board is open".to_owned(),
            (_, placed) => format!("I have placed {placed}: the board is open"),
        }
    }

    pub(super) fn describe_at(&self, now: Duration) -> String {
        match self.timeline.showing(now) {
            DisplayState::Stage(0) => format!("number {}", self.display(0)),
            DisplayState::Stage(stage) => format!("stage {stage}: {}", self.display(stage)),
            DisplayState::Replay(_) => {
                format!("replay: number {}, then {}", self.display(0), join(&self.seen.coordinates.0, " "))
            }
            DisplayState::Board => {
                let placed = self.editor.board.differences(&self.editor.board.only(self.editor.fixed));
                format!("the board is open\n{}", self.editor.board.diagram("", placed))
            }
        }
    }
}
