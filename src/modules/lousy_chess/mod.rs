//! Lousy Chess: play out the last moves of a game between two predictable engines.

mod expert;
#[cfg(feature = "gui")]
pub mod face;
mod game;
mod talk;

pub use expert::Rules;
use game::{Board, Player, Ply, squares};

use crate::{
    bomb::{Action, BombState, CommandError, Control, Module, Step, Verdict, Words},
    chess::{BitBoard, Color, Position, Square, parse_square, side_name},
    document::Diagram,
    text::{is_plain, join},
};

/// The controls before it are the squares.
const SWITCH: u8 = 64;

pub struct LousyChess {
    players: [Player; 2],
    /// The whole game, and the board after its last ply.
    plies: Vec<Ply>,
    end: Board,
    /// The index of the ply that is due.
    due: usize,
    has_origin: bool,
    is_flat: bool,
}

impl LousyChess {
    fn board(&self) -> &Board {
        self.plies.get(self.due).map_or(&self.end, |ply| &ply.before)
    }

    fn side(&self) -> Color {
        Color::index(self.due % 2)
    }

    fn move_number(&self) -> usize {
        self.due.min(self.plies.len() - 1) / 2 + 1
    }

    fn origin(&self) -> Option<Square> {
        self.plies.get(self.due).filter(|_| self.has_origin).map(|ply| ply.from)
    }

    fn is_selectable(&self, square: Square) -> bool {
        let is_own = self.board().man(square).is_some_and(|man| man.color == self.side());
        squares().has(square) && !self.is_solved() && is_own != self.has_origin
    }
}

impl Module for LousyChess {
    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        self.is_flat ^= action.pressed() == Some(SWITCH.into());
        let Some(square) = action.pressed().and_then(Square::try_index).filter(|&square| self.is_selectable(square))
        else {
            return Verdict::Ignored;
        };
        let Ply { from, to, ref reason, .. } = self.plies[self.due];
        if square != if self.has_origin { to } else { from } {
            return Verdict::Strike(format!(
                "Chose {square} for {}'s move {}, which is {from}-{to}: {reason}.",
                side_name(self.side()),
                self.move_number()
            ));
        }
        self.due += usize::from(self.has_origin);
        self.has_origin ^= true;
        Verdict::solved_if(self.is_solved())
    }

    fn is_solved(&self) -> bool {
        self.due == self.plies.len()
    }

    fn control_name(&self, Control(control): Control) -> Option<String> {
        Square::try_index(control.into()).map(|square| square.to_string())
    }

    fn describe(&self, _: &BombState) -> String {
        let ([white, black], origin) =
            (self.players, self.origin().map_or(String::new(), |square| format!(", from {square}")));
        let rows = self
            .board()
            .rows()
            .into_iter()
            .zip((1..=6).rev())
            .map(|(row, rank)| format!("{rank}  {}", join(row.chars(), " ")));
        let board = if is_plain() {
            let position = Position::arranged(crate::chess::Rules::SHODDY, self.side(), self.board().men());
            Diagram::of_position("", &position, BitBoard::EMPTY).in_words()
        } else {
            join(rows, "\n") + "\n   a b c d e"
        };
        format!(
            "White {white}, Black {black}, move {}, {} to play{origin}\n{board}",
            self.move_number(),
            side_name(self.side())
        )
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        match words.keyword("a command", &["press", "switch", "highlight"])? {
            "switch" => words.finish().map(|()| Step::taps([SWITCH])),
            // Looking says whose move it is.
            "highlight" => words.finish().map(|()| Vec::new()),
            _ => {
                let on_board = |word| parse_square(word).ok().filter(|&square| squares().has(square));
                let read = |word| {
                    on_board(word)
                        .map(|square| square as u8)
                        .ok_or_else(|| CommandError::refused(word, "is not a square from a1 to e6"))
                };
                let typed = [words.expect("a square")?].into_iter().chain(words).flat_map(|word| word.split('-'));
                typed.map(read).collect::<Result<Vec<_>, _>>().map(Step::taps)
            }
        }
    }
}
