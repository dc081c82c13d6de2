//! The arguments that choose a bomb.

use std::path::{Path, PathBuf};

use super::CliError;
use crate::{
    bomb::{Mode, TimeLimit},
    import::{self, Document, allows},
    language::EdgeworkLine,
    mission::{CodeError, Mission, MissionFile, ModulePool, Plan, Roster, Series, seed_of_the_day, shipped},
    module_api::{Catalog, ModuleDef},
    random::{RuleSeed, Seed},
    terminal,
    text::UnknownWord,
};

const DAILY: &str = "daily";
const MAX_RUNS: u64 = 1_000_000_000;

#[derive(clap::Args)]
pub struct BombArgs {
    /// A mission's name or file (YAML or DMG), a game log, a bomb code, or daily. Options override what it says
    #[arg(value_name = "MISSION|CODE")]
    source: Option<String>,
    /// The same seed and options give the same bomb [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// As in shoddy-chess,wires*3,button,keypad [default: Shoddy Chess and ten more]
    #[arg(long, value_name = "LIST")]
    modules: Option<String>,
    /// Draw the modules from classic, community or all [default: the classic ones and the three chess modules]
    #[arg(long, conflicts_with = "modules")]
    pool: Option<ModulePool>,
    #[command(flatten)]
    rules: RuleSeedArg,
    /// Leave these modules out of every pool
    #[arg(long, value_name = "LIST")]
    without: Vec<String>,
    /// The time on the clock [default: depends on the modules]
    #[arg(long, value_name = "M:SS")]
    time: Option<TimeLimit>,
    /// The strike that explodes the bomb [default: 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    strikes: Option<u8>,
    /// normal, zen, time or steady [default: normal]
    #[arg(long)]
    mode: Option<Mode>,
    /// Limit the pools by this Mod Selector profile; may be repeated
    #[arg(long, value_name = "FILE")]
    profile: Vec<PathBuf>,
    /// As in `3B 2H // CAR *FRK // [Parallel] // AB1CD2` [default: random]
    #[arg(long, value_name = "LINE")]
    edgework: Option<String>,
    /// Which round of a log [default: the last]
    #[arg(long, value_name = "N", requires = "source")]
    round: Option<usize>,
    /// Refuse a file that asks for what Zeitnot lacks, instead of warning
    #[arg(long)]
    strict: bool,
}

#[derive(clap::Args, Default)]
pub struct RuleSeedArg {
    /// Use the tables that the community's manual site gives for this seed [default: 1, the ordinary ones]
    #[arg(long, value_name = "N")]
    rule_seed: Option<RuleSeed>,
}

impl RuleSeedArg {
    pub fn applied_to(&self, catalog: &Catalog) -> Catalog {
        catalog.with_rule_seed(self.rule_seed.unwrap_or_default())
    }
}

/// What the `MISSION|CODE` argument specifies. The daily bomb has only a seed, and most files have only missions.
#[derive(Default)]
struct Source {
    missions: Vec<Mission>,
    seed: Option<Seed>,
}

impl BombArgs {
    pub fn resolve(self, catalog: &Catalog) -> Result<Series, CliError> {
        let left_out = catalog.find_all(&self.without.join(",")).map_err(|error| CliError::at("--without", error))?;
        let profile = |path: &PathBuf| {
            import::open(path, catalog, &[])?.into_profile().map_err(|cause| CliError::at(path.display(), cause))
        };
        let profiles = self.profile.iter().map(profile).collect::<Result<Vec<_>, _>>()?;
        let is_allowed =
            |def: &ModuleDef| left_out.iter().all(|other| other.info.id != def.info.id) && allows(&profiles, &def.info);
        let empty_pool_error = |error| CliError::at(if profiles.is_empty() { "--without" } else { "--profile" }, error);
        let listed = self.modules.as_ref().map(|list| Roster::parse(list, catalog)).transpose();
        let listed = listed.map_err(|error| CliError::at("--modules", error))?;
        let line = self.edgework.as_deref().map(EdgeworkLine::read).transpose();
        let line = line.map_err(|error| CliError::at("--edgework", error))?;
        line.iter().filter_map(EdgeworkLine::warning).for_each(terminal::warn);
        let edgework = line.map(|line| line.edgework);

        let source = self.source.as_ref().map(|source| self.resolve_source(source, catalog));
        let Source { mut missions, seed } = source.transpose()?.unwrap_or_default();
        let random_roster = |size, needy| {
            Roster::usual(catalog, self.pool, size, needy, |def| def.is_built_in() && is_allowed(def))
                .map_err(empty_pool_error)
        };
        if missions.is_empty() {
            missions.push(Mission::of(listed.clone().map_or_else(|| random_roster(Mission::DEFAULT_SIZE, 0), Ok)?));
        }
        for mission in &mut missions {
            if self.pool.is_some() {
                mission.roster = random_roster(mission.roster.len(), mission.roster.needy_len())?;
            }
            mission.roster = listed.as_ref().unwrap_or(&mission.roster).keep(is_allowed).map_err(empty_pool_error)?;
            mission.rule_seed = self.rules.rule_seed.unwrap_or(mission.rule_seed);
            mission.time = self.time.or(mission.time);
            mission.strikes = self.strikes.unwrap_or(mission.strikes);
            mission.mode = self.mode.unwrap_or(mission.mode);
            mission.edgework = edgework.clone().or(mission.edgework.take());
        }
        Ok(Series::new(missions, self.seed.map(Seed).or(seed).unwrap_or_else(Seed::fresh)))
    }

    fn resolve_source(&self, source: &str, catalog: &Catalog) -> Result<Source, CliError> {
        let (name, path) = (source.trim().to_lowercase().replace([' ', '_'], "-"), Path::new(source));
        if name == DAILY {
            Ok(Source { missions: Vec::new(), seed: Some(seed_of_the_day()) })
        } else if let Some((_, file)) = shipped(catalog).find(|(id, _)| *id == name) {
            Ok(Source { missions: file.missions, seed: None })
        } else if path.exists() || (looks_like_path(source) && Plan::from_code(source, catalog).is_err()) {
            let file = self.read_file(path, catalog)?;
            if self.strict && !file.warnings.is_empty() {
                return Err(CliError::at(source, format!("refused by --strict, as {}", file.warnings.join("; and "))));
            }
            file.warnings.iter().for_each(terminal::warn);
            Ok(Source { missions: file.missions, seed: file.seed })
        } else {
            let plan = Plan::from_code(source, catalog).map_err(|error| match error {
                CodeError::NotACode(_) => CliError::because(UnknownWord::new(
                    source,
                    "a mission, a file or a bomb code",
                    shipped(catalog).map(|(id, _)| id).chain([DAILY]),
                )),
                other => CliError::because(other),
            })?;
            Ok(Source { seed: Some(plan.seed), missions: vec![plan.into()] })
        }
    }

    fn read_file(&self, path: &Path, catalog: &Catalog) -> Result<MissionFile, CliError> {
        let file_error = |cause: &dyn std::fmt::Display| CliError::at(path.display(), cause);
        match import::open(path, catalog, &self.profile)? {
            Document::Mission(file) => Ok(file),
            Document::Log(rounds) => {
                let round = rounds
                    .take(self.round.unwrap_or(usize::MAX).max(1))
                    .last()
                    .expect("a round or an error")
                    .map_err(|error| file_error(&error))?;
                if self.round.is_some_and(|wanted| wanted != round.number) {
                    return Err(CliError::at(
                        "--round",
                        format!("the log has no such round; the nearest is {}", round.number),
                    ));
                }
                round.as_mission(catalog).map_err(|cause| file_error(&format!("round {}: {cause}", round.number)))
            }
            Document::Backup(_) => Err(file_error(&"this is a backup, not a mission; give it to zeitnot restore")),
            Document::Profile(_) | Document::ActiveProfiles(_) => {
                Err(file_error(&"this is a profile, not a mission; give it with --profile"))
            }
        }
    }
}

/// A full stop at the end is that of a sentence, as after a pasted code.
fn looks_like_path(source: &str) -> bool {
    source.trim().trim_end_matches('.').contains(['.', '/', '\\'])
}

/// The arguments of the commands that deal many bombs.
#[derive(clap::Args)]
pub struct RunArgs {
    #[command(flatten)]
    pub bomb: BombArgs,
    /// How many times through the mission, with seeds counting up
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(..=MAX_RUNS))]
    pub count: u64,
}
