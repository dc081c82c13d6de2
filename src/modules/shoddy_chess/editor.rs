//! The board that the defuser rebuilds, and the selector above it.

use std::time::Duration;

use super::pieces::{PieceId, PieceName, Placement};
use crate::{
    chess::{BitBoard, Color, Square},
    text::Named,
};

pub const HOLD_TO_CLEAR: Duration = Duration::from_secs(1);

#[derive(Debug, Clone)]
pub struct Editor {
    pub board: Placement,
    pub fixed: BitBoard,
    pub selected: PieceId,
    clearing: bool,
    display_down_since: Option<Duration>,
}

impl Editor {
    /// The pieces that can be chosen, in order.
    pub const CHOICES: &[PieceName] = PieceName::ALL.split_at(1).1;

    pub const FIRST_CHOICE: PieceId = PieceId { color: Color::White, name: PieceName::Q };

    pub fn new(truth: Placement, fixed: BitBoard) -> Self {
        Self {
            board: truth.only(fixed),
            fixed,
            selected: Self::FIRST_CHOICE,
            clearing: false,
            display_down_since: None,
        }
    }

    pub fn is_clearing(&self, now: Duration) -> bool {
        self.clearing || self.is_held_long(now)
    }

    fn is_held_long(&self, now: Duration) -> bool {
        self.display_down_since.is_some_and(|since| now - since >= HOLD_TO_CLEAR)
    }

    /// Moves the selector by `steps`, wrapping around at its ends.
    pub fn turn_selector(&mut self, steps: isize, now: Duration) {
        if !self.is_clearing(now) {
            let index = (self.selected.name as isize - 1 + steps).rem_euclid(Self::CHOICES.len() as isize);
            self.selected.name = Self::CHOICES[index as usize];
        }
    }

    pub fn press_display(&mut self, now: Duration) {
        self.display_down_since.get_or_insert(now);
    }

    pub fn release_display(&mut self, now: Duration) {
        if self.display_down_since.is_some() {
            self.clearing = self.is_held_long(now);
            if !self.clearing {
                self.selected.color = !self.selected.color;
            }
            self.display_down_since = None;
        }
    }

    pub fn press_square(&mut self, square: Square, now: Duration) {
        if !self.fixed.has(square) {
            self.board[square] = (!self.is_clearing(now)).then_some(self.selected);
        }
    }

    pub fn kings(&self) -> impl Iterator<Item = Square> {
        self.board.pieces().filter(|(_, piece)| piece.name == PieceName::K).map(|(square, _)| square)
    }
}
