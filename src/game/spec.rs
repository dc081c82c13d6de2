//! What a game is built from: the plan of a bomb, or a drill.

use crate::{
    bomb::{Bomb, Casing},
    mission::Plan,
    module_api::{Catalog, ModuleDef},
    trainer::{BuildError, Drill},
};

#[derive(Clone)]
pub enum GameSpec {
    Bomb(Plan),
    Drill(Drill),
}

impl GameSpec {
    pub fn drill(&self) -> Option<&Drill> {
        match self {
            Self::Drill(drill) => Some(drill),
            Self::Bomb(_) => None,
        }
    }

    pub fn plan(&self) -> Option<&Plan> {
        match self {
            Self::Bomb(plan) => Some(plan),
            Self::Drill(_) => None,
        }
    }

    pub fn build(&self, catalog: &Catalog) -> Result<Bomb, BuildError> {
        match self {
            Self::Bomb(plan) => Ok(plan.build()),
            Self::Drill(drill) => drill.build(catalog),
        }
    }

    /// Returns each module of this game once, with the tables that it was dealt from.
    pub fn defs<'a>(&'a self, catalog: &'a Catalog) -> Vec<&'a ModuleDef> {
        match self {
            Self::Bomb(plan) => plan.defs(),
            Self::Drill(drill) => drill.rules(catalog).map(|(def, _)| def).into_iter().collect(),
        }
    }

    pub fn casing(&self, bomb: &Bomb) -> Casing {
        match self {
            Self::Bomb(plan) => plan.casing(bomb),
            Self::Drill(drill) => Casing::for_one_module(drill.game.swap),
        }
    }
}
