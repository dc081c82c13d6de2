//! The question on the screen.

use super::{Rules, VentingGas, expert::Seen};
use crate::{
    bomb::{BombState, Module},
    module_api::talk::*,
};

impl Talk for Rules {
    fn in_view(module: &VentingGas, state: &BombState) -> Option<Seen> {
        module.countdown(state).map(|_| Self::seen(module))
    }

    fn describe(seen: &Seen) -> String {
        format!("it asks: {}", seen.prompt)
    }

    fn form(&self, heard: usize) -> Option<Vec<Field>> {
        let prompts = || self.questions.iter().map(|question| &question.text);
        (heard == 0)
            .then(|| vec![Field::new("Question", prompts()).also(prompts().map(|text| text.trim_end_matches('?')))])
    }

    fn advise(&self, told: &[Report], bomb: KnownEdgework) -> Result<Advice, AnswerError> {
        self.pass_on(&Seen { prompt: told[0].one(0) }, bomb, |answer| format!("Answer {}.", answer.press))
    }
}
