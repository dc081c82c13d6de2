//! The user's folder, in which games and settings are kept between runs.

mod archive;
mod error;
mod files;

pub use archive::{Archive, SaveSlot};
pub use error::{LoadError, SaveError, StoreError};
#[cfg(test)]
pub use files::TempStore;
pub use files::{Store, Stored, read_file};

const MAX_FILE_BYTES: u64 = 16 << 20;
