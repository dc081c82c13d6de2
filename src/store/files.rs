//! Versioned JSON files, which are moved out of the way when they are damaged.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    MAX_FILE_BYTES,
    error::{LoadError, StoreError},
    storage::{FileLock, Storage},
};
use crate::text::decode_all;

const DAMAGED_FOLDER: &str = "damaged";

/// A format that is kept between runs.
pub trait Stored: Serialize + DeserializeOwned {
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

#[derive(Clone)]
pub struct Store {
    pub(super) storage: Arc<dyn Storage>,
    home: Option<PathBuf>,
}

impl Store {
    pub(super) fn new(storage: impl Storage + 'static, home: Option<PathBuf>) -> Self {
        Self { storage: Arc::new(storage), home }
    }

    pub fn folder(&self, folder: &str) -> Option<PathBuf> {
        self.home.as_ref().map(|home| home.join(folder))
    }

    pub fn path(&self, folder: &str, name: &str) -> Result<PathBuf, StoreError> {
        Ok(self.folder(folder).ok_or(StoreError::NoHome)?.join(format!("{name}.json")))
    }

    /// Returns the sorted names of the files and folders in `folder`, but for hidden ones.
    pub fn entries(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        let Some(path) = self.folder(folder) else { return Ok(Vec::new()) };
        let mut names = self.storage.list(&path).map_err(StoreError::reading(&path))?;
        names.retain(|name| !name.starts_with('.'));
        names.sort_unstable();
        Ok(names)
    }

    /// Returns the sorted names of the JSON files in `folder`, without their extension.
    pub fn names(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        let entries = self.entries(folder)?;
        let mut names: Vec<_> =
            entries.iter().filter_map(|name| Some(name.strip_suffix(".json")?.to_owned())).collect();
        names.sort_unstable();
        Ok(names)
    }

    pub fn exists(&self, folder: &str, name: &str) -> bool {
        self.path(folder, name).is_ok_and(|path| self.storage.exists(&path))
    }

    pub fn write<T: Stored>(&self, folder: &str, name: &str, content: &T) -> Result<(), StoreError> {
        let text = serde_json::to_string(&Versioned { version: T::VERSION, content }).expect("our formats are JSON");
        self.write_text(self.path(folder, name)?, &(text + "\n"))
    }

    pub(super) fn write_text(&self, path: PathBuf, text: &str) -> Result<(), StoreError> {
        if text.len() as u64 > MAX_FILE_BYTES {
            return Err(StoreError::TooLargeToWrite { path });
        }
        self.storage.write(&path, text).map_err(|cause| StoreError::Write { path, cause })
    }

    pub fn read_bytes(&self, path: &Path) -> Result<Vec<u8>, StoreError> {
        let bytes = self.storage.read(path, MAX_FILE_BYTES + 1).map_err(StoreError::reading(path))?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            Err(StoreError::TooLargeToRead { path: path.to_owned() })
        } else {
            Ok(bytes)
        }
    }

    /// Reads a file and passes its content to `open`. A damaged file is moved to a folder of its own.
    pub fn read<T: Stored, U>(
        &self,
        folder: &str,
        name: &str,
        open: impl FnOnce(T) -> Result<U, LoadError>,
    ) -> Result<U, StoreError> {
        self.read_path(&self.path(folder, name)?, open).map_err(|error| match error {
            StoreError::Damaged { path, cause } => match self.set_aside(&path, name) {
                Some(moved_to) => StoreError::SetAside { path, cause, moved_to },
                None => StoreError::Damaged { path, cause },
            },
            other => other,
        })
    }

    /// Reads a stored file from any path, and leaves it where it is even if it is damaged.
    pub fn read_path<T: Stored, U>(
        &self,
        path: &Path,
        open: impl FnOnce(T) -> Result<U, LoadError>,
    ) -> Result<U, StoreError> {
        parse(path, &self.read_bytes(path)?, open)
    }

    /// Reads some of a file's keys in one pass. Returns `None` on any error, which [`Self::read`] can then name.
    pub fn peek<T: DeserializeOwned>(&self, folder: &str, name: &str) -> Option<T> {
        serde_json::from_slice(&self.read_bytes(&self.path(folder, name).ok()?).ok()?).ok()
    }

    fn set_aside(&self, path: &Path, name: &str) -> Option<PathBuf> {
        let free_name = numbered_names(name).find(|name| !self.exists(DAMAGED_FOLDER, name))?;
        let moved_to = self.path(DAMAGED_FOLDER, &free_name).ok()?;
        self.storage.rename(path, &moved_to).ok().map(|()| moved_to)
    }

    pub fn remove(&self, folder: &str, name: &str) -> Result<(), StoreError> {
        let path = self.path(folder, name)?;
        (self.storage.remove(&path).map_err(StoreError::reading(&path)))
            .or_else(|error| if error.is_missing() { Ok(()) } else { Err(error) })
    }

    /// Locks a file. Returns `None` if another running copy holds the lock.
    pub fn lock(&self, folder: &str, name: &str) -> Result<Option<FileLock>, StoreError> {
        let path = self.path(folder, name)?.with_extension("lock");
        self.storage.lock(&path).map_err(|cause| StoreError::Write { path, cause })
    }
}

/// Yields `name`, and then `name-2`, `name-3` and so on.
pub(super) fn numbered_names(name: &str) -> impl Iterator<Item = String> {
    [name.to_owned()].into_iter().chain((2..).map(move |copy| format!("{name}-{copy}")))
}

/// Checks the version of the file at `path`, which holds `bytes`, and passes its content to `open`.
pub(super) fn parse<T: Stored, U>(
    path: &Path,
    bytes: &[u8],
    open: impl FnOnce(T) -> Result<U, LoadError>,
) -> Result<U, StoreError> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a version")]
    struct Header {
        version: u32,
    }
    let bytes = decode_all(bytes);
    let damaged = |error| LoadError::from(error).in_file(path);
    match serde_json::from_slice::<Header>(&bytes).map_err(damaged)?.version {
        0 => Err(StoreError::UnknownVersion { path: path.to_owned() }),
        version if version > T::VERSION => Err(StoreError::Newer { path: path.to_owned(), version }),
        _ => open(serde_json::from_slice(&bytes).map_err(damaged)?).map_err(|error| error.in_file(path)),
    }
}
