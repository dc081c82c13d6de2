//! The place in which games and settings are kept between runs: the user's folder, or a browser's store.

mod archive;
mod backup;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod error;
mod files;
mod storage;

pub use archive::{Archive, SaveSlot};
pub use backup::{Backup, BackupTooLarge, MAX_BACKUP_BYTES};
#[cfg(test)]
pub use disk::TempStore;
pub use error::{LoadError, SaveError, StoreError};
pub use files::{Store, Stored};

const MAX_FILE_BYTES: u64 = 16 << 20;
