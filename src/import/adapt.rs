//! Fits a bomb of the real game to what Zeitnot has, and keeps a warning for each difference.

use itertools::Itertools;

use super::missing::MissingModule;
use crate::{
    bomb::{Role, TimeLimit},
    mission::{
        default_pool,
        roster::{Draw, Pool},
    },
    module_api::{Catalog, ModuleDef},
    text::{count, printable},
};

/// In one pool, the modules that Zeitnot lacks get at most this many shares of the draws.
pub const MAX_MISSING: usize = 20;

pub struct Adapter<'a> {
    catalog: &'a Catalog,
    replaced: Vec<String>,
    unsupported: Vec<String>,
}

impl<'a> Adapter<'a> {
    pub fn new(catalog: &'a Catalog) -> Self {
        Self { catalog, replaced: Vec::new(), unsupported: Vec::new() }
    }

    pub fn default_modules(&self, is_wanted: impl Fn(&ModuleDef) -> bool) -> Vec<ModuleDef> {
        default_pool(self.catalog).filter(|def| is_wanted(def)).cloned().collect()
    }

    pub fn warn_replaced(&mut self, module: &str) {
        self.replaced.push(printable(module));
    }

    pub fn warn_unsupported(&mut self, setting: &str) {
        self.unsupported.push(printable(setting));
    }

    /// Builds a pool of the `known` modules and of substitutes for the `missing` ones.
    /// Only classic modules are substitutes, because a chess module would make Shoddy Chess swap its digits.
    pub fn pool(&self, count: usize, known: Vec<ModuleDef>, missing: &[MissingModule], draw: Draw) -> Pool {
        let classics =
            |is_needy| self.default_modules(|def| !def.info.modded && (def.info.role == Role::Needy) == is_needy);
        let stand_in = |mut def: ModuleDef, module: MissingModule| {
            def.stands_in_for_boss = module == MissingModule::Boss;
            def
        };
        match missing {
            [] => Pool { count, defs: known, draw },
            // The classic modules are shared out evenly among the members.
            [first, ..] if known.is_empty() && missing.iter().map(|module| module.is_needy()).all_equal() => {
                let classics = classics(first.is_needy());
                let member = |index: usize| missing[(2 * index + 1) * missing.len() / (2 * classics.len())];
                let defs = classics.iter().enumerate().map(|(index, def)| stand_in(def.clone(), member(index)));
                Pool { count, defs: defs.collect(), draw: Draw::FewestRepeats }
            }
            // Each member keeps an equal share of the draws.
            _ => {
                let share = classics(false).len();
                let known = known.into_iter().flat_map(|def| std::iter::repeat_n(def, share));
                let others = missing.iter().take(MAX_MISSING).flat_map(|&module| {
                    classics(module.is_needy()).into_iter().cycle().take(share).map(move |def| stand_in(def, module))
                });
                Pool { count, defs: known.chain(others).collect(), draw }
            }
        }
    }

    pub fn time(&mut self, seconds: u64) -> TimeLimit {
        TimeLimit::from_seconds(seconds.max(1)).unwrap_or_else(|| {
            self.warn_unsupported("a time of 100 hours or more");
            TimeLimit::MAX
        })
    }

    /// Returns `value`, or `max` with a warning if it is larger.
    pub fn at_most(&mut self, max: u8, value: u64, noun: &str) -> u8 {
        if value > max.into() {
            self.warn_unsupported(&format!("more than {}", count(max.into(), noun)));
        }
        value.min(max.into()) as u8
    }

    pub fn warnings(self) -> Vec<String> {
        let lists = [
            ("classic modules must stand in for those that Zeitnot lacks", self.replaced),
            ("Zeitnot does not model", self.unsupported),
        ];
        lists
            .into_iter()
            .filter(|(_, list)| !list.is_empty())
            .map(|(lead, list)| format!("{lead}: {}", list.iter().unique().join(", ")))
            .collect()
    }
}
