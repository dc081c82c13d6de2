//! Takes the place of the window in a build without the `gui` feature.

mod launch;

pub use launch::Launch;

use crate::module_api::Catalog;

#[derive(Debug, thiserror::Error)]
#[error("this build has no window")]
pub struct WindowError;

pub fn run(_: Catalog, _: Launch) -> Result<(), WindowError> {
    Err(WindowError)
}
