//! Turns the members of a DMG pool into Zeitnot's modules.

use std::collections::HashMap;

use itertools::Itertools;
use strum::VariantArray;

use super::{
    error::{DmgError, MAX_PROFILES},
    settings::Keyword,
};
use crate::{
    bomb::Role,
    import::{
        Profile,
        adapt::{Adapter, MAX_MISSING},
        missing::MissingModule,
    },
    mission::roster::{Draw, Pool},
    module_api::{Catalog, ModuleDef},
    text::UnknownWord,
};

pub type FindProfile<'a> = &'a dyn Fn(&str) -> Option<Profile>;

/// A word that stands for every module of some kind.
#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE", ascii_case_insensitive)]
#[expect(clippy::enum_variant_names, reason = "the names are DMG's own")]
enum Group {
    AllSolvable,
    AllVanilla,
    AllVanillaSolvable,
    AllMods,
    AllModsSolvable,
    AllNeedy,
    AllVanillaNeedy,
    AllModsNeedy,
}

/// The modules that one member of a pool stands for.
#[derive(Default)]
struct Modules {
    known: Vec<ModuleDef>,
    missing: Vec<MissingModule>,
}

impl Modules {
    fn known(known: Vec<ModuleDef>) -> Self {
        Self { known, missing: Vec::new() }
    }

    fn missing(module: MissingModule) -> Self {
        Self { known: Vec::new(), missing: vec![module] }
    }
}

pub struct PoolResolver<'a> {
    pub adapter: Adapter<'a>,
    catalog: &'a Catalog,
    find_profile: FindProfile<'a>,
    profiles: HashMap<String, Option<Profile>>,
}

fn has_role(def: &ModuleDef, is_needy: bool) -> bool {
    (def.info.role == Role::Needy) == is_needy
}

/// Recognises a time that is not written as DMG wants it, such as `10m`, `1h30m`, `5.00` or the unit of `10 minutes`.
fn is_duration(word: &str) -> bool {
    const UNITS: &str = "h hr hrs hour hours m min mins minute minutes s sec secs second seconds .";
    let word = word.to_lowercase();
    let mut units = word.split(|c: char| c.is_ascii_digit()).filter(|unit| !unit.is_empty()).peekable();
    let has_number = word.starts_with(|c: char| c.is_ascii_digit());
    (has_number || word.starts_with("min") || word == "seconds")
        && units.peek().is_some()
        && units.all(|unit| UNITS.split(' ').any(|known| known == unit))
}

impl<'a> PoolResolver<'a> {
    pub fn new(catalog: &'a Catalog, find_profile: FindProfile<'a>) -> Self {
        Self { adapter: Adapter::new(catalog), catalog, find_profile, profiles: HashMap::new() }
    }

    /// Returns the pool, or an error for each member that is wrong.
    pub fn resolve(&mut self, count: usize, members: &[String], draw: Draw) -> Result<Pool, Vec<DmgError>> {
        let (mut all, mut errors) = (Modules::default(), Vec::new());
        for member in members {
            match self.member(member, members.len() == 1) {
                Ok(Modules { known, missing }) => {
                    if !missing.is_empty() {
                        self.adapter.warn_replaced(member);
                    }
                    all.known.extend(known);
                    all.missing.extend(missing);
                }
                Err(error) => errors.push(error),
            }
        }
        let known = all.known.into_iter().unique_by(|def| def.info.id.clone()).collect();
        if errors.is_empty() { Ok(self.adapter.pool(count, known, &all.missing, draw)) } else { Err(errors) }
    }

    fn member(&mut self, member: &str, is_alone: bool) -> Result<Modules, DmgError> {
        let (head, value) = member.split_once([':', '!']).unwrap_or((member, ""));
        let has_prefix = |prefix| head != member && head.eq_ignore_ascii_case(prefix);
        match (member.parse::<Group>(), self.catalog.find_by_game_id(member)) {
            (Ok(group), _) if is_alone => Ok(self.group(group)),
            (Ok(_), _) => Err(DmgError::GroupInList(member.to_owned())),
            (_, Some(def)) => Ok(Modules::known(vec![def.clone()])),
            _ if has_prefix("profile") => self.profile(value, false),
            _ if has_prefix("needyprofile") => self.profile(value, true),
            _ if member.starts_with("ALL_") => {
                Err(UnknownWord::new(member, "a group of modules", Group::VARIANTS).into())
            }
            _ if member.contains(':') => Err(UnknownWord::new(head, "a setting", Keyword::all()).into()),
            _ if self.has_misplaced_count(member) => Err(DmgError::MisplacedCount(member.to_owned())),
            _ if is_duration(member) => Err(DmgError::Duration(member.to_owned())),
            _ => Ok(Modules::missing(MissingModule::with_id(member))),
        }
    }

    /// Recognises `Wires*3`, `3×Wires`, `3xWires`, `Wiresx3` and a lone `x3`. `X01` is a real module.
    fn has_misplaced_count(&self, member: &str) -> bool {
        let is_known = |id: &str| id.is_empty() || self.catalog.find_by_game_id(id).is_some();
        let before = member.trim_end_matches(|c: char| c.is_ascii_digit());
        let after = member.trim_start_matches(|c: char| c.is_ascii_digit());
        member.contains(['*', '×'])
            || (member[before.len()..].starts_with(|c| c != '0')
                && before.strip_suffix(['x', 'X']).is_some_and(is_known))
            || (after != member && after.strip_prefix(['x', 'X']).is_some_and(is_known))
    }

    fn group(&self, group: Group) -> Modules {
        let is_needy = matches!(group, Group::AllNeedy | Group::AllVanillaNeedy | Group::AllModsNeedy);
        let has_mods = match group {
            // Zeitnot lacks all but a few of about two thousand mods.
            Group::AllMods | Group::AllModsSolvable | Group::AllModsNeedy => {
                return Modules::missing(MissingModule::any(is_needy));
            }
            Group::AllVanilla | Group::AllVanillaSolvable | Group::AllVanillaNeedy => false,
            Group::AllSolvable | Group::AllNeedy => true,
        };
        Modules::known(self.adapter.default_modules(|def| has_role(def, is_needy) && (has_mods || !def.info.modded)))
    }

    fn profile(&mut self, name: &str, is_needy: bool) -> Result<Modules, DmgError> {
        if self.profiles.len() == MAX_PROFILES && !self.profiles.contains_key(name) {
            return Err(DmgError::TooManyProfiles);
        }
        let profile = self.profiles.entry(name.to_owned()).or_insert_with(|| (self.find_profile)(name));
        let profile = profile.as_ref().ok_or_else(|| DmgError::NoSuchProfile(name.to_owned()))?;
        let is_member =
            |def: &ModuleDef| def.info.modded && has_role(def, is_needy) && !profile.lists_as_disabled(&def.info);
        let missing = vec![MissingModule::any(is_needy); MAX_MISSING];
        Ok(Modules { known: self.adapter.default_modules(is_member), missing })
    }
}
