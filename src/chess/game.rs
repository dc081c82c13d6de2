//! A whole game: its moves, the positions between them, and the ways in which it ends.

use std::fmt;

use super::{Color, Move, Position, side_name};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// This and the next two variants hold the winner's colour.
    Checkmate(Color),
    KingCaptured(Color),
    Resignation(Color),
    Stalemate,
    Repetition,
    FiftyMoves,
    InsufficientMaterial,
}

impl Ending {
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Checkmate(winner) | Self::KingCaptured(winner) | Self::Resignation(winner) => Some(winner),
            Self::Stalemate | Self::Repetition | Self::FiftyMoves | Self::InsufficientMaterial => None,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Checkmate(winner) => write!(f, "{} gave checkmate.", side_name(winner)),
            Self::KingCaptured(winner) => write!(f, "{} captured the king.", side_name(winner)),
            Self::Resignation(winner) => write!(f, "{} resigned.", side_name(!winner)),
            Self::Stalemate => f.write_str("Stalemate: the side to move is not in check, but has no move."),
            Self::Repetition => f.write_str("The same position has come up for the third time."),
            Self::FiftyMoves => f.write_str("Each side has made fifty moves with no capture and no pawn move."),
            Self::InsufficientMaterial => f.write_str("Neither side has enough pieces left to win."),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Game {
    /// The starting position, and the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new() }
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// Returns every position, from the first to the current one.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// Returns each move with the position in which it was made.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (&Position, Move)> + ExactSizeIterator {
        self.positions.iter().zip(self.moves.iter().copied())
    }

    /// Plays `mv`, which must be legal.
    pub fn play(&mut self, mv: Move) {
        self.positions.push(self.position().after(mv));
        self.moves.push(mv);
    }

    /// Goes back to the position after `plies` half-moves.
    pub fn truncate(&mut self, plies: usize) {
        self.moves.truncate(plies);
        self.positions.truncate(plies + 1);
    }

    pub fn ending(&self) -> Option<Ending> {
        let position = self.position();
        let mover = !position.turn();
        if position.king(position.turn()).is_none() {
            Some(Ending::KingCaptured(mover))
        } else if position.count_moves() == 0 {
            Some(if position.is_check() { Ending::Checkmate(mover) } else { Ending::Stalemate })
        } else if position.has_insufficient_material() {
            Some(Ending::InsufficientMaterial)
        } else if self.positions.iter().filter(|earlier| earlier.repeats(position)).count() >= 3 {
            Some(Ending::Repetition)
        } else {
            (position.quiet_plies() >= 100).then_some(Ending::FiftyMoves)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Rules;

    fn ending(rules: Rules, fen: &str, moves: &str) -> Option<Ending> {
        let mut game =
            Game::new(if fen.is_empty() { Position::start(rules) } else { Position::from_fen(fen, rules).unwrap() });
        for word in moves.split(' ') {
            assert_eq!(game.ending(), None, "before {word}");
            game.play(game.position().read_move(word).unwrap());
        }
        game.ending()
    }

    #[test]
    fn every_ending_comes_on_its_move_and_no_sooner() {
        use Ending::*;
        for (fen, moves, expected) in [
            ("", "f3 e5 g4 Qh4", Some(Checkmate(Color::Black))),
            ("k7/8/8/1Q6/8/8/8/7K w", "Qb6", Some(Stalemate)),
            ("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", Some(Repetition)),
            // The double step allows no capture, so the position after it already counts.
            ("", "e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1", Some(Repetition)),
            // Here a capture is possible. Losing the right to castle also makes a position new.
            ("4k3/8/8/8/3p4/8/4P3/4K3 w", "e4 Kd8 Kd1 Ke8 Ke1 Kd8 Kd1 Ke8 Ke1", None),
            ("4k3/8/8/8/8/8/8/4K2R w K", "Rh2 Kd8 Rh1 Ke8 Rh2 Kd8 Rh1 Ke8", None),
            ("k7/8/8/8/8/8/8/1R5K w - - 98 80", "Kg1 Ka7", Some(FiftyMoves)),
            ("k7/8/1K6/8/8/8/8/7R w - - 99 80", "Rh8", Some(Checkmate(Color::White))),
            ("k7/8/8/8/8/8/6r1/7K w", "Kxg2", Some(InsufficientMaterial)),
            ("k7/8/8/8/8/8/6r1/N6K w", "Kxg2", Some(InsufficientMaterial)),
            ("kb6/8/8/8/8/8/6r1/B6K w", "Kxg2", Some(InsufficientMaterial)),
            ("kb6/8/8/8/8/8/6r1/1B5K w", "Kxg2", None),
            ("k7/8/8/8/8/8/6r1/NN5K w", "Kxg2", None),
        ] {
            assert_eq!(ending(Rules::STANDARD, fen, moves), expected, "{fen}: {moves}");
        }
        assert_eq!(ending(Rules::SHODDY, "", "f3 e5 g4 Qh4 a3 Qxe1"), Some(KingCaptured(Color::Black)));
    }
}
