//! The keypad: press four signs in the order of the column that holds them all.

mod expert;
#[cfg(feature = "gui")]
pub mod face;
mod talk;

pub use expert::Rules;

use crate::{
    bomb::{Action, BombState, CommandError, Control, Module, Step, Verdict, Words},
    text::join,
};

const KEYS: usize = 4;

#[derive(Debug, Clone, PartialEq)]
struct Key {
    name: String,
    glyph: char,
}

/// Its controls are the keys in reading order.
pub struct Keypad {
    keys: Vec<Key>,
    /// The keys' indices, in the order to press them.
    order: Vec<usize>,
    pressed: usize,
}

impl Keypad {
    fn is_down(&self, key: usize) -> bool {
        self.order[..self.pressed].contains(&key)
    }
}

impl Module for Keypad {
    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        let Action::Press(Control(key)) = action else { return Verdict::Ignored };
        let key = usize::from(key);
        if key >= KEYS || self.is_down(key) {
            return Verdict::Ignored;
        }
        let next = self.order[self.pressed];
        if key != next {
            let [wrong, right] = [key, next].map(|key| format!("{} ({})", self.keys[key].name, self.keys[key].glyph));
            return Verdict::Strike(format!("Pressed {wrong}, but {right} comes first."));
        }
        self.pressed += 1;
        Verdict::solved_if(self.is_solved())
    }

    fn is_solved(&self) -> bool {
        self.pressed == KEYS
    }

    fn control_name(&self, Control(control): Control) -> Option<String> {
        Some((control + 1).to_string())
    }

    fn describe(&self, _: &BombState) -> String {
        let describe = |(index, Key { name, glyph }): (usize, &Key)| {
            format!("{} {name} {glyph}{}", index + 1, if self.is_down(index) { " (down)" } else { "" })
        };
        join(self.keys.iter().enumerate().map(describe), ", ")
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["press"])?;
        words.signs("a key", "1234").map(Step::taps)
    }
}
