//! Which moves the opponent notices. Its weakness lies here, and not in moves picked at random.
//!
//! Each pair of squares gets one roll for a whole turn, so what it overlooks in one line it overlooks in all.

use crate::{
    chess::{Color, Game, Move, Piece, Position, Square},
    random::SeededRng,
};

pub struct Sight {
    blindness: u32,
    thinker: Color,
    /// From 0 to 99, by the squares that a move joins.
    rolls: Vec<u8>,
    /// Where the other side has just moved to.
    latest: Option<Square>,
    /// The same square, if that move took something.
    pub just_taken: Option<Square>,
}

impl Sight {
    pub fn new(game: &Game, blindness: u32, rng: &mut SeededRng) -> Self {
        let last = game.moves().next_back();
        Self {
            blindness,
            thinker: game.position().turn(),
            rolls: (0..Square::NUM * Square::NUM).map(|_| rng.below(100) as u8).collect(),
            latest: last.map(|(_, mv)| mv.to),
            just_taken: last.filter(|&(before, mv)| before.victim(mv).is_some()).map(|(_, mv)| mv.to),
        }
    }

    #[inline]
    pub fn notices(&self, position: &Position, mv: Move) -> bool {
        let roll = u32::from(self.rolls[mv.from as usize * Square::NUM + mv.to as usize]);
        self.blindness == 0 || 100 * roll >= self.blindness * self.difficulty(position, mv)
    }

    /// 100 is ordinary.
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
        if mover != self.thinker {
            difficulty = difficulty * 3 / 2;
        }
        // But they look at the man that has just moved, and they look after the queen and the king.
        if self.latest == Some(mv.from) && mover != self.thinker {
            difficulty = difficulty * 2 / 3;
        }
        if (position.all(Piece::Queen) | position.all(Piece::King)).has(mv.to) {
            difficulty /= 3;
        }
        if self.just_taken == Some(mv.to) && mover == self.thinker { difficulty / 32 } else { difficulty }
    }
}
