//! Names the kind of each difference between a submitted board and the truth.

use crate::{
    chess::{BitBoard, Square, color_name},
    modules::shoddy_chess::{AnnotatedGame, PieceId, Placement, Stage},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MistakeKind {
    Untouched,
    Twins,
    WrongColor,
    MoveMissed,
    CapturedLeftOn,
    LeftOut,
    Stray,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Mistake {
    pub kind: MistakeKind,
    /// The stage to look at again, if one is to blame.
    pub stage: Option<usize>,
    pub text: String,
}

/// Explains how `board` differs from the true board, earliest stage first.
pub fn diagnose(annotated: &AnnotatedGame, board: &Placement) -> Vec<Mistake> {
    let truth = annotated.end().board();
    let unexplained = board.differences(&truth);
    if !unexplained.is_empty() && *board == truth.only(annotated.end().fixed()) {
        let text = "The board was submitted untouched: every piece that moved had still to be placed.".to_owned();
        return vec![Mistake { kind: MistakeKind::Untouched, stage: None, text }];
    }
    let mut diagnosis = Diagnosis { annotated, truth, board: *board, unexplained };
    // The more of the game an explanation accounts for, the sooner it is tried.
    let explanations = [
        Diagnosis::twins_swapped,
        Diagnosis::move_missed,
        Diagnosis::captured_left_on,
        Diagnosis::look_alike,
        Diagnosis::stray,
        Diagnosis::left_out,
    ];
    let mut mistakes = Vec::new();
    for explain in explanations {
        for square in unexplained {
            if diagnosis.unexplained.has(square)
                && let Some(mistake) = explain(&mut diagnosis, square)
            {
                diagnosis.unexplained -= square.bitboard();
                mistakes.push(mistake);
            }
        }
    }
    mistakes.sort_by_key(|mistake| mistake.stage.unwrap_or(usize::MAX));
    mistakes
}

struct Diagnosis<'a> {
    annotated: &'a AnnotatedGame,
    truth: Placement,
    board: Placement,
    unexplained: BitBoard,
}

impl<'a> Diagnosis<'a> {
    fn last_stage(&self, fits: impl Fn(&Stage) -> bool) -> Option<(usize, &'a Stage)> {
        self.annotated.numbered().rfind(|(_, stage)| fits(stage))
    }

    fn last_move(&self, piece: PieceId) -> Option<usize> {
        self.last_stage(|stage| stage.choice.piece == piece).map(|(number, _)| number)
    }

    /// Says how `piece` came to be where it belongs, as a sentence with a space before it.
    fn history_of(&self, piece: PieceId) -> String {
        match self.last_stage(|stage| stage.choice.piece == piece) {
            Some((number, stage)) => format!(" {piece} went to {} at stage {number}.", stage.to),
            None => format!(" {piece} never moved."),
        }
    }

    /// Counts the empty square where `piece` belongs as part of the same mistake, and returns that square.
    fn close_gap_of(&mut self, piece: PieceId) -> Option<Square> {
        let home = self.truth.find(piece)?;
        if self.board[home].is_none() {
            self.unexplained -= home.bitboard();
        }
        Some(home)
    }

    fn twins_swapped(&mut self, square: Square) -> Option<Mistake> {
        let (placed, right) = (self.board[square]?, self.truth[square]?);
        let other =
            self.truth.find(placed).filter(|&other| placed.is_twin_of(right) && self.board[other] == Some(right))?;
        self.unexplained -= other.bitboard();
        let first = [placed, right].into_iter().min_by_key(|&piece| self.last_move(piece).unwrap_or(usize::MAX))?;
        let (stage, history) = (self.last_move(first), self.history_of(first));
        Some(Mistake {
            kind: MistakeKind::Twins,
            stage,
            text: format!("Twins swapped: {right} belongs on {square}, and {placed} on {other}.{history}"),
        })
    }

    fn move_missed(&mut self, square: Square) -> Option<Mistake> {
        let piece = self.board[square]?;
        let is_also_in_place = self.truth.find(piece).is_some_and(|home| self.board[home] == Some(piece));
        let died_here = self.last_stage(|stage| stage.captured == Some(piece) && stage.to == square).is_some();
        let (number, stage) = self.last_stage(|stage| stage.choice.piece == piece && stage.choice.from == square)?;
        let is_miscolored =
            self.truth.find(piece).is_none() && self.truth[square].is_some_and(|right| right.name == piece.name);
        if is_also_in_place || died_here || is_miscolored {
            return None;
        }
        self.close_gap_of(piece);
        if stage.captured.is_some() && self.board[stage.to] == stage.captured {
            self.unexplained -= stage.to.bitboard();
        }
        let text = format!("A move was missed: at stage {number}, {piece} went from {square} to {}.", stage.to);
        Some(Mistake { kind: MistakeKind::MoveMissed, stage: Some(number), text })
    }

    fn captured_left_on(&mut self, square: Square) -> Option<Mistake> {
        let piece = self.board[square]?;
        let (number, stage) = self.last_stage(|stage| stage.captured == Some(piece))?;
        if stage.to != square && self.truth[square].is_some_and(|right| looks_like(piece, right)) {
            return None;
        }
        let text = format!(
            "A captured piece was left on: {} took {piece} on {} at stage {number}.",
            stage.choice.piece, stage.to
        );
        Some(Mistake { kind: MistakeKind::CapturedLeftOn, stage: Some(number), text })
    }

    fn look_alike(&mut self, square: Square) -> Option<Mistake> {
        let (placed, right) = (self.board[square]?, self.truth[square]?);
        let (kind, text) = match looks_like(placed, right) {
            false => return None,
            true if placed.color == right.color => {
                (MistakeKind::Twins, format!("Twins mixed up: {square} holds {right}, not {placed}."))
            }
            true => (
                MistakeKind::WrongColor,
                format!("Wrong colour: the {} on {square} is {}.", right.name, color_name(right.color)),
            ),
        };
        Some(Mistake { kind, stage: self.last_move(right), text: text + &self.history_of(right) })
    }

    fn stray(&mut self, square: Square) -> Option<Mistake> {
        let piece = self.board[square]?;
        let (stage, text) = match (self.truth[square], self.close_gap_of(piece)) {
            (Some(right), _) => (
                self.last_move(right),
                format!("Wrong piece: {square} holds {right}, not {piece}.{}", self.history_of(right)),
            ),
            (None, Some(home)) if self.board[home] == Some(piece) => {
                (None, format!("Placed twice: {piece} is only on {home}, not on {square}."))
            }
            (None, Some(home)) => (
                self.last_move(piece),
                format!("Wrong square: {piece} is on {home}, not on {square}.{}", self.history_of(piece)),
            ),
            (None, None) => (None, format!("{square} should be empty.")),
        };
        Some(Mistake { kind: MistakeKind::Stray, stage, text })
    }

    fn left_out(&mut self, square: Square) -> Option<Mistake> {
        let piece = self.truth[square]?;
        let stage = self.last_move(piece);
        let history = match stage {
            Some(stage) if Placement::start()[square] == Some(piece) => {
                format!("came home to {square} at stage {stage}, and counts as moved")
            }
            Some(stage) => format!("went to {square} at stage {stage}"),
            None => format!("never left {square}, but once a king has fallen every piece must be placed"),
        };
        Some(Mistake { kind: MistakeKind::LeftOut, stage, text: format!("A piece was left out: {piece} {history}.") })
    }
}

fn looks_like(placed: PieceId, right: PieceId) -> bool {
    placed.name == right.name || placed.is_twin_of(right)
}
