//! Modules from a user's folders. Nothing in one is executed, and only its own two files are read.

use std::{
    fmt, fs,
    path::{Path, PathBuf},
};

use super::{Catalog, Kind, custom};
use crate::{text::read_small_file, yaml::Fault};

const DATA: &str = "module.yaml";
const MANUAL: &str = "manual.md";

/// Everything that is wrong with one file.
#[derive(Debug)]
pub struct FileFaults(pub PathBuf, pub Vec<Fault>);

impl FileFaults {
    pub fn of(path: &Path, cause: impl ToString) -> Self {
        Self(path.to_owned(), vec![Fault::on_line(None, cause)])
    }

    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.1.iter().map(|fault| {
            format!(
                "{}{}: {}",
                self.0.display(),
                fault.line.map_or(String::new(), |line| format!(":{line}")),
                fault.cause
            )
        })
    }
}

/// The first fault.
impl fmt::Display for FileFaults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let more = if self.1.len() > 1 { " (zeitnot check lists the other faults)" } else { "" };
        write!(f, "{}{more}", self.lines().next().unwrap_or_default())
    }
}

fn read_inside(folder: &Path, name: &str) -> Result<String, FileFaults> {
    let path = folder.join(name);
    if path.is_symlink() {
        return Err(FileFaults::of(&path, "it is a link, and a module may not read outside its folder"));
    }
    read_small_file(&path).map_err(|error| FileFaults::of(&path, error))
}

impl Catalog {
    /// A folder named as a built-in module replaces its tables. Any other is a new module.
    pub fn read_folder(&self, folder: &Path) -> Result<Kind, FileFaults> {
        let full = folder.canonicalize().map_err(|error| FileFaults::of(folder, error))?;
        let id = (if folder.is_symlink() { folder } else { &full })
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let data = read_inside(folder, DATA)?;
        let original = self.originals().find(|kind| kind.info.id == id);
        let manual = match original {
            Some(original) if fs::symlink_metadata(folder.join(MANUAL)).is_err() => original.manual.to_string(),
            _ => read_inside(folder, MANUAL)?.chars().filter(|&sign| sign == '\n' || !sign.is_control()).collect(),
        };
        let kind = match original {
            Some(original) => original.with_tables(&data, &manual),
            // The table cannot be left out of the page by mistake.
            None if !manual.contains("{{table}}") => {
                Kind::load::<custom::Rules>(&id, &data, &(manual + "\n\n{{table}}"))
            }
            None => Kind::load::<custom::Rules>(&id, &data, &manual),
        };
        kind.map_err(|faults| FileFaults(folder.join(DATA), faults))
    }

    /// Takes in every folder under `modules`. A broken one is skipped.
    pub fn add_folders(&mut self, modules: &Path, warn: &mut impl FnMut(FileFaults)) {
        let mut folders: Vec<_> = fs::read_dir(modules)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .filter(|path| path.is_dir())
            .collect();
        folders.sort();
        for folder in folders
            .into_iter()
            .filter(|folder| !folder.file_name().unwrap_or_default().to_string_lossy().starts_with('.'))
        {
            match self.read_folder(&folder) {
                Ok(kind) => self.add(kind),
                Err(faults) => warn(faults),
            }
        }
    }
}
