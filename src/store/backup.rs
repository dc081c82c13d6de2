//! Everything that a player has stored, as one file that moves between a desktop and a browser.

use std::{
    collections::BTreeMap,
    fmt,
    io::Read,
    path::{Component, Path},
};

use serde::{Deserialize, Serialize};

use super::{
    error::{LoadError, StoreError},
    files::{Store, Stored, numbered_names, parse},
};
use crate::text::{count, decode, list, quote, to_text};

pub const MAX_BACKUP_BYTES: u64 = 256 << 20;
const MARK: &str = "zeitnot-backup";
const SETTINGS: &str = "settings.json";
const REPLACED_SETTINGS: &str = "settings-before-restore.json";

/// The text of each file, by its path in the store. `docs/formats.md` gives the layout.
#[derive(Clone, Serialize, Deserialize)]
pub struct Backup {
    files: BTreeMap<String, String>,
}

impl Stored for Backup {
    const VERSION: u32 = 1;
}

/// What a file of the store holds.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    Settings,
    Game,
    ChessMatch,
    Mission,
    ModuleFile,
}

/// The folders whose files go into a backup. Each module has a folder of its own inside the last.
const FOLDERS: [(&str, Content); 6] = [
    ("history", Content::Game),
    ("unfinished", Content::Game),
    ("chess", Content::ChessMatch),
    ("chess-unfinished", Content::ChessMatch),
    ("missions", Content::Mission),
    ("modules", Content::ModuleFile),
];
const MODULE_FILES: [&str; 2] = ["module.yaml", "manual.md"];

impl Content {
    /// Returns `None` for a path that Zeitnot does not read, and so for any that leaves the store.
    fn at(path: &str) -> Option<Self> {
        let is_plain = |name: &str| {
            !name.starts_with('.')
                && !name.contains(|c: char| c == '\\' || c.is_control())
                && matches!(Path::new(name).components().next(), Some(Component::Normal(_)))
        };
        let names: Vec<_> = path.split('/').collect();
        let in_folder = FOLDERS.into_iter().find(|&(folder, _)| folder == names[0]).map(|(_, content)| content);
        let content = match (in_folder, &names[1..]) {
            (None, []) if path == SETTINGS => Some(Self::Settings),
            (Some(Self::Game | Self::ChessMatch), [file]) if file.ends_with(".json") => in_folder,
            (Some(Self::Mission), [_]) => in_folder,
            (Some(Self::ModuleFile), [_, file]) if MODULE_FILES.contains(file) => in_folder,
            _ => None,
        };
        content.filter(|_| names.into_iter().all(is_plain))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("it holds {}, which is no file of Zeitnot's", quote(.0))]
struct ForeignPath(String);

#[derive(Debug, thiserror::Error)]
#[error("a backup holds at most {} MiB", MAX_BACKUP_BYTES >> 20)]
pub struct BackupTooLarge;

/// What became of the files of a backup.
#[derive(Debug, Default, PartialEq)]
pub struct Restored {
    added: usize,
    /// How many were in the store already, with the same content.
    present: usize,
    /// The modules that were left out, because the store has others of the same name.
    skipped_modules: Vec<String>,
    has_new_modules: bool,
}

impl Backup {
    /// Collects the files of `store`. One that cannot be read is left out with a warning.
    pub fn of(store: &Store, warn: &mut impl FnMut(StoreError)) -> Self {
        let mut paths = vec![SETTINGS.to_owned()];
        for (folder, content) in FOLDERS {
            for name in store.entries(folder).map_err(&mut *warn).unwrap_or_default() {
                match content {
                    Content::ModuleFile => paths.extend(MODULE_FILES.map(|file| format!("{folder}/{name}/{file}"))),
                    _ => paths.push(format!("{folder}/{name}")),
                }
            }
        }
        let with_text = |path: String| {
            let text = read(store, &path).map_err(&mut *warn).ok()??;
            Some((path, text))
        };
        Self { files: paths.into_iter().filter(|path| Content::at(path).is_some()).filter_map(with_text).collect() }
    }

    /// Returns whether the file that `start` reads from is meant as a backup. Only its first lines are read.
    pub fn is_in(start: impl Read) -> bool {
        let mut head = Vec::new();
        decode(start).take(200).read_to_end(&mut head).ok();
        let head = String::from_utf8_lossy(&head);
        head.trim_start().starts_with('{') && head.contains(&format!("\"{MARK}\""))
    }

    /// Reads the backup at `path`, which holds `bytes`.
    pub fn parse(path: &Path, bytes: &[u8]) -> Result<Self, StoreError> {
        parse(path, bytes, |backup: Self| match backup.files.keys().find(|path| Content::at(path).is_none()) {
            Some(path) => Err(LoadError::from(ForeignPath(path.clone()))),
            None => Ok(backup),
        })
    }

    pub fn to_text(&self) -> Result<String, BackupTooLarge> {
        let file = serde_json::json!({"app": MARK, "files": self.files, "version": Self::VERSION});
        Some(format!("{file:#}\n")).filter(|text| text.len() as u64 <= MAX_BACKUP_BYTES).ok_or(BackupTooLarge)
    }

    /// Adds the files to `store`, and deletes nothing there. Restoring the same backup again adds nothing.
    pub fn restore(&self, store: &Store) -> Result<Restored, StoreError> {
        let mut restored = Restored { skipped_modules: self.conflicting_modules(store)?, ..Restored::default() };
        let full_path = |path: &str| store.folder(path).ok_or(StoreError::NoHome);
        for (path, text) in &self.files {
            let module = module_of(path);
            if module.is_some_and(|module| restored.skipped_modules.iter().any(|skipped| skipped == module)) {
                continue;
            }
            let Some(target) = free_path(store, path, text)? else {
                restored.present += 1;
                continue;
            };
            if let Some(replaced) = read(store, &target)? {
                store.write_text(full_path(REPLACED_SETTINGS)?, &replaced)?;
            }
            store.write_text(full_path(&target)?, text)?;
            restored.added += 1;
            restored.has_new_modules |= module.is_some();
        }
        Ok(restored)
    }

    /// A module cannot be kept under a second name, because saved games know it by its name.
    fn conflicting_modules(&self, store: &Store) -> Result<Vec<String>, StoreError> {
        let mut modules = Vec::new();
        for (path, text) in &self.files {
            if let Some(module) = module_of(path)
                && read(store, path)?.is_some_and(|stored| stored != *text)
            {
                modules.push(module.to_owned());
            }
        }
        modules.dedup();
        Ok(modules)
    }
}

fn module_of(path: &str) -> Option<&str> {
    path.split('/').nth(1).filter(|_| Content::at(path) == Some(Content::ModuleFile))
}

/// Returns the text of a file of the store, or `None` if there is no such file.
fn read(store: &Store, path: &str) -> Result<Option<String>, StoreError> {
    let Some(path) = store.folder(path).filter(|path| store.storage.exists(path)) else { return Ok(None) };
    Ok(Some(to_text(&store.read_bytes(&path)?)))
}

/// Returns where `text` is to be written, or `None` if the store has it already. Only the settings replace a file.
fn free_path(store: &Store, path: &str, text: &str) -> Result<Option<String>, StoreError> {
    let (stem, extension) = path.split_at(path.rfind('.').unwrap_or(path.len()));
    for candidate in numbered_names(stem).map(|stem| stem + extension) {
        match read(store, &candidate)? {
            Some(stored) if stored == text => break,
            Some(_) if Content::at(path) != Some(Content::Settings) => {}
            _ => return Ok(Some(candidate)),
        }
    }
    Ok(None)
}

/// Lists what the backup holds, as in `12 games, 1 mission and the settings`.
impl fmt::Display for Backup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let paths = |content| self.files.keys().filter(move |path| Content::at(path) == Some(content));
        let counts = [
            (paths(Content::Game).count(), "game"),
            (paths(Content::ChessMatch).count(), "chess game"),
            (paths(Content::Mission).count(), "mission"),
            (paths(Content::ModuleFile).filter(|path| path.ends_with(MODULE_FILES[0])).count(), "module"),
        ];
        let parts = counts.into_iter().filter(|&(number, _)| number > 0).map(|(number, noun)| count(number, noun));
        let parts: Vec<_> = parts.chain(paths(Content::Settings).map(|_| "the settings".to_owned())).collect();
        if parts.is_empty() { f.write_str("nothing") } else { f.write_str(&list(parts, "and")) }
    }
}

impl fmt::Display for Restored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Added {}.", count(self.added, "file"))?;
        if self.present > 0 {
            write!(f, " Skipped {} that you already had.", count(self.present, "file"))?;
        }
        for module in &self.skipped_modules {
            write!(f, " The module {} was left out, because you have another of that name.", quote(module))?;
        }
        if self.has_new_modules {
            f.write_str(" New modules are loaded when Zeitnot next starts.")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::TempStore;

    fn store_with(files: &[(&str, &str)]) -> TempStore {
        let store = TempStore::new();
        files.iter().for_each(|(path, text)| store.0.write_text(store.0.folder(path).unwrap(), text).unwrap());
        store
    }

    fn backup_of(store: &TempStore) -> Backup {
        let text = Backup::of(&store.0, &mut crate::testing::fail).to_text().unwrap();
        assert!(Backup::is_in(text.as_bytes()));
        Backup::parse(Path::new("backup.json"), text.as_bytes()).unwrap()
    }

    #[test]
    fn every_kind_of_file_arrives_and_nothing_else_does() {
        let wanted = [
            ("chess-unfinished/b.json", "2"),
            ("chess/a.json", "1"),
            ("history/c.json", "3"),
            ("missions/é night.txt", "5:00 Wires"),
            ("modules/lock/manual.md", "page"),
            ("modules/lock/module.yaml", "rules"),
            ("settings.json", "{}"),
            ("unfinished/d.json", "4"),
        ];
        let others = [("damaged/e.json", ""), ("unfinished/d.lock", ""), ("history/.tmp.json", ""), ("diary.txt", "")];
        let (from, to) = (store_with(&[&wanted[..], &others].concat()), TempStore::new());
        let backup = backup_of(&from);
        assert_eq!(backup.to_string(), "2 games, 2 chess games, 1 mission, 1 module and the settings");
        assert_eq!(backup.restore(&to.0).unwrap().added, wanted.len());
        assert!(backup_of(&to).files.iter().map(|(path, text)| (&path[..], &text[..])).eq(wanted));
    }

    #[test]
    fn restoring_loses_nothing_and_a_second_time_adds_nothing() {
        let files = |text| ["unfinished/a.json", "settings.json", "modules/lock/module.yaml"].map(|path| (path, text));
        let (backup, to) = (backup_of(&store_with(&files("new"))), store_with(&files("old")));
        let skipped_modules = vec!["lock".to_owned()];
        assert_eq!(backup.restore(&to.0).unwrap(), Restored { added: 2, skipped_modules, ..Restored::default() });
        for (path, text) in [
            ("unfinished/a.json", "old"),
            ("unfinished/a-2.json", "new"),
            (SETTINGS, "new"),
            (REPLACED_SETTINGS, "old"),
            ("modules/lock/module.yaml", "old"),
        ] {
            assert_eq!(read(&to.0, path).unwrap().unwrap(), text, "{path}");
        }
        assert!(matches!(backup.restore(&to.0).unwrap(), Restored { added: 0, present: 2, .. }));
    }

    #[test]
    fn a_path_that_leaves_the_store_is_refused() {
        for path in
            ["../a.json", "/history/a.json", "history/../../a.json", "missions/..", "missions/a\\b", "missions/", ""]
        {
            let text = serde_json::json!({"app": MARK, "version": 1, "files": {path: ""}}).to_string();
            let error = Backup::parse(Path::new("b.json"), text.as_bytes()).err().unwrap();
            assert!(error.to_string().contains("no file of Zeitnot's"), "{path}: {error}");
        }
    }
}
