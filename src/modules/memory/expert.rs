//! Which key to press at each stage.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{KEYS, Memory, STAGES, Stage, deal_stages};
use crate::{document::theme, module_api::rulebook::*, text::quote};

/// Numbers count from 1.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(super) enum Order {
    Position(usize),
    Label(usize),
    PositionOf(usize),
    LabelOf(usize),
}

impl TryFrom<String> for Order {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.trim().rsplit_once(' ').map(|(words, number)| (words, number.parse())) {
            Some(("pos", Ok(number @ 1..=KEYS))) => Ok(Self::Position(number)),
            Some(("label", Ok(number @ 1..=KEYS))) => Ok(Self::Label(number)),
            Some(("pos of", Ok(stage @ 1..))) => Ok(Self::PositionOf(stage)),
            Some(("label of", Ok(stage @ 1..))) => Ok(Self::LabelOf(stage)),
            _ => Err(format!("{} is not like pos 2, label 4, pos of 1 or label of 3", quote(&text))),
        }
    }
}

impl std::fmt::Display for Order {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Position(number) => write!(f, "position {number}"),
            Self::Label(number) => write!(f, "the key labelled {number}"),
            Self::PositionOf(stage) => write!(f, "the position that you pressed at stage {stage}"),
            Self::LabelOf(stage) => write!(f, "the label that you pressed at stage {stage}"),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    stages: [[Order; KEYS]; STAGES],
}

#[derive(Serialize, Deserialize)]
pub struct Seen {
    pub(super) stages: Vec<Stage>,
}

#[derive(Serialize)]
pub struct Answer {
    pub(super) press: Vec<usize>,
}

impl Rules {
    pub(super) fn order(&self, index: usize, display: usize) -> Order {
        self.stages[index][display - 1]
    }

    pub(super) fn positions(&self, stages: &[Stage]) -> Vec<usize> {
        let mut positions: Vec<usize> = Vec::new();
        for (index, stage) in stages.iter().enumerate() {
            positions.push(match self.order(index, stage.display) {
                Order::Position(position) => position,
                Order::Label(label) => stage.position_of(label),
                Order::PositionOf(earlier) => positions[earlier - 1],
                Order::LabelOf(earlier) => stage.position_of(stages[earlier - 1].labels[positions[earlier - 1] - 1]),
            });
        }
        positions
    }
}

impl Rulebook for Rules {
    type Module = Memory;
    type Seen = Seen;
    type Answer = Answer;

    fn validate(&self) -> Vec<Diagnostic> {
        let orders =
            (1..).zip(&self.stages).flat_map(|(stage, orders)| orders.iter().map(move |&order| (stage, order)));
        let looks_ahead = |&(stage, order): &(usize, Order)| match order {
            Order::PositionOf(other) | Order::LabelOf(other) => other >= stage,
            Order::Position(_) | Order::Label(_) => false,
        };
        orders
            .filter(looks_ahead)
            .map(|(stage, order)| Diagnostic::at("stages:", format!("stage {stage} cannot ask for {order}")))
            .collect()
    }

    fn deal(self: Arc<Self>, _: &DealContext, mut rng: SeededRng) -> Memory {
        Memory { rules: self, stages: deal_stages(&mut rng), passed: 0, delay: Default::default(), rng }
    }

    fn seen(module: &Memory) -> Seen {
        Seen { stages: module.stages.to_vec() }
    }

    fn answer(&self, Seen { stages }: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        let is_possible = |stage: &Stage| {
            (1..=KEYS).contains(&stage.display) && (1..=KEYS).all(|label| stage.labels.contains(&label))
        };
        if stages.len() > STAGES || !stages.iter().all(is_possible) {
            return Err(AnswerError::because(
                "there are up to 5 stages, each with a display of 1 to 4 and the labels 1 to 4",
            ));
        }
        Ok(Answer { press: self.positions(stages) })
    }

    fn solution_commands(&self, _: &Seen, answer: &Answer) -> Vec<String> {
        answer.press.iter().map(|position| format!("position {position}")).collect()
    }

    #[cfg(test)]
    fn wrong_commands(&self, seen: &Seen, answer: &Answer, rng: &mut SeededRng) -> Option<Vec<String>> {
        Some(self.solution_commands(seen, &Answer { press: go_astray(&answer.press, KEYS, rng) }))
    }

    fn drawing(&self) -> Drawing {
        Drawing::face()
            .stages(STAGES)
            .screen([-0.06, 0.18], [0.72, 0.44], 2, theme::CHALK)
            .each([3, 1, 4, 2], |face, nth, label| face.key([0.183 * nth - 0.335, -0.25], [0.17, 0.28], label))
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let table = |(stage, orders): (usize, &[Order; KEYS])| {
            let rows =
                (1..).zip(orders).map(|(display, order): (u8, _)| [format!("Display {display}"), order.to_string()]);
            Block::Table(Table::new([format!("Stage {stage}"), "Press".to_owned()], rows))
        };
        (name == "stages").then(|| (1..).zip(&self.stages).map(table).collect())
    }
}
