//! Versioned JSON files that are written atomically, and moved out of the way when they are damaged.

use std::{
    fs::{self, File},
    io::{Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    MAX_FILE_BYTES,
    error::{LoadError, StoreError},
};
use crate::text::decode;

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

#[derive(Debug, Clone)]
pub struct Store(Option<PathBuf>);

/// Keeps other running copies of Zeitnot away from a file, until it is dropped or this process ends.
pub struct FileLock {
    _lock: File,
    path: PathBuf,
}

impl Drop for FileLock {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}

impl Store {
    /// Opens `ZEITNOT_HOME`, or the system's folder for data. Nothing is created until something is written.
    pub fn of_user() -> Self {
        let chosen = std::env::var_os("ZEITNOT_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        Self(chosen.or_else(|| Some(directories::ProjectDirs::from("", "", "zeitnot")?.data_dir().to_owned())))
    }

    pub fn folder(&self, folder: &str) -> Option<PathBuf> {
        self.0.as_ref().map(|home| home.join(folder))
    }

    pub fn path(&self, folder: &str, name: &str) -> Result<PathBuf, StoreError> {
        Ok(self.0.as_ref().ok_or(StoreError::NoHome)?.join(folder).join(format!("{name}.json")))
    }

    /// Returns the sorted names of the JSON files in `folder`, without their extension.
    pub fn names(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        let Some(path) = self.folder(folder).filter(|path| path.exists()) else {
            return Ok(Vec::new());
        };
        let entries = fs::read_dir(&path).map_err(StoreError::reading(&path))?.flatten();
        let names = entries.filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".json")?.to_owned()));
        let mut names: Vec<_> = names.filter(|name| !name.starts_with('.')).collect();
        names.sort_unstable();
        Ok(names)
    }

    pub fn write<T: Stored>(&self, folder: &str, name: &str, content: &T) -> Result<(), StoreError> {
        let path = self.path(folder, name)?;
        let mut bytes = serde_json::to_vec(&Versioned { version: T::VERSION, content }).expect("our formats are JSON");
        bytes.push(b'\n');
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(StoreError::TooLargeToWrite { path });
        }
        let write = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            let mut file = AtomicWriteFile::open(&path)?;
            file.write_all(&bytes)?;
            file.commit()
        };
        write().map_err(|cause| StoreError::Write { path, cause })
    }

    /// Reads a file and passes its content to `open`. A damaged file is moved to a folder of its own.
    pub fn read<T: Stored, U>(
        &self,
        folder: &str,
        name: &str,
        open: impl FnOnce(T) -> Result<U, LoadError>,
    ) -> Result<U, StoreError> {
        read_file(&self.path(folder, name)?, open).map_err(|error| match error {
            StoreError::Damaged { path, cause } => match self.set_aside(&path, name) {
                Some(moved_to) => StoreError::SetAside { path, cause, moved_to },
                None => StoreError::Damaged { path, cause },
            },
            other => other,
        })
    }

    /// Reads some of a file's keys in one pass. Returns `None` on any error, which [`Self::read`] can then name.
    pub fn peek<T: DeserializeOwned>(&self, folder: &str, name: &str) -> Option<T> {
        let path = self.path(folder, name).ok()?;
        fs::metadata(&path).ok().filter(|metadata| metadata.len() <= MAX_FILE_BYTES)?;
        serde_json::from_slice(&fs::read(path).ok()?).ok()
    }

    fn set_aside(&self, path: &Path, name: &str) -> Option<PathBuf> {
        let names = [name.to_owned()].into_iter().chain((2..).map(|copy| format!("{name}-{copy}")));
        let moved_to =
            names.map_while(|name| self.path(DAMAGED_FOLDER, &name).ok()).find(|moved_to| !moved_to.exists())?;
        fs::create_dir_all(moved_to.parent()?).and_then(|()| fs::rename(path, &moved_to)).ok().map(|()| moved_to)
    }

    pub fn remove(&self, folder: &str, name: &str) -> Result<(), StoreError> {
        let path = self.path(folder, name)?;
        fs::remove_file(&path)
            .map_err(StoreError::reading(&path))
            .or_else(|error| if error.is_missing() { Ok(()) } else { Err(error) })
    }

    /// Locks a file. Returns `None` if another running copy holds the lock.
    pub fn lock(&self, folder: &str, name: &str) -> Result<Option<FileLock>, StoreError> {
        let path = self.path(folder, name)?.with_extension("lock");
        // Windows may refuse to truncate a file that another process has locked.
        let open = |()| File::options().write(true).create(true).truncate(false).open(&path);
        let lock = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(open);
        let lock = lock.map_err(|cause| StoreError::Write { path: path.clone(), cause })?;
        // On a file system without locks, the game goes ahead unlocked.
        let is_taken = matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock));
        Ok((!is_taken).then(|| FileLock { _lock: lock, path }))
    }
}

/// Reads a stored file from any path, and leaves it where it is even if it is damaged.
pub fn read_file<T: Stored, U>(path: &Path, open: impl FnOnce(T) -> Result<U, LoadError>) -> Result<U, StoreError> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a version")]
    struct Header {
        version: u32,
    }
    if fs::metadata(path).is_ok_and(|metadata| metadata.len() > MAX_FILE_BYTES) {
        return Err(StoreError::TooLargeToRead { path: path.to_owned() });
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| decode(file.take(MAX_FILE_BYTES)).read_to_end(&mut bytes))
        .map_err(StoreError::reading(path))?;

    let damaged = |error| LoadError::from(error).in_file(path);
    match serde_json::from_slice::<Header>(&bytes).map_err(damaged)?.version {
        0 => Err(StoreError::UnknownVersion { path: path.to_owned() }),
        version if version > T::VERSION => Err(StoreError::Newer { path: path.to_owned(), version }),
        _ => open(serde_json::from_slice(&bytes).map_err(damaged)?).map_err(|error| error.in_file(path)),
    }
}

/// A store in a temporary folder, which is removed when this is dropped.
#[cfg(test)]
pub struct TempStore(pub Store, #[expect(dead_code, reason = "it is kept for its Drop")] tempfile::TempDir);

#[cfg(test)]
impl TempStore {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self(Store(Some(folder.path().to_owned())), folder)
    }
}
