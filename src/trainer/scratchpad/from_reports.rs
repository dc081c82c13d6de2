//! Turns what the bot expert was told about Shoddy Chess into a sheet, which the debrief compares with the truth.

use super::Sheet;
use crate::{
    module_api::{ModuleDef, Report},
    modules::shoddy_chess::{NotedGame, Rules},
};

impl Sheet {
    /// Returns `None` if `def` is another module, or if the reports do not yet include the number.
    pub fn from_reports(def: &ModuleDef, reports: &[Report]) -> Option<Self> {
        let rules = def.rules::<Rules>()?;
        Some(Self::following(NotedGame::from_reports(&Report::values::<Rules>(reports))?, rules))
    }
}
