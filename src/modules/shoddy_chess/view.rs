//! What the defuser sees of the module, as a value for the window and as words for the terminal.

use std::time::Duration;

use super::{
    pieces::{PieceId, Placement},
    state::ShoddyChess,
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
        if self.timeline.showing(now) == DisplayState::Board {
            let selector = (!self.editor.is_clearing(now)).then_some(self.editor.selected);
            return View::Board { selector, pieces: Box::new(self.editor.board), fixed: self.editor.fixed };
        }
        View::Stages {
            counter: self.counter_text(now),
            display: self.display_text(now),
            replay: self.is_replaying(now),
        }
    }

    /// Returns the stage that the stage panel shows, even while the board hides that panel.
    fn stage_on_panel(&self, now: Duration) -> usize {
        match self.timeline.showing(now) {
            DisplayState::Stage(stage) | DisplayState::Replay(stage) => stage,
            DisplayState::Board => self.timeline.stages_reached(),
        }
    }

    pub(super) fn counter_text(&self, now: Duration) -> String {
        match self.stage_on_panel(now) {
            0 => "----".to_owned(),
            stage => format!("{stage:->4}"),
        }
    }

    pub(super) fn display_text(&self, now: Duration) -> String {
        self.display(self.stage_on_panel(now))
    }

    pub(super) fn is_replaying(&self, now: Duration) -> bool {
        matches!(self.timeline.showing(now), DisplayState::Replay(_))
    }

    fn display(&self, stage: usize) -> String {
        match stage.checked_sub(1) {
            Some(index) => self.seen.coordinates.0[index].to_string(),
            None if self.has_game() => self.seen.number.to_string(),
            None => "--".to_owned(),
        }
    }

    /// Describes the board as a defuser would, naming only the pieces that the defuser has placed.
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
