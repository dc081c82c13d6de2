//! What a listener could understand at one moment. A recogniser of speech is steered by it.

use std::{collections::BTreeSet, ops::Bound, sync::Arc};

use super::{
    edgework::TOKENS,
    english::ENGLISH,
    field::Grammar,
    morse::signal_words,
    phrases::{PhraseTable, Phrases},
    questions::QUESTIONS,
    vocabulary::Vocabulary,
    words::{Word, split, standard_words},
};

#[derive(Clone, Default)]
pub struct Expectation {
    /// Some sentences like the one that may come next.
    pub prompt: String,
    /// The prompt for a line that starts by naming a module, under each of that module's names.
    pub prompts_by_name: PhraseTable<Arc<str>>,
    pub words: KnownWords,
}

impl Expectation {
    pub fn new(prompt: impl ToString, words: KnownWords) -> Self {
        Self { prompt: prompt.to_string(), prompts_by_name: PhraseTable::default(), words }
    }

    /// Returns the prompt for a line that starts with `start`.
    pub fn prompt_after(&self, start: &str) -> String {
        let words = split(start);
        let named = (0..words.len()).find_map(|index| self.prompts_by_name.find(&words[index..]));
        named.map_or_else(|| self.prompt.clone(), |found| found.meanings[0].to_string())
    }
}

/// Words in small letters.
#[derive(Debug, Clone, Default)]
pub struct KnownWords(BTreeSet<String>);

impl KnownWords {
    /// Returns the words that mean something whatever the module: numbers, letters, edgework and common words.
    ///
    /// The everyday words that the bots skip are left out, or a misheard `black` would vanish as `the luck`.
    pub fn general() -> Self {
        let mut words = Self(standard_words().chain(signal_words().map(str::to_owned)).collect());
        words.add_phrases(ENGLISH.phrases().chain(QUESTIONS.values()));
        words.add(TOKENS.phrases().flatten());
        words
    }

    pub fn add_vocabulary(&mut self, vocabulary: &Vocabulary) {
        let Vocabulary { names, parts, ignore, words, .. } = vocabulary;
        self.add_phrases([names, parts, ignore].into_iter().chain(words.values()));
        words.keys().for_each(|word| self.add_text(word));
    }

    pub fn add_grammar(&mut self, grammar: &Grammar) {
        grammar.verbs.iter().for_each(|verb| self.add_text(verb));
        for field in &grammar.fields {
            let choices = field.choices.iter().flat_map(|choice| choice.spellings.iter().chain([&choice.word]));
            choices.chain(&field.label).chain([&field.title]).for_each(|text| self.add_text(text));
        }
    }

    pub fn add_text(&mut self, text: &str) {
        self.add(&split(text));
    }

    fn add_phrases<'a>(&mut self, lists: impl IntoIterator<Item = &'a Phrases>) {
        self.add(lists.into_iter().flat_map(|phrases| phrases.0.iter().flatten()));
    }

    fn add<'a>(&mut self, words: impl IntoIterator<Item = &'a Word>) {
        self.0.extend(words.into_iter().flat_map(|word| word.typed.split(' ')).map(str::to_owned));
    }

    /// Counts the words of `text` that are not known. Unless the text `is_whole`, its last word may still grow.
    pub fn count_unknown(&self, text: &str, is_whole: bool) -> usize {
        let text = text.to_lowercase();
        let mut words = text.split(|c: char| !c.is_alphabetic() && c != '\'');
        let growing = if is_whole { None } else { words.next_back() };
        let starts_one = |start: &str| {
            let mut later = self.0.range::<str, _>((Bound::Included(start), Bound::Unbounded));
            later.next().is_some_and(|word| word.starts_with(start))
        };
        words.chain(growing.filter(|start| !starts_one(start))).filter(|word| !self.has(word)).count()
    }

    fn has(&self, word: &str) -> bool {
        let is_listed = |ending| word.strip_suffix(ending).is_some_and(|stem| self.0.contains(stem));
        word.len() <= 1 || ["", "s", "'s"].into_iter().any(is_listed)
    }
}
