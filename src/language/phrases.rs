//! A table of phrases, each with a meaning, in which the longest phrase that a line goes on with is looked up.

use std::collections::HashMap;

use itertools::Itertools;
use serde::{Deserialize, Deserializer};

use super::words::{Word, split};

/// In a pattern this stands for any number.
const ANY_NUMBER: &str = "%";
/// A pattern gives at most this many phrases.
const MAX_PHRASES_PER_PATTERN: usize = 200;
/// These words may stand in the middle of any phrase, as in `light is off`.
const SKIPPED_IN_PHRASES: [&str; 12] = ["uh", "uhh", "um", "umm", "er", "erm", "hmm", "like", "is", "are", "the", "a"];

pub type Phrase = Vec<Word>;

/// The phrases of a list of patterns. `light|led off` is a pattern for `light off` and `led off`.
#[derive(Debug, Clone, Default)]
pub struct Phrases(pub Vec<Phrase>);

impl Phrases {
    pub fn of(patterns: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let expand = |pattern: &str| {
            let choices = pattern.split_whitespace().map(|part| part.split('|')).multi_cartesian_product();
            choices.take(MAX_PHRASES_PER_PATTERN).map(|parts| split(&parts.join(" "))).collect_vec()
        };
        Self(patterns.into_iter().flat_map(|pattern| expand(pattern.as_ref())).collect())
    }
}

impl<'de> Deserialize<'de> for Phrases {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<String>::deserialize(deserializer).map(Self::of)
    }
}

#[derive(Clone)]
pub struct PhraseTable<T> {
    /// The entries for each first word.
    entries: HashMap<String, Vec<(Phrase, T)>>,
}

/// The phrase that was found at the start of some words.
pub struct Found<T> {
    /// How many words it takes.
    pub length: usize,
    /// There are several if the phrase is in the table more than once.
    pub meanings: Vec<T>,
}

impl<T> Default for PhraseTable<T> {
    fn default() -> Self {
        Self { entries: HashMap::new() }
    }
}

impl<T: Clone + PartialEq> PhraseTable<T> {
    pub fn add(&mut self, phrase: Phrase, meaning: T) {
        if let Some(first) = phrase.first() {
            self.entries.entry(first.text.clone()).or_default().push((phrase, meaning));
        }
    }

    pub fn add_all(&mut self, phrases: &Phrases, meaning: &T) {
        phrases.0.iter().for_each(|phrase| self.add(phrase.clone(), meaning.clone()));
    }

    /// Finds the longest phrase that `words` start with. One that runs across a comma is taken only if no other fits.
    pub fn find(&self, words: &[Word]) -> Option<Found<T>> {
        let first = words.first()?;
        let wildcard = self.entries.get(ANY_NUMBER).filter(|_| first.is_digits());
        let entries = self.entries.get(&first.text).into_iter().chain(wildcard).flatten();
        let fits = entries.filter_map(|(phrase, meaning)| Some((fit(phrase, words)?, meaning)));
        let best = fits.max_set_by_key(|&(fit, _)| fit);
        let mut meanings = Vec::new();
        for (_, meaning) in &best {
            if !meanings.contains(*meaning) {
                meanings.push((*meaning).clone());
            }
        }
        Some(Found { length: best.first()?.0.length, meanings })
    }

    /// Finds a phrase as [`Self::find`] does, or a word that is spelled letter by letter, as in `foxtrot romeo kilo`.
    pub fn find_spelled(&self, words: &[Word]) -> Option<Found<T>> {
        const MAX_LETTERS: usize = 8;
        let letters: String = words.iter().take(MAX_LETTERS).map_while(Word::letter).collect();
        let spelled = (2..=letters.len()).rev().find_map(|length| {
            let word = Word { text: letters[..length].to_owned(), ..words[0].clone() };
            self.find(&[word]).map(|found| Found { length, ..found })
        });
        [spelled, self.find(words)].into_iter().flatten().max_by_key(|found| found.length)
    }

    pub(super) fn phrases(&self) -> impl Iterator<Item = &Phrase> {
        self.entries.values().flatten().map(|(phrase, _)| phrase)
    }

    /// Returns the meanings of `words` as a whole.
    pub fn meanings(&self, words: &[Word]) -> Vec<T> {
        self.find(words).filter(|found| found.length == words.len()).map_or_else(Vec::new, |found| found.meanings)
    }
}

impl<'a, T: Clone + PartialEq + 'a> FromIterator<(&'a T, &'a Phrases)> for PhraseTable<T> {
    fn from_iter<I: IntoIterator<Item = (&'a T, &'a Phrases)>>(entries: I) -> Self {
        let mut table = Self::default();
        entries.into_iter().for_each(|(meaning, phrases)| table.add_all(phrases, meaning));
        table
    }
}

/// How well a phrase fits. A greater value is a better fit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    stays_in_clause: bool,
    length: usize,
    /// Whether a phrase of one word was typed as the table has it, which tells `alpha` from `a`.
    is_exact: bool,
}

fn fit(phrase: &[Word], words: &[Word]) -> Option<Fit> {
    let (mut length, mut stays_in_clause) = (0, true);
    for wanted in phrase {
        loop {
            let word = words.get(length)?;
            stays_in_clause &= length == 0 || !word.follows_pause() || wanted.follows_pause();
            length += 1;
            if word.text == wanted.text || (wanted.is(ANY_NUMBER) && word.is_digits()) {
                break;
            }
            if !SKIPPED_IN_PHRASES.contains(&word.typed.as_str()) {
                return None;
            }
        }
    }
    Some(Fit { stays_in_clause, length, is_exact: length == 1 && words[0].typed == phrase[0].typed })
}
