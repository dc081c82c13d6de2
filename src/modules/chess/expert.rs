//! Which pieces stand on the six squares, and what they leave uncovered.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Chess, SIZE};
use crate::{
    chess::{BitBoard, Color, Piece, Square, attacks, corner_of, parse_square},
    document::theme,
    module_api::rulebook::*,
    text::{join, named_enum},
};

named_enum! {
    pub enum Officer as "a piece" { Knight = "knight", Bishop = "bishop", Rook = "rook", Queen = "queen", King = "king" }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Casts {
    light: [Officer; SIZE],
    dark: [Officer; SIZE],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    odd: Casts,
    even: Casts,
}

#[derive(Serialize, Deserialize)]
pub struct Seen {
    pub(super) coords: [String; SIZE],
}

#[derive(Serialize)]
pub struct Answer {
    pub(super) square: String,
}

impl Rules {
    fn cast(&self, squares: [Square; SIZE], is_odd: bool) -> [Officer; SIZE] {
        let casts = if is_odd { &self.odd } else { &self.even };
        if BitBoard::DARK_SQUARES.has(squares[4]) { casts.dark } else { casts.light }
    }

    /// `None` unless there is exactly one.
    fn uncovered(&self, squares: [Square; SIZE], is_odd: bool) -> Option<Square> {
        let occupied = BitBoard::from_iter(squares);
        let cover = |(officer, square)| attacks(Color::White, Piece::index(officer as usize + 1), square, occupied);
        let free = self
            .cast(squares, is_odd)
            .into_iter()
            .zip(squares)
            .map(cover)
            .fold(corner_of(SIZE, SIZE) - occupied, |free, covered| free - covered);
        free.next_square().filter(|_| free.len() == 1)
    }

    /// About one draw in fifty will do.
    fn draw(&self, is_odd: bool, rng: &mut SeededRng) -> Option<([Square; SIZE], Square)> {
        let squares = rng.shuffled(corner_of(SIZE, SIZE));
        let squares = std::array::from_fn(|index| squares[index]);
        Some((squares, self.uncovered(squares, is_odd)?))
    }
}

impl Rulebook for Rules {
    type Module = Chess;
    type Seen = Seen;
    type Answer = Answer;

    fn validate(&self) -> Vec<Diagnostic> {
        let mut rng = crate::random::Seed(0).stream("check", 0);
        let hopeless = [(true, "odd:"), (false, "even:")]
            .into_iter()
            .filter(|&(is_odd, _)| (0..5000).all(|_| self.draw(is_odd, &mut rng).is_none()));
        hopeless
            .map(|(_, key)| Diagnostic::at(key, "these pieces hardly ever leave exactly one square uncovered"))
            .collect()
    }

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> Chess {
        let is_odd = context.edgework.serial.is_odd();
        let (squares, right) =
            std::iter::repeat_with(|| self.draw(is_odd, &mut rng)).flatten().next().expect("the draws never end");
        let cast = join(
            self.cast(squares, is_odd).into_iter().zip(squares).map(|(officer, square)| format!("{officer} {square}")),
            ", ",
        );
        Chess { squares, cast, right, viewed: 0, entered: None, solved: false }
    }

    fn seen(module: &Chess) -> Seen {
        Seen { coords: module.squares.map(|square| square.to_string()) }
    }

    fn answer(&self, seen: &Seen, bomb: KnownEdgework) -> Result<Answer, AnswerError> {
        let mut squares = [Square::A1; SIZE];
        for (square, text) in squares.iter_mut().zip(&seen.coords) {
            *square = parse_square(&text.replace('-', "")).map_err(AnswerError::because)?;
        }
        let is_possible = (BitBoard::from_iter(squares) & corner_of(SIZE, SIZE)).len() as usize == SIZE;
        let square = self.uncovered(squares, bomb.serial()?.is_odd()).filter(|_| is_possible);
        square.map(|square| Answer { square: square.to_string() }).ok_or_else(|| {
            AnswerError::because("these are not six squares of a1 to f6 that leave exactly one uncovered")
        })
    }

    fn solution_commands(&self, _: &Seen, answer: &Answer) -> Vec<String> {
        vec![format!("press {}", answer.square)]
    }

    #[cfg(test)]
    fn wrong_commands(&self, _: &Seen, answer: &Answer, rng: &mut SeededRng) -> Option<Vec<String>> {
        rng.shuffled(corner_of(SIZE, SIZE))
            .into_iter()
            .find(|square| square.to_string() != answer.square)
            .map(|square| vec![format!("press {square}")])
    }

    fn drawing(&self) -> Drawing {
        Drawing::face()
            .screen([-0.05, 0.27], [0.7, 0.3], "c-4", theme::CHALK)
            .grid(6, super::KEYS.chars(), |face, [x, y], key| {
                face.key([0.15 * (x - 2.5), -0.02 - 0.2 * y], [0.14, 0.18], key)
            })
            .each(0..SIZE, |face, x, lamp| {
                face.lamp([0.15 * (x - 2.5), -0.38], 0.028, if lamp == 0 { theme::LAMP_GREEN } else { theme::LAMP_OFF })
            })
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let casts = [self.odd.light, self.odd.dark, self.even.light, self.even.dark];
        let row = |index: usize| [(index + 1).to_string()].into_iter().chain(casts.map(|cast| cast[index].to_string()));
        (name == "pieces").then(|| {
            vec![Block::Table(Table::new(
                ["Square", "Odd, light", "Odd, dark", "Even, light", "Even, dark"],
                (0..SIZE).map(row),
            ))]
        })
    }
}
