//! Simon Says: answer a growing sequence of flashes, through a table that changes with every strike.

mod expert;
#[cfg(feature = "gui")]
pub mod face;
mod talk;

use std::{sync::Arc, time::Duration};

pub use expert::Rules;

use crate::{
    bomb::{Action, BombState, CommandError, Control, Module, Step, Verdict, Words},
    text::{Named, count, join, named_enum},
};

const FLASH: Duration = Duration::from_millis(650);
const GLOW: Duration = Duration::from_millis(430);
const BEFORE_STAGE: Duration = Duration::from_secs(2);
const BEFORE_REPLAY: Duration = Duration::from_millis(4500);

named_enum! {
    /// In the order of the controls.
    pub enum Color as "a colour" { Red = "red", Blue = "blue", Green = "green", Yellow = "yellow" }
}

pub struct SimonSays {
    rules: Arc<Rules>,
    has_vowel: bool,
    sequence: Vec<Color>,
    passed: usize,
    entered: usize,
    /// When the sequence next plays, which discards what has been entered.
    plays_at: Duration,
    last_press: Option<(Color, Duration)>,
}

impl SimonSays {
    fn flashes(&self) -> &[Color] {
        &self.sequence[..self.sequence.len().min(self.passed + 1)]
    }

    fn lit(&self, now: Duration) -> Option<Color> {
        let pressed = self.last_press.filter(|&(_, at)| now < at + GLOW).map(|(color, _)| color);
        let round = FLASH * self.flashes().len() as u32 + BEFORE_REPLAY;
        let playing = now
            .checked_sub(self.plays_at)
            .filter(|_| !self.is_solved())
            .map(|time| time.as_millis() % round.as_millis());
        let playing = playing.filter(|millis| millis % FLASH.as_millis() < GLOW.as_millis());
        pressed.or(playing.and_then(|millis| self.flashes().get((millis / FLASH.as_millis()) as usize).copied()))
    }
}

impl Module for SimonSays {
    fn act(&mut self, action: Action, &BombState { now, strikes, .. }: &BombState) -> Verdict {
        let Some(&color) = action.pressed().and_then(|pad| Color::ALL.get(pad)).filter(|_| !self.is_solved()) else {
            return Verdict::Ignored;
        };
        let index = if now < self.plays_at { self.entered } else { 0 };
        let flash = self.sequence[index];
        let right = self.rules.translate(flash, self.has_vowel, strikes);
        (self.entered, self.plays_at, self.last_press) = (0, now + BEFORE_STAGE, Some((color, now)));
        if color != right {
            let serial = if self.has_vowel { "a vowel" } else { "no vowel" };
            return Verdict::Strike(format!(
                "Pressed {color} for a {flash} flash, but with {serial} and {} it is {right}.",
                count(strikes, "strike")
            ));
        }
        if index == self.passed {
            self.passed += 1;
        } else {
            (self.entered, self.plays_at) = (index + 1, now + BEFORE_REPLAY);
        }
        Verdict::solved_if(self.is_solved())
    }

    fn is_solved(&self) -> bool {
        self.passed == self.sequence.len()
    }

    fn control_name(&self, Control(control): Control) -> Option<String> {
        Color::ALL.get(usize::from(control)).map(Color::to_string)
    }

    fn describe(&self, _: &BombState) -> String {
        format!("flashes {}", join(self.flashes(), ", "))
    }

    fn parse(&self, mut words: Words, state: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["press"])?;
        let pads = words.names("a colour", &["red", "blue", "green", "yellow"])?;
        // A command always starts from the first flash.
        let wait = (self.entered > 0).then(|| Step::Wait(self.plays_at.saturating_sub(state.now)));
        Ok(wait.into_iter().chain(Step::taps(pads)).collect())
    }
}
