//! The password: five wheels of letters that can spell only one word of a list.

mod expert;
#[cfg(feature = "gui")]
pub mod face;
mod talk;

pub use expert::Rules;

use crate::{
    bomb::{Action, BombState, CommandError, Module, Step, Verdict, Words},
    text::join,
};

/// The controls turn each wheel on, then each wheel back, and then submit.
const WHEELS: usize = 5;
const SUBMIT: usize = 2 * WHEELS;

pub struct Password {
    /// Each starts with the letter that it shows.
    wheels: [Vec<char>; WHEELS],
    word: String,
    solved: bool,
}

impl Password {
    fn shown(&self) -> String {
        self.wheels.iter().map(|wheel| wheel[0]).collect()
    }
}

impl Module for Password {
    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        match action.pressed().filter(|_| !self.solved) {
            Some(wheel @ ..WHEELS) => self.wheels[wheel].rotate_left(1),
            Some(control @ ..SUBMIT) => self.wheels[control - WHEELS].rotate_right(1),
            Some(SUBMIT) if self.shown() == self.word => self.solved = true,
            Some(SUBMIT) => {
                return Verdict::Strike(format!(
                    "Submitted \"{}\", but the only listed word on the wheels was \"{}\".",
                    self.shown(),
                    self.word
                ));
            }
            _ => return Verdict::Ignored,
        }
        Verdict::solved_if(self.solved)
    }

    fn is_solved(&self) -> bool {
        self.solved
    }

    fn describe(&self, _: &BombState) -> String {
        format!("shows {}; the wheels have {}", self.shown(), join(self.wheels.iter().map(String::from_iter), " "))
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        let word = words.expect("a word")?;
        let steps = match word.to_lowercase().as_str() {
            // Looking shows every letter already.
            "cycle" if words.peek().is_none() => Vec::new(),
            "cycle" => return words.signs("a wheel", "12345").map(|_| Vec::new()),
            "toggle" => Step::taps(0..WHEELS as u8),
            wanted if wanted.chars().count() == WHEELS => {
                let turns = |(wheel, letter): (usize, char)| {
                    Some(vec![wheel as u8; self.wheels[wheel].iter().position(|&other| other == letter)?])
                };
                let turns = wanted.chars().enumerate().map(turns).collect::<Option<Vec<_>>>();
                let turns = turns.ok_or_else(|| CommandError::refused(word, "cannot be spelled on these wheels"))?;
                Step::taps(turns.concat().into_iter().chain([SUBMIT as u8]))
            }
            _ => return Err(CommandError::refused(word, "is not a word of five letters, cycle or toggle")),
        };
        words.finish().map(|()| steps)
    }
}
