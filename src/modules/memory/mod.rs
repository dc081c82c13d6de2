//! Memory: five presses, of which the later ones depend on the earlier.

mod expert;
#[cfg(feature = "gui")]
pub mod face;
mod talk;

use std::{sync::Arc, time::Duration};

pub use expert::Rules;
use serde::{Deserialize, Serialize};

use crate::{
    bomb::{Action, BombState, CommandError, Module, Step, Verdict, Words},
    module_api::stage_delay::StageDelay,
    random::SeededRng,
    text::join,
};

const STAGES: usize = 5;
const KEYS: usize = 4;
const CHANGE_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Stage {
    display: usize,
    /// From the left, as the controls are.
    labels: [usize; KEYS],
}

impl Stage {
    /// Counted from 1.
    fn position_of(&self, label: usize) -> usize {
        1 + self.labels.iter().take_while(|&&other| other != label).count()
    }
}

fn deal_stages(rng: &mut SeededRng) -> [Stage; STAGES] {
    std::array::from_fn(|_| {
        let (display, labels) = (1 + rng.below(KEYS), rng.shuffled(1..=KEYS));
        Stage { display, labels: std::array::from_fn(|key| labels[key]) }
    })
}

pub struct Memory {
    rules: Arc<Rules>,
    stages: [Stage; STAGES],
    passed: usize,
    delay: StageDelay,
    rng: SeededRng,
}

impl Memory {
    fn stage(&self) -> Stage {
        self.stages[self.passed.min(STAGES - 1)]
    }
}

impl Module for Memory {
    fn act(&mut self, action: Action, state: &BombState) -> Verdict {
        let is_open = !self.is_solved() && !self.delay.is_on(state);
        let Some(key) = action.pressed().filter(|&key| is_open && key < KEYS) else { return Verdict::Ignored };
        let right = self.rules.positions(&self.stages)[self.passed];
        if key + 1 == right {
            self.passed += 1;
            if !self.is_solved() {
                self.delay = StageDelay::lasting(CHANGE_TIME, state);
            }
            return Verdict::solved_if(self.is_solved());
        }
        let (number, display) = (self.passed + 1, self.stage().display);
        let order = self.rules.order(self.passed, display);
        (self.stages, self.passed) = (deal_stages(&mut self.rng), 0);
        self.delay = StageDelay::lasting(CHANGE_TIME, state);
        Verdict::Strike(format!(
            "Pressed position {} at stage {number}, but a {display} asks for {order}, which was position {right}.",
            key + 1
        ))
    }

    fn is_solved(&self) -> bool {
        self.passed == STAGES
    }

    fn busy_until(&self, state: &BombState) -> Option<Duration> {
        self.delay.end(state)
    }

    fn describe(&self, _: &BombState) -> String {
        format!(
            "stage {}, display {}, labels {}",
            self.passed + 1,
            self.stage().display,
            join(self.stage().labels, " ")
        )
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        let is_label = words.keyword("a command", &["position", "label", "pos", "lab", "p", "l"])?.starts_with('l');
        let number = words.number("a key", 1..=KEYS as u8)?;
        let position = if is_label { self.stage().position_of(number.into()) as u8 } else { number };
        words.finish().map(|()| Step::taps([position - 1]))
    }
}
