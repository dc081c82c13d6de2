//! Who's on First: a word points to a button, whose label points to the button to press.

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
    text::{UnknownWord, join},
};

const STAGES: usize = 3;
const BUTTONS: usize = 6;
const PLACES: [&str; BUTTONS] = ["top left", "top right", "middle left", "middle right", "bottom left", "bottom right"];
const CHANGE_TIME: Duration = Duration::from_secs(3);

#[derive(Clone, Serialize, Deserialize)]
struct Stage {
    display: String,
    /// In reading order, as the controls are.
    buttons: [String; BUTTONS],
}

pub struct WhosOnFirst {
    rules: Arc<Rules>,
    stages: [Stage; STAGES],
    passed: usize,
    delay: StageDelay,
    rng: SeededRng,
}

impl WhosOnFirst {
    fn stage(&self) -> &Stage {
        &self.stages[self.passed.min(STAGES - 1)]
    }
}

impl Module for WhosOnFirst {
    fn act(&mut self, action: Action, state: &BombState) -> Verdict {
        let is_open = !self.is_solved() && !self.delay.is_on(state);
        let Some(pressed) = action.pressed().filter(|&button| is_open && button < BUTTONS) else {
            return Verdict::Ignored;
        };
        let (read, right) = self.rules.decide(self.stage()).expect("the stage was dealt by these rules");
        if pressed == right {
            self.passed += 1;
            if !self.is_solved() {
                self.delay = StageDelay::lasting(CHANGE_TIME, state);
            }
            return Verdict::solved_if(self.is_solved());
        }
        let Stage { display, buttons } =
            std::mem::replace(&mut self.stages[self.passed], self.rules.deal_stage(&mut self.rng));
        self.delay = StageDelay::lasting(CHANGE_TIME, state);
        let [pressed, read, right] = [pressed, read, right].map(|button| &buttons[button]);
        Verdict::Strike(format!(
            "Pressed {pressed}, but the display \"{display}\" points to {read}, whose list comes to {right} first."
        ))
    }

    fn is_solved(&self) -> bool {
        self.passed == STAGES
    }

    fn busy_until(&self, state: &BombState) -> Option<Duration> {
        self.delay.end(state)
    }

    fn describe(&self, _: &BombState) -> String {
        let Stage { display, buttons } = self.stage();
        format!(
            "stage {}, display \"{display}\", buttons {}",
            self.passed + 1,
            join(buttons.chunks(2).map(|row| row.join(", ")), " / ")
        )
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        let buttons = &self.stage().buttons;
        let line = join(words.clone(), " ").replace('’', "'").to_uppercase();
        let find = |label: &str| buttons.iter().position(|button| button.to_uppercase() == label);
        if let Some(button) = find(&line).or_else(|| find(line.strip_prefix("PRESS ")?)) {
            return Ok(Step::taps([button as u8]));
        }
        words.keyword("a command", &["press"]).map_err(|_| UnknownWord::new(&line, "on a button", buttons))?;
        let button = words.number("a button", 1..=BUTTONS as u8)?;
        words.finish().map(|()| Step::taps([button - 1]))
    }
}
