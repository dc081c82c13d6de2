//! Modules from a user's folders. Nothing in one is executed, and only its own two files are read.

use std::{fs, path::Path};

use crate::{
    module_api::{Catalog, ModuleDef},
    modules::custom,
    text::{Diagnostic, FileDiagnostics, read_text},
};

const DATA: &str = "module.yaml";
const MANUAL: &str = "manual.md";
const LARGEST_FILE: u64 = 64 << 10;

fn read_inside(folder: &Path, name: &str) -> Result<String, FileDiagnostics> {
    let path = folder.join(name);
    if path.is_symlink() {
        return Err(FileDiagnostics::of(&path, "it is a link, and a module may not read outside its folder"));
    }
    read_text(&path, LARGEST_FILE).map_err(|error| FileDiagnostics::of(&path, error))
}

impl Catalog {
    /// A folder named as a built-in module replaces its tables. Any other is a new module.
    pub fn read_folder(&self, folder: &Path) -> Result<ModuleDef, FileDiagnostics> {
        let full = folder.canonicalize().map_err(|error| FileDiagnostics::of(folder, error))?;
        let id = (if folder.is_symlink() { folder } else { &full })
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let data = read_inside(folder, DATA)?;
        let keeps_page =
            self.originals().any(|def| def.info.id == id) && fs::symlink_metadata(folder.join(MANUAL)).is_err();
        let manual = (!keeps_page).then(|| read_inside(folder, MANUAL)).transpose()?;
        self.read_module(&id, &data, manual.as_deref()).map_err(|faults| FileDiagnostics(folder.join(DATA), faults))
    }

    /// From the text of its two files.
    pub fn read_module(&self, id: &str, data: &str, manual: Option<&str>) -> Result<ModuleDef, Vec<Diagnostic>> {
        let clean = |text: &str| {
            text.replace('\t', " ").chars().filter(|&sign| sign == '\n' || !sign.is_control()).collect::<String>()
        };
        match (self.originals().find(|def| def.info.id == id), manual.map(clean)) {
            (Some(original), manual) => original.with_tables(data, manual.as_deref().unwrap_or(&original.manual)),
            (None, Some(manual)) if manual.contains("{{table}}") => ModuleDef::load::<custom::Rules>(id, data, &manual),
            // The table cannot be left out of the page by mistake.
            (None, manual) => {
                ModuleDef::load::<custom::Rules>(id, data, &(manual.unwrap_or_default() + "\n\n{{table}}"))
            }
        }
    }

    /// Takes in every folder under `modules`. A broken one is skipped.
    pub fn add_folders(&mut self, modules: &Path, warn: &mut impl FnMut(FileDiagnostics)) {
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
                Ok(def) => self.add(def),
                Err(faults) => warn(faults),
            }
        }
    }
}
