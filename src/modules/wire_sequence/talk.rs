//! The three posts of each panel.

use super::{Color, Letter, PANELS, POSTS, Rules, Wire, WireSequence, expert::Seen};
use crate::{
    bomb::BombState,
    module_api::talk::*,
    text::{Named, join, list, or_else},
};

const NONE: &str = "none";

impl Talk for Rules {
    fn in_view(module: &WireSequence, _: &BombState) -> Option<Seen> {
        Some(Seen { panels: Self::seen(module).panels[..=module.panel].to_vec() })
    }

    fn describe(seen: &Seen) -> String {
        let posts = (1..).zip(seen.panels.as_flattened()).skip(POSTS * seen.panels.len().saturating_sub(1));
        join(
            posts.map(|(post, wire): (usize, _)| {
                format!(
                    "post {post}: {}",
                    wire.map_or(NONE.to_owned(), |Wire { color, to }| format!("{color} to {to}"))
                )
            }),
            "; ",
        )
    }

    fn form(&self, heard: usize) -> Option<Vec<Field>> {
        let colors = || Color::ALL.iter().map(|color| color.name()).chain([NONE]);
        let post = |row| {
            [
                Field::new(format!("Wire on post {}", heard * POSTS + row), colors()),
                Field::of::<Letter>("Its letter").times(0..=1),
            ]
        };
        (heard < PANELS).then(|| (1..=POSTS).flat_map(post).collect())
    }

    fn advise(&self, told: &[Report], bomb: KnownEdgework) -> Result<Advice, AnswerError> {
        let wire = |panel: &Report, row: usize| match (panel.all(2 * row).pop(), panel.all(2 * row + 1).pop()) {
            (Some(color), None) => Err(AnswerError::because(format!("the {color} wire needs its letter"))),
            (color, to) => Ok(color.zip(to).map(|(color, to)| Wire { color, to })),
        };
        let panels = told.iter().map(|panel| Ok([wire(panel, 0)?, wire(panel, 1)?, wire(panel, 2)?]));
        let (seen, last) = (Seen { panels: panels.collect::<Result<_, _>>()? }, told.len() - 1);
        let answer = self.answer(&seen, bomb)?;
        let cuts: Vec<_> = answer.cut.iter().filter(|&&post| post > last * POSTS).collect();
        let cuts = or_else(list(cuts, "and"), "nothing");
        Ok(Advice::new(format!("Cut {cuts}, and go down."), [self.solution_commands(&seen, &answer).swap_remove(last)]))
    }
}
