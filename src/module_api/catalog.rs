//! The kinds of module that a bomb can carry, and how one is found by its name.

use super::{ModuleDef, rulebook::Rulebook};
use crate::text::UnknownWord;

#[derive(Clone)]
pub struct Catalog {
    defs: Vec<ModuleDef>,
    /// The built-in modules with their own tables, for codes and games that were made with those.
    originals: Vec<ModuleDef>,
}

impl Catalog {
    pub fn new(defs: Vec<ModuleDef>) -> Self {
        Self { originals: defs.clone(), defs }
    }

    /// In place of the module with its id, if there is one.
    pub fn add(&mut self, def: ModuleDef) {
        match self.defs.iter_mut().find(|known| known.info.id == def.info.id) {
            Some(known) => *known = def,
            None => self.defs.push(def),
        }
    }

    /// With the tables that one bomb was dealt from, which may not be the user's.
    pub fn with<'a>(&self, defs: impl IntoIterator<Item = &'a ModuleDef>) -> Self {
        let mut catalog = self.clone();
        defs.into_iter().for_each(|def| catalog.add(def.clone()));
        catalog
    }

    pub fn originals(&self) -> impl Iterator<Item = &ModuleDef> {
        self.originals.iter()
    }

    pub fn defs(&self) -> impl Iterator<Item = &ModuleDef> {
        self.defs.iter()
    }

    /// Finds a module by its id or name, however the case and the gaps in it are written.
    pub fn find(&self, word: &str) -> Result<&ModuleDef, UnknownWord> {
        let wanted = squeeze(word);
        self.defs()
            .find(|def| squeeze(&def.info.id) == wanted || squeeze(&def.info.name) == wanted)
            .ok_or_else(|| UnknownWord::new(word, "a module", self.defs().map(|def| &def.info.id)))
    }

    /// By the whole id that the real game has for it, or by ours. `MemoryV2` is another module than `Memory`.
    pub fn find_by_game_id(&self, id: &str) -> Option<&ModuleDef> {
        self.defs().find(|def| def.info.id_in_game().eq_ignore_ascii_case(id) || def.info.id == id)
    }

    /// The module that `words` start with, by its id, its name or a telling first word, and how many words that takes.
    pub fn find_at_start(&self, words: &[&str]) -> Option<(&ModuleDef, usize)> {
        let whole = (1..=words.len().min(4))
            .rev()
            .find_map(|length| Some((self.find(&words[..length].concat()).ok()?, length)));
        whole.or_else(|| {
            let first = format!("{}-", squeeze(words.first()?));
            let mut fitting = self.defs().filter(|def| def.info.id.starts_with(&first));
            fitting.next().filter(|_| fitting.next().is_none()).map(|def| (def, 1))
        })
    }

    /// The rules of one module as their own type.
    ///
    /// # Panics
    /// If that module is not in the registry.
    pub fn rules<R: Rulebook>(&self) -> &R {
        self.defs().find_map(ModuleDef::rules).expect("a registered module")
    }
}

fn squeeze(name: &str) -> String {
    name.replace(['-', '_', ' ', '\'', '’', ':'], "").to_lowercase()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_modules_share_a_number_in_bomb_codes() {
        let catalog = Catalog::built_in();
        let codes: HashSet<_> = catalog.defs().map(|def| def.info.code).collect();
        assert_eq!(codes.len(), catalog.defs().count());
    }

    #[test]
    fn an_id_is_found_however_it_is_written() {
        let catalog = Catalog::built_in();
        for word in ["shoddy-chess", "Shoddy Chess", "SHODDY_CHESS", "shoddychess"] {
            assert_eq!(catalog.find(word).unwrap().info.id, "shoddy-chess");
        }
        assert_eq!(catalog.find("wirs").err().unwrap().to_string(), "'wirs' is not a module; did you mean wires?");
    }
}
