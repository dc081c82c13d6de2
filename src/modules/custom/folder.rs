//! Loads modules from a user's folders. Nothing in a folder is executed, and only its own two files are read.

use std::{fs, path::Path};

use itertools::Itertools;

use super::rules::Rules;
use crate::{
    module_api::{Catalog, ModuleDef},
    text::{Diagnostic, FileDiagnostics, read_text},
};

pub const DATA_FILE: &str = "module.yaml";
pub const MANUAL_FILE: &str = "manual.md";
const MAX_FILE_BYTES: u64 = 64 << 10;

fn read_file(folder: &Path, name: &str) -> Result<String, FileDiagnostics> {
    let path = folder.join(name);
    if path.is_symlink() {
        return Err(FileDiagnostics::of(&path, "it is a link, and a module may not read outside its folder"));
    }
    read_text(&path, MAX_FILE_BYTES).map_err(|error| FileDiagnostics::of(&path, error))
}

fn without_control_characters(text: &str) -> String {
    text.replace('\t', " ").chars().filter(|&char| char == '\n' || !char.is_control()).collect()
}

impl Catalog {
    fn original(&self, id: &str) -> Option<&ModuleDef> {
        self.originals().find(|def| def.info.id == id)
    }

    /// Loads one folder. If it has the id of a built-in module, it replaces that module's tables.
    pub fn read_folder(&self, folder: &Path) -> Result<ModuleDef, FileDiagnostics> {
        let canonical = folder.canonicalize().map_err(|error| FileDiagnostics::of(folder, error))?;
        let named = if folder.is_symlink() { folder } else { &canonical };
        let id = named.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let data = read_file(folder, DATA_FILE)?;
        let keeps_page = self.original(&id).is_some() && fs::symlink_metadata(folder.join(MANUAL_FILE)).is_err();
        let manual = (!keeps_page).then(|| read_file(folder, MANUAL_FILE)).transpose()?;
        self.read_module(&id, &data, manual.as_deref())
            .map_err(|errors| FileDiagnostics::new(folder.join(DATA_FILE), errors))
    }

    /// Loads a module from the text of its two files.
    pub fn read_module(&self, id: &str, data: &str, manual: Option<&str>) -> Result<ModuleDef, Vec<Diagnostic>> {
        let manual = manual.map(without_control_characters);
        if let Some(original) = self.original(id) {
            return original.with_tables(data, manual.as_deref().unwrap_or(&original.manual));
        }
        let mut manual = manual.unwrap_or_default();
        // The expert cannot do without the table, so it is added to a page that leaves it out.
        if !manual.contains("{{table}}") {
            manual += "\n\n{{table}}";
        }
        ModuleDef::load::<Rules>(id, data, &manual)
    }

    /// Adds the module in every folder inside `modules`. A broken one is skipped with a warning.
    pub fn add_folders(&mut self, modules: &Path, warn: &mut impl FnMut(FileDiagnostics)) {
        let entries = fs::read_dir(modules).into_iter().flatten().flatten();
        let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        for folder in visible.map(|entry| entry.path()).filter(|path| path.is_dir()).sorted() {
            match self.read_folder(&folder) {
                Ok(def) => self.add(def),
                Err(errors) => warn(errors),
            }
        }
    }
}
