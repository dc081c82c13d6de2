//! Which wires to cut.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Color, ComplicatedWires, Marks, SOCKETS, Wire};
use crate::{
    bomb::Port,
    document::theme,
    module_api::rulebook::*,
    text::{join, named_enum},
};

named_enum! {
    pub enum When as "a condition" {
        Always = "always",
        Never = "never",
        Even = "even",
        Parallel = "parallel",
        Batteries = "batteries",
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    neither: [When; 4],
    red: [When; 4],
    blue: [When; 4],
    both: [When; 4],
}

#[derive(Serialize, Deserialize)]
pub struct Seen {
    pub(super) wires: Vec<Marks>,
}

#[derive(Serialize)]
pub struct Answer {
    pub(super) cut: Vec<usize>,
}

impl Rules {
    fn rows(&self) -> [[When; 4]; 4] {
        [self.neither, self.red, self.blue, self.both]
    }

    fn when(&self, marks: &Marks) -> When {
        let has = |color| usize::from(marks.colors.contains(&color));
        self.rows()[has(Color::Red) + 2 * has(Color::Blue)][usize::from(marks.star) + 2 * usize::from(marks.led)]
    }

    fn objection(&self, marks: &Marks, bomb: KnownEdgework) -> Result<Option<&'static str>, AnswerError> {
        Ok(match self.when(marks) {
            When::Always => None,
            When::Never => Some("such a wire is never cut"),
            When::Even => bomb.serial()?.is_odd().then_some("the serial number does not end in an even digit"),
            When::Parallel => (!bomb.has_port(Port::Parallel)?).then_some("the bomb has no parallel port"),
            When::Batteries => (bomb.batteries()? < 2).then_some("the bomb has fewer than two batteries"),
        })
    }

    /// The wires of one colour that are cut on any bomb.
    fn sure_cuts(&self) -> Vec<Marks> {
        let marks = |color| (0..4).map(move |bits| Marks { colors: vec![color], led: bits >= 2, star: bits % 2 == 1 });
        [Color::White, Color::Red, Color::Blue]
            .into_iter()
            .flat_map(marks)
            .filter(|marks| self.when(marks) == When::Always)
            .collect()
    }
}

impl Rulebook for Rules {
    type Module = ComplicatedWires;
    type Seen = Seen;
    type Answer = Answer;

    fn validate(&self) -> Vec<Diagnostic> {
        Vec::from_iter(
            self.sure_cuts()
                .is_empty()
                .then(|| Diagnostic::at("neither:", "some wire of one colour must always be cut")),
        )
    }

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> ComplicatedWires {
        use Color::*;
        const COLORINGS: [&[Color]; 6] = [&[Red], &[Blue], &[White], &[Red, Blue], &[Red, White], &[Blue, White]];
        let mut sockets = rng.shuffled(0..SOCKETS);
        sockets.truncate(*rng.pick(&[4, 5, 6, 6, 6, 6]));
        sockets.sort_unstable();
        let sure = *rng.pick(&sockets);
        let wire = |socket| {
            let any = Marks { colors: rng.pick(&COLORINGS).to_vec(), led: rng.chance(1, 2), star: rng.chance(1, 2) };
            let marks = if socket == sure { rng.pick(&self.sure_cuts()).clone() } else { any };
            let objection = self.objection(&marks, KnownEdgework::of(context.edgework)).expect("nothing is missing");
            Wire { socket, objection, marks, cut: false }
        };
        ComplicatedWires(sockets.into_iter().map(wire).collect())
    }

    fn seen(module: &ComplicatedWires) -> Seen {
        Seen { wires: module.0.iter().map(|wire| wire.marks.clone()).collect() }
    }

    fn answer(&self, seen: &Seen, bomb: KnownEdgework) -> Result<Answer, AnswerError> {
        let mut cut = Vec::new();
        for (number, marks) in (1..).zip(&seen.wires) {
            cut.extend(self.objection(marks, bomb)?.is_none().then_some(number));
        }
        Ok(Answer { cut })
    }

    fn solution_commands(&self, _: &Seen, answer: &Answer) -> Vec<String> {
        vec![format!("cut {}", join(&answer.cut, " "))]
    }

    #[cfg(test)]
    fn wrong_commands(&self, seen: &Seen, answer: &Answer, rng: &mut SeededRng) -> Option<Vec<String>> {
        rng.shuffled(1..=seen.wires.len())
            .into_iter()
            .find(|wire| !answer.cut.contains(wire))
            .map(|wire| vec![format!("cut {wire}")])
    }

    fn drawing(&self) -> Drawing {
        Drawing::face().each([theme::RED, theme::WHITE, theme::BLUE, theme::WHITE, theme::RED], |face, nth, color| {
            let x = 0.16 * nth - 0.39;
            face.lamp([x, 0.39], 0.036, if nth < 2.0 { theme::CHALK } else { theme::LAMP_OFF })
                .wire([x, 0.26], [x, -0.24], color)
                .key([x, -0.38], [0.14; 2], if nth % 2.0 == 0.0 { "★" } else { "" })
        })
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let row = |(colors, cells): (&str, [When; 4])| {
            [colors.to_owned()].into_iter().chain(cells.map(|when| when.to_string()))
        };
        let rows = ["Only white", "Red", "Blue", "Red and blue"].into_iter().zip(self.rows()).map(row);
        (name == "table").then(|| vec![Block::Table(Table::new(["Wire", "Plain", "Star", "Lamp lit", "Both"], rows))])
    }
}
