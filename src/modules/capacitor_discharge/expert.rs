//! How long to hold the lever.

use std::{num::NonZeroU8, sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

use super::Capacitor;
use crate::{
    document::theme,
    module_api::{needy::NeedyCycle, rulebook::*},
};

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    seconds: NonZeroU8,
    pub(super) recovery: NonZeroU8,
}

#[derive(Serialize, Deserialize)]
pub struct Seen {}

#[derive(Serialize)]
pub struct Answer {
    /// The seconds that empty it from any charge.
    pub(super) hold: u8,
}

impl Rules {
    pub(super) fn length(self) -> Duration {
        Duration::from_secs(self.seconds.get().into())
    }

    fn full_hold(self) -> u8 {
        self.seconds.get().div_ceil(self.recovery.get())
    }
}

impl Rulebook for Rules {
    type Module = Capacitor;
    type Seen = Seen;
    type Answer = Answer;

    fn deal(self: Arc<Self>, context: &DealContext, rng: SeededRng) -> Capacitor {
        Capacitor { rules: *self, cycle: NeedyCycle::new(context, self.length(), rng), held_since: None }
    }

    fn seen(_: &Capacitor) -> Seen {
        Seen {}
    }

    fn answer(&self, _: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        Ok(Answer { hold: self.full_hold() })
    }

    fn solution_commands(&self, _: &Seen, answer: &Answer) -> Vec<String> {
        vec![format!("hold {}", answer.hold)]
    }

    #[cfg(test)]
    fn wrong_commands(&self, _: &Seen, _: &Answer, _: &mut SeededRng) -> Option<Vec<String>> {
        Some(vec!["hold 0".to_owned()])
    }

    fn drawing(&self) -> Drawing {
        Drawing::face()
            .rimmed([-0.35, -0.06], [0.14, 0.66], theme::LAMP_OFF)
            .slab([-0.35, -0.23], [0.1, 0.28], 0.0, theme::AMBER)
            .slab([-0.07, -0.06], [0.26, 0.5], 0.06, theme::BLUE)
            .text([-0.07, -0.06], 0.2, '⚡', theme::CHALK)
            .rimmed([0.27, -0.08], [0.08, 0.5], theme::INK)
            .slab([0.27, 0.09], [0.25, 0.12], 0.05, theme::RED)
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let rows = [("From empty until it bursts", self.seconds.get()), ("To discharge it fully", self.full_hold())];
        (name == "times").then(|| {
            vec![Block::Table(Table::new(
                ["", "Seconds"],
                rows.map(|(what, seconds)| [what.to_owned(), seconds.to_string()]),
            ))]
        })
    }
}
