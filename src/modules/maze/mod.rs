//! The maze: walk a light to its goal between walls that only the manual shows.

mod expert;
#[cfg(feature = "gui")]
pub mod face;
mod talk;

pub use expert::Rules;
use serde::Deserialize;

use crate::bomb::{Action, BombState, CommandError, Control, Module, Step, Verdict, Words};

const SIZE: usize = 6;
/// In the order of the controls.
const DIRECTIONS: [&str; 4] = ["up", "down", "left", "right"];

/// Column and row, from 1 at the top left.
type Cell = [usize; 2];

fn cells() -> impl Iterator<Item = Cell> {
    (1..=SIZE).flat_map(|row| (1..=SIZE).map(move |column| [column, row]))
}

/// `None` off the edge.
fn beside([column, row]: Cell, direction: usize) -> Option<Cell> {
    let next = [[column, row - 1], [column, row + 1], [column - 1, row], [column + 1, row]][direction];
    next.iter().all(|line| (1..=SIZE).contains(line)).then_some(next)
}

/// Rows of signs, as [`crate::document::Block::Mazes`] has them.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
struct Walls(Vec<String>);

impl TryFrom<String> for Walls {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let rows: Vec<_> = text.lines().map(|row| row.trim().to_owned()).filter(|row| !row.is_empty()).collect();
        let is_square =
            rows.len() == 2 * SIZE + 1 && rows.iter().all(|row| row.is_ascii() && row.len() == 2 * SIZE + 1);
        is_square.then_some(Self(rows)).ok_or("a maze is 13 rows of 13 signs")
    }
}

impl Walls {
    /// What lies midway between two cells, or in one.
    fn between(&self, a: Cell, b: Cell) -> u8 {
        self.0[a[1] + b[1] - 1].as_bytes()[a[0] + b[0] - 1]
    }

    fn part(&self, a: Cell, b: Cell) -> bool {
        self.between(a, b) == b'#'
    }

    fn markers(&self) -> Vec<Cell> {
        cells().filter(|&cell| self.between(cell, cell) == b'O').collect()
    }
}

pub struct Maze {
    walls: Walls,
    light: Cell,
    goal: Cell,
}

impl Module for Maze {
    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        let direction = action.pressed().filter(|&direction| direction < DIRECTIONS.len() && !self.is_solved());
        let Some((direction, next)) = direction.and_then(|direction| Some((direction, beside(self.light, direction)?)))
        else {
            return Verdict::Ignored;
        };
        if self.walls.part(self.light, next) {
            let [column, row] = self.light;
            return Verdict::Strike(format!(
                "Went {} from column {column}, row {row}, into a wall.",
                DIRECTIONS[direction]
            ));
        }
        self.light = next;
        Verdict::solved_if(self.is_solved())
    }

    fn is_solved(&self) -> bool {
        self.light == self.goal
    }

    fn control_name(&self, Control(control): Control) -> Option<String> {
        DIRECTIONS.get(usize::from(control)).map(|&direction| direction.to_owned())
    }

    fn describe(&self, _: &BombState) -> String {
        let place = |[column, row]: Cell| format!("{column},{row}");
        let rings = crate::text::list(self.walls.markers().into_iter().map(place), "and");
        format!(
            "rings at {rings}, light at {}, goal at {} (column,row from the top left)",
            place(self.light),
            place(self.goal)
        )
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["move", "press"])?;
        words.names("a direction", &DIRECTIONS).map(Step::taps)
    }
}
