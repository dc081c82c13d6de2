//! Counts move sequences, which is the standard test of a move generator.

use super::{BitBoard, Position};

/// Returns the number of ways to play exactly `depth` half-moves from `position`.
pub fn perft(position: &Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_moves() as u64,
        _ => {
            let mut count = 0;
            position.for_each_move(BitBoard::FULL, |mv| count += perft(&position.after(mv), depth - 1));
            count
        }
    }
}
