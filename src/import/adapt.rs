//! Fits a bomb of the real game to what Zeitnot has, and keeps a list of what had to give.

use crate::{
    bomb::{Role, TimeLimit},
    mission::{
        default_pool,
        roster::{Draw, Pool},
    },
    module_api::{Catalog, ModuleDef},
    text::{count, join, printable},
};

/// In a list, the modules that we lack count as at most this many.
pub const MAX_STRANGERS: usize = 20;

pub struct Adapter<'a> {
    catalog: &'a Catalog,
    replaced: Once,
    unmodelled: Once,
}

/// Names in the order of their first mention.
#[derive(Default)]
struct Once {
    names: Vec<String>,
    known: std::collections::HashSet<String>,
}

impl Once {
    fn add(&mut self, name: &str) {
        if self.known.insert(name.to_owned()) {
            self.names.push(printable(name));
        }
    }
}

impl<'a> Adapter<'a> {
    pub fn new(catalog: &'a Catalog) -> Self {
        Self { catalog, replaced: Once::default(), unmodelled: Once::default() }
    }

    pub fn built_in(&self, is_wanted: impl Fn(&ModuleDef) -> bool) -> Vec<ModuleDef> {
        default_pool(self.catalog).filter(|def| is_wanted(def)).cloned().collect()
    }

    pub fn replace(&mut self, name: &str) {
        self.replaced.add(name);
    }

    pub fn leave_out(&mut self, setting: &str) {
        self.unmodelled.add(setting);
    }

    /// `known` are members that we have, and `strangers` says of each other member whether it is needy.
    /// Only classic modules stand in, as a chess module would change the swap.
    pub fn pool(&self, count: usize, known: Vec<ModuleDef>, strangers: &[bool], draw: Draw) -> Pool {
        let stand_ins =
            |is_needy: bool| self.built_in(|def| !def.info.modded && (def.info.role == Role::Needy) == is_needy);
        match strangers {
            [] => Pool { count, defs: known, draw },
            [first, rest @ ..] if known.is_empty() && rest.iter().all(|other| other == first) => {
                Pool { count, defs: stand_ins(*first), draw: Draw::FewestRepeats }
            }
            // Each member keeps an equal share of the draws.
            _ => {
                let share = stand_ins(false).len();
                let known = known.into_iter().flat_map(|def| std::iter::repeat_n(def, share));
                let others = strangers
                    .iter()
                    .take(MAX_STRANGERS)
                    .flat_map(|&is_needy| stand_ins(is_needy).into_iter().cycle().take(share));
                Pool { count, defs: known.chain(others).collect(), draw }
            }
        }
    }

    pub fn time(&mut self, seconds: u64) -> TimeLimit {
        TimeLimit::from_seconds(seconds.max(1)).unwrap_or_else(|| {
            self.leave_out("a time of 100 hours or more");
            TimeLimit::LONGEST
        })
    }

    /// `value`, or `most` if it is more than that.
    pub fn at_most(&mut self, most: u8, value: u64, noun: &str) -> u8 {
        if value > most.into() {
            self.leave_out(&format!("more than {}", count(most.into(), noun)));
        }
        value.min(most.into()) as u8
    }

    pub fn warnings(self) -> Vec<String> {
        let lists = [
            ("classic modules must stand in for those that Zeitnot lacks", self.replaced),
            ("Zeitnot does not model", self.unmodelled),
        ];
        lists
            .into_iter()
            .filter(|(_, list)| !list.names.is_empty())
            .map(|(lead, list)| format!("{lead}: {}", join(list.names, ", ")))
            .collect()
    }
}
