//! Morse Code: read a blinking word, and transmit on its frequency.

mod expert;
#[cfg(feature = "gui")]
pub mod face;
mod talk;

use std::time::Duration;

pub use expert::Rules;

use crate::{
    bomb::{Action, BombState, CommandError, Module, Step, Verdict, Words},
    text::join,
};

const UNIT: Duration = Duration::from_millis(250);
const LOWER: u8 = 0;
const HIGHER: u8 = 1;
const TRANSMIT: u8 = 2;

pub struct MorseCode {
    word: String,
    /// The dots and dashes of each letter.
    signal: Vec<String>,
    /// In kilohertz, rising.
    dial: Vec<u16>,
    tuned: usize,
    right: u16,
    solved: bool,
}

fn megahertz(khz: u16) -> String {
    format!("{}.{:03}", khz / 1000, khz % 1000)
}

impl MorseCode {
    fn is_lit(&self, now: Duration) -> bool {
        // One sign for each unit of time.
        let letters = self
            .signal
            .iter()
            .map(|letter| join(letter.chars().map(|sign| if sign == '.' { "*" } else { "***" }), " "));
        let round = format!("{:10}{}", "", join(letters, "   "));
        !self.solved && round.as_bytes()[(now.as_millis() / UNIT.as_millis()) as usize % round.len()] == b'*'
    }
}

impl Module for MorseCode {
    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        match action.pressed().filter(|_| !self.solved).map(|control| control as u8) {
            Some(LOWER) => self.tuned = self.tuned.saturating_sub(1),
            Some(HIGHER) => self.tuned = (self.tuned + 1).min(self.dial.len() - 1),
            Some(TRANSMIT) if self.dial[self.tuned] == self.right => self.solved = true,
            Some(TRANSMIT) => {
                let [sent, right] = [self.dial[self.tuned], self.right].map(megahertz);
                return Verdict::Strike(format!(
                    "Sent on {sent} MHz, but the word was \"{}\", on {right} MHz.",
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
        format!("blinks {}, tuned to {} MHz", self.signal.join("  "), megahertz(self.dial[self.tuned]))
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["tx", "transmit", "trans", "xmit", "submit"])?;
        let word = words.expect("a frequency, as in 3.505")?;
        let digits = word.to_lowercase().replace("mhz", "").replace('.', "");
        let place =
            self.dial.iter().position(|khz| digits == khz.to_string() || digits == format!("{:03}", khz % 1000));
        let place = place.ok_or_else(|| CommandError::refused(word, "is not on the dial"))?;
        words.skip_any(&["mhz"]);
        let turns = std::iter::repeat_n(if place < self.tuned { LOWER } else { HIGHER }, place.abs_diff(self.tuned));
        words.finish().map(|()| Step::taps(turns.chain([TRANSMIT])))
    }
}
