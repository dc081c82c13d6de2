//! Missions as YAML, and those that ship with the game. `docs/bombs.md` gives the keys.

use std::num::NonZeroU8;

use serde::Deserialize;

use super::{Mission, Roster, Series, default_pool, roster::Pool};
use crate::{
    bomb::{Edgework, Mode, Role, TimeLimit},
    module_api::{Catalog, ModuleDef},
    random::Seed,
    text::{Diagnostic, as_text, printable, yaml},
};

macro_rules! missions {
    ($($id:literal),+ $(,)?) => { [$(($id, include_str!(concat!("../../assets/missions/", $id, ".yaml")))),+] };
}

/// From the easiest.
const SHIPPED: [(&str, &str); 10] = missions![
    "first-bomb",
    "classics",
    "meet-the-boss",
    "needy",
    "full-case",
    "the-swap",
    "one-mistake",
    "double-decker",
    "regicide",
    "centurion"
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a mission, with version, name and modules or pools")]
struct Keys {
    #[serde(rename = "version")]
    _version: yaml::Version<1>,
    name: String,
    #[serde(default)]
    about: String,
    time: Option<Time>,
    strikes: Option<NonZeroU8>,
    widgets: Option<u8>,
    mode: Option<Mode>,
    #[serde(default)]
    front_only: bool,
    #[serde(default)]
    modules: Vec<String>,
    #[serde(default)]
    pools: Vec<PoolKeys>,
}

#[derive(Deserialize)]
struct Time(#[serde(with = "as_text")] TimeLimit);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PoolKeys {
    count: std::num::NonZeroU16,
    from: Vec<String>,
}

#[derive(Clone)]
pub struct MissionFile {
    pub name: String,
    pub about: String,
    /// One for each bomb, and never none.
    pub missions: Vec<Mission>,
    pub seed: Option<Seed>,
    /// Where the bombs will differ from what the file asks for.
    pub warnings: Vec<String>,
}

/// Each with the word that names it on the command line.
pub fn shipped(catalog: &Catalog) -> impl Iterator<Item = (&'static str, MissionFile)> {
    SHIPPED
        .into_iter()
        .map(|(id, text)| (id, MissionFile::read(text, catalog).unwrap_or_else(|faults| panic!("{id}: {faults:?}"))))
}

impl MissionFile {
    pub fn series(&self) -> Series {
        Series::new(self.missions.clone(), self.seed.unwrap_or_else(Seed::fresh))
    }

    pub fn read(text: &str, catalog: &Catalog) -> Result<Self, Vec<Diagnostic>> {
        let (keys, mut faults) = yaml::parse::<Keys>(text);
        let Some(keys) = keys else { return Err(faults) };
        let was_read_whole = faults.is_empty();
        let mut fault = |clue: &str, cause: String| faults.push(Diagnostic::at(clue, cause).located(text));

        if was_read_whole && keys.name.trim().is_empty() {
            fault("name:", "the mission needs a name".to_owned());
        }
        if keys.widgets > Some(Edgework::MAX_WIDGETS) {
            fault("widgets:", format!("a bomb has at most {} widgets", Edgework::MAX_WIDGETS));
        }
        let mut pools = Vec::new();
        for entry in &keys.modules {
            pools.extend(Pool::parse(entry, catalog).map_err(|error| fault(entry, error.to_string())));
        }
        for PoolKeys { count, from } in &keys.pools {
            let defs =
                from.iter().filter_map(|word| kinds_named(word, catalog).map_err(|cause| fault(word, cause)).ok());
            pools.push(Pool::varied(count.get().into(), defs.flatten().collect()));
        }
        let roster = Roster::new(pools).map_err(|error| {
            Diagnostic::at(if keys.pools.is_empty() { "modules:" } else { "pools:" }, error).located(text)
        });
        match roster {
            Ok(roster) if faults.is_empty() => {
                let usual = Mission::of(roster);
                let mission = Mission {
                    time: keys.time.map(|time| time.0),
                    strikes: keys.strikes.map_or(usual.strikes, NonZeroU8::get),
                    mode: keys.mode.unwrap_or(usual.mode),
                    widgets: keys.widgets.unwrap_or(usual.widgets),
                    front_only: keys.front_only,
                    ..usual
                };
                Ok(Self {
                    name: printable(&keys.name),
                    about: printable(&keys.about),
                    missions: vec![mission],
                    seed: None,
                    warnings: Vec::new(),
                })
            }
            Err(fault) if was_read_whole && faults.is_empty() => Err(vec![fault]),
            _ => Err(faults),
        }
    }
}

/// A module, or every built-in one of a role.
fn kinds_named(word: &str, catalog: &Catalog) -> Result<Vec<ModuleDef>, String> {
    match word.parse::<Role>() {
        Ok(role) => Ok(default_pool(catalog).filter(|def| def.info.role == role).cloned().collect()),
        Err(_) => catalog.find(word).map(|def| vec![def.clone()]).map_err(|error| error.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_missions_grow_to_101_modules() {
        let sizes: Vec<_> =
            shipped(&Catalog::built_in()).map(|(_, file)| file.series().plan().build().modules().len()).collect();
        assert_eq!(sizes, [3, 5, 5, 8, 11, 11, 11, 23, 47, 101]);
    }

    #[test]
    fn a_later_version_is_refused_for_that_alone() {
        let faults = MissionFile::read("version: 2\nname: X\nbombs: [[wires]]\n", &Catalog::built_in()).err().unwrap();
        assert_eq!(faults, [Diagnostic::on_line(Some(1), "version: this release reads version 1, not '2'")]);
    }

    #[test]
    fn every_fault_is_given_with_its_line() {
        let text =
            "version: 1\nname: X\ntime: soon\nstrikez: 2\nmodules: [wirez]\npools:\n  - {count: 2, from: [maize]}\n";
        let faults = MissionFile::read(text, &Catalog::built_in()).err().unwrap();
        let expected = [
            (3, "'soon' is not a time"),
            (4, "did you mean strikes?"),
            (5, "did you mean wires?"),
            (7, "did you mean maze?"),
        ];
        assert_eq!(faults.len(), expected.len(), "{faults:?}");
        for (fault, (line, words)) in faults.iter().zip(expected) {
            assert!(fault.line == Some(line) && fault.cause.contains(words), "{fault:?}");
        }
    }
}
