//! Where the knob must point.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Knob, Position};
use crate::{
    document::theme,
    module_api::{
        needy::{DEFAULT_COUNTDOWN, NeedyCycle},
        rulebook::*,
    },
    text::join,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pattern {
    pub leds: [String; 2],
    pub position: Position,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub(super) patterns: Vec<Pattern>,
}

#[derive(Serialize, Deserialize)]
pub struct Seen {
    pub(super) leds: [String; 2],
}

#[derive(Serialize)]
pub struct Answer {
    pub(super) position: Position,
}

impl Rules {
    fn position(&self, leds: &[String; 2]) -> Option<Position> {
        self.patterns.iter().find(|pattern| pattern.leds == *leds).map(|pattern| pattern.position)
    }
}

impl Rulebook for Rules {
    type Module = Knob;
    type Seen = Seen;
    type Answer = Answer;

    fn validate(&self) -> Vec<Diagnostic> {
        let is_row = |row: &String| row.len() == 6 && row.bytes().all(|lamp| b"01".contains(&lamp));
        let unfit = self.patterns.iter().filter(|pattern| {
            !pattern.leds.iter().all(is_row) || self.position(&pattern.leds) != Some(pattern.position)
        });
        let unfit = unfit.map(|pattern| {
            Diagnostic::at(&pattern.leds[1], "a pattern is two rows of six 0s and 1s, and has one position")
        });
        unfit.chain(self.patterns.is_empty().then(|| Diagnostic::at("patterns:", "there is no pattern"))).collect()
    }

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> Knob {
        let pattern = rng.below(self.patterns.len());
        Knob { rules: self, cycle: NeedyCycle::new(context, DEFAULT_COUNTDOWN, rng), pattern, label: 0, turns: 0 }
    }

    fn seen(module: &Knob) -> Seen {
        Seen { leds: module.rules.patterns[module.pattern].leds.clone() }
    }

    fn answer(&self, seen: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        self.position(&seen.leds)
            .map(|position| Answer { position })
            .ok_or_else(|| AnswerError::because("the lamps show none of the patterns"))
    }

    fn solution_commands(&self, _: &Seen, answer: &Answer) -> Vec<String> {
        vec![format!("point {}", answer.position)]
    }

    #[cfg(test)]
    fn wrong_commands(&self, _: &Seen, answer: &Answer, rng: &mut SeededRng) -> Option<Vec<String>> {
        Some(vec![format!("rotate {}", (answer.position as usize + 1 + rng.below(3)) % 4)])
    }

    fn drawing(&self) -> Drawing {
        Drawing::face()
            .disc([-0.07, 0.13], 0.295, theme::RECESS)
            .disc([-0.07, 0.13], 0.17, theme::IVORY)
            .slab([-0.07, 0.21], [0.04, 0.14], 0.02, theme::RED)
            .text([-0.07, 0.36], 0.08, "UP", theme::CHALK)
            .grid(6, self.patterns[0].leds.concat().chars(), |face, [x, y], lamp| {
                face.lamp(
                    [0.13 * (x - 2.5), -0.26 - 0.11 * y],
                    0.034,
                    if lamp == '1' { theme::LAMP_GREEN } else { theme::LAMP_OFF },
                )
            })
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let lamps = |row: &String| join(row.chars().map(|lamp| if lamp == '1' { '●' } else { '○' }), " ");
        let rows = self
            .patterns
            .iter()
            .map(|Pattern { leds, position }| [lamps(&leds[0]), lamps(&leds[1]), position.to_string()]);
        (name == "patterns")
            .then(|| vec![Block::Table(Table::new(["Top row (● is lit)", "Bottom row", "Point"], rows))])
    }
}
