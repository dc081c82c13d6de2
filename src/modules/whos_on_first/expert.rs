//! Which button to read, and which to press.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{BUTTONS, PLACES, STAGES, Stage, WhosOnFirst};
use crate::{
    document::theme,
    module_api::rulebook::*,
    text::{join, quote},
};

type Group = std::collections::BTreeMap<String, Vec<String>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub(super) read: [Vec<String>; BUTTONS],
    pub(super) groups: Vec<Group>,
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
    pub(super) fn deal_stage(&self, rng: &mut SeededRng) -> Stage {
        let display = rng.pick(&self.read.concat()).clone();
        let group = rng.pick(&self.groups);
        let labels = rng.shuffled(group.keys());
        Stage { display, buttons: std::array::from_fn(|button| labels[button].clone()) }
    }

    /// The button to read and the button to press.
    pub(super) fn decide(&self, Stage { display, buttons }: &Stage) -> Result<(usize, usize), AnswerError> {
        let unknown = |word: &str, what: &str| AnswerError::because(format!("{} is not {what}", quote(word)));
        let read =
            self.read.iter().position(|displays| displays.iter().any(|known| known.eq_ignore_ascii_case(display)));
        let read = read.ok_or_else(|| unknown(display, "a display"))?;
        let list = self.groups.iter().flatten().find(|(label, _)| label.eq_ignore_ascii_case(&buttons[read]));
        let press = list.and_then(|(_, list)| {
            list.iter().find_map(|word| buttons.iter().position(|label| label.eq_ignore_ascii_case(word)))
        });
        Ok((read, press.ok_or_else(|| unknown(&buttons[read], "a label"))?))
    }
}

impl Rulebook for Rules {
    type Module = WhosOnFirst;
    type Seen = Seen;
    type Answer = Answer;

    fn validate(&self) -> Vec<Diagnostic> {
        let unfinished = self.groups.iter().flatten().filter(|(label, list)| !list.contains(label));
        let mut faults: Vec<_> = unfinished
            .map(|(label, _)| Diagnostic::at(format!("{label}:"), format!("the list of {label} lacks {label} itself")))
            .collect();
        let is_too_small = self.groups.is_empty() || self.groups.iter().any(|group| group.len() < BUTTONS);
        faults.extend(is_too_small.then(|| Diagnostic::at("groups:", "there must be a group, and six labels in each")));
        faults.extend(self.read.concat().is_empty().then(|| Diagnostic::at("read:", "there is no display")));
        faults
    }

    fn deal(self: Arc<Self>, _: &DealContext, mut rng: SeededRng) -> WhosOnFirst {
        let stages = std::array::from_fn(|_| self.deal_stage(&mut rng));
        WhosOnFirst { rules: self, stages, passed: 0, delay: Default::default(), rng }
    }

    fn seen(module: &WhosOnFirst) -> Seen {
        Seen { stages: module.stages.to_vec() }
    }

    fn answer(&self, seen: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        Ok(Answer { press: seen.stages.iter().map(|stage| Ok(self.decide(stage)?.1 + 1)).collect::<Result<_, _>>()? })
    }

    fn solution_commands(&self, _: &Seen, answer: &Answer) -> Vec<String> {
        answer.press.iter().map(|button| format!("press {button}")).collect()
    }

    #[cfg(test)]
    fn wrong_commands(&self, seen: &Seen, answer: &Answer, rng: &mut SeededRng) -> Option<Vec<String>> {
        Some(self.solution_commands(seen, &Answer { press: go_astray(&answer.press, BUTTONS, rng) }))
    }

    fn drawing(&self) -> Drawing {
        let stage = self.deal_stage(&mut crate::random::Seed(1).stream("sketch", 0));
        Drawing::face().stages(STAGES).screen([-0.06, 0.31], [0.72, 0.2], stage.display, theme::CHALK).grid(
            2,
            stage.buttons,
            |face, [x, y], word| face.key([0.37 * x - 0.245, 0.06 - 0.19 * y], [0.35, 0.17], word),
        )
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let displays = |words: &Vec<String>| {
            join(words.iter().map(|word| if word.is_empty() { "(nothing at all)" } else { word }), ", ")
        };
        // No word after the label itself can ever be reached.
        let list = |(label, list): (&String, &Vec<String>)| {
            [label.clone(), join(list.split_inclusive(|word| word == label).next().unwrap_or_default(), ", ")]
        };
        Some(vec![Block::Table(match name {
            "read" => Table::new(
                ["Display", "Read"],
                self.read.iter().zip(PLACES).map(|(words, place)| [displays(words), place.to_owned()]),
            ),
            "lists" => Table::new(
                ["You read", "List"],
                self.groups.iter().flatten().collect::<std::collections::BTreeMap<_, _>>().into_iter().map(list),
            ),
            _ => return None,
        })])
    }
}
