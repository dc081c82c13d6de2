//! One particular bomb, before it is built.

use std::collections::HashMap;

use crate::{
    bomb::{Bomb, Casing, DealContext, Edgework, Limits},
    module_api::ModuleDef,
    random::Seed,
};

#[derive(Clone)]
pub struct Plan {
    pub seed: Seed,
    pub limits: Limits,
    /// By slot.
    pub modules: Vec<ModuleDef>,
    pub widgets: u8,
    pub front_only: bool,
    /// In place of dealt edgework.
    pub edgework: Option<Edgework>,
}

impl Plan {
    /// The same plan always gives the same bomb. The third wires module draws from the third stream called
    /// `wires`, so adding or moving other modules does not change it.
    pub fn build(&self) -> Bomb {
        let edgework =
            self.edgework.clone().unwrap_or_else(|| Edgework::deal(self.widgets, &mut self.seed.stream("edgework", 0)));
        let infos: Vec<_> = self.modules.iter().map(|def| def.info.clone()).collect();
        let context = DealContext { edgework: &edgework, modules: &infos };
        let mut dealt: HashMap<&str, usize> = HashMap::new();
        let modules = (self.modules.iter())
            .map(|def| {
                let nth = dealt.entry(&def.info.id).and_modify(|nth| *nth += 1).or_default();
                def.deal(&context, self.seed.stream(&def.info.id, *nth))
            })
            .collect();
        Bomb::new(edgework, self.limits, modules)
    }

    /// Where everything sits on `bomb`.
    pub fn casing(&self, bomb: &Bomb) -> Casing {
        Casing::arrange(bomb, self.front_only, &mut self.seed.stream("casing", 0))
    }

    /// Each kind once, in order of appearance.
    pub fn defs(&self) -> Vec<&ModuleDef> {
        let mut defs: Vec<&ModuleDef> = Vec::new();
        for def in &self.modules {
            if defs.iter().all(|known| known.info.id != def.info.id) {
                defs.push(def);
            }
        }
        defs
    }
}
