//! The state of the module, and what each press and each solve of another module does to it.

use std::time::Duration;

use super::{
    annotated::AnnotatedGame,
    editor::Editor,
    game::ImpossibleGame,
    noted::{Coordinates, Seen},
    pieces::{PieceId, Placement},
    rules::{Answer, Rules},
    timeline::{DisplayState, Timeline},
};
use crate::{
    bomb::{Action, Control, Verdict},
    chess::{Color, Square, color_name},
    text::{count, join},
};

/// Everything on the module that can be pressed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Square(Square),
    /// The `!!!` key.
    Alarm,
    Previous,
    Display,
    Next,
}

impl Key {
    pub fn control(self) -> Control {
        Control(match self {
            Self::Square(square) => square as u8,
            Self::Alarm => 64,
            Self::Previous => 65,
            Self::Display => 66,
            Self::Next => 67,
        })
    }

    fn from_control(control: Control) -> Option<Self> {
        let named = [Self::Alarm, Self::Previous, Self::Display, Self::Next];
        Square::try_index(control.0.into()).map(Self::Square).or(named.into_iter().find(|key| key.control() == control))
    }
}

/// A control that is not on the face. On a module from [`Rules::resume`], it does what the solve of another module does.
pub const NEXT_STAGE: Control = Control(u8::MAX);

pub struct ShoddyChess {
    /// Whether [`NEXT_STAGE`] brings the stages, because there are no other modules to solve.
    is_stepped_by_hand: bool,
    pub(super) seen: Seen,
    pub(super) timeline: Timeline,
    pub(super) editor: Editor,
    answer: Answer,
    /// The number of modules whose solves it follows.
    counted: usize,
    submitted: Vec<Placement>,
    alarm_was_missed: bool,
    pub(super) is_solved: bool,
}

impl ShoddyChess {
    pub(super) fn new(seen: Seen, answer: Answer, counted: usize) -> Self {
        let editor = Editor::new(answer.board, answer.preplaced);
        Self {
            is_stepped_by_hand: false,
            seen,
            timeline: Timeline::starting_at(0),
            editor,
            answer,
            counted,
            submitted: Vec::new(),
            alarm_was_missed: false,
            is_solved: counted < 2,
        }
    }

    /// Returns false on a bomb with too few modules for a single stage.
    pub(super) fn has_game(&self) -> bool {
        self.counted >= 2
    }

    /// Skips what is left of the stages.
    pub fn open_board(&mut self) {
        self.timeline.call_board(Duration::ZERO);
    }

    /// Returns the game as far as the module has played it.
    pub fn played(&self) -> Seen {
        let coordinates = Coordinates(self.seen.coordinates.0[..self.timeline.stages_reached()].to_vec());
        Seen { coordinates, ..self.seen }
    }

    /// Annotates the game, including the stages that are still to come.
    pub fn annotate_whole_game(&self, rules: &Rules) -> AnnotatedGame {
        rules.annotate(&self.seen).expect("the rules that dealt a game can follow it")
    }

    /// Returns the newest stage that has been on the display.
    pub fn stage_shown(&self, now: Duration) -> usize {
        match self.timeline.showing(now) {
            DisplayState::Stage(stage) => stage,
            DisplayState::Replay(_) | DisplayState::Board => self.timeline.stages_reached(),
        }
    }

    pub fn is_board_called(&self) -> bool {
        self.timeline.is_board_called()
    }

    /// Returns every board that was submitted, in order.
    pub fn submitted(&self) -> &[Placement] {
        &self.submitted
    }

    /// Returns whether a module was solved after a king was captured and before `!!!` was pressed.
    pub fn alarm_was_missed(&self) -> bool {
        self.alarm_was_missed
    }

    /// Returns the king that has been captured in the stages reached so far.
    fn dead_king(&self) -> Option<Color> {
        self.answer.dead_king.filter(|_| self.timeline.stages_reached() == self.answer.movers.len())
    }

    pub(super) fn apply(&mut self, action: Action, now: Duration) -> Verdict {
        match action {
            _ if self.is_solved => Verdict::Ignored,
            Action::Press(NEXT_STAGE) if self.is_stepped_by_hand => self.advance_stage(now),
            Action::Press(_) if self.timeline.doors_moving_since(now).is_some() => Verdict::Ignored,
            Action::Press(control) => Key::from_control(control).map_or(Verdict::Ignored, |key| self.press(key, now)),
            Action::Release(control) if control == Key::Display.control() => {
                self.editor.release_display(now);
                Verdict::Progress
            }
            Action::Release(_) => Verdict::Ignored,
        }
    }

    /// Moves on to the next stage, or to the board after the last stage.
    pub(super) fn advance_stage(&mut self, now: Duration) -> Verdict {
        if self.is_solved || self.timeline.is_board_called() {
            return Verdict::Ignored;
        }
        let stage = self.timeline.stages_reached();
        if let Some(color) = self.dead_king() {
            self.alarm_was_missed = true;
            let king = color_name(color);
            return Verdict::Strike(format!("Went on instead of pressing !!!: the {king} king fell at stage {stage}."));
        }
        if stage + 1 < self.counted {
            self.timeline.add_stage(now);
        } else {
            self.timeline.call_board_after_stages(now);
        }
        Verdict::Progress
    }

    fn press(&mut self, key: Key, now: Duration) -> Verdict {
        match (self.timeline.showing(now), key) {
            (DisplayState::Stage(stage), Key::Alarm) if self.dead_king().is_none() => {
                let when = if stage == 0 { "before the first move".to_owned() } else { format!("at stage {stage}") };
                return Verdict::Strike(format!("Pressed !!! {when}, while both kings lived."));
            }
            (DisplayState::Stage(_) | DisplayState::Replay(_), Key::Alarm) => self.timeline.call_board(now),
            (DisplayState::Board, Key::Square(square)) if self.editor.kings().any(|king| king == square) => {
                return self.submit(now);
            }
            (DisplayState::Board, Key::Square(square)) => self.editor.press_square(square, now),
            (DisplayState::Board, Key::Previous) => self.editor.turn_selector(-1, now),
            (DisplayState::Board, Key::Next) => self.editor.turn_selector(1, now),
            (DisplayState::Board, Key::Display) => self.editor.press_display(now),
            _ => return Verdict::Ignored,
        }
        Verdict::Progress
    }

    fn submit(&mut self, now: Duration) -> Verdict {
        self.submitted.push(self.editor.board);
        let wrong = self.editor.board.differences(&self.answer.board);
        if wrong.is_empty() {
            self.is_solved = true;
            return Verdict::Solved;
        }
        self.timeline.start_replay(now);

        const MAX_EXAMPLES: usize = 3;
        let name = |piece: Option<PieceId>| piece.map_or("nothing".to_owned(), |piece| piece.to_string());
        let examples = wrong.iter().take(MAX_EXAMPLES).map(|square| {
            format!("{square} had {} instead of {}", name(self.editor.board[square]), name(self.answer.board[square]))
        });
        let number = wrong.len() as usize;
        let more = if number > MAX_EXAMPLES { ", …" } else { "." };
        Verdict::Strike(format!(
            "Submitted a board with {}: {}{more}",
            count(number, "wrong square"),
            join(examples, ", ")
        ))
    }
}

impl Rules {
    /// Returns a module that plays `seen`, and that has already shown `from` stages of it.
    pub fn resume(&self, seen: Seen, from: usize) -> Result<ShoddyChess, ImpossibleGame> {
        let answer = self.follow(&seen)?;
        let stages = answer.movers.len();
        let timeline = Timeline::starting_at(from.min(stages));
        Ok(ShoddyChess { is_stepped_by_hand: true, timeline, ..ShoddyChess::new(seen, answer, stages + 1) })
    }
}
