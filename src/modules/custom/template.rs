//! Writes a new module for a user to start from.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::folder::{DATA_FILE, MANUAL_FILE};
use crate::{
    module_api::{Catalog, MAX_ID_BYTES, is_valid_id},
    text::{capitalised, join, quote},
};

#[derive(Debug, thiserror::Error)]
pub enum NewModuleError {
    #[error(
        "{} cannot be a module's id: use up to {MAX_ID_BYTES} lowercase letters, digits and dashes, \
         starting with a letter, as in fuse-box",
        quote(.0)
    )]
    InvalidId(String),
    #[error("{} names the built-in module {name}; choose another id", quote(.id))]
    BuiltIn { id: String, name: String },
    #[error("{} names your module {other}; choose another id", quote(.id))]
    Taken { id: String, other: String },
    #[error("{} already exists, and was left as it is", .0.display())]
    Exists(PathBuf),
    #[error("cannot write {}: {source}", .path.display())]
    Write { path: PathBuf, source: io::Error },
}

/// Creates the folder `id` inside `modules`, with a working module in it, and returns that folder.
pub fn write_template(modules: &Path, id: &str, catalog: &Catalog) -> Result<PathBuf, NewModuleError> {
    if !is_valid_id(id) || !id.starts_with(|first: char| first.is_ascii_lowercase()) {
        return Err(NewModuleError::InvalidId(id.to_owned()));
    }
    match catalog.find(id) {
        Ok(def) if def.is_built_in() => {
            return Err(NewModuleError::BuiltIn { id: id.to_owned(), name: def.info.name.clone() });
        }
        Ok(def) if def.info.id != id => {
            return Err(NewModuleError::Taken { id: id.to_owned(), other: def.info.id.clone() });
        }
        _ => {}
    }
    let folder = modules.join(id);
    let write_error = |source| NewModuleError::Write { path: folder.clone(), source };
    fs::create_dir_all(modules).map_err(write_error)?;
    fs::create_dir(&folder).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => NewModuleError::Exists(folder.clone()),
        _ => write_error(error),
    })?;
    let name = join(id.split('-').filter(|word| !word.is_empty()).map(capitalised), " ");
    let data = include_str!("template/module.yaml").replace("{{id}}", id).replace("{{name}}", &name);
    fs::write(folder.join(DATA_FILE), data).map_err(write_error)?;
    fs::write(folder.join(MANUAL_FILE), include_str!("template/manual.md")).map_err(write_error)?;
    Ok(folder)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modules::tests::checks::check_module;

    #[test]
    fn the_new_module_loads_and_can_be_played() {
        let (home, catalog) = (tempfile::tempdir().unwrap(), Catalog::built_in());
        // YAML would read these last two ids as other things than text, if they were not quoted.
        for (id, name) in [("fuse-box", "Fuse Box"), ("null", "Null"), ("true", "True")] {
            let folder = write_template(&home.path().join("modules"), id, &catalog).unwrap();
            let def = catalog.read_folder(&folder).unwrap();
            assert_eq!([&def.info.id, &def.info.name], [id, name]);
            check_module(&def);
        }
    }

    #[test]
    fn an_existing_folder_is_left_alone() {
        let (home, mut catalog) = (tempfile::tempdir().unwrap(), Catalog::built_in());
        let folder = write_template(home.path(), "fuse-box", &catalog).unwrap();
        fs::write(folder.join(MANUAL_FILE), "My own page.").unwrap();
        catalog.add(catalog.read_folder(&folder).unwrap());

        let again = write_template(home.path(), "fuse-box", &catalog);
        assert!(matches!(again, Err(NewModuleError::Exists(path)) if path == folder));
        let alike = write_template(home.path(), "fusebox", &catalog);
        assert!(matches!(alike, Err(NewModuleError::Taken { other, .. }) if other == "fuse-box"));
        assert_eq!(fs::read_to_string(folder.join(MANUAL_FILE)).unwrap(), "My own page.");
    }

    #[test]
    fn invalid_and_built_in_ids_are_refused_and_nothing_is_written() {
        let (home, catalog) = (tempfile::tempdir().unwrap(), Catalog::built_in());
        let refusal = |id: &str| write_template(home.path(), id, &catalog).unwrap_err();
        for id in ["", "-", "7up", "Fuse", "fuse box", "../fuse", "fusé", &"a".repeat(MAX_ID_BYTES + 1)] {
            assert!(matches!(refusal(id), NewModuleError::InvalidId(_)), "{id}");
        }
        for id in ["wires", "simon-says", "simonsays"] {
            assert!(matches!(refusal(id), NewModuleError::BuiltIn { .. }), "{id}");
        }
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    }
}
