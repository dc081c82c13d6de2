//! The place that holds the user's files: a disk, or a browser's store.

use std::{io, path::Path};

/// Keeps other running copies of Zeitnot away from a file, until it is dropped or this copy ends.
pub type FileLock = Box<dyn Send + Sync>;

pub trait Storage: Send + Sync {
    /// Returns the names of the files and folders in `folder`. A folder that does not exist is empty.
    fn list(&self, folder: &Path) -> io::Result<Vec<String>>;

    fn exists(&self, path: &Path) -> bool;

    /// Reads a file, but no more than `limit` bytes of it.
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;

    /// Creates or replaces a file, and any folder above it. The file is never left half written.
    fn write(&self, path: &Path, text: &str) -> io::Result<()>;

    /// Moves a file, and creates any folder above its new place.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Returns `None` if another running copy holds the lock. Where there are no locks, it always succeeds.
    fn lock(&self, path: &Path) -> io::Result<Option<FileLock>>;
}
