//! Reads and writes mission text for the Dynamic Mission Generator mod.

mod error;
mod pools;
mod read;
mod settings;
#[cfg(test)]
mod tests;
mod tokens;
mod write;

pub(super) use pools::FindProfile;
pub use read::read;
pub(super) use tokens::lines_outside_comments;
pub use write::write;
