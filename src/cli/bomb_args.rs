//! The arguments that choose a bomb.

use std::path::Path;

use super::{Failure, check::read_mission};
use crate::{
    bomb::{Mode, TimeLimit},
    dice::Seed,
    mission::{BadCode, Mission, Plan, Roster, Series, seed_of_the_day, shipped},
    modules::{Catalog, Kind},
    text::{UnknownWord, words},
};

const DAILY: &str = "daily";

#[derive(clap::Args)]
pub struct BombArgs {
    /// A mission's name or file, a bomb code, or daily. Options override what it says
    #[arg(value_name = "MISSION|CODE")]
    source: Option<String>,
    /// The same seed and options give the same bomb [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// As in shoddy-chess,wires*3,button,keypad [default: Shoddy Chess and ten more]
    #[arg(long, value_name = "LIST")]
    modules: Option<String>,
    /// Leave these modules out of every pool
    #[arg(long, value_name = "LIST")]
    without: Vec<String>,
    /// The time on the clock [default: by the modules]
    #[arg(long, value_name = "M:SS")]
    time: Option<TimeLimit>,
    /// The strike that explodes the bomb [default: 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    strikes: Option<u8>,
    /// normal, zen, time or steady [default: normal]
    #[arg(long)]
    mode: Option<Mode>,
}

impl BombArgs {
    pub fn resolve(self, catalog: &Catalog) -> Result<Series, Failure> {
        let left_out = self
            .without
            .iter()
            .flat_map(|list| words(list))
            .map(|word| catalog.find(word))
            .collect::<Result<Vec<_>, _>>();
        let left_out = left_out.map_err(|error| Failure::at("--without", error))?;
        let is_allowed = |kind: &Kind| left_out.iter().all(|other| other.info.id != kind.info.id);

        let (base, seed) = self.source.map_or(Ok((None, None)), |source| look_up(&source, catalog))?;
        let roster = match (self.modules, &base) {
            (Some(list), _) => {
                Roster::parse(&list, catalog).map_err(|error| Failure::at("--modules", error))?.keep(is_allowed)
            }
            (None, Some(mission)) => mission.roster.keep(is_allowed),
            (None, None) => {
                Roster::usual(catalog, Mission::USUAL_SIZE, 0, |kind| kind.is_built_in() && is_allowed(kind))
            }
        };
        let roster = roster.map_err(|error| Failure::at("--without", error))?;
        let base = base.unwrap_or_else(|| Mission::of(roster.clone()));
        let (time, strikes, mode) =
            (self.time.or(base.time), self.strikes.unwrap_or(base.strikes), self.mode.unwrap_or(base.mode));
        Ok(Series::of(
            Mission { roster, time, strikes, mode, ..base },
            self.seed.map(Seed).or(seed).unwrap_or_else(Seed::fresh),
        ))
    }
}

/// Whatever `source` settles of the mission and the seed.
fn look_up(source: &str, catalog: &Catalog) -> Result<(Option<Mission>, Option<Seed>), Failure> {
    let (name, path) = (source.trim().to_lowercase(), Path::new(source));
    if name == DAILY {
        Ok((None, Some(seed_of_the_day())))
    } else if let Some((_, file)) = shipped(catalog).find(|(id, _)| *id == name) {
        Ok((Some(file.mission), None))
    } else if path.exists() || source.contains(['.', '/', '\\']) {
        Ok((Some(read_mission(path, catalog).map_err(Failure::because)?.mission), None))
    } else {
        let plan = Plan::from_code(source, catalog).map_err(|error| match error {
            BadCode::NotACode(_) => Failure::because(UnknownWord::new(
                source,
                "a mission, a file or a bomb code",
                shipped(catalog).map(|(id, _)| id).chain([DAILY]),
            )),
            other => Failure::because(other),
        })?;
        let seed = plan.seed;
        Ok((Some(plan.into()), Some(seed)))
    }
}
