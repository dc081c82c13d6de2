//! The answer to each question.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Reply, VentingGas};
use crate::{
    document::theme,
    module_api::{
        needy::{DEFAULT_COUNTDOWN, NeedyCycle},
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
    pub(super) fn draw(&self, rng: &mut SeededRng) -> usize {
        let lots = self
            .questions
            .iter()
            .enumerate()
            .flat_map(|(index, question)| std::iter::repeat_n(index, question.weight.get().into()));
        *rng.pick(&lots.collect::<Vec<_>>())
    }
}

impl Rulebook for Rules {
    type Module = VentingGas;
    type Seen = Seen;
    type Answer = Answer;

    fn validate(&self) -> Vec<Diagnostic> {
        Vec::from_iter(self.questions.is_empty().then(|| Diagnostic::at("questions:", "there is no question")))
    }

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> VentingGas {
        let question = self.draw(&mut rng);
        VentingGas {
            rules: self,
            cycle: NeedyCycle::new(context, DEFAULT_COUNTDOWN, rng),
            question,
            typing: None,
            warns_until: Default::default(),
        }
    }

    fn seen(module: &VentingGas) -> Seen {
        Seen { prompt: module.rules.questions[module.question].text.clone() }
    }

    fn answer(&self, seen: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        let unknown = || {
            AnswerError::because(UnknownWord::new(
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

    fn solution_commands(&self, _: &Seen, answer: &Answer) -> Vec<String> {
        vec![answer.press.to_string()]
    }

    #[cfg(test)]
    fn wrong_commands(&self, _: &Seen, answer: &Answer, _: &mut SeededRng) -> Option<Vec<String>> {
        Some(vec![if answer.press == Reply::Yes { "no" } else { "yes" }.to_owned()])
    }

    fn drawing(&self) -> Drawing {
        Drawing::face()
            .screen([0.0, 0.05], [0.84, 0.4], &self.questions[0].text, theme::LAMP_GREEN)
            .key([-0.18, -0.31], [0.28, 0.2], 'Y')
            .key([0.18, -0.31], [0.28, 0.2], 'N')
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let rows = self.questions.iter().map(|question| [question.text.clone(), question.answer.to_string()]);
        (name == "answers").then(|| vec![Block::Table(Table::new(["Question", "Answer"], rows))])
    }
}
