//! Which pad answers each flash.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{BEFORE_STAGE, Color, SimonSays};
use crate::{
    document::theme,
    module_api::rulebook::*,
    text::{Named, join},
};

/// By strikes, and then by flash.
type Rows = [[Color; 4]; 3];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    vowel: Rows,
    no_vowel: Rows,
}

#[derive(Serialize, Deserialize)]
pub struct Seen {
    pub(super) flashes: Vec<Color>,
}

#[derive(Serialize)]
pub struct Answer {
    pub(super) press: Vec<Color>,
}

impl Rules {
    pub(super) fn translate(&self, flash: Color, has_vowel: bool, strikes: usize) -> Color {
        (if has_vowel { &self.vowel } else { &self.no_vowel })[strikes.min(2)][flash as usize]
    }
}

impl Rulebook for Rules {
    type Module = SimonSays;
    type Seen = Seen;
    type Answer = Answer;

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> SimonSays {
        let sequence = (0..3 + rng.below(3)).map(|_| *rng.pick(Color::ALL)).collect();
        let has_vowel = context.edgework.serial.has_vowel();
        SimonSays { rules: self, has_vowel, sequence, passed: 0, entered: 0, plays_at: BEFORE_STAGE, last_press: None }
    }

    fn seen(module: &SimonSays) -> Seen {
        Seen { flashes: module.sequence.clone() }
    }

    fn answer(&self, seen: &Seen, bomb: KnownEdgework) -> Result<Answer, AnswerError> {
        let has_vowel = bomb.serial()?.has_vowel();
        Ok(Answer { press: seen.flashes.iter().map(|&flash| self.translate(flash, has_vowel, bomb.strikes)).collect() })
    }

    fn solution_commands(&self, _: &Seen, answer: &Answer) -> Vec<String> {
        (1..=answer.press.len()).map(|stage| format!("press {}", join(&answer.press[..stage], " "))).collect()
    }

    #[cfg(test)]
    fn wrong_commands(&self, seen: &Seen, answer: &Answer, rng: &mut SeededRng) -> Option<Vec<String>> {
        let mut press = answer.press.clone();
        let index = rng.below(press.len());
        press[index] = Color::ALL[(press[index] as usize + 1 + rng.below(3)) % 4];
        Some(self.solution_commands(seen, &Answer { press }))
    }

    fn drawing(&self) -> Drawing {
        let pads = [
            ([-0.26, -0.02], theme::RED),
            ([-0.02, 0.22], theme::BLUE),
            ([-0.02, -0.26], theme::GREEN),
            ([0.22, -0.02], theme::YELLOW),
        ];
        Drawing::face().each(pads, |face, _, (at, color)| face.lamp(at, 0.15, color))
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let table = |title: &str, rows: &Rows| {
            let row = |&flash: &Color| {
                [format!("{flash} flash")].into_iter().chain(rows.map(|row| row[flash as usize].to_string()))
            };
            [
                Block::Heading(title.to_owned()),
                Block::Table(Table::new(["", "No strike", "1 strike", "2 or more"], Color::ALL.iter().map(row))),
            ]
        };
        (name == "tables").then(|| {
            [table("The serial has a vowel", &self.vowel), table("The serial has no vowel", &self.no_vowel)].concat()
        })
    }
}
