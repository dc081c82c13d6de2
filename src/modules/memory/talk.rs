//! The display and the four labels, stage by stage.

use super::{KEYS, Memory, Rules, STAGES, Stage, expert::Seen};
use crate::{bomb::BombState, module_api::talk::*, text::join};

impl Talk for Rules {
    fn in_view(module: &Memory, _: &BombState) -> Option<Seen> {
        Some(Seen { stages: module.stages.iter().take(module.passed + 1).copied().collect() })
    }

    fn describe(seen: &Seen) -> String {
        join(
            seen.stages.last().map(|stage| {
                format!("stage {}: display {}, labels {}", seen.stages.len(), stage.display, join(stage.labels, " "))
            }),
            "",
        )
    }

    fn form(&self, heard: usize) -> Option<Vec<Field>> {
        (heard < STAGES).then(|| {
            vec![Field::new("Display", 1..=KEYS), Field::new("Labels from the left", 1..=KEYS).times(KEYS..=KEYS)]
        })
    }

    fn advise(&self, told: &[Report], bomb: KnownEdgework) -> Result<Advice, AnswerError> {
        let seen =
            Seen { stages: told.iter().map(|stage| Stage { display: stage.one(0), labels: stage.array(1) }).collect() };
        let last = told.len() - 1;
        self.pass_on_last(&seen, bomb, |answer| {
            let position = answer.press[last];
            format!("Press the {}, in position {position}.", seen.stages[last].labels[position - 1])
        })
    }

    fn kept_after_strike(_: usize) -> usize {
        0
    }
}
