//! The one chess engine. A [`Rules`] value makes it standard chess or Shoddy Chess.
//!
//! Squares, bitboards and attack tables come from `cozy-chess`. Its board cannot hold a position
//! in which a king is attacked out of turn or gone, so positions and move generation are ours.

mod fen;
mod game;
mod illegal;
mod inspect;
mod movegen;
mod notation;

mod perft;
mod position;
mod rules;
mod san;
#[cfg(test)]
mod tests;

pub use cozy_chess::{BitBoard, Color, File, Move, Piece, Rank, Square};
pub use fen::FenError;
pub use game::{Ending, Game};
pub use illegal::IllegalMove;
pub use inspect::{attacks, corner_of};
pub use notation::{NotASquare, color_name, figure, letter, parse_square, piece_name, side_name, sign};
pub use perft::perft;
pub use position::Position;
pub use rules::{Rules, Variant};
