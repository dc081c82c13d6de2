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
    /// Words that change nothing when they are said about this module.
    pub ignore: Phrases,
}

impl Vocabulary {
    /// Adds the module's own id and name, with and without their spaces.
    pub fn with_names(mut self, id: &str, name: &str) -> Self {
        self.names.0.extend([id, &id.replace('-', ""), name].map(split));
        self
    }

    /// Adds all the words of `more`.
    pub fn extended(mut self, more: Self) -> Self {
        for (own, added) in
            [(&mut self.names, more.names), (&mut self.parts, more.parts), (&mut self.ignore, more.ignore)]
        {
            own.0.extend(added.0);
        }
        self.example = more.example.or(self.example);
        more.words.into_iter().for_each(|(word, added)| self.words.entry(word).or_default().0.extend(added.0));
        self
    }
}
