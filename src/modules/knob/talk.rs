//! The two rows of lamps.

use super::{Knob, Rules, expert::Seen};
use crate::{
    bomb::{BombState, Module},
    module_api::talk::*,
};

impl Talk for Rules {
    fn in_view(module: &Knob, state: &BombState) -> Option<Seen> {
        module.countdown(state).map(|_| Self::seen(module))
    }

    fn describe(seen: &Seen) -> String {
        format!("lamps, with 1 for lit: {}", seen.leds.join(", "))
    }

    fn form(&self, heard: usize) -> Option<Vec<Field>> {
        let row = |title| Field::new(title, [0, 1]).also(["off", "on"]).shown_as(["○ off", "● on"]).times(6..=6);
        (heard == 0).then(|| vec![row("Top row of lamps"), row("Bottom row")])
    }

    fn advise(&self, told: &[Report], bomb: KnownEdgework) -> Result<Advice, AnswerError> {
        self.pass_on(&Seen { leds: [0, 1].map(|row| told[0].0[row].concat()) }, bomb, |answer| {
            format!("Point it {}, taking its label as up.", answer.position)
        })
    }
}
