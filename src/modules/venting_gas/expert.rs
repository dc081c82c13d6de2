//! The answer to each question.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Reply, VentingGas};
use crate::{
    document::theme,
    module_api::{
        needy::{Shift, USUAL_COUNTDOWN},
        rulebook::*,
    },
    text::UnknownWord,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Question {
    pub text: String,
    weight: std::num::NonZeroU8,
    pub answer: Reply,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub(super) questions: Vec<Question>,
}

#[derive(Serialize, Deserialize)]
pub struct Seen {
    pub(super) prompt: String,
}

#[derive(Serialize)]
pub struct Answer {
    pub(super) press: Reply,
}

impl Rules {
    pub(super) fn draw(&self, dice: &mut Dice) -> usize {
        let lots = self
            .questions
            .iter()
            .enumerate()
            .flat_map(|(index, question)| std::iter::repeat_n(index, question.weight.get().into()));
        *dice.pick(&lots.collect::<Vec<_>>())
    }
}

impl Rulebook for Rules {
    type Module = VentingGas;
    type Seen = Seen;
    type Answer = Answer;

    fn faults(&self) -> Vec<Fault> {
        Vec::from_iter(self.questions.is_empty().then(|| Fault::at("questions:", "there is no question")))
    }

    fn deal(self: Arc<Self>, setting: &Setting, mut dice: Dice) -> VentingGas {
        let question = self.draw(&mut dice);
        VentingGas {
            rules: self,
            shift: Shift::new(setting, USUAL_COUNTDOWN, dice),
            question,
            typing: None,
            warns_until: Default::default(),
        }
    }

    fn seen(module: &VentingGas) -> Seen {
        Seen { prompt: module.rules.questions[module.question].text.clone() }
    }

    fn answer(&self, seen: &Seen, _: Briefing) -> Result<Answer, Unanswerable> {
        let unknown = || {
            Unanswerable::because(UnknownWord::new(
                &seen.prompt,
                "a prompt",
                self.questions.iter().map(|question| &question.text),
            ))
        };
        let question = self
            .questions
            .iter()
            .find(|question| question.text.eq_ignore_ascii_case(&seen.prompt))
            .ok_or_else(unknown)?;
        Ok(Answer { press: question.answer })
    }

    fn script(&self, _: &Seen, answer: &Answer) -> Vec<String> {
        vec![answer.press.to_string()]
    }

    #[cfg(test)]
    fn blunder(&self, _: &Seen, answer: &Answer, _: &mut Dice) -> Option<Vec<String>> {
        Some(vec![if answer.press == Reply::Yes { "no" } else { "yes" }.to_owned()])
    }

    fn sketch(&self) -> Sketch {
        Sketch::face()
            .screen([0.0, 0.05], [0.84, 0.4], &self.questions[0].text, theme::LAMP_GREEN)
            .key([-0.18, -0.31], [0.28, 0.2], 'Y')
            .key([0.18, -0.31], [0.28, 0.2], 'N')
    }

    fn figure(&self, name: &str) -> Option<Vec<Block>> {
        let rows = self.questions.iter().map(|question| [question.text.clone(), question.answer.to_string()]);
        (name == "answers").then(|| vec![Block::Table(Table::new(["Question", "Answer"], rows))])
    }
}
