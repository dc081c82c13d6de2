//! Which modules a bomb carries.

use std::{
    collections::{BTreeSet, HashMap},
    sync::Arc,
};

use itertools::Itertools;

use super::{ModulePool, pool_with_user_modules};
use crate::{
    bomb::Role,
    module_api::{Catalog, ModuleDef},
    random::SeededRng,
    text::{UnknownWord, count, list, quote},
};

pub const MAX_MODULES: usize = 500;

/// A number of modules to draw from a list of kinds. A fixed module is a pool of one kind.
#[derive(Clone)]
pub struct Pool {
    pub count: usize,
    pub defs: Vec<ModuleDef>,
    pub draw: Draw,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Draw {
    /// Each draw makes its kind five times less likely.
    Varied,
    /// Each draw is independent of the others. A kind that is listed twice is twice as likely.
    Independent,
    /// After all other pools, each draw takes the kind that the bomb has least of.
    FewestRepeats,
}

/// The pools that a bomb's modules are drawn from. It is cheap to clone.
#[derive(Clone)]
pub struct Roster(Arc<[Pool]>);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RosterError {
    #[error(transparent)]
    Unknown(#[from] UnknownWord),
    #[error("{} needs a count from 1 to {MAX_MODULES}, as in wires*3", quote(.0))]
    Count(String),
    #[error("a bomb holds at most {MAX_MODULES} modules")]
    TooMany,
    #[error("no module is named; write a list such as shoddy-chess,wires*3")]
    Empty,
    #[error("nothing is left to deal for {} of the bomb", count(*.0, "module"))]
    EmptyPool(usize),
    #[error("this leaves no {}, which the bomb needs", list(.0, "or"))]
    AllLeftOut(BTreeSet<String>),
}

impl Pool {
    pub fn varied(count: usize, defs: Vec<ModuleDef>) -> Self {
        Self { count, defs, draw: Draw::Varied }
    }

    /// Draws the pool's modules, or none if it has to wait for the other pools.
    fn draw_unless_deferred(&self, rng: &mut SeededRng) -> Vec<&ModuleDef> {
        match self.draw {
            Draw::Varied => {
                let counted = self.defs.iter().zip(varied_counts(self.defs.len(), self.count, rng));
                counted.flat_map(|(def, count)| std::iter::repeat_n(def, count)).collect()
            }
            Draw::Independent => (0..self.count).map(|_| rng.pick(&self.defs)).collect(),
            Draw::FewestRepeats => Vec::new(),
        }
    }

    /// Reads `wires`, or a module with a count on either side: `wires*3`, `3*wires`, `wires x3` or `3 wires`.
    pub fn parse(entry: &str, catalog: &Catalog) -> Result<Self, RosterError> {
        let entry = entry.trim();
        let is_number = |text: &str| text.trim().parse::<u64>().is_ok();
        let (name, count) = match entry.split_once(['*', '×']) {
            Some((count, name)) if is_number(count) && !is_number(name) => (name, count),
            Some(parts) => parts,
            None => split_count(entry).filter(|_| catalog.find(entry).is_err()).unwrap_or((entry, "1")),
        };
        let defs = vec![catalog.find(name.trim())?.clone()];
        let count = count.trim().parse().ok().filter(|count| (1..=MAX_MODULES).contains(count));
        Ok(Self::varied(count.ok_or_else(|| RosterError::Count(entry.to_owned()))?, defs))
    }
}

/// Splits `3 wires`, `3x wires`, `wires 3` or `wires x3` into the name and the count.
fn split_count(entry: &str) -> Option<(&str, &str)> {
    let (first, last) = (entry.split_once(' ')?, entry.rsplit_once(' ')?);
    let parts = [(first.1.trim_start_matches("x "), first.0), (last.0.trim_end_matches(" x"), last.1)];
    let mut parts = parts.into_iter().map(|(name, count)| (name, count.trim_matches(['x', 'X'])));
    parts.find(|(_, count)| count.parse::<u64>().is_ok())
}

impl Roster {
    pub fn new(mut pools: Vec<Pool>) -> Result<Self, RosterError> {
        pools.retain(|pool| pool.count > 0);
        let roster = Self(pools.into());
        match (roster.len(), roster.0.iter().find(|pool| pool.defs.is_empty())) {
            (0, _) => Err(RosterError::Empty),
            (_, Some(pool)) => Err(RosterError::EmptyPool(pool.count)),
            (..=MAX_MODULES, None) => Ok(roster),
            _ => Err(RosterError::TooMany),
        }
    }

    pub fn listed(defs: impl IntoIterator<Item = ModuleDef>) -> Self {
        Self(defs.into_iter().map(|def| Pool::varied(1, vec![def])).collect())
    }

    /// Reads a list such as `shoddy-chess,wires*3`.
    pub fn parse(text: &str, catalog: &Catalog) -> Result<Self, RosterError> {
        let entries = text.split([',', ';', '\n']).map(str::trim).filter(|entry| !entry.is_empty());
        Self::new(entries.map(|entry| Pool::parse(entry, catalog)).collect::<Result<_, _>>()?)
    }

    /// Returns a random roster of `size` modules, of which `needy` are needy. One is a boss if at least two regular
    /// modules remain, and a large bomb has every boss. They are drawn from the allowed modules of
    /// [`pool_with_user_modules`].
    pub fn usual(
        catalog: &Catalog,
        from: Option<ModulePool>,
        size: usize,
        needy: usize,
        is_allowed: impl Fn(&ModuleDef) -> bool,
    ) -> Result<Self, RosterError> {
        const LARGE_SIZE: usize = 23;
        let with_role = |role| {
            let defs = pool_with_user_modules(catalog, from).filter(|def| def.info.role == role && is_allowed(def));
            defs.cloned().collect_vec()
        };
        let (solvable, bosses) = (size.saturating_sub(needy), with_role(Role::Boss));
        let mut pools = match bosses.len() {
            _ if solvable <= 2 => Vec::new(),
            1.. if size < LARGE_SIZE => vec![Pool::varied(1, bosses)],
            _ => bosses.into_iter().map(|boss| Pool::varied(1, vec![boss])).collect(),
        };
        let regular = Pool::varied(solvable - pools.len(), with_role(Role::Regular));
        pools.extend([regular, Pool::varied(needy, with_role(Role::Needy))]);
        Self::new(pools)
    }

    /// Returns how many of the modules are sure to be needy.
    pub fn needy_len(&self) -> usize {
        let is_needy = |pool: &&Pool| pool.defs.iter().all(|def| def.info.role == Role::Needy);
        self.0.iter().filter(is_needy).map(|pool| pool.count).sum()
    }

    pub fn keep(&self, is_allowed: impl Fn(&ModuleDef) -> bool) -> Result<Self, RosterError> {
        if let Some(emptied) = self.0.iter().find(|pool| !pool.defs.iter().any(&is_allowed)) {
            return Err(RosterError::AllLeftOut(emptied.defs.iter().map(|def| def.info.id.clone()).collect()));
        }
        let filtered =
            |pool: &Pool| Pool { defs: pool.defs.iter().filter(|def| is_allowed(def)).cloned().collect(), ..*pool };
        Self::new(self.0.iter().map(filtered).collect())
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|pool| pool.count).sum()
    }

    pub(super) fn draw(&self, rng: &mut SeededRng) -> Vec<ModuleDef> {
        let mut drawn: Vec<Vec<&ModuleDef>> = self.0.iter().map(|pool| pool.draw_unless_deferred(rng)).collect();
        let mut used = drawn.iter().flatten().map(|&def| def.info.id.as_str()).counts();
        let deferred_pools = || self.0.iter().enumerate().filter(|(_, pool)| pool.draw == Draw::FewestRepeats);
        let last_pool_with: HashMap<&str, usize> = deferred_pools()
            .flat_map(|(index, pool)| pool.defs.iter().map(move |def| (def.info.id.as_str(), index)))
            .collect();
        for (index, pool) in deferred_pools() {
            for _ in 0..pool.count {
                // Among the least used kinds, prefer one that no later pool could draw.
                let rank = |def: &&ModuleDef| {
                    (used.get(def.info.id.as_str()).copied(), last_pool_with[def.info.id.as_str()] > index)
                };
                let def = rng.shuffled(&pool.defs).into_iter().min_by_key(rank).expect("no pool is empty");
                *used.entry(&def.info.id).or_default() += 1;
                drawn[index].push(def);
            }
        }
        drawn.into_iter().flatten().cloned().collect()
    }
}

/// Returns how often each kind comes up in `draws` draws. A draw makes its kind five times less likely: a pick is
/// rejected four times in five for each draw that it is ahead of the rarest kind.
fn varied_counts(kinds: usize, draws: usize, rng: &mut SeededRng) -> Vec<usize> {
    let mut counts = vec![0; kinds];
    while counts.iter().sum::<usize>() < draws {
        let fewest = counts.iter().copied().min().unwrap_or(0);
        let pick = rng.below(kinds);
        if (fewest..counts[pick]).all(|_| rng.chance(1, 5)) {
            counts[pick] += 1;
        }
    }
    counts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Seed;

    fn ids(text: &str) -> Result<Vec<String>, RosterError> {
        let catalog = Catalog::built_in();
        let roster = Roster::parse(text, &catalog)?;
        Ok(roster.draw(&mut Seed(0).stream("", 0)).iter().map(|def| def.info.id.clone()).collect())
    }

    #[test]
    fn a_list_keeps_its_order_and_forgives_case_and_spaces() {
        assert_eq!(ids(" Keypad, WIRES * 2,keypad,").unwrap(), ["keypad", "wires", "wires", "keypad"]);
        for text in
            ["2*Simon", "2 × simon says", "Simon Says x2", "2x simon", "2 x simon", "2 simon-says", "simon; simon"]
        {
            assert_eq!(ids(text).unwrap(), ["simon-says"; 2], "{text}");
        }
    }

    #[test]
    fn a_bad_list_gives_its_error() {
        let count = |entry: &str| RosterError::Count(entry.to_owned());
        for (text, error) in [
            ("wires,buton", UnknownWord::new("buton", "a module", ["button"]).into()),
            ("wires*0", count("wires*0")),
            ("wires*99999999999999999999999", count("wires*99999999999999999999999")),
            ("wires*500,button", RosterError::TooMany),
            (" , ", RosterError::Empty),
        ] {
            assert_eq!(ids(text), Err(error), "{text}");
        }
    }

    #[test]
    fn a_pool_that_is_emptied_names_what_it_held() {
        let roster = Roster::parse("maze,wires*2", &Catalog::built_in()).unwrap();
        assert_eq!(
            roster.keep(|def| def.info.id != "wires").err(),
            Some(RosterError::AllLeftOut(["wires".to_owned()].into()))
        );
    }

    #[test]
    fn a_kind_just_drawn_is_five_times_less_likely() {
        let mut rng = Seed(1).stream("test", 0);
        let repeats = (0..6000).filter(|_| varied_counts(2, 2, &mut rng).contains(&2)).count();
        assert!((900..1100).contains(&repeats), "{repeats}");
    }
}
