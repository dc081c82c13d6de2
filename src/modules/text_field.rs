//! Text Field: press the keys at which a chart has the letter that they all show.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::{
    module_api::{
        condition::NoCondition,
        prelude::*,
        rule_list::{Rule, RuleList},
    },
    text::quote,
};

const COLUMNS: usize = 4;
const ROWS: usize = 3;
const KEYS: usize = COLUMNS * ROWS;

named_enum! { pub enum Letter as "a letter" { A = "A", B = "B", C = "C", D = "D", E = "E", F = "F" } }

/// Returns the column and the row of a key, counted from 1.
fn cell(key: usize) -> [usize; 2] {
    [key % COLUMNS + 1, key / COLUMNS + 1]
}

fn in_words([column, row]: [usize; 2]) -> String {
    format!("column {column} row {row}")
}

fn as_typed([column, row]: [usize; 2]) -> String {
    format!("{column},{row}")
}

/// The controls are the keys, in reading order.
pub struct TextField {
    letter: Letter,
    correct: Vec<usize>,
    pressed: Vec<usize>,
    /// The chart and the rule that names it, as a clause.
    reason: String,
}

impl TextField {
    fn legend(&self, key: usize) -> &'static str {
        match (self.pressed.contains(&key), self.correct.contains(&key)) {
            (false, _) => self.letter.name(),
            (true, true) => "✓",
            (true, false) => "✗",
        }
    }
}

impl Puzzle for TextField {
    fn layout(&self, face: &mut Layout<Self>) {
        face.add_painted_plate(Paint::Enamel(0x2f6d68));
        face.add(
            Part::rod([-0.06, 0.4], 0.66, 0.035, palette::RUBBER).rotated(std::f32::consts::FRAC_PI_2).raised(0.02),
        );
        face.add(Part::recess([0.0, -0.06], [0.9, 0.72]));
        for key in 0..KEYS {
            let at = [0.215 * (cell(key)[0] as f32 - 2.5), 0.39 - 0.225 * cell(key)[1] as f32];
            face.add(Part::disc(at, 0.1, 0.024, palette::STEEL));
            face.add(
                Part::key(key, at, [0.17; 2])
                    .style(KeyStyle::Pad)
                    .legend(Label::blank(0.09))
                    .typed_as(as_typed(cell(key))),
            )
            .bind_text(move |field, _| field.legend(key).to_owned())
            .bind_latched(move |field, _| field.pressed.contains(&key));
        }
    }

    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        let is_free = |key: &usize| *key < KEYS && !self.pressed.contains(key) && !self.is_solved();
        let Some(key) = action.pressed().filter(is_free) else { return Verdict::Ignored };
        self.pressed.push(key);
        if self.correct.contains(&key) {
            return Verdict::solved_if(self.is_solved());
        }
        Verdict::Strike(format!(
            "Pressed {}, where there is no {} in {}.",
            in_words(cell(key)),
            self.letter,
            self.reason
        ))
    }

    fn is_solved(&self) -> bool {
        self.correct.iter().all(|key| self.pressed.contains(key))
    }

    fn describe(&self, _: &BombState) -> String {
        let marks = self.pressed.iter().map(|&key| format!("; {} has {}", as_typed(cell(key)), self.legend(key)));
        format!("letter {}{}", self.letter, join(marks, ""))
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["press"])?;
        let mut keys = Vec::new();
        while keys.is_empty() || words.peek().is_some() {
            let column = words.number("a column", 1..=COLUMNS as u8)?;
            keys.push((words.number("a row", 1..=ROWS as u8)? - 1) * COLUMNS as u8 + column - 1);
        }
        Ok(Step::taps(keys))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    letters: BTreeMap<Letter, RuleList<NoCondition, String>>,
    charts: BTreeMap<String, [String; ROWS]>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(expecting = "an object with letter")]
pub struct Seen {
    letter: Letter,
}

#[derive(Serialize)]
pub struct Answer {
    press: Vec<[usize; 2]>,
}

impl Rules {
    fn keys_with(&self, letter: Letter, chart: &str) -> Vec<usize> {
        let letters = self.charts.get(chart).into_iter().flatten().flat_map(|row| row.chars());
        letters.positions(|own| letter.name().starts_with(own.to_ascii_uppercase())).collect()
    }

    /// Returns the keys to press, and why.
    fn decide(&self, letter: Letter, edgework: KnownEdgework) -> Result<(Vec<usize>, String), AnswerError> {
        let rule = self.letters[&letter].decide(&(), edgework)?;
        Ok((self.keys_with(letter, &rule.then), format!("chart {}, which applies as {}", rule.then, rule.reason())))
    }
}

impl Rulebook for Rules {
    type Puzzle = TextField;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Seen;

    fn validate(&self, errors: &mut RuleErrors) {
        errors.require(self.letters.len() == Letter::ALL.len(), "letters", "each letter from A to F needs its rules");
        for (name, rows) in &self.charts {
            let is_whole = rows.iter().all(|row| row.chars().count() == COLUMNS);
            errors.require(is_whole, format!("charts.{name}"), "each row of a chart has four letters");
        }
        for (&letter, list) in &self.letters {
            for (index, Rule { then, .. }) in list.rules().iter().enumerate() {
                let message = format!("there is no chart {} with the letter {letter}", quote(then));
                errors.require(!self.keys_with(letter, then).is_empty(), format!("letters.{letter}[{index}]"), message);
            }
        }
    }

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> TextField {
        let letter = *rng.pick(Letter::ALL);
        let (correct, reason) =
            self.decide(letter, KnownEdgework::of(context.edgework)).expect("the edgework is known");
        TextField { letter, correct, pressed: Vec::new(), reason }
    }

    fn seen(field: &TextField) -> Seen {
        Seen { letter: field.letter }
    }

    fn answer(&self, seen: &Seen, edgework: KnownEdgework) -> Result<Answer, AnswerError> {
        Ok(Answer { press: self.decide(seen.letter, edgework)?.0.into_iter().map(cell).collect() })
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        vec![format!("press {}", join(answer.press.iter().copied().map(as_typed), " "))]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let chart = |(name, rows): (&String, &[String; ROWS])| {
            Block::Table(Table::new([name, "", "", ""], rows.iter().map(|row| row.chars().map(String::from))))
        };
        let rules = |(letter, list): (&Letter, &RuleList<_, _>)| {
            list.table([&format!("Letter {letter}"), "Chart"], String::clone)
        };
        match name {
            "letters" => Some(self.letters.iter().map(rules).collect()),
            "charts" => Some(self.charts.iter().map(chart).collect()),
            _ => None,
        }
    }

    fn tell(field: &TextField, _: &BombState) -> String {
        format!("letter {}", field.letter)
    }

    fn form(&self, _: usize) -> Form<Seen> {
        Choices::of("Letter").labelled("letter").one().map(|letter| Seen { letter })
    }

    fn order_form(&self, _: &TextField) -> Form<Vec<String>> {
        let spellings = |&[column, row]: &[usize; 2]| {
            let letter = char::from(b'a' + column as u8 - 1);
            let [nth_row, nth_column] = [format!("{} row", ordinal(row)), format!("{} column", ordinal(column))];
            [
                format!("{nth_row} {nth_column}"),
                format!("{nth_column} {nth_row}"),
                format!("row {row} column {column}"),
                format!("{column},{row}"),
                format!("{letter}{row}"),
            ]
        };
        let keys = Choices::with_words("Keys", (0..KEYS).map(|key| (in_words(cell(key)), cell(key)))).also(spellings);
        keys.several(1..=KEYS).allowing(&["press"]).map(|press| Self::solution_commands(&Answer { press }))
    }

    fn advise(&self, seen: &Seen, _: &[Seen], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        let say = |answer: &Answer| format!("Press {}.", join(answer.press.iter().copied().map(in_words), ", "));
        let reason = format!("that is where {} stands in {}", seen.letter, self.decide(seen.letter, edgework)?.1);
        Ok(self.advice_for(seen, edgework, say)?.because(reason))
    }
}
