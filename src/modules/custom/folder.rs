//! Loads modules from a user's folders. Nothing in a folder is executed, and only its own two files are read.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::rules::Rules;
use crate::{
    module_api::{Catalog, ModuleDef},
    text::{Diagnostic, FileDiagnostics, read_text, without_fences},
};

pub const DATA_FILE: &str = "module.yaml";
pub const MANUAL_FILE: &str = "manual.md";
const LAST_CODE_OF_FIRST_RELEASE: u16 = 17;
const MAX_FILE_BYTES: u64 = 64 << 10;

fn read_file(folder: &Path, name: &str) -> Result<String, FileDiagnostics> {
    let path = folder.join(name);
    if path.is_symlink() {
        return Err(FileDiagnostics::of(&path, "it is a link, and a module may not read outside its folder"));
    }
    read_text(&path, MAX_FILE_BYTES).map_err(|error| FileDiagnostics::of(&path, error))
}

fn id_of(folder: &Path) -> String {
    folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn without_control_characters(text: &str) -> String {
    text.replace('\t', " ").chars().filter(|&char| char == '\n' || !char.is_control()).collect()
}

/// The text of the two files in a module's folder.
pub struct ModuleFolder {
    pub id: String,
    pub data: String,
    pub data_path: PathBuf,
    /// The manual page, which a folder that only replaces a built-in module's tables may lack.
    pub manual: Option<String>,
}

impl ModuleFolder {
    pub fn read(folder: &Path, catalog: &Catalog) -> Result<Self, FileDiagnostics> {
        let canonical = folder.canonicalize().map_err(|error| FileDiagnostics::of(folder, error))?;
        let named = if folder.is_symlink() { folder } else { &canonical };
        let (id, data) = (id_of(named), read_file(folder, DATA_FILE)?);
        let keeps_page = catalog.original(&id).is_some() && fs::symlink_metadata(folder.join(MANUAL_FILE)).is_err();
        let manual = (!keeps_page).then(|| read_file(folder, MANUAL_FILE)).transpose()?;
        Ok(Self::new(id, folder, data, manual))
    }

    /// Reads a folder through `read`, which returns the text of a file if there is one.
    #[cfg(target_family = "wasm")]
    pub fn from_files(folder: &Path, read: impl Fn(&Path) -> Option<String>) -> Self {
        let data = read(&folder.join(DATA_FILE)).unwrap_or_default();
        Self::new(id_of(folder), folder, data, read(&folder.join(MANUAL_FILE)))
    }

    fn new(id: String, folder: &Path, data: String, manual: Option<String>) -> Self {
        let data = if data.trim_start().starts_with('`') { without_fences(&data).into_owned() } else { data };
        Self { id, data, data_path: folder.join(DATA_FILE), manual }
    }
}

impl Catalog {
    fn original(&self, id: &str) -> Option<&ModuleDef> {
        self.originals().find(|def| def.info.id == id)
    }

    /// Loads a module from the text of its two files.
    pub fn read_module(&self, id: &str, data: &str, manual: Option<&str>) -> Result<ModuleDef, Vec<Diagnostic>> {
        let manual = manual.map(without_control_characters);
        let Some(original) = self.original(id) else { return Self::read_own_module(id, data, manual) };
        // A user may have written a module before Zeitnot came to have one with that id.
        let replaced = original.with_tables(data, manual.as_deref().unwrap_or(&original.manual));
        replaced.or_else(|errors| {
            let is_from_first_release = original.info.code <= LAST_CODE_OF_FIRST_RELEASE;
            Self::read_own_module(id, data, manual).ok().filter(|_| !is_from_first_release).ok_or(errors)
        })
    }

    fn read_own_module(id: &str, data: &str, manual: Option<String>) -> Result<ModuleDef, Vec<Diagnostic>> {
        let mut manual = manual.unwrap_or_default();
        // The expert cannot do without the table, so it is added to a page that leaves it out.
        if !manual.contains("{{table}}") {
            manual += "\n\n{{table}}";
        }
        ModuleDef::load::<Rules>(id, data, &manual)
    }
}
