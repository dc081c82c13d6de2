//! Finds the names of modules in a line.

use std::ops::Range;

use crate::{
    language::{PhraseTable, Word},
    module_api::ModuleDef,
};

pub struct ModuleNames {
    defs: Vec<ModuleDef>,
    /// The meaning of each name is an index into `defs`.
    table: PhraseTable<usize>,
}

/// A module's name, and where it stands in the line.
pub struct Mention<'a> {
    pub def: &'a ModuleDef,
    pub at: Range<usize>,
}

impl ModuleNames {
    pub fn new<'a>(defs: impl IntoIterator<Item = &'a ModuleDef>) -> Self {
        let (defs, mut table) = (Vec::from_iter(defs.into_iter().cloned()), PhraseTable::default());
        defs.iter().enumerate().for_each(|(index, def)| table.add_all(&def.vocabulary.names, &index));
        Self { defs, table }
    }

    pub fn defs(&self) -> impl Iterator<Item = &ModuleDef> {
        self.defs.iter()
    }

    /// Returns the first mention of each module, from the left. `complicated wires` does not mention Wires.
    pub fn find(&self, words: &[Word]) -> Vec<Mention<'_>> {
        let (mut mentions, mut start) = (Vec::<Mention>::new(), 0);
        while start < words.len() {
            let found = self.table.find(&words[start..]);
            let at = start..start + found.as_ref().map_or(1, |found| found.length);
            for def in found.iter().flat_map(|found| &found.meanings).map(|&index| &self.defs[index]) {
                if mentions.iter().all(|earlier| earlier.def.info.id != def.info.id) {
                    mentions.push(Mention { def, at: at.clone() });
                }
            }
            start = at.end;
        }
        mentions
    }
}

impl Mention<'_> {
    /// Returns `words` without the name.
    pub fn rest(&self, words: &[Word]) -> Vec<Word> {
        [&words[..self.at.start], &words[self.at.end..]].concat()
    }
}
