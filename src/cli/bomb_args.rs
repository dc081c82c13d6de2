//! The arguments that choose a bomb.

use super::Failure;
use crate::{
    bomb::{Casing, TimeLimit},
    dice::Seed,
    mission::{Mission, Plan, Roster},
    modules::Catalog,
};

#[derive(clap::Args)]
pub struct BombArgs {
    /// A bomb code. Options override what it says
    code: Option<String>,
    /// The same seed and options give the same bomb [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// As in shoddy-chess,wires*3,button,keypad [default: Shoddy Chess and ten more]
    #[arg(long, value_name = "LIST")]
    modules: Option<String>,
    /// The time on the clock [default: by the modules]
    #[arg(long, value_name = "M:SS")]
    time: Option<TimeLimit>,
    /// The strike that explodes the bomb [default: 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    strikes: Option<u8>,
}

impl BombArgs {
    pub fn resolve(self, catalog: &Catalog) -> Result<(Mission, Seed), Failure> {
        let coded = self.code.map(|code| Plan::from_code(&code, catalog)).transpose().map_err(Failure::because)?;
        let seed = self.seed.map(Seed).or(coded.as_ref().map(|plan| plan.seed)).unwrap_or_else(Seed::fresh);
        let base = coded.map_or(Mission::of_size(Casing::CAPACITY), Mission::from);
        let roster = match self.modules {
            Some(list) => Roster::parse(&list, catalog).map_err(|error| Failure::at("--modules", error))?,
            None => base.roster,
        };
        Ok((Mission { roster, time: self.time.or(base.time), strikes: self.strikes.unwrap_or(base.strikes) }, seed))
    }
}
