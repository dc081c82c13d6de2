//! Which posts to cut.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Color, Letter, PANELS, POSTS, Wire, WireSequence};
use crate::{
    document::theme,
    module_api::rulebook::*,
    text::{Named, join, list},
};

const MAX_OF_A_COLOR: usize = 9;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    red: [String; MAX_OF_A_COLOR],
    blue: [String; MAX_OF_A_COLOR],
    black: [String; MAX_OF_A_COLOR],
}

#[derive(Serialize, Deserialize)]
pub struct Seen {
    pub(super) panels: Vec<[Option<Wire>; POSTS]>,
}

#[derive(Serialize)]
pub struct Answer {
    pub(super) cut: Vec<usize>,
}

impl Rules {
    fn letters(&self, color: Color) -> &[String; MAX_OF_A_COLOR] {
        [&self.red, &self.blue, &self.black][color as usize]
    }

    /// Counted from 0. `None` if there are too many wires of a colour.
    fn wanted(&self, posts: &[Option<Wire>]) -> Option<Vec<usize>> {
        let mut cells = Color::ALL.iter().map(|&color| self.letters(color).iter()).collect::<Vec<_>>();
        let mut wanted = Vec::new();
        for (post, wire) in posts.iter().enumerate().filter_map(|(post, wire)| Some((post, (*wire)?))) {
            wanted.extend(cells[wire.color as usize].next()?.to_uppercase().contains(wire.to.name()).then_some(post));
        }
        Some(wanted)
    }
}

impl Rulebook for Rules {
    type Module = WireSequence;
    type Seen = Seen;
    type Answer = Answer;

    fn deal(self: Arc<Self>, _: &DealContext, mut rng: SeededRng) -> WireSequence {
        let colors = rng.shuffled(Color::ALL.repeat(MAX_OF_A_COLOR));
        let wires: Vec<_> =
            colors.into_iter().take(10).map(|color| Some(Wire { color, to: *rng.pick(Letter::ALL) })).collect();
        let mut posts = rng.shuffled(wires.into_iter().chain([None; 3]));
        posts.truncate(PANELS * POSTS);
        if posts[..POSTS].iter().all(Option::is_none) {
            posts.swap(POSTS, rng.below(POSTS));
        }
        let wanted = self.wanted(&posts).expect("there are at most nine of a colour");
        WireSequence { posts, wanted, cut: Vec::new(), panel: 0, passed: 0, delay: Default::default() }
    }

    fn seen(module: &WireSequence) -> Seen {
        Seen { panels: module.posts.as_chunks().0.to_vec() }
    }

    fn answer(&self, seen: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        let wanted = self
            .wanted(seen.panels.as_flattened())
            .ok_or_else(|| AnswerError::because("there are at most 9 wires of a colour"))?;
        Ok(Answer { cut: wanted.into_iter().map(|post| post + 1).collect() })
    }

    fn solution_commands(&self, _: &Seen, answer: &Answer) -> Vec<String> {
        let cuts = |panel| {
            join(answer.cut.iter().filter(|&post| (post - 1) / POSTS == panel).map(|post| format!("cut {post} ")), "")
        };
        (0..PANELS).map(|panel| cuts(panel) + "down").collect()
    }

    #[cfg(test)]
    fn wrong_commands(&self, seen: &Seen, answer: &Answer, rng: &mut SeededRng) -> Option<Vec<String>> {
        let wired: Vec<_> =
            (1..).zip(seen.panels.as_flattened()).filter_map(|(post, wire)| wire.map(|_| post)).collect();
        let spoilt = *rng.pick(&wired);
        Some(self.solution_commands(
            seen,
            &Answer { cut: wired.into_iter().filter(|post| answer.cut.contains(post) != (*post == spoilt)).collect() },
        ))
    }

    fn drawing(&self) -> Drawing {
        let wires = [(theme::RED, 0.0, 'A'), (theme::BLUE, 0.19, 'B'), (theme::BLACK, -0.19, 'C')];
        Drawing::face()
            .stages(PANELS)
            .key([-0.06, 0.395], [0.3, 0.13], '▲')
            .key([-0.06, -0.395], [0.3, 0.13], '▼')
            .rimmed([-0.07, 0.0], [0.79, 0.6], theme::IVORY)
            .each(wires, |face, nth, (color, end, letter)| {
                let y = 0.19 - 0.19 * nth;
                face.wire([-0.27, y], [0.15, end], color).text([-0.38, y], 0.09, nth + 1.0, theme::INK).text(
                    [0.25, y],
                    0.09,
                    letter,
                    theme::INK,
                )
            })
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let row = |nth: usize| {
            [(nth + 1).to_string()]
                .into_iter()
                .chain(Color::ALL.iter().map(move |&color| list(self.letters(color)[nth].chars(), "or")))
        };
        (name == "table").then(|| {
            vec![Block::Table(Table::new(["Of its colour", "Red", "Blue", "Black"], (0..MAX_OF_A_COLOR).map(row)))]
        })
    }
}
