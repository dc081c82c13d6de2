//! Adds a user's module folders to the catalog, once each has been read and played.

use std::{fs, path::Path};

use itertools::Itertools;

use super::playtest::playtest;
use crate::{
    module_api::{Catalog, ModuleDef},
    modules::custom::ModuleFolder,
    text::{Diagnostic, FileDiagnostics},
};

impl Catalog {
    /// Loads one folder and playtests it. If it has the id of a built-in module, it replaces that module's tables.
    pub fn read_folder(&self, folder: &Path) -> Result<ModuleDef, FileDiagnostics> {
        self.load_folder(ModuleFolder::read(folder, self)?)
    }

    fn load_folder(
        &self,
        ModuleFolder { id, data, data_path, manual }: ModuleFolder,
    ) -> Result<ModuleDef, FileDiagnostics> {
        let played = |def: ModuleDef| match playtest(&def, self) {
            Ok(()) => Ok(def),
            Err(error) => Err(vec![Diagnostic::at_key("rules", error).located(&data)]),
        };
        let def = self.read_module(&id, &data, manual.as_deref()).and_then(played);
        def.map_err(|errors| FileDiagnostics::new(data_path, errors))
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

    /// Adds the modules that a backup has brought into a browser's store, which has no real folders.
    #[cfg(target_family = "wasm")]
    pub fn add_stored(&mut self, store: &crate::store::Store, warn: &mut impl FnMut(FileDiagnostics)) {
        let Some(modules) = store.folder("modules") else { return };
        for name in store.entries("modules").unwrap_or_default() {
            let read = |path: &Path| store.read_bytes(path).ok().map(|bytes| crate::text::to_text(&bytes));
            match self.load_folder(ModuleFolder::from_files(&modules.join(name), read)) {
                Ok(def) => self.add(def),
                Err(errors) => warn(errors),
            }
        }
    }
}
