//! The one word that the wheels can spell.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Password, WHEELS};
use crate::{document::theme, module_api::rulebook::*, text::quote};

pub(super) const LETTERS: usize = 6;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub(super) words: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Seen {
    pub(super) columns: [String; WHEELS],
}

#[derive(Serialize)]
pub struct Answer {
    pub(super) word: String,
}

pub(super) fn can_spell(wheels: &[Vec<char>], word: &str) -> bool {
    wheels.iter().zip(word.chars()).all(|(wheel, letter)| wheel.contains(&letter))
}

impl Rulebook for Rules {
    type Module = Password;
    type Seen = Seen;
    type Answer = Answer;

    fn validate(&self) -> Vec<Diagnostic> {
        let unfit = self
            .words
            .iter()
            .filter(|word| word.len() != WHEELS || !word.bytes().all(|letter| letter.is_ascii_lowercase()));
        let unfit = unfit.map(|word| Diagnostic::at(word, format!("{} is not five small letters", quote(word))));
        unfit.chain(self.words.is_empty().then(|| Diagnostic::at("words:", "there is no word"))).collect()
    }

    fn deal(self: Arc<Self>, _: &DealContext, mut rng: SeededRng) -> Password {
        let word = rng.pick(&self.words).clone();
        let letters: Vec<char> = word.chars().collect();
        let mut wheels: [Vec<char>; WHEELS] = std::array::from_fn(|_| ('a'..='z').collect());
        for other in self.words.iter().filter(|&other| *other != word) {
            if can_spell(&wheels, other) {
                let differences: Vec<_> =
                    other.chars().enumerate().filter(|&(wheel, letter)| letter != letters[wheel]).collect();
                let &(wheel, letter) = rng.pick(&differences);
                wheels[wheel].retain(|&kept| kept != letter);
            }
        }
        for (wheel, letter) in wheels.iter_mut().zip(letters) {
            let decoys = rng.shuffled(wheel.iter().copied().filter(|&other| other != letter));
            *wheel = rng.shuffled(decoys.into_iter().take(LETTERS - 1).chain([letter]));
        }
        Password { wheels, word, solved: false }
    }

    fn seen(module: &Password) -> Seen {
        Seen { columns: module.wheels.each_ref().map(String::from_iter) }
    }

    fn answer(&self, seen: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        let wheels = seen.columns.each_ref().map(|column| column.to_lowercase().chars().collect());
        let word = self.words.iter().find(|word| can_spell(&wheels, word));
        word.map(|word| Answer { word: word.clone() })
            .ok_or_else(|| AnswerError::because("the columns spell none of the words"))
    }

    fn solution_commands(&self, _: &Seen, answer: &Answer) -> Vec<String> {
        vec![answer.word.clone()]
    }

    #[cfg(test)]
    fn wrong_commands(&self, seen: &Seen, answer: &Answer, rng: &mut SeededRng) -> Option<Vec<String>> {
        let word: String = seen.columns.iter().map(|column| char::from(*rng.pick(column.as_bytes()))).collect();
        (word != answer.word).then(|| vec![word])
    }

    fn drawing(&self) -> Drawing {
        Drawing::face().key([0.0, -0.37], [0.46, 0.15], "SUBMIT").each("TQRSE".chars(), |face, nth, letter| {
            let x = 0.18 * (nth - 2.0);
            face.key([x, 0.25], [0.15, 0.11], '▲').screen([x, 0.04], [0.175, 0.26], letter, theme::LAMP_GREEN).key(
                [x, -0.17],
                [0.15, 0.11],
                '▼',
            )
        })
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        (name == "words").then(|| vec![Block::Table(Table::in_columns("Words", 5, self.words.iter().cloned()))])
    }
}
