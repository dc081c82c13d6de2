//! The kinds of module that a bomb can carry, and how one is found by its name.

use super::{Kind, rulebook::Rulebook};
use crate::text::UnknownWord;

#[derive(Clone)]
pub struct Catalog {
    kinds: Vec<Kind>,
    /// The built-in modules with their own tables, for codes and games that were made with those.
    originals: Vec<Kind>,
}

impl Catalog {
    pub fn new(kinds: Vec<Kind>) -> Self {
        Self { originals: kinds.clone(), kinds }
    }

    /// In place of the module with its id, if there is one.
    pub fn add(&mut self, kind: Kind) {
        match self.kinds.iter_mut().find(|known| known.info.id == kind.info.id) {
            Some(known) => *known = kind,
            None => self.kinds.push(kind),
        }
    }

    /// With the tables that one bomb was dealt from, which may not be the user's.
    pub fn with<'a>(&self, kinds: impl IntoIterator<Item = &'a Kind>) -> Self {
        let mut catalog = self.clone();
        kinds.into_iter().for_each(|kind| catalog.add(kind.clone()));
        catalog
    }

    pub fn originals(&self) -> impl Iterator<Item = &Kind> {
        self.originals.iter()
    }

    pub fn kinds(&self) -> impl Iterator<Item = &Kind> {
        self.kinds.iter()
    }

    /// Finds a module by its id or name, however the case and the gaps in it are written.
    pub fn find(&self, word: &str) -> Result<&Kind, UnknownWord> {
        let wanted = squeeze(word);
        self.kinds()
            .find(|kind| squeeze(&kind.info.id) == wanted || squeeze(&kind.info.name) == wanted)
            .ok_or_else(|| UnknownWord::new(word, "a module", self.kinds().map(|kind| &kind.info.id)))
    }

    /// By the whole id that the real game has for it, or by ours. `MemoryV2` is another module than `Memory`.
    pub fn find_by_game_id(&self, id: &str) -> Option<&Kind> {
        self.kinds().find(|kind| kind.info.id_in_game().eq_ignore_ascii_case(id) || kind.info.id == id)
    }

    /// The module that `words` start with, by its id, its name or a telling first word, and how many words that takes.
    pub fn find_at_start(&self, words: &[&str]) -> Option<(&Kind, usize)> {
        let whole = (1..=words.len().min(4))
            .rev()
            .find_map(|length| Some((self.find(&words[..length].concat()).ok()?, length)));
        whole.or_else(|| {
            let first = format!("{}-", squeeze(words.first()?));
            let mut fitting = self.kinds().filter(|kind| kind.info.id.starts_with(&first));
            fitting.next().filter(|_| fitting.next().is_none()).map(|kind| (kind, 1))
        })
    }

    /// The rules of one module as their own type.
    ///
    /// # Panics
    /// If that module is not in the registry.
    pub fn rules<R: Rulebook>(&self) -> &R {
        self.kinds().find_map(Kind::rules).expect("a registered module")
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
        let codes: HashSet<_> = catalog.kinds().map(|kind| kind.info.code).collect();
        assert_eq!(codes.len(), catalog.kinds().count());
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
