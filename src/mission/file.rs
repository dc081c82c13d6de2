//! Missions as YAML, and those that ship with the game. `docs/bombs.md` gives the keys.

use serde::Deserialize;

use super::{
    Mission, ModulePool, Roster, Series, default_pool, pool_with_user_modules,
    roster::{MAX_MODULES, Pool},
};
use crate::{
    bomb::{Edgework, Mode, Role, TimeLimit},
    module_api::{Catalog, ModuleDef},
    random::{RuleSeed, Seed},
    text::{Diagnostic, UnknownWord, printable, yaml},
};

macro_rules! missions {
    ($($id:literal),+ $(,)?) => { [$(($id, include_str!(concat!("../../assets/missions/", $id, ".yaml")))),+] };
}

/// The id and the text of each shipped mission, in two series that each start with the easiest.
const SHIPPED: [(&str, &str); 14] = missions![
    "first-bomb",
    "classics",
    "meet-the-boss",
    "needy",
    "full-case",
    "the-swap",
    "one-mistake",
    "double-decker",
    "regicide",
    "centurion",
    "new-faces",
    "remember-me",
    "two-bosses",
    "the-long-night"
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a mission, with version, name and modules or pools")]
struct MissionYaml {
    #[serde(rename = "version")]
    _version: yaml::Version<1>,
    name: String,
    #[serde(default)]
    about: String,
    time: Option<TimeLimit>,
    strikes: Option<yaml::Number<1, { u8::MAX as usize }>>,
    widgets: Option<yaml::Number<0, { Edgework::MAX_WIDGETS as usize }>>,
    mode: Option<Mode>,
    rule_seed: Option<yaml::Number<0, { RuleSeed::MAX as usize }>>,
    #[serde(default)]
    front_only: yaml::Flag,
    #[serde(default)]
    modules: yaml::List,
    #[serde(default)]
    pools: Vec<PoolYaml>,
}

#[derive(Debug, thiserror::Error)]
enum MissionError {
    #[error("the mission needs a name")]
    NoName,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a pool, with count and from")]
struct PoolYaml {
    count: yaml::Number<1, MAX_MODULES>,
    from: yaml::List,
}

#[derive(Clone)]
pub struct MissionFile {
    pub name: String,
    pub about: String,
    /// The mission of each bomb. There is at least one.
    pub missions: Vec<Mission>,
    pub seed: Option<Seed>,
    /// The ways in which the bombs will differ from what the file asks for.
    pub warnings: Vec<String>,
}

/// Returns the shipped missions, each with its name on the command line.
pub fn shipped(catalog: &Catalog) -> impl Iterator<Item = (&'static str, MissionFile)> {
    SHIPPED
        .into_iter()
        .map(|(id, text)| (id, MissionFile::read(text, catalog).unwrap_or_else(|errors| panic!("{id}: {errors:?}"))))
}

impl MissionFile {
    pub fn series(&self) -> Series {
        Series::new(self.missions.clone(), self.seed.unwrap_or_else(Seed::fresh))
    }

    /// Reads a mission from YAML, or returns every error in it.
    pub fn read(text: &str, catalog: &Catalog) -> Result<Self, Vec<Diagnostic>> {
        let yaml::Parsed { value, mut errors, text } = yaml::read::<MissionYaml>(text);
        let Some(file) = value else { return Err(errors) };
        let was_read_whole = errors.is_empty();
        let mut invalid = Vec::new();
        if was_read_whole && file.name.trim().is_empty() {
            invalid.push(Diagnostic::at_key("name", MissionError::NoName));
        }
        match Roster::new(file.read_pools(catalog, &mut invalid)) {
            // After another error some pools may be missing, so the roster is not judged.
            _ if !was_read_whole || !invalid.is_empty() => {}
            Ok(roster) => return Ok(file.into_mission_file(roster)),
            Err(error) => {
                invalid.push(Diagnostic::at_key(if file.pools.is_empty() { "modules" } else { "pools" }, error))
            }
        }
        errors.extend(yaml::locate_all(invalid, &text));
        Err(errors)
    }
}

impl MissionYaml {
    fn read_pools(&self, catalog: &Catalog, errors: &mut Vec<Diagnostic>) -> Vec<Pool> {
        let mut pools = Vec::new();
        for (index, entry) in self.modules.0.iter().enumerate() {
            match Pool::parse(entry, catalog) {
                Ok(pool) => pools.push(pool),
                Err(error) => errors.push(Diagnostic::at_key(format!("modules[{index}]"), error)),
            }
        }
        for (pool, PoolYaml { count, from }) in self.pools.iter().enumerate() {
            let mut defs = Vec::new();
            for (index, word) in from.0.iter().enumerate() {
                match modules_named(word, catalog) {
                    Ok(named) => defs.extend(named),
                    Err(error) => errors.push(Diagnostic::at_key(format!("pools[{pool}].from[{index}]"), error)),
                }
            }
            pools.push(Pool::varied(count.0, defs));
        }
        pools
    }

    fn into_mission_file(self, roster: Roster) -> MissionFile {
        let default = Mission::of(roster);
        let mission = Mission {
            time: self.time,
            strikes: self.strikes.map_or(default.strikes, |strikes| strikes.0 as u8),
            mode: self.mode.unwrap_or(default.mode),
            widgets: self.widgets.map_or(default.widgets, |widgets| widgets.0 as u8),
            front_only: self.front_only.0,
            rule_seed: self.rule_seed.and_then(|seed| (seed.0 as u64).try_into().ok()).unwrap_or_default(),
            ..default
        };
        let (name, about) = (printable(&self.name), printable(&self.about));
        MissionFile { name, about, missions: vec![mission], seed: None, warnings: Vec::new() }
    }
}

/// Returns the module that `word` names. A role stands for the modules of the default pool that have it, and the name
/// of a pool for its regular modules.
fn modules_named(word: &str, catalog: &Catalog) -> Result<Vec<ModuleDef>, UnknownWord> {
    match (word.parse::<Role>(), catalog.find(word), word.parse::<ModulePool>()) {
        (Ok(role), ..) => Ok(default_pool(catalog).filter(|def| def.info.role == role).cloned().collect()),
        (_, Err(_), Ok(pool)) => {
            let is_regular = |def: &&ModuleDef| def.is_built_in() && def.info.role == Role::Regular;
            Ok(pool_with_user_modules(catalog, Some(pool)).filter(is_regular).cloned().collect())
        }
        (_, found, _) => Ok(vec![found?.clone()]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_missions_grow_to_101_modules() {
        let sizes: Vec<_> =
            shipped(&Catalog::built_in()).map(|(_, file)| file.series().plan().build().modules().len()).collect();
        assert_eq!(sizes, [3, 5, 5, 8, 11, 11, 11, 23, 47, 101, 5, 7, 15, 47]);
    }

    #[test]
    fn a_mission_is_read_as_players_write_it() {
        let read = |text: &str| {
            let file = MissionFile::read(text, &Catalog::built_in()).unwrap_or_else(|errors| panic!("{errors:?}"));
            (file.missions[0].plan(Seed(1)).code(), file.name)
        };
        let clean = "version: 1\nname: 'Dawn: it''s back'\nstrikes: 2\nfront_only: true\nmodules: [wires*3, button]\n\
                     pools:\n  - count: 2\n    from: [maze, knob]\n";
        for (usual, other) in [
            ("'Dawn: it''s back'", "Dawn: it's back # the second"),
            ("count: 2", "count: \"2\""),
            ("strikes: 2", "strikes:2"),
            ("true", "Yes"),
            ("[wires*3, button]", "3*Wires, The Button"),
            ("[maze, knob]", "maze, NeedyKnob"),
            (" ", "\u{a0}"),
            ("modules: ", "modules:\u{a0}"),
            ("version: ", "version:\u{a0}"),
        ] {
            assert_eq!(read(&clean.replace(usual, other)), read(clean), "{other}");
        }
    }

    #[test]
    fn a_later_version_is_refused_for_that_alone() {
        let errors = MissionFile::read("version: 2\nname: X\nbombs: [[wires]]\n", &Catalog::built_in()).err().unwrap();
        assert_eq!(errors, [Diagnostic::on_line(Some(1), "version: this release reads version 1, not '2'")]);
    }

    #[test]
    fn every_error_is_given_with_its_line() {
        let text = "version: 1\nname: wirez\ntime: soon\nstrikez: 2\nmodules: [wirez]\npools:\n  - {count: 2, from: [maize]}\nabout: maize\n";
        let catalog = Catalog::built_in();
        let expected = [
            Diagnostic::on_line(Some(3), format!("time: {}", "soon".parse::<TimeLimit>().unwrap_err())),
            Diagnostic::on_line(Some(4), UnknownWord::new("strikez", "a key here", ["strikes"])),
            Diagnostic::on_line(Some(5), UnknownWord::new("wirez", "a module", ["wires"])),
            Diagnostic::on_line(Some(7), UnknownWord::new("maize", "a module", ["maze"])),
        ];
        assert_eq!(MissionFile::read(text, &catalog).err().unwrap(), expected);
    }
}
