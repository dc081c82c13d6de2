//! The files that players of the real game already have. `docs/importing.md` says what is made of each.

mod adapt;
pub mod dmg;
pub mod log;
mod profile;
pub mod report;

use std::{
    fs::File,
    io::Cursor,
    path::{Path, PathBuf},
};

pub use profile::{Profile, allows};

use crate::{
    mission::MissionFile,
    module_api::Catalog,
    text::{Diagnostic, FileDiagnostics, Lines, printable, read_text},
};

/// Only a log is larger, and a log is never held whole.
const LARGEST_TEXT: u64 = 1 << 20;
const LARGEST_YAML: usize = 64 << 10;

pub enum Document {
    Log(Box<log::Rounds>),
    Mission(MissionFile),
    Profile(Profile),
    /// The names of the profiles that are switched on. It has the shape of the oldest profiles, but is not one.
    ActiveProfiles(Vec<String>),
}

/// The kind of file is told from what is in it. `profiles` are files that a DMG text may name.
pub fn open(path: &Path, catalog: &Catalog, profiles: &[PathBuf]) -> Result<Document, FileDiagnostics> {
    let unreadable = |error: crate::text::LineError| FileDiagnostics::of(path, error);
    if std::fs::metadata(path).is_ok_and(|metadata| metadata.is_file() && metadata.len() > LARGEST_TEXT) {
        return Ok(Document::Log(Box::new(log::Rounds::new(Lines::decoding(
            File::open(path).map_err(|error| unreadable(error.into()))?,
        )))));
    }
    let text = read_text(path, LARGEST_TEXT).map_err(unreadable)?;
    let name = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
    let find_profile = |name: &str| profile::find(name, path, profiles);
    let whole = |cause: &str| Err(vec![Diagnostic::on_line(None, cause)]);
    let has_key =
        |key: &str| text.lines().any(|line| line.trim_start_matches(['{', ' ']).to_lowercase().starts_with(key));
    let document = match text.trim_start().chars().next() {
        None => whole("the file is empty"),
        _ if log::is_log(&text) => Ok(Document::Log(Box::new(log::Rounds::new(Lines::utf8(Cursor::new(text)))))),
        _ if text.contains('\0') => whole("this is not a text file, so it is no log, mission or profile"),
        _ if ["version:", "\"version\":", "name:", "modules:", "pools:"].into_iter().any(has_key) => match text.len() {
            ..=LARGEST_YAML => MissionFile::read(&text, catalog).map(Document::Mission),
            _ => whole("a mission in YAML has at most 64 KiB"),
        },
        Some(first) if "{[".contains(first) || text.contains("\"DisabledList\"") => {
            profile::read(&name, &text, |name| find_profile(name).is_some()).map_err(|fault| vec![fault])
        }
        _ => dmg::read(&text, &name, catalog, &find_profile).map(Document::Mission),
    };
    document.map_err(|faults| FileDiagnostics(path.to_owned(), faults))
}

impl Document {
    pub fn into_profile(self) -> Result<Profile, &'static str> {
        match self {
            Self::Profile(profile) => Ok(profile),
            Self::ActiveProfiles(_) => {
                Err("this only names the profiles that are switched on; give those, from ModProfiles")
            }
            Self::Log(_) | Self::Mission(_) => {
                Err("this is not a Mod Selector profile, which is JSON of at most 1 MiB")
            }
        }
    }
}

/// Where the real game keeps its log, `DMGMissions` and `ModProfiles`.
pub fn game_folder() -> Option<PathBuf> {
    let home = directories::BaseDirs::new()?.home_dir().to_owned();
    let places = ["AppData/LocalLow", ".config/unity3d", "Library/Application Support"];
    places
        .map(|place| home.join(place).join("Steel Crate Games/Keep Talking and Nobody Explodes"))
        .into_iter()
        .find(|folder| folder.is_dir())
}
