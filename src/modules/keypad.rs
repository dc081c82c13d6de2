//! Keypad: press four symbols in the order of the column that has them all.

mod seeded;

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::{
    document::Cell,
    module_api::{face::KEY_HEIGHT, prelude::*},
    text::UnknownWord,
};

const KEYS: usize = 4;
const COLUMN_LENGTH: usize = 7;

struct Key {
    name: String,
    glyph: char,
}

/// The controls are the keys, in reading order.
pub struct Keypad {
    keys: Vec<Key>,
    /// The indices of the keys, in the order in which they must be pressed.
    order: Vec<usize>,
    pressed: usize,
}

impl Keypad {
    fn is_down(&self, key: usize) -> bool {
        self.order[..self.pressed].contains(&key)
    }
}

impl Puzzle for Keypad {
    fn layout(&self, face: &mut Layout<Self>) {
        face.add_painted_plate(Paint::Enamel(0xb05a38));
        face.add(Part::recess([-0.04, -0.04], [0.76, 0.76]));
        for (index, key) in self.keys.iter().enumerate() {
            let at = [0.36 * (index % 2) as f32 - 0.22, 0.14 - 0.36 * (index / 2) as f32];
            let is_down = move |keypad: &Self, _: &BombState| keypad.is_down(index);
            face.add(Part::key(index, at, [0.335; 2]).numbered("key").legend(Label::sign(key.glyph, 0.17)))
                .bind_latched(is_down)
                .add(
                    Part::block([0.0, 0.128], [0.13, 0.028], 0.004, palette::LAMP_OFF).corner(0.012).raised(KEY_HEIGHT),
                )
                .bind_lit(palette::LAMP_GREEN, is_down);
        }
    }

    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        let Some(key) = action.pressed().filter(|&key| key < KEYS && !self.is_down(key)) else {
            return Verdict::Ignored;
        };
        let next = self.order[self.pressed];
        if key != next {
            let [wrong, correct] = [key, next].map(|key| format!("{} ({})", self.keys[key].name, self.keys[key].glyph));
            return Verdict::Strike(format!("Pressed {wrong}, but {correct} comes first."));
        }
        self.pressed += 1;
        Verdict::solved_if(self.is_solved())
    }

    fn is_solved(&self) -> bool {
        self.pressed == KEYS
    }

    fn describe(&self, _: &BombState) -> String {
        let describe = |(index, Key { name, glyph }): (usize, &Key)| {
            format!("{} {name} {glyph}{}", index + 1, if self.is_down(index) { " (down)" } else { "" })
        };
        join(self.keys.iter().enumerate().map(describe), ", ")
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        words.keyword("a command", &["press"])?;
        words.signs("a key", "1234").map(Step::taps)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    glyphs: BTreeMap<String, char>,
    /// The names of the glyphs in each column. No four of them are together in two columns.
    columns: [[String; COLUMN_LENGTH]; 6],
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(expecting = "an object with keys")]
pub struct Seen {
    keys: Vec<String>,
}

#[derive(Serialize)]
pub struct Answer {
    press: Vec<usize>,
}

impl Rules {
    fn unknown_glyph(&self, word: &str) -> UnknownWord {
        UnknownWord::new(word, "a glyph", self.glyphs.keys())
    }

    /// Returns the indices of `names` in pressing order, if they are four different glyphs of one column.
    fn order(&self, names: &[&String]) -> Option<Vec<usize>> {
        let index_of = |name: &String| names.iter().position(|&other| other == name);
        let mut orders = self.columns.iter().map(|column| column.iter().filter_map(index_of).collect::<Vec<_>>());
        orders.find(|order| order.len() == KEYS)
    }
}

impl Rulebook for Rules {
    type Puzzle = Keypad;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Seen;

    const SEEDED_TABLES: Option<SeededTables<Self>> = Some(seeded::tables);

    fn validate(&self, errors: &mut RuleErrors) {
        for ((name, glyph), (other, other_glyph)) in self.glyphs.iter().tuple_combinations() {
            if name.eq_ignore_ascii_case(other) || glyph == other_glyph {
                errors.add(format!("glyphs.{other}"), format!("{name} and {other} cannot be told apart"));
                break;
            }
        }
        for (index, column) in self.columns.iter().enumerate() {
            let (key, number) = (format!("columns[{index}]"), index + 1);
            for (row, name) in column.iter().enumerate() {
                if !self.glyphs.contains_key(name) {
                    errors.add(&key, self.unknown_glyph(name));
                }
                errors.require(!column[..row].contains(name), &key, format!("column {number} has {name} twice"));
            }
            for (earlier, other) in (1..number).zip(&self.columns) {
                let shared = column.iter().filter(|name| other.contains(name)).count();
                errors.require(shared < KEYS, &key, format!("columns {earlier} and {number} share four glyphs"));
            }
        }
    }

    fn deal(self: Arc<Self>, _: &DealContext, mut rng: SeededRng) -> Keypad {
        let column = rng.pick(&self.columns);
        let names = &rng.shuffled(column)[..KEYS];
        let keys = names.iter().map(|&name| Key { name: name.clone(), glyph: self.glyphs[name] }).collect();
        Keypad { keys, order: self.order(names).expect("the keys are from one column"), pressed: 0 }
    }

    fn seen(keypad: &Keypad) -> Seen {
        Seen { keys: keypad.keys.iter().map(|key| key.name.clone()).collect() }
    }

    fn answer(&self, seen: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        if seen.keys.len() != KEYS {
            return Err(AnswerError::impossible(format!("there are 4 keys, not {}", seen.keys.len())));
        }
        let find_name = |word: &String| {
            let name = self.glyphs.keys().find(|name| name.eq_ignore_ascii_case(word.trim()));
            name.ok_or_else(|| AnswerError::impossible(self.unknown_glyph(word)))
        };
        let order = self.order(&seen.keys.iter().map(find_name).collect::<Result<Vec<_>, _>>()?);
        let order =
            order.ok_or_else(|| AnswerError::impossible("these are not four different glyphs of one column"))?;
        Ok(Answer { press: order.into_iter().map(|index| index + 1).collect() })
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        vec![format!("press {}", join(&answer.press, " "))]
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let cell = |name: &String| Cell::Glyph { glyph: self.glyphs[name], name: name.clone() };
        let rows = (0..COLUMN_LENGTH).map(|row| self.columns.iter().map(move |column| cell(&column[row])));
        (name == "columns").then(|| Table::new(1..=self.columns.len(), rows).into())
    }

    fn tell(keypad: &Keypad, _: &BombState) -> String {
        format!("keys 1 to 4: {}", Self::seen(keypad).keys.join(", "))
    }

    fn form(&self, _: usize) -> Form<Seen> {
        Choices::new("Symbols in reading order", self.glyphs.keys().cloned())
            .also(|name| [self.glyphs[name]])
            .shown_as(self.glyphs.values())
            .joined_by(", ")
            .list(KEYS..=KEYS)
            .with_descriptions()
            .map(|keys| Seen { keys })
    }

    fn order_form(&self, keypad: &Keypad) -> Form<Vec<String>> {
        const CORNERS: [&str; KEYS] = ["top left", "top right", "bottom left", "bottom right"];
        let key_of =
            |name: &String| (1..).zip(&keypad.keys).find(|(_, key)| key.name == *name).map(|(number, _)| number);
        let symbols = self
            .glyphs
            .iter()
            .flat_map(|(name, glyph)| [name.clone(), glyph.to_string()].map(|word| (word, key_of(name))));
        let places = (1..).zip(CORNERS).flat_map(|(number, corner)| {
            [number.to_string(), corner.to_owned(), format!("{} key", ordinal(number))].map(|word| (word, Some(number)))
        });
        Choices::with_words("Keys in order", symbols.chain(places)).list(1..=2 * KEYS).allowing(&["press"]).try_map(
            |keys| {
                // The bot expert names each key twice, as in `omega (key 3)`.
                let press: Option<Vec<usize>> = keys.into_iter().dedup().collect();
                let press =
                    press.ok_or(NotUnderstood::Unclear("one of those is not on my keypad. Which do you mean?"))?;
                let twice = NotUnderstood::Unclear("one key comes twice there. What is the order?");
                press.iter().all_unique().then(|| Self::solution_commands(&Answer { press })).ok_or(twice)
            },
        )
    }

    fn advise(&self, seen: &Seen, _: &[Seen], edgework: KnownEdgework) -> Result<Advice, AnswerError> {
        let name = |&key: &usize| format!("{} (key {key})", seen.keys[key - 1]);
        let advice =
            self.advice_for(seen, edgework, |answer| format!("Press {}.", join(answer.press.iter().map(name), ", ")))?;
        let column = self.columns.iter().find(|column| seen.keys.iter().all(|key| column.contains(key)));
        Ok(advice.because(format!("the one column with all four runs {}", join(column.into_iter().flatten(), ", "))))
    }
}
