//! Describes missions and profiles.

use serde_json::{Value, json};

use crate::{
    bomb::ModuleInfo,
    document::Block,
    import::{Profile, allows},
    mission::{MissionFile, Plan},
    module_api::Catalog,
    text::{capitalised, count, list, or_else},
};

pub(super) fn labelled_item(label: &str, text: String) -> Block {
    Block::item("•", format!("{label}: "), text)
}

pub fn mission_blocks(file: &MissionFile) -> Vec<Block> {
    let series = file.series();
    let bombs = series.plans(1).zip(1..).map(|(plan, number): (_, usize)| {
        let (limits, size) = (plan.limits, count(plan.modules.len(), "module"));
        labelled_item(
            &format!("Bomb {number}"),
            format!("{}, {}, {size}, {} mode", limits.time, count(limits.strikes.into(), "strike"), limits.mode),
        )
    });
    let about = Some(&file.about).filter(|about| !about.is_empty()).map(Block::text);
    [Block::heading(&file.name)].into_iter().chain(about).chain(bombs).collect()
}

pub fn mission_json(file: &MissionFile) -> Value {
    let bomb = |Plan { limits, widgets, modules, .. }| {
        json!({
            "seconds": limits.time.seconds(), "strikes": limits.strikes, "mode": limits.mode, "widgets": widgets,
            "size": modules.len(),
        })
    };
    let bombs: Vec<_> = file.series().plans(1).map(bomb).collect();
    json!({"kind": "mission", "name": file.name, "about": file.about, "bombs": bombs, "warnings": file.warnings})
}

fn turned_off<'a>(profile: &'a Profile, catalog: &'a Catalog) -> impl Iterator<Item = &'a ModuleInfo> {
    catalog.defs().map(|def| &*def.info).filter(|info| !allows(std::slice::from_ref(profile), info))
}

pub fn profile_blocks(profile: &Profile, catalog: &Catalog) -> Vec<Block> {
    let off = list(turned_off(profile, catalog).map(|info| &info.name), "and");
    let effect = format!(
        "{} profile. It turns off {}.",
        capitalised(&profile.role.to_string()),
        or_else(off, "none of Zeitnot's modules")
    );
    vec![Block::heading(&profile.name), Block::text(effect)]
}

pub fn profile_json(profile: &Profile, catalog: &Catalog) -> Value {
    let off: Vec<_> = turned_off(profile, catalog).map(|info| &info.id).collect();
    json!({"kind": "profile", "name": profile.name, "role": profile.role.to_string(), "off": off})
}

pub fn active_profiles_blocks(names: &[String]) -> Vec<Block> {
    let intro = format!("This is not a profile, but the list of {} switched on", count(names.len(), "profile"));
    vec![Block::text(format!("{intro}: {}. The profiles themselves are in ModProfiles.", names.join(", ")))]
}
