//! Decides which moves the opponent notices. Its weakness comes from overlooking moves, not from playing at random.
//!
//! Each pair of squares gets one random number for a whole turn, so a move that is overlooked in one line of the search
//! is overlooked in all.

use crate::{
    chess::{Color, Game, Move, Piece, Position, Square},
    random::SeededRng,
};

pub struct Perception {
    miss_rate: u32,
    engine_side: Color,
    /// A random number from 0 to 99 for each pair of origin and target square.
    rolls: Vec<u8>,
    /// The square that the other side has just moved to.
    last_target: Option<Square>,
    /// The same square, if that move was a capture.
    pub last_capture: Option<Square>,
}

impl Perception {
    pub fn new(game: &Game, miss_rate: u32, rng: &mut SeededRng) -> Self {
        let last = game.moves().next_back();
        Self {
            miss_rate,
            engine_side: game.position().turn(),
            rolls: (0..Square::NUM * Square::NUM).map(|_| rng.below(100) as u8).collect(),
            last_target: last.map(|(_, mv)| mv.to),
            last_capture: last.filter(|&(before, mv)| before.victim(mv).is_some()).map(|(_, mv)| mv.to),
        }
    }

    #[inline]
    pub fn notices(&self, position: &Position, mv: Move) -> bool {
        let roll = u32::from(self.rolls[mv.from as usize * Square::NUM + mv.to as usize]);
        self.miss_rate == 0 || 100 * roll >= self.miss_rate * self.difficulty(position, mv)
    }

    /// Returns how hard a move is to notice, where 100 is ordinary.
    pub(super) fn difficulty(&self, position: &Position, mv: Move) -> u32 {
        let mover = position.turn();
        let files = (mv.from.file() as u32).abs_diff(mv.to.file() as u32);
        let advance = mv.to.rank().relative_to(mover) as i32 - mv.from.rank().relative_to(mover) as i32;
        let mut difficulty = if position.all(Piece::Knight).has(mv.from) {
            80
        } else {
            let per_square = if files > 0 && advance != 0 { 24 } else { 16 };
            25 + per_square * (files.max(advance.unsigned_abs()) - 1)
        };
        if advance < 0 {
            difficulty += 35;
        }
        // People look at their own plans, and forget that the other side replies.
        if mover != self.engine_side {
            difficulty = difficulty * 3 / 2;
        }
        // But they look at the piece that has just moved, and they watch the queen and the king.
        if self.last_target == Some(mv.from) && mover != self.engine_side {
            difficulty = difficulty * 2 / 3;
        }
        if (position.all(Piece::Queen) | position.all(Piece::King)).has(mv.to) {
            difficulty /= 3;
        }
        if self.last_capture == Some(mv.to) && mover == self.engine_side { difficulty / 32 } else { difficulty }
    }
}
