//! Takes the place of the window in a build without the `gui` feature.

mod launch;

pub use launch::Opening;

use crate::module_api::Catalog;

#[derive(Debug, thiserror::Error)]
#[error("this build has no window")]
pub struct Obstacle;

pub fn run(_: Catalog, _: Opening) -> Result<(), Obstacle> {
    Err(Obstacle)
}
