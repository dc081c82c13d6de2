//! Why a file could not be read or written, and what became of it.

use std::{
    io,
    path::{Path, PathBuf},
};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("there is no home folder to keep games in; set ZEITNOT_HOME")]
    NoHome,
    #[error("{}: {cause}", .path.display())]
    Io { path: PathBuf, cause: io::Error },
    #[error("{}: {cause}. Make room, or set ZEITNOT_HOME to a folder that can be written to", .path.display())]
    Unwritten { path: PathBuf, cause: io::Error },
    #[error("{} is from a newer Zeitnot (format {version}), and was left alone", .path.display())]
    Newer { path: PathBuf, version: u32 },
    #[error("{} was left alone: {cause}", .path.display())]
    Lacking { path: PathBuf, cause: String },
    #[error("{} is damaged: {cause}", .path.display())]
    Damaged { path: PathBuf, cause: String },
    #[error("{} is damaged ({cause}); it was moved to {}", .path.display(), .kept.display())]
    SetAside { path: PathBuf, cause: String, kept: PathBuf },
}

/// Why the content of a file is of no use.
#[derive(Debug)]
pub enum LoadError {
    Damaged(String),
    /// It is sound, but needs something that this copy of Zeitnot lacks.
    Lacking(String),
}

impl From<String> for LoadError {
    fn from(cause: String) -> Self {
        Self::Damaged(cause)
    }
}

impl StoreError {
    pub(super) fn io(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self::Io { path: path.to_owned(), cause }
    }

    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Io { cause, .. } if cause.kind() == io::ErrorKind::NotFound)
    }
}
