//! Opens a file of any supported kind.

use std::{
    fs::File,
    io::Cursor,
    path::{Path, PathBuf},
};

use super::{
    dmg,
    log::{self, Rounds},
    profile::{self, Profile, ProfileFile},
};
use crate::{
    mission::MissionFile,
    module_api::Catalog,
    text::{Diagnostic, FileDiagnostics, Lines, printable, read_text},
};

/// A larger file is taken for a log, which is never held in memory whole.
const MAX_TEXT_BYTES: u64 = 1 << 20;
const MAX_YAML_BYTES: usize = 64 << 10;

pub enum Document {
    Log(Box<Rounds>),
    Mission(MissionFile),
    Profile(Profile),
    /// The names of the profiles that are switched on. The file looks like the oldest kind of profile, but is not one.
    ActiveProfiles(Vec<String>),
}

/// Why a file is not of the kind that is needed.
#[derive(Debug, thiserror::Error)]
pub enum FileKindError {
    #[error("the file is empty")]
    Empty,
    #[error("this is not a text file, so it is not a log, mission or profile")]
    NotText,
    #[error("a mission in YAML has at most 64 KiB")]
    YamlTooLarge,
    #[error("this only names the profiles that are switched on; give those, from ModProfiles")]
    ActiveProfiles,
    #[error("this is not a Mod Selector profile, which is JSON of at most 1 MiB")]
    NotAProfile,
}

/// Reads a file, and tells its kind from its content. `profiles` are files that a DMG mission may refer to.
pub fn open(path: &Path, catalog: &Catalog, profiles: &[PathBuf]) -> Result<Document, FileDiagnostics> {
    let log = |lines| Document::Log(Box::new(Rounds::new(lines)));
    if std::fs::metadata(path).is_ok_and(|metadata| metadata.is_file() && metadata.len() > MAX_TEXT_BYTES) {
        return File::open(path).map(Lines::decoding).map(log).map_err(|error| FileDiagnostics::of(path, error));
    }
    let text = read_text(path, MAX_TEXT_BYTES).map_err(|error| FileDiagnostics::of(path, error))?;
    let name = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
    let find_profile = |name: &str| profile::find(name, path, profiles);
    let refuse = |error: FileKindError| Err(vec![Diagnostic::on_line(None, error)]);
    let has_key =
        |key: &str| text.lines().any(|line| line.trim_start_matches(['{', ' ']).to_lowercase().starts_with(key));
    let document = match text.trim_start().chars().next() {
        None => refuse(FileKindError::Empty),
        _ if log::is_log(&text) => Ok(log(Lines::utf8(Cursor::new(text)))),
        _ if text.contains('\0') => refuse(FileKindError::NotText),
        _ if ["version:", "\"version\":", "name:", "modules:", "pools:"].into_iter().any(has_key) => match text.len() {
            ..=MAX_YAML_BYTES => MissionFile::read(&text, catalog).map(Document::Mission),
            _ => refuse(FileKindError::YamlTooLarge),
        },
        Some(first) if "{[".contains(first) || text.contains("\"DisabledList\"") => {
            match profile::read(&name, &text, |name| find_profile(name).is_some()) {
                Ok(ProfileFile::Profile(profile)) => Ok(Document::Profile(profile)),
                Ok(ProfileFile::ActiveNames(names)) => Ok(Document::ActiveProfiles(names)),
                Err(error) => Err(vec![error.into()]),
            }
        }
        _ => dmg::read(&text, &name, catalog, &find_profile).map(Document::Mission),
    };
    document.map_err(|errors| FileDiagnostics::new(path, errors))
}

impl Document {
    pub fn into_profile(self) -> Result<Profile, FileKindError> {
        match self {
            Self::Profile(profile) => Ok(profile),
            Self::ActiveProfiles(_) => Err(FileKindError::ActiveProfiles),
            Self::Log(_) | Self::Mission(_) => Err(FileKindError::NotAProfile),
        }
    }
}
