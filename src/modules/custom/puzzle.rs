//! Plays a user's module from its rules.

use super::rules::{PartType, Rules, Situation, Values};
use crate::{
    bomb::Edgework,
    language::Color,
    module_api::prelude::*,
    text::{UnknownWord, capitalised},
};

/// The controls are the keys, in the order of the `face` list.
pub struct Custom {
    rules: Arc<Rules>,
    values: Values,
    edgework: Edgework,
    /// The keys that have been pressed correctly since the last strike here.
    entered: usize,
    /// The bomb's strikes at the first of those keys, so that a strike elsewhere does not change the rule midway.
    strikes: usize,
    is_solved: bool,
}

/// Picks a light paint by the names of the parts, so that each user's module has a colour of its own on every bomb.
fn plate_paint(rules: &Rules) -> Paint {
    const COLORS: [u32; 6] = [0xc99a8e, 0xa9b98a, 0x8fb8b8, 0xd3b98a, 0xa9a3c6, 0xb9bcb8];
    let sum: usize = rules.face.iter().flat_map(|spec| spec.name.bytes()).map(usize::from).sum();
    Paint::Enamel(COLORS[sum % COLORS.len()])
}

impl Puzzle for Custom {
    fn layout(&self, face: &mut Layout<Self>) {
        face.add_painted_plate(plate_paint(&self.rules));
        let mut controls = 0..;
        for spec in &self.rules.face {
            let (at @ [x, y], size @ [width, height]) = (spec.at, spec.size());
            let value = self.values.get(&spec.name).map_or("", String::as_str);
            let color = match spec.part {
                PartType::Lamp | PartType::Wire => value.parse::<Color>().ok(),
                PartType::Key | PartType::Display | PartType::Label => spec.color,
            };
            let paint = |finish: fn(u32) -> Paint| color.map_or(palette::IVORY, |color| finish(color.rgb()));
            face.add(match spec.part {
                PartType::Key => {
                    Part::word_key(controls.next().unwrap_or_default(), &spec.name, at, size).paint(paint(Paint::Gloss))
                }
                PartType::Display => {
                    Part::display(at, size, Label::new(value, 0.5 * height)).paint(palette::LAMP_AMBER)
                }
                PartType::Lamp => Part::lamp(at, width.min(height) / 2.6).paint(paint(Paint::Lit)),
                PartType::Wire => Part::fixed_wire(at, size, paint(Paint::Gloss)),
                PartType::Label => {
                    Part::text(at, Label::stencil(&spec.name, height).no_wider_than(width), palette::INK)
                }
            });
            if let Some(color) = color {
                face.add(Part::color_name(color, [x, y - height / 2.0], 0.2).raised(0.15));
            }
        }
    }

    fn act(&mut self, action: Action, state: &BombState) -> Verdict {
        let key = action.pressed().and_then(|control| self.rules.keys().nth(control));
        let Some(key) = key.filter(|_| !self.is_solved) else { return Verdict::Ignored };
        if self.entered == 0 {
            self.strikes = state.strikes;
        }
        let situation = Situation { values: self.values.clone(), strikes: self.strikes };
        let rule = self.rules.table.first_fit(&situation, &self.edgework);
        if !rule.then[self.entered].eq_ignore_ascii_case(key) {
            self.entered = 0;
            let (correct, reason) = (rule.then.join(", then "), rule.reason());
            return Verdict::Strike(format!("Pressed {key}, but it was {correct}: {reason}."));
        }
        self.entered += 1;
        self.is_solved = self.entered == rule.then.len();
        Verdict::solved_if(self.is_solved)
    }

    fn is_solved(&self) -> bool {
        self.is_solved
    }

    fn describe(&self, _: &BombState) -> String {
        let values = self.values.iter().map(|(name, value)| format!("{name} {value}, "));
        format!("{}keys {}", join(values, ""), join(self.rules.keys(), " "))
    }
}

#[derive(Serialize)]
pub struct Answer {
    press: Vec<String>,
}

impl Rulebook for Rules {
    type Puzzle = Custom;
    type Seen = Values;
    type Answer = Answer;
    type Report = Values;

    const IS_USER_DEFINED: bool = true;

    fn validate(&self, errors: &mut RuleErrors) {
        self.find_errors(errors);
    }

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> Custom {
        let values = self.values.iter().map(|(name, choices)| (name.clone(), rng.pick(choices).clone())).collect();
        Custom { rules: self, values, edgework: context.edgework.clone(), entered: 0, strikes: 0, is_solved: false }
    }

    fn seen(puzzle: &Custom) -> Values {
        puzzle.values.clone()
    }

    fn answer(&self, seen: &Values, edgework: KnownEdgework) -> Result<Answer, AnswerError> {
        for (name, choices) in &self.values {
            let shown = seen.get(name).ok_or_else(|| AnswerError::impossible(format!("seen: {name} is missing")))?;
            if !choices.iter().any(|choice| choice.eq_ignore_ascii_case(shown)) {
                return Err(AnswerError::impossible(UnknownWord::new(
                    shown,
                    "something that the module shows",
                    choices,
                )));
            }
        }
        let situation = Situation { values: seen.clone(), strikes: edgework.strikes };
        Ok(Answer { press: self.table.decide(&situation, edgework)?.then.clone() })
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        vec![format!("press {}", answer.press.join(" "))]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let head = ["The first row that fits", "Press"];
        (name == "table").then(|| vec![self.table.table(head, |keys| keys.join(", then "))])
    }

    fn tell(puzzle: &Custom, _: &BombState) -> String {
        join(puzzle.values.iter().map(|(name, value)| format!("{name}: {value}")), "; ")
    }

    fn form(&self, _: usize) -> Form<Values> {
        let fields = self.values.clone().into_iter().map(|(name, choices)| {
            Choices::new(capitalised(&name), choices).labelled(&name).one().map(move |value| (name.clone(), value))
        });
        Form::sequence(fields).map(Values::from_iter)
    }

    fn advise(&self, values: &Values, _: &[Values], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        let advice = self.advice_for(values, edgework, |answer| format!("Press {}.", answer.press.join(", then ")))?;
        Ok(advice.because(
            self.table.decide(&Situation { values: values.clone(), strikes: edgework.strikes }, edgework)?.reason(),
        ))
    }
}
