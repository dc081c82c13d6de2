//! Wires: cut the one right wire of three to six.

mod expert;
#[cfg(feature = "gui")]
pub mod face;
mod talk;

pub use expert::Rules;

use crate::{
    bomb::{Action, BombState, CommandError, Control, Module, Step, Verdict, Words},
    text::{join, named_enum},
};

const SOCKETS: usize = 6;

named_enum! {
    pub enum Color as "a colour" { Black = "black", Blue = "blue", Red = "red", White = "white", Yellow = "yellow" }
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Wire {
    socket: usize,
    color: Color,
    cut: bool,
}

/// Its controls are the wires, from the top.
pub struct Wires {
    wires: Vec<Wire>,
    right: usize,
    /// The rule that makes it the right one.
    reason: String,
}

impl Module for Wires {
    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        let Action::Press(Control(index)) = action else { return Verdict::Ignored };
        let index = usize::from(index);
        let Some(wire) = self.wires.get_mut(index).filter(|wire| !wire.cut) else { return Verdict::Ignored };
        wire.cut = true;
        if index == self.right {
            Verdict::Solved
        } else {
            Verdict::Strike(format!("Cut wire {}, but it was wire {}: {}.", index + 1, self.right + 1, self.reason))
        }
    }

    fn is_solved(&self) -> bool {
        self.wires[self.right].cut
    }

    fn describe(&self, _: &BombState) -> String {
        let describe =
            |(number, wire): (usize, &Wire)| format!("{number} {}{}", wire.color, if wire.cut { " (cut)" } else { "" });
        join((1..).zip(&self.wires).map(describe), ", ")
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["cut"])?;
        let index = words.number("a wire", 1..=self.wires.len() as u8)? - 1;
        if self.wires[usize::from(index)].cut {
            return Err(CommandError::refused(words.latest(), "is already cut"));
        }
        words.finish()?;
        Ok(vec![Step::Tap(Control(index))])
    }
}
