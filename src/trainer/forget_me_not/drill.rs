//! The drill is a bomb with only this module, on which a key brings each stage.

use crate::{
    bomb::Mode,
    mission::{Mission, Roster},
    module_api::Catalog,
    modules::forget_me_not::Rules,
    trainer::MAX_STAGES,
};

/// The drill's name on the command line and in a link.
pub const DRILL_NAME: &str = "forget-me-not";
pub const DEFAULT_STAGES: usize = 10;

/// Returns the drill. Its clock counts up, and no number of strikes ends it.
pub fn drill(catalog: &Catalog, stages: usize) -> Mission {
    let def = catalog.defs().chain(catalog.originals()).find(|def| def.rules::<Rules>().is_some());
    let roster = Roster::listed(def.cloned());
    Mission { mode: Mode::Zen, solo_stages: Some(stages.clamp(1, MAX_STAGES)), ..Mission::of(roster) }
}
