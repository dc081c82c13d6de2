//! The display and the six buttons, stage by stage.

use std::collections::BTreeSet;

use super::{BUTTONS, PLACES, Rules, STAGES, Stage, WhosOnFirst, expert::Seen};
use crate::{bomb::BombState, module_api::talk::*, text::join};

/// For a display that shows nothing. BLANK and NOTHING are both words that it can show.
const EMPTY: &str = "empty";

fn spoken(display: &str) -> &str {
    if display.is_empty() { EMPTY } else { display }
}

impl Talk for Rules {
    fn in_view(module: &WhosOnFirst, _: &BombState) -> Option<Seen> {
        Some(Seen { stages: vec![module.stage().clone()] })
    }

    fn describe(seen: &Seen) -> String {
        join(
            seen.stages.last().map(|stage| {
                format!("display: {}; buttons in reading order: {}", spoken(&stage.display), stage.buttons.join(", "))
            }),
            "",
        )
    }

    fn form(&self, heard: usize) -> Option<Vec<Field>> {
        let displays = BTreeSet::from_iter(self.read.iter().flatten().map(|display| spoken(display)));
        let labels = self.groups.iter().flat_map(|group| group.keys());
        (heard < STAGES).then(|| {
            vec![
                Field::new("Display", displays),
                Field::new("Buttons in reading order", labels).times(BUTTONS..=BUTTONS),
            ]
        })
    }

    fn advise(&self, told: &[Report], bomb: KnownEdgework) -> Result<Advice, AnswerError> {
        let last = &told[told.len() - 1];
        let display = Some(last.one::<String>(0)).filter(|display| display != EMPTY).unwrap_or_default();
        let seen = Seen { stages: vec![Stage { display, buttons: last.array(1) }] };
        self.pass_on(&seen, bomb, |answer| {
            let button = answer.press[0] - 1;
            format!("Press {}, {}.", seen.stages[0].buttons[button], PLACES[button])
        })
    }

    fn kept_after_strike(heard: usize) -> usize {
        heard.saturating_sub(1)
    }
}
