//! What the bots expect to hear, when they are spoken to aloud.

use itertools::Itertools;

use crate::{
    language::{KnownWords, pronounce},
    module_api::ModuleDef,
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

/// Writes `lines` about a module as a recogniser would write them down.
pub(super) fn as_prompt(def: &ModuleDef, lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    lines.into_iter().map(|line| format!("{}, {}.", def.info.name, pronounce(line.as_ref(), &[&def.vocabulary]))).join(" ")
}
