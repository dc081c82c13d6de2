//! Opens a file of any supported kind.

use std::{
    fs::{self, File},
    io::{Cursor, Read, Seek},
    path::{Path, PathBuf},
};

use super::{
    dmg::{self, FindProfile},
    foreign::ForeignFile,
    log::{self, Rounds},
    profile::{self, Profile, ProfileFile},
};
use crate::{
    mission::{MissionFile, Plan},
    module_api::Catalog,
    store::{Backup, BackupTooLarge, MAX_BACKUP_BYTES},
    text::{Diagnostic, FileDiagnostics, LineError, Lines, MAX_STREAM_BYTES, printable, to_text, without_fences},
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
    Backup(Backup),
}

/// Why a file is not of the kind that is needed.
#[derive(Debug, thiserror::Error)]
pub enum FileKindError {
    #[error("the file is empty")]
    Empty,
    #[error("this is {0}")]
    Foreign(ForeignFile),
    #[error("a mission in YAML has at most 64 KiB")]
    YamlTooLarge,
    #[error("this only names the profiles that are switched on; give those, from ModProfiles")]
    ActiveProfiles,
    #[error("this is not a Mod Selector profile, which is JSON of at most 1 MiB")]
    NotAProfile,
}

/// Reads a file, and tells its kind from its content. `profiles` are files that a DMG mission may refer to.
pub fn open(path: &Path, catalog: &Catalog, profiles: &[PathBuf]) -> Result<Document, FileDiagnostics> {
    let unreadable = |error| FileDiagnostics::of(path, error);
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(FileDiagnostics::of(path, LineError::NotASmallFile { max_bytes: MAX_TEXT_BYTES }));
    }
    read_source(path, File::open(path).map_err(unreadable)?, metadata.len(), catalog, profiles)
}

/// Does the same as [`open()`] for a file that is in memory. `path` gives its name.
pub fn open_bytes(path: &Path, bytes: Vec<u8>, catalog: &Catalog) -> Result<Document, FileDiagnostics> {
    let size = bytes.len() as u64;
    read_source(path, Cursor::new(bytes), size, catalog, &[])
}

fn read_source(
    path: &Path,
    mut source: impl Read + Seek + Send + 'static,
    size: u64,
    catalog: &Catalog,
    profiles: &[PathBuf],
) -> Result<Document, FileDiagnostics> {
    let log = |lines| Document::Log(Box::new(Rounds::new(lines)));
    let is_backup = Backup::is_in(&mut source);
    source.rewind().map_err(|error| FileDiagnostics::of(path, error))?;
    if is_backup && size > MAX_BACKUP_BYTES {
        return Err(FileDiagnostics::of(path, BackupTooLarge));
    } else if size > MAX_STREAM_BYTES {
        return Err(FileDiagnostics::of(path, LineError::TooMuchText));
    } else if size > MAX_TEXT_BYTES && !is_backup {
        return Ok(log(Lines::decoding(source)));
    }
    let mut bytes = Vec::new();
    source.read_to_end(&mut bytes).map_err(|error| FileDiagnostics::of(path, error))?;
    if is_backup {
        let backup = Backup::parse(Path::new("this backup"), &bytes);
        return backup.map(Document::Backup).map_err(|error| FileDiagnostics::of(path, error));
    }
    let text = to_text(&bytes);
    if log::is_log(&text) {
        return Ok(log(Lines::utf8(Cursor::new(text))));
    }
    let name = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
    let find_profile = |name: &str| profile::find(name, path, profiles);
    read(&without_fences(&text), name, catalog, &find_profile).map_err(|errors| FileDiagnostics::new(path, errors))
}

/// Reads any text but a log.
fn read(text: &str, name: String, catalog: &Catalog, find_profile: FindProfile) -> Result<Document, Vec<Diagnostic>> {
    let refuse = |error: FileKindError| Err(vec![Diagnostic::on_line(None, error)]);
    match text.trim_start().chars().next() {
        None => refuse(FileKindError::Empty),
        _ if let Some(kind) = ForeignFile::recognise(text) => refuse(FileKindError::Foreign(kind)),
        _ if is_yaml(text) && text.len() > MAX_YAML_BYTES => refuse(FileKindError::YamlTooLarge),
        _ if is_yaml(text) => MissionFile::read(text, catalog).map(Document::Mission),
        Some(first) if "{[".contains(first) || starts_any_line(text, &["\"disabledlist\""]) => {
            match profile::read(&name, text, |name| find_profile(name).is_some()) {
                Ok(ProfileFile::Profile(profile)) => Ok(Document::Profile(profile)),
                Ok(ProfileFile::ActiveNames(names)) => Ok(Document::ActiveProfiles(names)),
                Err(error) => Err(vec![error.into()]),
            }
        }
        _ if text.trim_start().get(..3).is_some_and(|start| start.eq_ignore_ascii_case("Z1-")) => {
            let plan = Plan::from_code(text.trim(), catalog).map_err(|error| vec![Diagnostic::on_line(None, error)])?;
            let (about, warnings) = Default::default();
            Ok(Document::Mission(MissionFile {
                name,
                about,
                seed: Some(plan.seed),
                missions: vec![plan.into()],
                warnings,
            }))
        }
        _ => dmg::read(text, &name, catalog, find_profile).map(Document::Mission),
    }
}

fn is_yaml(text: &str) -> bool {
    starts_any_line(text, &["version:", "\"version\":", "name:", "modules:", "pools:"])
}

/// Returns whether some line starts with one of `keys`. A comment of DMG text may say anything, so it does not count.
fn starts_any_line(text: &str, keys: &[&str]) -> bool {
    let lines: Vec<_> = text.lines().collect();
    dmg::lines_outside_comments(text).any(|number| {
        let line = lines[number - 1].trim_start_matches(|c: char| c == '{' || c.is_whitespace()).to_lowercase();
        keys.iter().any(|key| line.starts_with(key))
    })
}

impl Document {
    pub fn into_profile(self) -> Result<Profile, FileKindError> {
        match self {
            Self::Profile(profile) => Ok(profile),
            Self::ActiveProfiles(_) => Err(FileKindError::ActiveProfiles),
            Self::Log(_) | Self::Mission(_) | Self::Backup(_) => Err(FileKindError::NotAProfile),
        }
    }
}
