//! A game in memory, new or replayed.

mod assists;
mod spec;

pub use assists::{Assists, PartnerRole};
pub use spec::GameSpec;

use jiff::Timestamp;

use crate::{
    bomb::Bomb,
    module_api::Catalog,
    trainer::{ScratchpadLevel, Trainer},
};

pub struct Game {
    pub started: Timestamp,
    pub trainer: Trainer,
    pub bomb: Bomb,
}

impl Game {
    /// # Panics
    /// If the setup is a drill with an impossible game. No dealt or replayed one is.
    pub fn begin(spec: GameSpec, level: ScratchpadLevel, catalog: &Catalog) -> Self {
        let bomb = spec.build(catalog).expect("a dealt game is possible");
        Self { started: Timestamp::now(), trainer: Trainer::new(spec, catalog, level, Vec::new()), bomb }
    }

    pub fn with(mut self, partner: Option<PartnerRole>) -> Self {
        self.trainer.help.partner = partner;
        self
    }
}
