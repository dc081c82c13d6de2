//! The order in which to press four signs.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{KEYS, Key, Keypad};
use crate::{document::Cell, module_api::rulebook::*, text::UnknownWord};

const COLUMN_LENGTH: usize = 7;

/// Any four keys of a column are found together in no other.
#[derive(Deserialize)]
#[serde(try_from = "Tables")]
pub struct Rules(Tables);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tables {
    glyphs: BTreeMap<String, char>,
    columns: [[String; COLUMN_LENGTH]; 6],
}

impl Tables {
    fn key(&self, word: &str) -> Result<Key, UnknownWord> {
        let found = self.glyphs.iter().find(|(name, _)| name.eq_ignore_ascii_case(word.trim()));
        found
            .map(|(name, &glyph)| Key { name: name.clone(), glyph })
            .ok_or_else(|| UnknownWord::new(word, "a glyph", self.glyphs.keys()))
    }

    /// The keys' indices in pressing order, if they are different keys of one column.
    fn order(&self, keys: &[Key]) -> Option<Vec<usize>> {
        let in_column = |column: &[String; COLUMN_LENGTH]| -> Vec<usize> {
            column.iter().filter_map(|name| keys.iter().position(|key| key.name == *name)).collect()
        };
        self.columns.iter().map(in_column).find(|order| order.len() == KEYS)
    }
}

impl TryFrom<Tables> for Rules {
    type Error = String;

    fn try_from(tables: Tables) -> Result<Self, String> {
        for (number, column) in (1..).zip(&tables.columns) {
            for (row, name) in column.iter().enumerate() {
                if !tables.glyphs.contains_key(name) {
                    return Err(UnknownWord::new(name, "a glyph", tables.glyphs.keys()).to_string());
                }
                if column[..row].contains(name) {
                    return Err(format!("column {number} has {name} twice"));
                }
            }
            for (earlier, other) in (1..number).zip(&tables.columns) {
                if column.iter().filter(|name| other.contains(name)).count() >= KEYS {
                    return Err(format!("columns {earlier} and {number} share four glyphs"));
                }
            }
        }
        Ok(Self(tables))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with keys")]
pub struct Seen {
    pub(super) keys: Vec<String>,
}

#[derive(Serialize)]
pub struct Answer {
    pub(super) press: Vec<usize>,
}

impl Rules {
    pub(super) fn glyphs(&self) -> &BTreeMap<String, char> {
        &self.0.glyphs
    }
}

impl Rulebook for Rules {
    type Module = Keypad;
    type Seen = Seen;
    type Answer = Answer;

    fn deal(self: Arc<Self>, _: &DealContext, mut rng: SeededRng) -> Keypad {
        let column = rng.pick(&self.0.columns);
        let key = |name: &String| Key { name: name.clone(), glyph: self.0.glyphs[name] };
        let keys: Vec<Key> = rng.shuffled(column).into_iter().take(KEYS).map(key).collect();
        Keypad { order: self.0.order(&keys).expect("they are from one column"), keys, pressed: 0 }
    }

    fn seen(keypad: &Keypad) -> Seen {
        Seen { keys: keypad.keys.iter().map(|key| key.name.clone()).collect() }
    }

    fn answer(&self, seen: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        if seen.keys.len() != KEYS {
            return Err(AnswerError::because(format!("there are 4 keys, not {}", seen.keys.len())));
        }
        let keys: Result<Vec<Key>, _> = seen.keys.iter().map(|word| self.0.key(word)).collect();
        let order = self.0.order(&keys.map_err(AnswerError::because)?);
        let order = order.ok_or_else(|| AnswerError::because("these are not four different glyphs of one column"))?;
        Ok(Answer { press: order.into_iter().map(|index| index + 1).collect() })
    }

    fn solution_commands(&self, _: &Seen, answer: &Answer) -> Vec<String> {
        vec![format!("press {}", crate::text::join(&answer.press, " "))]
    }

    #[cfg(test)]
    fn wrong_commands(&self, seen: &Seen, answer: &Answer, rng: &mut SeededRng) -> Option<Vec<String>> {
        let press = rng.shuffled(answer.press.clone());
        (press != answer.press).then(|| self.solution_commands(seen, &Answer { press }))
    }

    fn drawing(&self) -> Drawing {
        Drawing::face().grid(2, [4, 0, 6, 2], |face, [x, y], row| {
            face.key([0.36 * x - 0.22, 0.14 - 0.36 * y], [0.34; 2], self.0.glyphs[&self.0.columns[1][row]])
        })
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let Tables { glyphs, columns } = &self.0;
        let cell = |name: &String| Cell::Glyph { glyph: glyphs[name], name: name.clone() };
        let rows = (0..COLUMN_LENGTH).map(|row| columns.iter().map(move |column| cell(&column[row])));
        (name == "columns").then(|| vec![Block::Table(Table::new(1..=columns.len(), rows))])
    }
}
