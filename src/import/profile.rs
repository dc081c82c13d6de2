//! Mod Selector profiles: which modules a player can be the expert for, or refuses to defuse.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use serde_json::Value;

use super::{Document, LARGEST_TEXT, game_folder};
use crate::{
    bomb::ModuleInfo,
    text::{Diagnostic, printable, read_text, straighten_quotes},
};

#[derive(Debug, Clone, PartialEq)]
pub struct Profile {
    pub name: String,
    /// Experts add up, and any defuser has a veto. A combined profile is both.
    pub is_expert: bool,
    pub is_defuser: bool,
    /// In small letters.
    disabled: HashSet<String>,
    enabled: Option<HashSet<String>>,
}

impl Profile {
    pub(super) fn lists_as_disabled(&self, module: &ModuleInfo) -> bool {
        self.disabled.contains(&module.id_in_game().to_lowercase())
    }

    /// Mod Selector governs only mods, so a list of what is enabled says nothing of a classic module.
    fn knows(&self, module: &ModuleInfo) -> bool {
        match &self.enabled {
            Some(enabled) if enabled.contains(&module.id_in_game().to_lowercase()) => true,
            Some(_) if module.modded => false,
            _ => !self.lists_as_disabled(module),
        }
    }
}

pub fn allows(profiles: &[Profile], module: &ModuleInfo) -> bool {
    let mut experts = profiles.iter().filter(|profile| profile.is_expert).peekable();
    let has_expert = experts.peek().is_none() || experts.any(|profile| profile.knows(module));
    has_expert && !profiles.iter().any(|profile| profile.is_defuser && profile.lists_as_disabled(module))
}

/// `is_profile` says whether a profile of some name lies nearby.
pub(super) fn read(name: &str, text: &str, is_profile: impl Fn(&str) -> bool) -> Result<Document, Diagnostic> {
    let value: Value = serde_json::from_str(&straighten_quotes(text)).map_err(|error| {
        let cause = error.to_string();
        Diagnostic::in_place(
            error.line(),
            error.column(),
            format!("not JSON: {}", cause.split(" at line ").next().unwrap_or_default()),
        )
    })?;
    let fault = |cause: &str| Diagnostic::on_line(None, cause);
    let key = |wanted: &str| {
        value
            .as_object()?
            .iter()
            .find(|(key, value)| key.eq_ignore_ascii_case(wanted) && !value.is_null())
            .map(|(_, value)| value)
    };
    let ids = |list: &Value, title: &str| -> Result<Vec<String>, Diagnostic> {
        let ids = list
            .as_array()
            .and_then(|list| list.iter().filter(|id| !id.is_null()).map(|id| id.as_str().map(printable)).collect());
        ids.ok_or_else(|| fault(&format!("{title} must be a list of ids in quotes")))
    };
    let set = |list: &Value, title| {
        ids(list, title).map(|ids| ids.iter().map(|id| id.to_lowercase()).collect::<HashSet<_>>())
    };
    let is_active_list = name.eq_ignore_ascii_case("modSelectorConfig");
    let (disabled, enabled, operation) = match (&value, key("DisabledList"), key("EnabledList")) {
        (Value::Array(_), ..) => match ids(&value, "it")? {
            names if is_active_list || names.iter().take(100).any(|name| is_profile(name)) => {
                return Ok(Document::ActiveProfiles(names));
            }
            _ => (Some(&value), None, None),
        },
        (_, None, None) if is_active_list => return Ok(Document::ActiveProfiles(Vec::new())),
        (_, None, None) => {
            return Err(fault("this JSON is no profile: it has neither a DisabledList nor an EnabledList"));
        }
        (_, disabled, enabled) => (disabled, enabled, key("Operation")),
    };
    let operation = operation.map_or(Some(0), Value::as_u64).filter(|&operation| operation <= 2);
    let operation = operation.ok_or_else(|| fault("Operation must be 0 (expert), 1 (defuser) or 2 (both)"))?;
    Ok(Document::Profile(Profile {
        name: name.replace('_', " "),
        is_expert: operation != 1,
        is_defuser: operation != 0,
        disabled: disabled.map(|list| set(list, "DisabledList")).transpose()?.unwrap_or_default(),
        enabled: enabled.map(|list| set(list, "EnabledList")).transpose()?,
    }))
}

/// By its file's name: among `given`, near the file that names it, or in the real game's folder.
pub(super) fn find(name: &str, near: &Path, given: &[PathBuf]) -> Option<Profile> {
    if name.contains(['/', '\\', ':']) {
        return None;
    }
    let file = format!("{name}.json");
    let folders = [".", "ModProfiles", "..", "../ModProfiles"].map(|folder| near.with_file_name(folder));
    let nearby = folders
        .into_iter()
        .chain(game_folder().map(|folder| folder.join("ModProfiles")))
        .map(|folder| folder.join(&file));
    let mut paths = given
        .iter()
        .filter(|path| path.ends_with(&file))
        .cloned()
        .chain(nearby)
        .filter(|path| !path.ends_with(near.file_name().unwrap_or_default()));
    paths.find_map(|path| read(name, &read_text(&path, LARGEST_TEXT).ok()?, |_| false).ok()?.into_profile().ok())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::module_api::Catalog;

    fn off(texts: &[&str]) -> String {
        let profiles: Vec<_> =
            texts.iter().map(|text| read("p", text, |_| false).unwrap().into_profile().unwrap()).collect();
        let catalog = Catalog::built_in();
        crate::text::join(catalog.defs().filter(|def| !allows(&profiles, &def.info)).map(|def| &def.info.id), " ")
    }

    #[test]
    fn experts_add_up_and_a_veto_always_wins() {
        let knows_chess = r#"{"EnabledList": ["ChessModule", "MemoryV2"], "DisabledList": ["ChessModule"]}"#;
        let lacks_lousy = r#"["lousyChess", "SomeRoom"]"#;
        let veto = r#"{"DisabledList": ["ChessModule", "NeedyKnob", "MazeV2"], "EnabledList": ["ChessModule"], "Operation": 1}"#;
        assert_eq!(off(&[]), "");
        assert_eq!(off(&[knows_chess]), "shoddy-chess lousy-chess");
        assert_eq!(off(&[knows_chess, lacks_lousy]), "lousy-chess");
        assert_eq!(off(&[veto]), "chess knob");
        assert_eq!(off(&[knows_chess, lacks_lousy, veto]), "chess lousy-chess knob");
        assert_eq!(off(&[&knows_chess.replace('}', r#", "Operation": 2}"#)]), "shoddy-chess chess lousy-chess");
    }
}
