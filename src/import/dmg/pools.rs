//! From the members of a DMG pool to modules of ours.

use std::{collections::HashMap, rc::Rc};

use super::{FindProfile, settings};
use crate::{
    bomb::Role,
    import::{
        Profile,
        adapt::{Adapter, MAX_STRANGERS},
    },
    mission::roster::{Draw, Pool},
    module_api::{Catalog, ModuleDef},
    text::{UnknownWord, quote},
};

const MAX_PROFILES: usize = 20;

/// Each with whether it is needy, and whether it is modded if that matters.
const GROUPS: [(&str, bool, Option<bool>); 8] = [
    ("ALL_SOLVABLE", false, None),
    ("ALL_VANILLA", false, Some(false)),
    ("ALL_VANILLA_SOLVABLE", false, Some(false)),
    ("ALL_MODS", false, Some(true)),
    ("ALL_MODS_SOLVABLE", false, Some(true)),
    ("ALL_NEEDY", true, None),
    ("ALL_VANILLA_NEEDY", true, Some(false)),
    ("ALL_MODS_NEEDY", true, Some(true)),
];

pub struct Pools<'a> {
    pub adapter: Adapter<'a>,
    catalog: &'a Catalog,
    find_profile: FindProfile<'a>,
    profiles: HashMap<String, Option<Rc<Profile>>>,
}

fn is_needy(def: &ModuleDef) -> bool {
    def.info.role == Role::Needy
}

impl<'a> Pools<'a> {
    pub fn new(catalog: &'a Catalog, find_profile: FindProfile<'a>) -> Self {
        Self { adapter: Adapter::new(catalog), catalog, find_profile, profiles: HashMap::new() }
    }

    /// An error has a cause for each faulty member.
    pub fn resolve(&mut self, count: usize, members: &[String], draw: Draw) -> Result<Pool, Vec<String>> {
        let (mut known, mut strangers, mut faults) = (Vec::<ModuleDef>::new(), Vec::new(), Vec::new());
        for member in members {
            match self.member(member, members.len() == 1) {
                Ok((defs, others)) => {
                    let new: Vec<_> =
                        defs.into_iter().filter(|def| known.iter().all(|old| old.info.id != def.info.id)).collect();
                    known.extend(new);
                    if !others.is_empty() {
                        self.adapter.replace(member);
                    }
                    strangers.extend(others);
                }
                Err(cause) => faults.push(cause),
            }
        }
        if faults.is_empty() { Ok(self.adapter.pool(count, known, &strangers, draw)) } else { Err(faults) }
    }

    /// The modules of ours that it stands for, and for each that we lack whether it is needy.
    fn member(&mut self, member: &str, is_alone: bool) -> Result<(Vec<ModuleDef>, Vec<bool>), String> {
        let (head, value) = member.split_once([':', '!']).unwrap_or((member, ""));
        let group = GROUPS.iter().find(|(word, ..)| word.eq_ignore_ascii_case(member));
        Ok(match (group, head.to_lowercase().as_str(), self.catalog.find_by_game_id(member)) {
            (Some(_), ..) if !is_alone => return Err(format!("{member} stands alone, never in a list")),
            // All but three of some two thousand mods are modules that we lack.
            (Some(&(_, needy, Some(true))), ..) => (Vec::new(), vec![needy]),
            (Some(&(_, needy, modded)), ..) => (
                self.adapter
                    .built_in(|def| is_needy(def) == needy && modded.is_none_or(|modded| modded == def.info.modded)),
                Vec::new(),
            ),
            (_, _, Some(def)) => (vec![def.clone()], Vec::new()),
            (_, word @ ("profile" | "needyprofile"), _) if head != member => {
                let (needy, profile) = (word != "profile", self.profile(value)?);
                let is_member = |def: &ModuleDef| {
                    def.info.modded && is_needy(def) == needy && !profile.lists_as_disabled(&def.info)
                };
                (self.adapter.built_in(is_member), vec![needy; MAX_STRANGERS])
            }
            _ if member.starts_with("ALL_") => {
                return Err(UnknownWord::new(member, "a group of modules", GROUPS.map(|(word, ..)| word)).to_string());
            }
            _ if member.contains(':') => {
                return Err(UnknownWord::new(head, "a setting", settings::keywords()).to_string());
            }
            _ if member.contains('*') => {
                return Err(format!("{} is not a pool; its count comes first, as in 3*Wires", quote(member)));
            }
            _ => (Vec::new(), vec![member.to_lowercase().contains("needy")]),
        })
    }

    fn profile(&mut self, name: &str) -> Result<Rc<Profile>, String> {
        if self.profiles.len() == MAX_PROFILES && !self.profiles.contains_key(name) {
            return Err(format!("a mission names at most {MAX_PROFILES} profiles"));
        }
        let profile = self.profiles.entry(name.to_owned()).or_insert_with(|| (self.find_profile)(name).map(Rc::new));
        profile
            .clone()
            .ok_or_else(|| format!("there is no profile {}; put its .json file beside the mission", quote(name)))
    }
}
