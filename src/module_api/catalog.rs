//! The kinds of module that a bomb can carry, and how one is found by its name.

use super::{definition::ModuleDef, rulebook::Rulebook};
use crate::{bomb::ModuleInfo, random::RuleSeed, text::UnknownWord};

#[derive(Clone)]
pub struct Catalog {
    defs: Vec<ModuleDef>,
    /// The built-in modules with their own tables, for codes and games that were made with those.
    originals: Vec<ModuleDef>,
    rule_seed: RuleSeed,
}

impl Catalog {
    pub fn new(defs: Vec<ModuleDef>) -> Self {
        Self { originals: defs.clone(), defs, rule_seed: RuleSeed::ORDINARY }
    }

    /// Returns the same modules with their tables for `rule_seed`.
    pub fn with_rule_seed(&self, rule_seed: RuleSeed) -> Self {
        let defs = self.defs().map(|def| def.with_rule_seed(rule_seed)).collect();
        Self { defs, originals: self.originals.clone(), rule_seed }
    }

    pub fn rule_seed(&self) -> RuleSeed {
        self.rule_seed
    }

    /// Adds a module, or replaces the one that has the same id.
    pub fn add(&mut self, mut def: ModuleDef) {
        // That is a fact about one place on one bomb, not about the kind of module.
        def.stands_in_for_boss = false;
        match self.defs.iter_mut().find(|known| known.info.id == def.info.id) {
            Some(known) => *known = def,
            None => self.defs.push(def),
        }
    }

    /// Returns a copy with `defs` added. A bomb may have been dealt from other tables than the user's current ones.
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

    /// Finds a module by its id, its name or its id in the real game. Case, spaces, punctuation, a leading "the" and a
    /// plural do not matter, so `simon-says`, `Simon`, `the button` and `Mazes` are all found.
    pub fn find(&self, name: &str) -> Result<&ModuleDef, UnknownWord> {
        let lower = name.trim().to_lowercase();
        let bare = lower.strip_prefix("the").map_or(&*lower, str::trim_start);
        let singular = bare.strip_suffix('s').filter(|stem| stem.ends_with(char::is_alphabetic));
        let found = [&lower, bare].into_iter().chain(singular).find_map(|name| self.find_normalized(&normalize(name)));
        found.ok_or_else(|| UnknownWord::new(name, "a module", self.defs().map(|def| &def.info.id)))
    }

    /// Finds each module of a list whose names are separated by commas, or only by spaces.
    pub fn find_all(&self, list: &str) -> Result<Vec<&ModuleDef>, UnknownWord> {
        let mut found = Vec::new();
        for entry in list.split([',', ';']) {
            let mut words = &entry.split_whitespace().collect::<Vec<_>>()[..];
            while let Some(first) = words.first() {
                let (def, length) =
                    self.find_whole_name(words).map_or_else(|| self.find(first).map(|def| (def, 1)), Ok)?;
                found.push(def);
                words = &words[length..];
            }
        }
        Ok(found)
    }

    /// Returns the module whose whole name `words` start with, and how many words that name has.
    fn find_whole_name(&self, words: &[&str]) -> Option<(&ModuleDef, usize)> {
        const MAX_WORDS: usize = 4;
        let words = &words[..words.iter().take_while(|word| word.contains(char::is_alphanumeric)).count()];
        let find = |length| Some((self.find(&words[..length].join(" ")).ok()?, length));
        (1..=words.len().min(MAX_WORDS)).rev().find_map(find)
    }

    /// An id wins over a name, and a name over an id of the real game.
    fn find_normalized(&self, wanted: &str) -> Option<&ModuleDef> {
        let keys: [fn(&ModuleInfo) -> &str; 3] = [|info| &info.id, |info| &info.name, ModuleInfo::id_in_game];
        let find_by = |key: fn(&ModuleInfo) -> &str| self.defs().find(|def| normalize(key(&def.info)) == wanted);
        keys.into_iter().find_map(find_by).filter(|_| !wanted.is_empty())
    }

    /// Finds a module by its exact id in the real game, or by ours. `MemoryV2` does not find `Memory`.
    pub fn find_by_game_id(&self, id: &str) -> Option<&ModuleDef> {
        self.defs().find(|def| def.info.id_in_game().eq_ignore_ascii_case(id) || def.info.id == id)
    }

    /// Returns the rules of one module as their own type.
    ///
    /// # Panics
    /// If that module is not in the registry.
    pub fn rules<R: Rulebook>(&self) -> &R {
        self.defs().chain(self.originals()).find_map(ModuleDef::rules).expect("a registered module")
    }
}

fn normalize(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric() && *c != 'ʼ').flat_map(char::to_lowercase).collect()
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
    fn a_list_is_split_at_commas_or_between_names() {
        let catalog = Catalog::built_in();
        let found = catalog.find_all("Morse, Simon Says lousy chess chess;the button").unwrap();
        let ids: Vec<_> = found.iter().map(|def| &def.info.id).collect();
        assert_eq!(ids, ["morse-code", "simon-says", "lousy-chess", "chess", "button"]);
        assert_eq!(catalog.find_all("maze wirs").err(), catalog.find("wirs").err());
    }

    #[test]
    fn an_id_is_found_however_it_is_written() {
        let catalog = Catalog::built_in();
        for (id, names) in [
            ("simon-says", &["simon-says", "Simon Says", "SIMON_SAYS", "simonsays", "Simon", "simon\u{a0}says."][..]),
            ("button", &["the button", "The Button", "BigButton", "TheButton", "buttons"]),
            ("whos-on-first", &["who’s on first", "Who's On First?", "WhosOnFirst"]),
            ("complicated-wires", &["Venn", "complicated–wires"]),
            ("wire-sequence", &["Wire Sequences"]),
            ("knob", &["needy knob", "Knobs"]),
            ("forget-me-not", &["MemoryV2", "Forget Me Not"]),
            ("chess", &["ChessModule", "chess"]),
        ] {
            names.iter().for_each(|name| assert_eq!(catalog.find(name).unwrap().info.id, id, "{name}"));
        }
        for other in ["", "the", "MemoryV3", "1DChess"] {
            assert!(catalog.find(other).is_err(), "{other}");
        }
        let ids = catalog.defs().map(|def| &def.info.id);
        assert_eq!(catalog.find("wirs").err(), Some(UnknownWord::new("wirs", "a module", ids)));
    }
}
