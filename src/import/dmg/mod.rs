//! Reads and writes mission text for the Dynamic Mission Generator mod.

mod error;
mod pools;
mod read;
mod settings;
#[cfg(test)]
mod tests;
mod tokens;
mod write;

pub use read::read;
pub use write::write;
