//! The user's folder: versioned JSON files, written atomically, and set aside when they are damaged.

mod archive;
mod error;

use std::{
    fs::{self, File},
    io::{Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
pub use error::{LoadError, StoreError};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub use archive::{Archive, Folders, SaveError, SaveSlot};

const LARGEST_FILE: u64 = 16 << 20;
const SET_ASIDE: &str = "damaged";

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

/// Keeps other running copies away from a file until it is dropped, or this process ends.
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
    /// `ZEITNOT_HOME`, or the system's place for such data. Nothing is created until something is written.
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

    /// The names of the files in `folder`, sorted.
    pub fn names(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        let Some(path) = self.folder(folder).filter(|path| path.exists()) else {
            return Ok(Vec::new());
        };
        let entries = fs::read_dir(&path).map_err(StoreError::io(&path))?.flatten();
        let names = entries.filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".json")?.to_owned()));
        let mut names: Vec<_> = names.filter(|name| !name.starts_with('.')).collect();
        names.sort_unstable();
        Ok(names)
    }

    pub fn write<T: Stored>(&self, folder: &str, name: &str, content: &T) -> Result<(), StoreError> {
        let path = self.path(folder, name)?;
        let write = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            let mut file = AtomicWriteFile::open(&path)?;
            file.write_all(&serde_json::to_vec(&Versioned { version: T::VERSION, content })?)?;
            file.write_all(b"\n")?;
            file.commit()
        };
        write().map_err(|cause| StoreError::Unwritten { path, cause })
    }

    /// A file that cannot be parsed, or that `open` refuses, is moved out of the way and kept.
    pub fn read<T: Stored, U>(
        &self,
        folder: &str,
        name: &str,
        open: impl FnOnce(T) -> Result<U, LoadError>,
    ) -> Result<U, StoreError> {
        read_file(&self.path(folder, name)?, open).map_err(|error| match error {
            StoreError::Damaged { path, cause } => match self.set_aside(&path, name) {
                Some(kept) => StoreError::SetAside { path, cause, kept },
                None => StoreError::Damaged { path, cause },
            },
            other => other,
        })
    }

    fn set_aside(&self, path: &Path, name: &str) -> Option<PathBuf> {
        let names = [name.to_owned()].into_iter().chain((2..).map(|copy| format!("{name}-{copy}")));
        let kept = names.map_while(|name| self.path(SET_ASIDE, &name).ok()).find(|kept| !kept.exists())?;
        fs::create_dir_all(kept.parent()?).and_then(|()| fs::rename(path, &kept)).ok().map(|()| kept)
    }

    pub fn remove(&self, folder: &str, name: &str) -> Result<(), StoreError> {
        let path = self.path(folder, name)?;
        fs::remove_file(&path)
            .map_err(StoreError::io(&path))
            .or_else(|error| if error.is_missing() { Ok(()) } else { Err(error) })
    }

    /// `None` if another running copy has claimed it.
    pub fn lock(&self, folder: &str, name: &str) -> Result<Option<FileLock>, StoreError> {
        let path = self.path(folder, name)?.with_extension("lock");
        // Windows may refuse to truncate a file that another process has locked.
        let open = |()| File::options().write(true).create(true).truncate(false).open(&path);
        let lock = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(open);
        let lock = lock.map_err(|cause| StoreError::Unwritten { path: path.clone(), cause })?;
        // A file system without locks is no reason to refuse.
        let is_taken = matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock));
        Ok((!is_taken).then(|| FileLock { _lock: lock, path }))
    }
}

/// Reads a file from anywhere, and leaves it where it is.
pub fn read_file<T: Stored, U>(path: &Path, open: impl FnOnce(T) -> Result<U, LoadError>) -> Result<U, StoreError> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a version")]
    struct Header {
        version: u32,
    }
    if fs::metadata(path).is_ok_and(|metadata| metadata.len() > LARGEST_FILE) {
        let cause = format!("it is larger than {} MiB", LARGEST_FILE >> 20);
        return Err(StoreError::Lacking { path: path.to_owned(), cause });
    }
    let mut bytes = Vec::new();
    let decode =
        |file: File| encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(file.take(LARGEST_FILE));
    File::open(path).and_then(|file| decode(file).read_to_end(&mut bytes)).map_err(StoreError::io(path))?;
    let damaged = |cause: String| StoreError::Damaged { path: path.to_owned(), cause };
    let Header { version } = serde_json::from_slice(&bytes).map_err(|error| damaged(error.to_string()))?;
    if version > T::VERSION {
        return Err(StoreError::Newer { path: path.to_owned(), version });
    }
    open(serde_json::from_slice(&bytes).map_err(|error| damaged(error.to_string()))?).map_err(|unopened| match unopened
    {
        LoadError::Damaged(cause) => damaged(cause),
        LoadError::Lacking(cause) => StoreError::Lacking { path: path.to_owned(), cause },
    })
}

/// A store in a folder of its own, which is removed with it.
#[cfg(test)]
pub struct TempStore(pub Store);

#[cfg(test)]
impl TempStore {
    pub fn new() -> Self {
        Self(Store(Some(std::env::temp_dir().join(format!("zeitnot-test-{}", rand::random::<u64>())))))
    }
}

#[cfg(test)]
impl Drop for TempStore {
    fn drop(&mut self) {
        if let Some(folder) = &self.0.0 {
            fs::remove_dir_all(folder).ok();
        }
    }
}
