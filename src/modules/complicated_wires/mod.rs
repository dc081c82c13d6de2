//! Complicated Wires: cut every wire whose colours, lamp and star call for it.

mod expert;
#[cfg(feature = "gui")]
pub mod face;
mod talk;

pub use expert::Rules;
use serde::{Deserialize, Serialize};

use crate::{
    bomb::{Action, BombState, CommandError, Control, Module, Step, Verdict, Words},
    text::{join, named_enum},
};

const SOCKETS: usize = 6;

named_enum! {
    pub enum Color as "a colour" { Red = "red", Blue = "blue", White = "white" }
}

#[derive(Clone, Serialize, Deserialize)]
struct Marks {
    colors: Vec<Color>,
    led: bool,
    star: bool,
}

struct Wire {
    socket: usize,
    marks: Marks,
    /// Why it must stay, if it must.
    objection: Option<&'static str>,
    cut: bool,
}

/// Its controls are the wires, from the left.
pub struct ComplicatedWires(Vec<Wire>);

impl std::fmt::Display for Marks {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let extras = [self.led.then_some(" lamp"), self.star.then_some(" star")];
        write!(f, "{}{}", join(&self.colors, "-"), join(extras.into_iter().flatten(), ""))
    }
}

impl Module for ComplicatedWires {
    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        let Some((index, wire)) =
            self.0.iter_mut().enumerate().find(|(index, wire)| action.pressed() == Some(*index) && !wire.cut)
        else {
            return Verdict::Ignored;
        };
        wire.cut = true;
        match wire.objection {
            Some(objection) => Verdict::Strike(format!("Cut wire {} ({}), but {objection}.", index + 1, wire.marks)),
            None => Verdict::solved_if(self.is_solved()),
        }
    }

    fn is_solved(&self) -> bool {
        self.0.iter().all(|wire| wire.cut || wire.objection.is_some())
    }

    fn control_name(&self, Control(control): Control) -> Option<String> {
        Some((control + 1).to_string())
    }

    fn describe(&self, _: &BombState) -> String {
        join(
            (1..).zip(&self.0).map(|(number, wire): (u8, _)| {
                format!("{number} {}{}", wire.marks, if wire.cut { " (cut)" } else { "" })
            }),
            ", ",
        )
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["cut"])?;
        words.signs("a wire", &"123456"[..self.0.len()]).map(Step::taps)
    }
}
