//! The words that belong to one module: the `vocabulary` section of its data file.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{phrases::Phrases, words::split};

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Vocabulary {
    /// What players call the module.
    pub names: Phrases,
    /// What they call one of its numbered parts, as in `wire 2`.
    pub parts: Phrases,
    /// The other ways to say each value, label or verb. A phrase under two words could be either.
    pub words: BTreeMap<String, Phrases>,
    /// A description of the module, which the bot expert offers as a model.
    pub example: Option<String>,
    /// An order for the module, which prepares the bot defuser's recogniser for others like it.
    pub example_order: Option<String>,
    /// Words that change nothing when they are said about this module.
    pub ignore: Phrases,
    /// How the bots say some written words aloud. A single letter becomes its word in the NATO alphabet.
    pub spoken: BTreeMap<String, String>,
    /// Whether the bots say `down 3 times` for `down, down, down`, which is hard to count by ear.
    pub counts_repeats: bool,
    /// The bots spell a run of this many different letters, unless it is an everyday word.
    pub spelled_length: Option<usize>,
}

impl Vocabulary {
    /// Adds the module's own id and name, with and without their spaces.
    pub fn with_names(mut self, id: &str, name: &str) -> Self {
        self.names.0.extend([id, &id.replace('-', ""), name].map(split));
        self
    }

    /// Returns whether `word` is one of the module's names or parts, or the plural of one.
    pub(super) fn has_word(&self, word: &str) -> bool {
        let word = word.to_lowercase();
        let mut own =
            [&self.names, &self.parts, &self.ignore].into_iter().flat_map(|phrases| phrases.0.iter().flatten());
        own.any(|own| word.strip_prefix(&own.typed).is_some_and(|ending| ["", "s"].contains(&ending)))
    }

    /// Adds all the words of `more`.
    pub fn extended(mut self, more: Self) -> Self {
        for (own, added) in
            [(&mut self.names, more.names), (&mut self.parts, more.parts), (&mut self.ignore, more.ignore)]
        {
            own.0.extend(added.0);
        }
        self.spoken.extend(more.spoken);
        self.counts_repeats |= more.counts_repeats;
        self.spelled_length = more.spelled_length.or(self.spelled_length);
        self.example = more.example.or(self.example);
        self.example_order = more.example_order.or(self.example_order);
        more.words.into_iter().for_each(|(word, added)| self.words.entry(word).or_default().0.extend(added.0));
        self
    }
}
