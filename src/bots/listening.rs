//! What the bots expect to hear, when they are spoken to aloud.

use itertools::Itertools;

use crate::{
    language::{Grammar, KnownWords, pronounce},
    module_api::ModuleDef,
    text::sentence,
};

/// Returns every word that a line about one of `defs` could have.
pub(super) fn words_about<'a>(defs: impl Iterator<Item = &'a ModuleDef>) -> KnownWords {
    let mut words = KnownWords::general();
    for def in defs {
        words.add_vocabulary(&def.vocabulary);
        (0..2).filter_map(|index| def.speaker().grammar(index)).for_each(|grammar| words.add_grammar(&grammar));
        def.info.commands.iter().for_each(|command| words.add_text(command));
    }
    words
}

/// Returns a prompt with the rare words of `grammar` and an `example`, written as a recogniser would write them down.
pub(super) fn prompt_about(def: &ModuleDef, grammar: Option<Grammar>, example: Option<&String>) -> String {
    const MAX_PHRASES: usize = 30;
    let choices = grammar.iter().flat_map(|grammar| &grammar.fields).flat_map(|field| &field.choices);
    let said = choices.map(|choice| pronounce(&choice.word, &[&def.vocabulary]).replace(char::is_numeric, ""));
    let mut words =
        said.map(|phrase| phrase.trim().to_owned()).filter(|phrase| phrase.len() > 2).unique().collect_vec();
    if words.len() > MAX_PHRASES {
        words = words.iter().flat_map(|phrase| phrase.split_whitespace()).map(str::to_owned).unique().collect();
    }
    let words = sentence(words.join(", "));
    let example = example.map_or("echo 4".to_owned(), |example| pronounce(example, &[&def.vocabulary]));
    // Whisper leaves out the start of a phrase if the prompt has it, so the name must not lead into the example or the words.
    format!("{} {} That is the {} module.", sentence(example), words.trim_start_matches('.'), def.info.name)
}
