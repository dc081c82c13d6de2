//! The user's files in a browser's store, with each path as a key.
//!
//! Writing cannot fail here. `site/play/storage.js` keeps in memory what the browser refuses, and tells the player once.

use std::{io, path::Path};

use itertools::Itertools;
use wasm_bindgen::prelude::*;

use super::{
    files::Store,
    storage::{FileLock, Storage},
};

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    fn keys() -> Vec<String>;
    fn read(key: &str) -> Option<String>;
    fn write(key: &str, text: &str);
    fn remove(key: &str);
    fn lock(key: &str) -> bool;
    fn unlock(key: &str);
}

impl Store {
    pub fn of_user() -> Self {
        Self::new(BrowserStorage, Some("zeitnot".into()))
    }
}

struct BrowserStorage;

struct TabLock(String);

impl Drop for TabLock {
    fn drop(&mut self) {
        unlock(&self.0);
    }
}

fn key(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

fn read_text(path: &Path) -> io::Result<String> {
    read(&key(path)).ok_or_else(|| io::ErrorKind::NotFound.into())
}

impl Storage for BrowserStorage {
    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let name_in_folder =
            |path: String| Some(key(Path::new(&path).strip_prefix(folder).ok()?.iter().next()?.as_ref()));
        Ok(keys().into_iter().filter_map(name_in_folder).unique().collect())
    }

    fn exists(&self, path: &Path) -> bool {
        read(&key(path)).is_some()
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let mut bytes = read_text(path)?.into_bytes();
        bytes.truncate(limit.try_into().unwrap_or(usize::MAX));
        Ok(bytes)
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        write(&key(path), text);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(to, &read_text(from)?).and_then(|()| self.remove(from))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        remove(&key(path));
        Ok(())
    }

    fn lock(&self, path: &Path) -> io::Result<Option<FileLock>> {
        Ok(lock(&key(path)).then(|| Box::new(TabLock(key(path))) as FileLock))
    }
}
