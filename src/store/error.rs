//! Why a file could not be read or written, and what became of it.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::MAX_FILE_BYTES;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("there is no home folder to keep games in; set ZEITNOT_HOME")]
    NoHome,
    #[error("{}: {cause}", .path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("{}: {cause}. Make room, or set ZEITNOT_HOME to a folder that can be written to", .path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("{} was left alone: it is larger than {} MiB", .path.display(), MAX_FILE_BYTES >> 20)]
    TooLargeToRead { path: PathBuf },
    #[error("{} would be larger than {} MiB", .path.display(), MAX_FILE_BYTES >> 20)]
    TooLargeToWrite { path: PathBuf },
    #[error("{} is from a newer Zeitnot (format {version}), and was left alone", .path.display())]
    Newer { path: PathBuf, version: u32 },
    #[error("{} has the unknown format version 0, and was left alone", .path.display())]
    UnknownVersion { path: PathBuf },
    #[error("{} was left alone: {cause}", .path.display())]
    Unsupported { path: PathBuf, cause: Cause },
    #[error("{} is damaged: {cause}", .path.display())]
    Damaged { path: PathBuf, cause: Cause },
    #[error("{} is damaged ({cause}); it was moved to {}", .path.display(), .moved_to.display())]
    SetAside { path: PathBuf, cause: Cause, moved_to: PathBuf },
}

/// An error of one of the layers above, which know what the files mean.
type Cause = Box<dyn std::error::Error + Send + Sync>;

/// Why the content of a file cannot be used.
#[derive(Debug)]
pub enum LoadError {
    Damaged(Cause),
    /// The content is valid, but needs something that this copy of Zeitnot lacks.
    Unsupported(Cause),
}

impl<E: std::error::Error + Send + Sync + 'static> From<E> for LoadError {
    fn from(cause: E) -> Self {
        Self::Damaged(Box::new(cause))
    }
}

impl LoadError {
    pub(super) fn in_file(self, path: &Path) -> StoreError {
        let path = path.to_owned();
        match self {
            Self::Damaged(cause) => StoreError::Damaged { path, cause },
            Self::Unsupported(cause) => StoreError::Unsupported { path, cause },
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the game was not saved: {0}")]
pub struct SaveError(#[from] pub StoreError);

impl StoreError {
    pub(super) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self::Read { path: path.to_owned(), cause }
    }

    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Read { cause, .. } if cause.kind() == io::ErrorKind::NotFound)
    }
}
