//! The modules that random bombs are drawn from.

use crate::{
    bomb::Role,
    module_api::{Catalog, ModuleDef},
    text::named_enum,
};

/// Seeds, shipped missions, imported missions and the daily bomb all depend on this list and on its order.
/// Never change it: a new built-in module is dealt only where it is asked for by name.
const DEFAULT_POOL: [&str; 17] = [
    "shoddy-chess",
    "wires",
    "button",
    "keypad",
    "simon-says",
    "whos-on-first",
    "memory",
    "morse-code",
    "complicated-wires",
    "wire-sequence",
    "maze",
    "password",
    "chess",
    "lousy-chess",
    "venting-gas",
    "capacitor-discharge",
    "knob",
];

/// The named pools have these too. This list is as fixed as the other.
const LATER_MODULES: [&str; 13] = [
    "double-oh",
    "bulb",
    "switches",
    "forget-me-not",
    "simon-states",
    "combination-lock",
    "blind-alley",
    "wire-placement",
    "fast-math",
    "colour-flash",
    "two-bits",
    "connection-check",
    "text-field",
];

named_enum! {
    /// A choice of modules in place of the default pool.
    pub enum ModulePool as "a pool" {
        /// The modules that the real game has without mods.
        Classic = "classic",
        /// The modules that are mods of the real game. None of those is needy, so the needy ones are the classic ones.
        Community = "community",
        All = "all",
    }
}

fn in_order<'a>(ids: &'static [&str], catalog: &'a Catalog) -> impl Iterator<Item = &'a ModuleDef> {
    ids.iter().filter_map(|id| catalog.defs().find(|def| def.info.id == *id && def.is_built_in()))
}

/// Returns the modules of the default pool in their fixed order, whatever else the catalog holds.
pub fn default_pool(catalog: &Catalog) -> impl Iterator<Item = &ModuleDef> {
    in_order(&DEFAULT_POOL, catalog)
}

/// Returns the modules of `pool`, or else of the default pool, followed by the user's own modules.
pub fn pool_with_user_modules(catalog: &Catalog, pool: Option<ModulePool>) -> impl Iterator<Item = &ModuleDef> {
    let later = in_order(if pool.is_some() { &LATER_MODULES } else { &[] }, catalog);
    let is_in_pool = move |def: &&ModuleDef| match pool {
        Some(ModulePool::Classic) => !def.info.modded,
        Some(ModulePool::Community) => def.info.modded || def.info.role == Role::Needy,
        Some(ModulePool::All) | None => true,
    };
    default_pool(catalog).chain(later).filter(is_in_pool).chain(catalog.defs().filter(|def| !def.is_built_in()))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{
        bomb::ModuleInfo,
        import::dmg,
        mission::{Mission, Roster, shipped},
        random::Seed,
    };

    /// The codes that Zeitnot 0.1.0 gives for seed 1, the daily bomb of 2026-12-25, and with seed 7 a DMG mission and
    /// each of its ten missions.
    const RELEASED_CODES: [&str; 13] = [
        "Z1-07WGT-0R20G-40M30-E2092-20H22-YF20",
        "Z1-X79D8-2C11M-1G410-61050-R4GM2-RG25V-XQVC",
        "Z1-0YR0J-0R848-71R7G-K0881-G50E0-GDCKK-T5",
        "Z1-0ZG06-0R00C-0G81G-861J4-4",
        "Z1-0Z80A-0R00C-0GR40-J2GC8-R09P",
        "Z1-0Z4G8-0R00C-0G420-Q08CF-T1CM",
        "Z1-0YFG6-0R81R-81450-R38FD-NTHA",
        "Z1-0Y50M-0R20R-60W40-K08AG-45GRG-5DFR",
        "Z1-0YQ0T-0R240-H0G40-K08AG-45GRJ-K8BE",
        "Z1-0Z2GR-0820G-71450-Q08C2-08GY4-EEJR",
        "Z1-0YMHE-10008-3G418-20W10-G2GD0-C7104-R22M1-HE0GS-08G25-W3Y4R",
        "Z1-0ZJKA-1G008-40418-30W1G-J0RB0-G6G83-R3241-H60RN-0GBG8-68444-22610-1QHGG",
        "Z1-0YE6T-2G008-50418-80W40-J1RB0-W6GG3-R8244-H61RN-10BGG-68844-3J61X-4SC6G",
    ];

    fn assert_deals_as_released(catalog: &Catalog) {
        let default = Mission::usual(catalog, Mission::DEFAULT_SIZE);
        let text = "20:00 3*ALL_SOLVABLE 2*ALL_NEEDY 2*ALL_VANILLA 2*SouvenirModule 3*Wires,Foo NeedyFoo";
        let imported = dmg::read(text, "", catalog, &|_| None).unwrap();
        let files = [imported].into_iter().chain(shipped(catalog).take(10).map(|(_, file)| file));
        let plans = [1, 20_261_225].map(|seed| default.plan(Seed(seed))).into_iter();
        let plans = plans.chain(files.map(|file| file.missions[0].plan(Seed(7))));
        assert_eq!(Vec::from_iter(plans.map(|plan| plan.code())), RELEASED_CODES);

        let free_play = Mission::of(Roster::usual(catalog, None, Mission::DEFAULT_SIZE, 0, |_| true).unwrap());
        assert_eq!(free_play.plan(Seed(1)).code(), RELEASED_CODES[0]);
    }

    #[test]
    fn seeds_deal_what_they_dealt_in_the_first_release() {
        assert_deals_as_released(&Catalog::built_in());
    }

    #[test]
    fn the_named_pools_share_out_every_module() {
        let catalog = Catalog::built_in();
        let size =
            |pool| pool_with_user_modules(&catalog, Some(pool)).filter(|def| def.info.role.is_solvable()).count();
        assert_eq!([ModulePool::Classic, ModulePool::Community, ModulePool::All].map(size), [11, 16, 27]);
        let bosses = |pool, size| {
            let plan = Mission::of(Roster::usual(&catalog, Some(pool), size, 1, |_| true).unwrap()).plan(Seed(3));
            plan.defs().iter().filter(|def| def.info.role == Role::Boss).count()
        };
        assert_eq!(
            [bosses(ModulePool::Classic, 47), bosses(ModulePool::Community, 11), bosses(ModulePool::All, 23)],
            [0, 1, 2]
        );
    }

    #[test]
    fn new_built_in_modules_and_another_registry_order_change_no_bomb() {
        let built_in = Catalog::built_in();
        let new_modules = ["wires", "knob", "shoddy-chess"].into_iter().zip(900..).map(|(id, code)| {
            let mut def = built_in.find(id).unwrap().clone();
            let id = format!("new-{code}");
            def.info = Arc::new(ModuleInfo { name: id.clone(), id, code, game_id: None, ..(*def.info).clone() });
            def
        });
        let mut defs: Vec<_> = built_in.defs().cloned().chain(new_modules).collect();
        defs.reverse();
        let catalog = Catalog::new(defs);
        assert!(catalog.find("new-900").unwrap().is_built_in());
        assert_deals_as_released(&catalog);
    }
}
