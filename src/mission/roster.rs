//! Which modules a bomb carries.

use std::{
    collections::{BTreeSet, HashMap},
    sync::Arc,
};

use super::pool_with_user_modules;
use crate::{
    bomb::Role,
    module_api::{Catalog, ModuleDef},
    random::SeededRng,
    text::{UnknownWord, count, list, quote},
};

pub const MAX_MODULES: usize = 500;

/// `count` modules, each one of `defs`. A fixed module is a pool of one kind.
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
    /// Each draw is blind to the others. A kind that is listed twice is twice as likely.
    Independent,
    /// After all other pools, each draw takes the kind that the bomb has least of.
    FewestRepeats,
}

/// Cheap to clone.
#[derive(Clone)]
pub struct Roster(Arc<[Pool]>);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RosterError {
    #[error(transparent)]
    Unknown(#[from] UnknownWord),
    #[error("{} needs a count from 1 to {MAX_MODULES} after the *", quote(.0))]
    Count(String),
    #[error("a bomb holds at most {MAX_MODULES} modules")]
    TooMany,
    #[error("no module is named; write a list such as shoddy-chess,wires*3")]
    Empty,
    #[error("nothing is left to deal for {} of the bomb", count(*.0, "module"))]
    EmptyPool(usize),
    #[error("this leaves no {0}, which the bomb needs")]
    AllLeftOut(String),
}

impl Pool {
    pub fn varied(count: usize, defs: Vec<ModuleDef>) -> Self {
        Self { count, defs, draw: Draw::Varied }
    }

    /// Unless it has to wait for the other pools.
    fn draw_first(&self, rng: &mut SeededRng) -> Vec<&ModuleDef> {
        match self.draw {
            Draw::Varied => {
                let counted = self.defs.iter().zip(draw(self.defs.len(), self.count, rng));
                counted.flat_map(|(def, count)| std::iter::repeat_n(def, count)).collect()
            }
            Draw::Independent => (0..self.count).map(|_| rng.pick(&self.defs)).collect(),
            Draw::FewestRepeats => Vec::new(),
        }
    }

    /// Reads `wires` or `wires*3`.
    pub fn parse(entry: &str, catalog: &Catalog) -> Result<Self, RosterError> {
        let (id, count) = entry.split_once('*').unwrap_or((entry, "1"));
        let defs = vec![catalog.find(id.trim())?.clone()];
        let count = count.trim().parse().ok().filter(|count| (1..=MAX_MODULES).contains(count));
        Ok(Self::varied(count.ok_or_else(|| RosterError::Count(entry.to_owned()))?, defs))
    }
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
        let entries = text.split(',').map(str::trim).filter(|entry| !entry.is_empty());
        Self::new(entries.map(|entry| Pool::parse(entry, catalog)).collect::<Result<_, _>>()?)
    }

    /// `size` modules: a boss, if it has two others to follow, `needy` needy ones, and regular ones for the rest.
    pub fn usual(
        catalog: &Catalog,
        size: usize,
        needy: usize,
        is_allowed: impl Fn(&ModuleDef) -> bool,
    ) -> Result<Self, RosterError> {
        let pool = |role, count| {
            Pool::varied(
                count,
                pool_with_user_modules(catalog)
                    .filter(|def| def.info.role == role && is_allowed(def))
                    .cloned()
                    .collect(),
            )
        };
        let solvable = size.saturating_sub(needy);
        let bosses = usize::from(solvable > 2 && !pool(Role::Boss, 1).defs.is_empty());
        Self::new(vec![pool(Role::Boss, bosses), pool(Role::Regular, solvable - bosses), pool(Role::Needy, needy)])
    }

    pub fn keep(&self, is_allowed: impl Fn(&ModuleDef) -> bool) -> Result<Self, RosterError> {
        if let Some(emptied) = self.0.iter().find(|pool| !pool.defs.iter().any(&is_allowed)) {
            let ids: BTreeSet<_> = emptied.defs.iter().map(|def| &def.info.id).collect();
            return Err(RosterError::AllLeftOut(list(ids, "or")));
        }
        let sift =
            |pool: &Pool| Pool { defs: pool.defs.iter().filter(|def| is_allowed(def)).cloned().collect(), ..*pool };
        Self::new(self.0.iter().map(sift).collect())
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|pool| pool.count).sum()
    }

    pub(super) fn draw(&self, rng: &mut SeededRng) -> Vec<ModuleDef> {
        let mut drawn: Vec<Vec<&ModuleDef>> = self.0.iter().map(|pool| pool.draw_first(rng)).collect();
        let mut used: HashMap<&str, usize> = HashMap::new();
        drawn.iter().flatten().for_each(|def| *used.entry(&def.info.id).or_default() += 1);
        let sparing = || self.0.iter().enumerate().filter(|(_, pool)| pool.draw == Draw::FewestRepeats);
        let last_offer: HashMap<&str, usize> = sparing()
            .flat_map(|(index, pool)| pool.defs.iter().map(move |def| (def.info.id.as_str(), index)))
            .collect();
        for (index, pool) in sparing() {
            for _ in 0..pool.count {
                // Of those used least, one that a later pool may still need is left for that.
                let rank = |def: &&ModuleDef| {
                    (used.get(def.info.id.as_str()).copied(), last_offer[def.info.id.as_str()] > index)
                };
                let def = rng.shuffled(&pool.defs).into_iter().min_by_key(rank).expect("no pool is empty");
                *used.entry(&def.info.id).or_default() += 1;
                drawn[index].push(def);
            }
        }
        drawn.into_iter().flatten().cloned().collect()
    }
}

/// How often each of `defs` comes up in `draws`. A draw makes its kind five times less likely, which is done
/// by turning a pick down four times in five for each draw that it is ahead of the rarest kind.
fn draw(defs: usize, draws: usize, rng: &mut SeededRng) -> Vec<usize> {
    let mut counts = vec![0; defs];
    while counts.iter().sum::<usize>() < draws {
        let fewest = counts.iter().copied().min().unwrap_or(0);
        let pick = rng.below(defs);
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

    fn ids(text: &str) -> Result<Vec<String>, String> {
        let catalog = Catalog::built_in();
        let roster = Roster::parse(text, &catalog).map_err(|error| error.to_string())?;
        Ok(roster.draw(&mut Seed(0).stream("", 0)).iter().map(|def| def.info.id.clone()).collect())
    }

    #[test]
    fn a_list_keeps_its_order_and_forgives_case_and_spaces() {
        assert_eq!(ids(" Keypad, WIRES * 2,keypad,").unwrap(), ["keypad", "wires", "wires", "keypad"]);
    }

    #[test]
    fn a_bad_list_names_its_fault() {
        for (text, message) in [
            ("wires,buton", "'buton' is not a module; did you mean button?"),
            ("wires*0", "'wires*0' needs a count"),
            ("wires*99999999999999999999999", "needs a count"),
            ("wires*500,button", "at most 500"),
            (" , ", "no module is named"),
        ] {
            assert!(ids(text).unwrap_err().contains(message), "{text}");
        }
    }

    #[test]
    fn a_pool_that_is_emptied_names_what_it_held() {
        let roster = Roster::parse("maze,wires*2", &Catalog::built_in()).unwrap();
        assert_eq!(roster.keep(|def| def.info.id != "wires").err(), Some(RosterError::AllLeftOut("wires".to_owned())));
    }

    #[test]
    fn a_kind_just_drawn_is_five_times_less_likely() {
        let mut rng = Seed(1).stream("test", 0);
        let repeats = (0..6000).filter(|_| draw(2, 2, &mut rng).contains(&2)).count();
        assert!((900..1100).contains(&repeats), "{repeats}");
    }
}
