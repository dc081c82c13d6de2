//! One particular bomb, before it is built.

use std::collections::HashMap;

use itertools::Itertools;

use crate::{
    bomb::{Bomb, Casing, DealContext, Edgework, Limits},
    module_api::ModuleDef,
    random::{RuleSeed, Seed},
};

#[derive(Clone)]
pub struct Plan {
    pub seed: Seed,
    pub limits: Limits,
    /// The modules, indexed by slot.
    pub modules: Vec<ModuleDef>,
    pub widgets: u8,
    pub front_only: bool,
    /// Fixed edgework, which is used in place of random edgework.
    pub edgework: Option<Edgework>,
    /// The modules have their tables for this seed. [`Self::with_rule_seed`] changes both together.
    pub rule_seed: RuleSeed,
    /// The number of stages of a boss that is drilled alone.
    pub solo_stages: Option<usize>,
}

impl Plan {
    pub fn with_rule_seed(mut self, rule_seed: RuleSeed) -> Self {
        let mut seeded = HashMap::new();
        for def in self.modules.iter_mut().filter(|def| def.rule_seed() != rule_seed) {
            let stands_in_for_boss = def.stands_in_for_boss;
            *def = seeded.entry(def.info.id.clone()).or_insert_with(|| def.with_rule_seed(rule_seed)).clone();
            def.stands_in_for_boss = stands_in_for_boss;
        }
        Self { rule_seed, ..self }
    }

    /// Builds the bomb, which is the same every time. The third Wires module draws from the third stream called
    /// `wires`, so adding or moving other modules does not change it.
    pub fn build(&self) -> Bomb {
        let edgework =
            self.edgework.clone().unwrap_or_else(|| Edgework::deal(self.widgets, &mut self.seed.stream("edgework", 0)));
        let infos: Vec<_> = self.modules.iter().map(ModuleDef::info_on_bomb).collect();
        let context = DealContext { solo_stages: self.solo_stages, ..DealContext::new(&edgework, &infos) };
        let mut dealt: HashMap<&str, usize> = HashMap::new();
        let modules = (self.modules.iter())
            .map(|def| {
                let nth = dealt.entry(&def.info.id).and_modify(|nth| *nth += 1).or_default();
                def.deal(&context, self.seed.stream(&def.info.id, *nth))
            })
            .collect();
        Bomb::new(edgework, self.limits, modules)
    }

    /// Returns where the timer, the modules and the widgets of `bomb` sit on its case.
    pub fn casing(&self, bomb: &Bomb) -> Casing {
        Casing::arrange(bomb, self.front_only, &mut self.seed.stream("casing", 0))
    }

    /// Returns each kind of module once, in order of appearance.
    pub fn defs(&self) -> Vec<&ModuleDef> {
        self.modules.iter().unique_by(|def| &def.info.id).collect()
    }
}
