//! From dots and dashes to a frequency.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{MorseCode, megahertz};
use crate::{document::theme, module_api::rulebook::*};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub(super) words: BTreeMap<String, u16>,
    pub(super) letters: BTreeMap<char, String>,
}

#[derive(Serialize, Deserialize)]
pub struct Seen {
    pub(super) signal: Vec<String>,
}

#[derive(Serialize)]
pub struct Answer {
    pub(super) khz: u16,
}

impl Rules {
    pub(super) fn spell(&self, word: &str) -> Option<Vec<String>> {
        word.chars().map(|letter| self.letters.get(&letter).cloned()).collect()
    }

    fn dial(&self) -> Vec<u16> {
        self.words.values().copied().collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }
}

impl Rulebook for Rules {
    type Module = MorseCode;
    type Seen = Seen;
    type Answer = Answer;

    fn validate(&self) -> Vec<Diagnostic> {
        let is_muddled = |word: &&String| {
            self.spell(word).is_none()
                || self.words.keys().any(|other| other != *word && self.spell(other) == self.spell(word))
        };
        let words = self
            .words
            .keys()
            .filter(is_muddled)
            .map(|word| Diagnostic::at(word, format!("the letters give {word} no signal of its own")));
        words.chain(self.words.is_empty().then(|| Diagnostic::at("words:", "there is no word"))).collect()
    }

    fn deal(self: Arc<Self>, _: &DealContext, mut rng: SeededRng) -> MorseCode {
        let &(word, &right) = rng.pick(&self.words.iter().collect::<Vec<_>>());
        MorseCode {
            word: word.clone(),
            signal: self.spell(word).unwrap_or_default(),
            dial: self.dial(),
            tuned: 0,
            right,
            solved: false,
        }
    }

    fn seen(module: &MorseCode) -> Seen {
        Seen { signal: module.signal.clone() }
    }

    fn answer(&self, seen: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        let found = self.words.iter().find(|(word, _)| self.spell(word).as_ref() == Some(&seen.signal));
        found.map(|(_, &khz)| Answer { khz }).ok_or_else(|| AnswerError::because("the signal spells none of the words"))
    }

    fn solution_commands(&self, _: &Seen, answer: &Answer) -> Vec<String> {
        vec![format!("tx {}", megahertz(answer.khz))]
    }

    #[cfg(test)]
    fn wrong_commands(&self, seen: &Seen, answer: &Answer, rng: &mut SeededRng) -> Option<Vec<String>> {
        rng.shuffled(self.dial())
            .into_iter()
            .find(|&khz| khz != answer.khz)
            .map(|khz| self.solution_commands(seen, &Answer { khz }))
    }

    fn drawing(&self) -> Drawing {
        Drawing::face()
            .lamp([0.0, 0.28], 0.1, theme::AMBER)
            .rimmed([0.0, 0.045], [0.72, 0.11], theme::IVORY)
            .slab([-0.3, 0.045], [0.016, 0.13], 0.0, theme::RED)
            .screen([0.0, -0.13], [0.62, 0.18], format!("{} MHz", megahertz(self.dial()[0])), theme::AMBER)
            .key([-0.39, -0.13], [0.13, 0.18], '◀')
            .key([0.39, -0.13], [0.13, 0.18], '▶')
            .key([0.0, -0.35], [0.3, 0.16], "TX")
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let letter = |(letter, signs): (&char, &String)| {
            format!("{letter}  {}", signs.replace('.', "•").replace('-', "— ").replace('•', "• ").trim_end())
        };
        Some(vec![Block::Table(match name {
            "letters" => Table::in_columns("Letters", 4, self.letters.iter().map(letter)),
            "words" => Table::in_columns(
                "Words, in MHz",
                3,
                self.words.iter().map(|(word, &khz)| format!("{word}  {}", megahertz(khz))),
            ),
            _ => return None,
        })])
    }
}
