//! Every flash so far, and the pads that answer them.

use super::{Color, Rules, SimonSays, expert::Seen};
use crate::{
    bomb::BombState,
    module_api::talk::*,
    text::{count, join},
};

impl Talk for Rules {
    fn in_view(module: &SimonSays, _: &BombState) -> Option<Seen> {
        Some(Seen { flashes: module.flashes().to_vec() })
    }

    fn describe(seen: &Seen) -> String {
        format!("it flashes {}", join(&seen.flashes, ", "))
    }

    fn form(&self, heard: usize) -> Option<Vec<Field>> {
        (heard == 0).then(|| vec![Field::of::<Color>("All flashes so far").also("rbgy".chars()).times(1..=5)])
    }

    fn advise(&self, told: &[Report], bomb: KnownEdgework) -> Result<Advice, AnswerError> {
        self.pass_on_last(&Seen { flashes: told[0].all(0) }, bomb, |answer| {
            format!(
                "With {}, press {}. Then tell me all the flashes again.",
                count(bomb.strikes, "strike"),
                join(&answer.press, ", ")
            )
        })
    }
}
