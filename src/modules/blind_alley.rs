//! Blind Alley: touch the unmarked areas that the edgework scores highest.

use std::collections::BTreeMap;

use crate::{
    module_api::{condition::EdgeworkCondition, prelude::*},
    text::{UnknownWord, capitalised, list},
};

named_enum! {
    /// The areas are in the order of their controls.
    pub enum Area as "an area" {
        TopLeft = "tl", TopMiddle = "tm", MiddleLeft = "ml", Middle = "mm", MiddleRight = "mr",
        BottomLeft = "bl", BottomMiddle = "bm", BottomRight = "br",
    }
}

impl Area {
    /// Returns its row and its column.
    fn cell(self) -> [usize; 2] {
        let index = self as usize + usize::from(self > Self::TopMiddle);
        [index / 3, index % 3]
    }

    fn in_words(self) -> String {
        self.phrases().swap_remove(0)
    }

    /// Returns every way to name the area, with the usual one first.
    fn phrases(self) -> Vec<String> {
        const MIDDLE: &[&str] = &["middle", "centre", "center"];
        let [row, column] = self.cell();
        let (rows, columns) =
            ([&["top", "upper"], MIDDLE, &["bottom", "lower"]][row], [&["left"], MIDDLE, &["right"]][column]);
        let alone = MIDDLE.iter().filter(|_| self == Self::Middle).map(|&word| word.to_owned());
        let pairs = itertools::iproduct!(rows, columns).flat_map(|(row, column)| {
            let [row_letter, column_letter] = [&row[..1], &column[..1]];
            let [forward, backward] = [format!("{row_letter}{column_letter}"), format!("{column_letter}{row_letter}")];
            [format!("{row} {column}"), format!("{column} {row}"), forward, backward]
        });
        alone.chain(pairs).collect()
    }
}

pub struct BlindAlley {
    scores: Vec<usize>,
    /// The areas that have still to be touched.
    untouched: Vec<Area>,
}

fn best_areas(scores: &[usize]) -> Vec<Area> {
    Area::ALL.iter().copied().filter(|&area| scores.iter().max() == Some(&scores[area as usize])).collect()
}

impl Puzzle for BlindAlley {
    fn layout(&self, face: &mut Layout<Self>) {
        const MORTAR: Paint = Paint::Matte(0x4b4640);
        const BRICKS: [u32; 3] = [0x7c3b2a, 0x8d4a33, 0x683024];
        face.add_painted_plate(MORTAR);
        for &area in Area::ALL {
            let [row, column] = area.cell().map(|index| 0.32 * (index as f32 - 1.0));
            face.add(
                Part::block([column, -row], [0.31; 2], 0.002, MORTAR)
                    .bevel(0.0004)
                    .control(area as usize)
                    .typed_as(area),
            );
        }
        // The bricks are so low that the outline of an area shows above them.
        for (row, column) in itertools::iproduct!(0..8u8, 0..5u8) {
            let start = 0.215 * f32::from(column) - if row % 2 == 0 { 0.43 } else { 0.5375 };
            // The top rows leave room for the status lamp.
            let [left, right] = [start.max(-0.43), (start + 0.215).min(if row < 1 { 0.3225 } else { 0.43 })];
            let paint = Paint::Matte(BRICKS[usize::from(row * row + 2 * column) % BRICKS.len()]);
            if right - left > 0.05 {
                let at = [left.midpoint(right), 0.385 - 0.11 * f32::from(row)];
                face.add(Part::block(at, [right - left - 0.016, 0.094], 0.0045, paint).corner(0.008));
            }
        }
    }

    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        let Some(&area) = action.pressed().and_then(|index| Area::ALL.get(index)).filter(|_| !self.is_solved()) else {
            return Verdict::Ignored;
        };
        let best = best_areas(&self.scores);
        if !best.contains(&area) {
            let [own, top] = [area, best[0]].map(|area| self.scores[area as usize]);
            let best = list(best.into_iter().map(Area::in_words), "and");
            return Verdict::Strike(format!(
                "Touched {}, which scores {own}, but {best} scored {top}.",
                area.in_words()
            ));
        }
        self.untouched.retain(|&other| other != area);
        Verdict::solved_if(self.is_solved())
    }

    fn is_solved(&self) -> bool {
        self.untouched.is_empty()
    }

    fn describe(&self, _: &BombState) -> String {
        "it is blank".to_owned()
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        words.skip_any(&["press"]);
        let tap = |word: &str| {
            let is_named =
                |area: &&Area| area.phrases().iter().any(|name| name.replace(' ', "").eq_ignore_ascii_case(word));
            let area = Area::ALL.iter().find(is_named).ok_or_else(|| UnknownWord::new(word, "an area", Area::ALL))?;
            Ok(Step::Tap(Control(*area as u8)))
        };
        [words.expect("an area")?].into_iter().chain(words).map(tap).collect()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    areas: BTreeMap<Area, Vec<EdgeworkCondition>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Seen {}

#[derive(Serialize)]
pub struct Answer {
    press: Vec<Area>,
}

impl Rules {
    fn scores(&self, edgework: KnownEdgework) -> Result<Vec<usize>, AnswerError> {
        // Asking for whole lists saves the defuser a question for each indicator and each port.
        edgework.indicator_counts()?;
        edgework.ports()?;
        let point = |condition: &EdgeworkCondition| condition.holds(&(), edgework).map(usize::from);
        self.areas.values().map(|conditions| conditions.iter().map(point).sum()).collect()
    }
}

impl Rulebook for Rules {
    type Puzzle = BlindAlley;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Seen;

    fn validate(&self, errors: &mut RuleErrors) {
        errors.require(self.areas.len() == Area::ALL.len(), "areas", "each of the eight areas needs its conditions");
    }

    fn deal(self: Arc<Self>, context: &DealContext, _: SeededRng) -> BlindAlley {
        let scores = self.scores(KnownEdgework::of(context.edgework)).expect("the whole edgework is known");
        BlindAlley { untouched: best_areas(&scores), scores }
    }

    fn seen(_: &BlindAlley) -> Seen {
        Seen {}
    }

    fn answer(&self, _: &Seen, edgework: KnownEdgework) -> Result<Answer, AnswerError> {
        Ok(Answer { press: best_areas(&self.scores(edgework)?) })
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        vec![format!("press {}", join(&answer.press, " "))]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let rows = self.areas.iter().map(|(area, conditions)| [capitalised(&area.in_words()), join(conditions, "; ")]);
        (name == "areas").then(|| Table::new(["Area", "A point each if"], rows).into())
    }

    fn form(&self, _: usize) -> Form<Seen> {
        Choices::flag("Face", "blank").map(|_| Seen {})
    }

    fn order_form(&self, _: &BlindAlley) -> Form<Vec<String>> {
        let areas = Choices::<Area>::of("Areas").also(|area| area.phrases()).several(1..=Area::ALL.len());
        areas.allowing(&["press"]).map(|press| Self::solution_commands(&Answer { press }))
    }

    fn advise(&self, seen: &Seen, _: &[Seen], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        let say = |answer: &Answer| format!("Touch {}.", join(answer.press.iter().map(|area| area.in_words()), ", "));
        let top = self.scores(edgework)?.into_iter().max().unwrap_or(0);
        Ok(self.advice_for(seen, edgework, say)?.because(format!("the edgework gives no area a score above {top}")))
    }
}
