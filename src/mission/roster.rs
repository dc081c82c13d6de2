//! Which modules a bomb carries.

use crate::{
    bomb::Role,
    dice::Dice,
    modules::{Catalog, Kind},
    text::{UnknownWord, quote},
};

pub const MOST_MODULES: usize = 500;

#[derive(Clone)]
pub enum Roster {
    Listed(Vec<Kind>),
    /// This many: every boss, and regular modules at random.
    Drawn(usize),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BadRoster {
    #[error(transparent)]
    Unknown(#[from] UnknownWord),
    #[error("{} needs a count from 1 to {MOST_MODULES} after the *", quote(.0))]
    Count(String),
    #[error("a bomb holds at most {MOST_MODULES} modules")]
    TooMany,
    #[error("no module is named; write a list such as shoddy-chess,wires*3")]
    Empty,
}

impl Roster {
    /// Reads a list such as `shoddy-chess,wires*3`.
    pub fn parse(text: &str, catalog: &Catalog) -> Result<Self, BadRoster> {
        let mut kinds = Vec::new();
        for entry in text.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
            let (id, count) = entry.split_once('*').unwrap_or((entry, "1"));
            let kind = catalog.find(id.trim())?;
            let count = count.trim().parse().ok().filter(|count| (1..=MOST_MODULES).contains(count));
            kinds.extend(std::iter::repeat_n(kind.clone(), count.ok_or_else(|| BadRoster::Count(entry.to_owned()))?));
            if kinds.len() > MOST_MODULES {
                return Err(BadRoster::TooMany);
            }
        }
        if kinds.is_empty() { Err(BadRoster::Empty) } else { Ok(Self::Listed(kinds)) }
    }

    pub(super) fn kinds(&self, catalog: &Catalog, dice: &mut Dice) -> Vec<Kind> {
        match self {
            Self::Listed(kinds) => kinds.clone(),
            Self::Drawn(size) => {
                let (bosses, pool): (Vec<_>, Vec<_>) = catalog.kinds().partition(|kind| kind.info.role == Role::Boss);
                let counts = draw(pool.len(), size.saturating_sub(bosses.len()), dice);
                let drawn = pool.into_iter().zip(counts).flat_map(|(kind, count)| std::iter::repeat_n(kind, count));
                bosses.into_iter().chain(drawn).cloned().collect()
            }
        }
    }
}

/// How often each of `kinds` comes up in `draws`. A draw makes its kind five times less likely, which is done
/// by turning a pick down four times in five for each draw that it is ahead of the rarest kind.
fn draw(kinds: usize, draws: usize, dice: &mut Dice) -> Vec<usize> {
    let mut counts = vec![0; kinds];
    while counts.iter().sum::<usize>() < draws {
        let fewest = counts.iter().copied().min().unwrap_or(0);
        let pick = dice.below(kinds);
        if (fewest..counts[pick]).all(|_| dice.chance(1, 5)) {
            counts[pick] += 1;
        }
    }
    counts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Seed;

    fn ids(text: &str) -> Result<Vec<String>, String> {
        let catalog = Catalog::built_in();
        let roster = Roster::parse(text, &catalog).map_err(|error| error.to_string())?;
        Ok(roster.kinds(&catalog, &mut Seed(0).stream("", 0)).iter().map(|kind| kind.info.id.clone()).collect())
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
    fn a_kind_just_drawn_is_five_times_less_likely() {
        let mut dice = Seed(1).stream("test", 0);
        let repeats = (0..6000).filter(|_| draw(2, 2, &mut dice).contains(&2)).count();
        assert!((900..1100).contains(&repeats), "{repeats}");
    }
}
