//! Mod Selector profiles: which modules a player can be the expert for, or refuses to defuse.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use serde_json::Value;

use super::game_folders;
use crate::{
    bomb::ModuleInfo,
    text::{Diagnostic, printable, read_text, straighten_quotes},
};

const MAX_PROFILE_BYTES: u64 = 1 << 20;

#[derive(Debug, Clone, PartialEq)]
pub struct Profile {
    pub name: String,
    pub role: ProfileRole,
    /// The ids of the disabled modules, in lower case.
    disabled: HashSet<String>,
    enabled: Option<HashSet<String>>,
}

/// The variants are in the order of their `Operation` numbers.
#[derive(Debug, Clone, Copy, PartialEq, strum::Display, strum::EnumString, strum::FromRepr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[repr(u64)]
pub enum ProfileRole {
    /// A module is allowed if any expert profile enables it.
    Expert,
    /// A module is left out if any defuser profile disables it.
    Defuser,
    /// The profile counts as both.
    Combined,
}

pub enum ProfileFile {
    Profile(Profile),
    ActiveNames(Vec<String>),
}

#[derive(Debug, thiserror::Error)]
pub enum ProfileError {
    #[error("not JSON: {}", .0.to_string().split(" at line ").next().unwrap_or_default())]
    Json(#[from] serde_json::Error),
    #[error("{0} must be a list of ids in quotes")]
    NotAList(&'static str),
    #[error("this JSON is not a profile: it has neither a DisabledList nor an EnabledList")]
    NoList,
    #[error("Operation must be 0 (expert), 1 (defuser) or 2 (both)")]
    Operation,
}

impl From<ProfileError> for Diagnostic {
    fn from(error: ProfileError) -> Self {
        match &error {
            ProfileError::Json(json) => Self::at_position(json.line(), json.column(), &error),
            _ => Self::on_line(None, error),
        }
    }
}

impl Profile {
    pub(super) fn lists_as_disabled(&self, module: &ModuleInfo) -> bool {
        lists(&self.disabled, module)
    }

    /// Returns whether the expert can handle a module. Mod Selector governs only mods, so a classic module needs no
    /// entry in the enabled list.
    fn knows(&self, module: &ModuleInfo) -> bool {
        match &self.enabled {
            Some(enabled) if lists(enabled, module) => true,
            Some(_) if module.modded => false,
            _ => !self.lists_as_disabled(module),
        }
    }
}

/// A list may name a module by its id in the real game or by ours, as DMG text may.
fn lists(ids: &HashSet<String>, module: &ModuleInfo) -> bool {
    ids.contains(&module.id_in_game().to_lowercase()) || ids.contains(&module.id)
}

/// Returns whether the profiles together allow a module.
pub fn allows(profiles: &[Profile], module: &ModuleInfo) -> bool {
    let other_than = |role| profiles.iter().filter(move |profile| profile.role != role);
    let mut experts = other_than(ProfileRole::Defuser).peekable();
    let has_expert = experts.peek().is_none() || experts.any(|profile| profile.knows(module));
    has_expert && !other_than(ProfileRole::Expert).any(|profile| profile.lists_as_disabled(module))
}

/// Reads a profile or the list of active profiles. `is_profile` says whether a profile of some name exists nearby.
pub fn read(name: &str, text: &str, is_profile: impl Fn(&str) -> bool) -> Result<ProfileFile, ProfileError> {
    let value: Value = serde_json::from_str(&straighten_quotes(text))?;
    let field = |wanted: &str| {
        let mut fields = value.as_object()?.iter();
        fields.find_map(|(key, value)| (key.eq_ignore_ascii_case(wanted) && !value.is_null()).then_some(value))
    };
    let is_active_list = name.eq_ignore_ascii_case("modSelectorConfig");
    let (disabled, enabled) = match (&value, field("DisabledList"), field("EnabledList")) {
        (Value::Array(_), ..) => match read_ids(&value, "it")? {
            names if is_active_list || names.iter().take(100).any(|name| is_profile(name)) => {
                return Ok(ProfileFile::ActiveNames(names));
            }
            _ => (Some(&value), None),
        },
        (_, None, None) if is_active_list => return Ok(ProfileFile::ActiveNames(Vec::new())),
        (_, None, None) => return Err(ProfileError::NoList),
        (_, disabled, enabled) => (disabled, enabled),
    };
    let role = field("Operation").map_or(Some(ProfileRole::Expert), read_role);
    let id_set = |list, title| read_ids(list, title).map(|ids| ids.iter().map(|id| id.to_lowercase()).collect());
    Ok(ProfileFile::Profile(Profile {
        name: name.replace('_', " "),
        role: role.ok_or(ProfileError::Operation)?,
        disabled: disabled.map(|list| id_set(list, "DisabledList")).transpose()?.unwrap_or_default(),
        enabled: enabled.map(|list| id_set(list, "EnabledList")).transpose()?,
    }))
}

/// Reads an `Operation`, which is a number, with or without quotes, or the name of the role.
fn read_role(operation: &Value) -> Option<ProfileRole> {
    let text = operation.as_str().map_or_else(|| operation.to_string(), str::to_owned);
    text.trim_end_matches(".0").parse().map_or_else(|_| text.parse().ok(), ProfileRole::from_repr)
}

fn read_ids(list: &Value, title: &'static str) -> Result<Vec<String>, ProfileError> {
    let ids = list.as_array().ok_or(ProfileError::NotAList(title))?.iter().filter(|id| !id.is_null());
    ids.map(|id| id.as_str().map(printable).ok_or(ProfileError::NotAList(title))).collect()
}

/// Returns `None` if the text is not a valid profile.
fn read_profile(name: &str, text: &str) -> Option<Profile> {
    if let Ok(ProfileFile::Profile(profile)) = read(name, text, |_| false) { Some(profile) } else { None }
}

/// Finds a profile by its file name: among `given`, near the file that refers to it, or in the real game's folder.
pub(super) fn find(name: &str, near: &Path, given: &[PathBuf]) -> Option<Profile> {
    if name.contains(['/', '\\', ':']) {
        return None;
    }
    let file = format!("{name}.json");
    let folders = [".", "ModProfiles", "..", "../ModProfiles"].map(|folder| near.with_file_name(folder));
    let nearby = folders
        .into_iter()
        .chain(game_folders().into_iter().map(|folder| folder.join("ModProfiles")))
        .map(|folder| folder.join(&file));
    let mut paths = given
        .iter()
        .filter(|path| path.ends_with(&file))
        .cloned()
        .chain(nearby)
        .filter(|path| !path.ends_with(near.file_name().unwrap_or_default()));
    paths.find_map(|path| read_profile(name, &read_text(&path, MAX_PROFILE_BYTES).ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::module_api::Catalog;

    fn disallowed_ids(texts: &[&str]) -> String {
        let profiles: Vec<_> = texts.iter().map(|text| read_profile("p", text).unwrap()).collect();
        let catalog = Catalog::built_in();
        crate::text::join(
            crate::mission::default_pool(&catalog).filter(|def| !allows(&profiles, &def.info)).map(|def| &def.info.id),
            " ",
        )
    }

    #[test]
    fn experts_add_up_and_a_veto_always_wins() {
        let knows_chess = r#"{"EnabledList": ["ChessModule", "MemoryV2"], "DisabledList": ["ChessModule"]}"#;
        let lacks_lousy = r#"["lousyChess", "SomeRoom"]"#;
        let veto = r#"{"DisabledList": ["ChessModule", "NeedyKnob", "MazeV2"], "EnabledList": ["ChessModule"], "Operation": 1}"#;
        assert_eq!(disallowed_ids(&[]), "");
        assert_eq!(disallowed_ids(&[knows_chess]), "shoddy-chess lousy-chess");
        assert_eq!(disallowed_ids(&[knows_chess, lacks_lousy]), "lousy-chess");
        assert_eq!(disallowed_ids(&[r#"{"DisabledList": ["simon-says"], "Operation": 1}"#]), "simon-says");
        for operation in [r#""1""#, "1.0", r#""Defuser""#] {
            assert_eq!(disallowed_ids(&[&veto.replace(": 1}", &format!(": {operation}}}"))]), "chess knob");
        }
        assert_eq!(disallowed_ids(&[veto]), "chess knob");
        assert_eq!(disallowed_ids(&[knows_chess, lacks_lousy, veto]), "chess lousy-chess knob");
        assert_eq!(
            disallowed_ids(&[&knows_chess.replace('}', r#", "Operation": 2}"#)]),
            "shoddy-chess chess lousy-chess"
        );
    }
}
