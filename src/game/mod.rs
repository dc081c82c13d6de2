//! A game in memory, new or replayed.

mod assists;
mod spec;

pub use assists::{Help, Partner};
pub use spec::Setup;

use jiff::Timestamp;

use crate::{
    bomb::Bomb,
    module_api::Catalog,
    trainer::{Desk, Level},
};

pub struct Sitting {
    pub started: Timestamp,
    pub desk: Desk,
    pub bomb: Bomb,
}

impl Sitting {
    /// # Panics
    /// If the setup is a drill with an impossible game. No dealt or replayed one is.
    pub fn begin(setup: Setup, level: Level, catalog: &Catalog) -> Self {
        let bomb = setup.build(catalog).expect("a dealt game is possible");
        Self { started: Timestamp::now(), desk: Desk::new(setup, catalog, level, Vec::new()), bomb }
    }

    pub fn with(mut self, partner: Option<Partner>) -> Self {
        self.desk.help.partner = partner;
        self
    }
}
