//! One round of a log: its bombs, what happened to them, and the same bombs for Zeitnot.

use super::{
    bomb::{LoggedBomb, ReplayError},
    chess::{LoggedGame, Rules},
    results::Results,
};
use crate::{
    bomb::{Mode, TimerReading},
    import::adapt::Adapter,
    mission::{Mission, MissionFile},
    module_api::Catalog,
    random::RuleSeed,
    text::count,
};

pub struct LoggedStrike {
    pub module_id: String,
    pub clock: TimerReading,
}

pub struct Round {
    /// The number of the round in the log, counting from 1.
    pub number: usize,
    pub mission: Option<String>,
    /// The rule seed, if it is one that changes the rules.
    pub rule_seed: Option<i64>,
    pub mode: Mode,
    pub bombs: Vec<LoggedBomb>,
    /// The results of all the bombs together.
    pub results: Results,
    /// The strikes for which the log gives details.
    pub strike_log: Vec<LoggedStrike>,
    pub games: Vec<LoggedGame>,
    /// Whether some list has reached its limit, so that part of the round may be missing.
    pub is_truncated: bool,
}

impl Round {
    /// Returns the name of a module as Zeitnot or Tweaks has it, or else its id.
    pub fn module_name<'a>(&'a self, id: &'a str, catalog: &'a Catalog) -> &'a str {
        let logged = || self.bombs.iter().find_map(|bomb| bomb.module_name(id));
        catalog.find_by_game_id(id).map(|def| def.info.name.as_str()).or_else(logged).unwrap_or(id)
    }

    /// Returns whether the bomb of the game at `index` carries a module that swaps the digits.
    pub fn is_swapped(&self, index: usize, catalog: &Catalog) -> bool {
        let bomb = self.games[index].bomb.map(|index| &self.bombs[index]).or(self.bombs.last());
        let modules = bomb.iter().flat_map(|bomb| &bomb.modules);
        let mut defs = modules.filter_map(|module| catalog.find_by_game_id(&module.id));
        defs.any(|def| catalog.rules::<Rules>().is_swapped_by(&def.info.id))
    }

    /// Returns bombs with the same edgework, limits, mode and modules, but new puzzles.
    pub fn as_mission(&self, catalog: &Catalog) -> Result<MissionFile, ReplayError> {
        let mut adapter = Adapter::new(catalog);
        let valid_seed = self.rule_seed.and_then(|seed| RuleSeed::try_from(u64::try_from(seed).ok()?).ok());
        let rule_seed = valid_seed.unwrap_or_default();
        let mission =
            |bomb: &LoggedBomb| Ok(Mission { mode: self.mode, rule_seed, ..bomb.mission(catalog, &mut adapter)? });
        let missions = self.bombs.iter().map(mission).collect::<Result<Vec<_>, ReplayError>>()?;
        if missions.is_empty() {
            return Err(ReplayError::NoBomb);
        }
        if let modded @ 1.. = self.bombs.iter().map(|bomb| bomb.modded_widgets).sum() {
            adapter.warn_unsupported(&count(modded, "modded widget"));
        }
        if let Some(seed) = self.rule_seed.filter(|_| valid_seed.is_none()) {
            adapter.warn_unsupported(&format!("rule seed {seed}"));
        }
        let mut warnings = adapter.warnings();
        warnings.extend(
            self.bombs
                .iter()
                .any(|bomb| !bomb.has_serial)
                .then(|| "the log lacks some edgework, so the serial number is made up".to_owned()),
        );
        let name = self.mission.clone().unwrap_or_else(|| format!("Round {}", self.number));
        Ok(MissionFile { name, about: String::new(), missions, seed: None, warnings })
    }
}
