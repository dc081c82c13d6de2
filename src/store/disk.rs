//! The user's files in a folder on disk.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

use super::{
    files::Store,
    storage::{FileLock, Storage},
};

impl Store {
    /// Opens `ZEITNOT_HOME`, or the system's folder for data. Nothing is created until something is written.
    pub fn of_user() -> Self {
        let chosen = std::env::var_os("ZEITNOT_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let home = chosen.or_else(|| Some(directories::ProjectDirs::from("", "", "zeitnot")?.data_dir().to_owned()));
        Self::new(Disk, home)
    }
}

struct Disk;

struct LockFile {
    _file: File,
    path: PathBuf,
}

impl Drop for LockFile {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}

fn create_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

impl Storage for Disk {
    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        if !folder.exists() {
            return Ok(Vec::new());
        }
        Ok(fs::read_dir(folder)?.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect())
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let file = File::open(path)?;
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit) as usize);
        file.take(limit).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        create_parent(path)?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        create_parent(to).and_then(|()| fs::rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn lock(&self, path: &Path) -> io::Result<Option<FileLock>> {
        create_parent(path)?;
        // Windows may refuse to truncate a file that another process has locked.
        let file = File::options().write(true).create(true).truncate(false).open(path)?;
        let is_taken = matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock));
        Ok((!is_taken).then(|| Box::new(LockFile { _file: file, path: path.to_owned() }) as FileLock))
    }
}

/// A store in a temporary folder, which is removed when this is dropped.
#[cfg(test)]
pub struct TempStore(pub Store, #[expect(dead_code, reason = "it is kept for its Drop")] tempfile::TempDir);

#[cfg(test)]
impl TempStore {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self(Store::new(Disk, Some(folder.path().to_owned())), folder)
    }
}
