//! Chess: six pieces on a small board leave exactly one square uncovered.

mod expert;
#[cfg(feature = "gui")]
pub mod face;
mod talk;

pub use expert::Rules;

use crate::{
    bomb::{Action, BombState, CommandError, Control, Module, Step, Verdict, Words},
    chess::{File, Rank, Square},
    text::join,
};

const SIZE: usize = 6;
/// In the order of the controls.
const KEYS: &str = "abcdef123456";

pub struct Chess {
    squares: [Square; SIZE],
    /// As in `king b4, rook e1`.
    cast: String,
    right: Square,
    viewed: usize,
    /// The letter that waits for its digit.
    entered: Option<File>,
    solved: bool,
}

impl Module for Chess {
    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        match (action.pressed().filter(|&key| !self.solved && key < 2 * SIZE), self.entered) {
            (Some(letter @ ..SIZE), None) => self.entered = Some(File::index(letter)),
            (Some(digit @ SIZE..), None) => self.viewed = digit - SIZE,
            (Some(digit @ SIZE..), Some(file)) => {
                let square = Square::new(file, Rank::index(digit - SIZE));
                (self.entered, self.solved) = (None, square == self.right);
                if !self.solved {
                    return Verdict::Strike(format!(
                        "Entered {square}, but with {} only {} is uncovered.",
                        self.cast, self.right
                    ));
                }
            }
            _ => return Verdict::Ignored,
        }
        Verdict::solved_if(self.solved)
    }

    fn is_solved(&self) -> bool {
        self.solved
    }

    fn control_name(&self, Control(control): Control) -> Option<String> {
        KEYS.chars().nth(control.into()).map(String::from)
    }

    /// All six squares, as cycling through them would show.
    fn describe(&self, _: &BombState) -> String {
        let entered =
            self.entered.map_or(String::new(), |file| format!("; {file} is entered, so the next digit submits"));
        format!("squares {}{entered}", join(self.squares, " "))
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        match words.keyword("a command", &["press", "cycle"])? {
            "press" => words.signs("a key", KEYS).map(Step::taps),
            _ => words.finish().map(|()| Step::taps((6..12).chain([6]))),
        }
    }
}
