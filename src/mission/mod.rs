//! Turns what a player asks for into one particular bomb.
//!
//! A [`Mission`] may leave things to chance. With a seed it gives a [`Plan`], which leaves nothing to chance.
//! A bomb code encodes a plan, and a bomb is built from one.

mod code;
mod daily;
pub mod description;
mod file;
mod module_pool;
mod plan;
pub mod roster;
mod series;
mod spec;

pub use code::CodeError;
#[cfg(any(test, fuzzing))]
pub use code::encode_bytes;
pub use daily::{daily_mission, day_of};
pub use file::{MissionFile, shipped};
pub use module_pool::{ModulePool, default_pool, pool_with_user_modules};
pub use plan::Plan;
pub use roster::Roster;
pub use series::Series;
pub use spec::{Mission, seed_of_the_day};
