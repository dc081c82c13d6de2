//! The tables that rule seeds make.

use std::io::Write;

use serde_json::{Value, json};

use crate::{
    bomb::{Action, Control, Slot},
    manual::Page,
    mission::{Mission, Plan, Roster},
    module_api::{Catalog, Rulebook, prelude::RuleErrors},
    modules::*,
    random::{RuleRng, RuleSeed, Seed},
    testing::{answer, command},
};

fn seed(number: u64) -> RuleSeed {
    number.try_into().unwrap()
}

/// Makes one module's tables, and checks that they pass its validation.
fn tables<R: Rulebook>(catalog: &Catalog, seed: RuleSeed) -> Value {
    let tables = R::SEEDED_TABLES.unwrap()(catalog.rules(), RuleRng::new(seed));
    let mut errors = RuleErrors::default();
    crate::text::yaml::from_json::<R>(&tables).unwrap().validate(&mut errors);
    assert!(errors.is_empty(), "{seed}: {tables}");
    tables
}

fn all_tables(catalog: &Catalog, seed: RuleSeed) -> Value {
    json!({
        "wires": tables::<wires::Rules>(catalog, seed),
        "button": tables::<button::Rules>(catalog, seed),
        "keypad": { "columns": tables::<keypad::Rules>(catalog, seed)["columns"] },
        "simon-says": tables::<simon_says::Rules>(catalog, seed),
        "whos-on-first": tables::<whos_on_first::Rules>(catalog, seed),
        "memory": tables::<memory::Rules>(catalog, seed),
        "complicated-wires": tables::<complicated_wires::Rules>(catalog, seed),
        "wire-sequence": tables::<wire_sequence::Rules>(catalog, seed),
        "maze": tables::<maze::Rules>(catalog, seed),
        "knob": tables::<knob::Rules>(catalog, seed),
        "chess": tables::<chess::Rules>(catalog, seed),
    })
}

fn with_numbers_as_text(json: &Value) -> Value {
    match json {
        Value::Number(number) => number.to_string().into(),
        Value::Array(items) => items.iter().map(with_numbers_as_text).collect(),
        Value::Object(fields) => fields.iter().map(|(key, value)| (key.clone(), with_numbers_as_text(value))).collect(),
        other => other.clone(),
    }
}

#[test]
fn the_tables_equal_the_recorded_ones() {
    let Ok(text) =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/cases/rule-seed-tables.json"))
    else {
        writeln!(std::io::stderr(), "SKIPPED: the recorded tables of rule seeds are missing").ok();
        return;
    };
    let (catalog, recorded) = (Catalog::built_in(), with_numbers_as_text(&serde_json::from_str(&text).unwrap()));
    for number in [2, 3, 42] {
        assert_eq!(with_numbers_as_text(&all_tables(&catalog, seed(number))), recorded[number.to_string()], "{number}");
    }
}

#[test]
fn the_procedures_give_the_ordinary_tables_for_seed_1_where_the_real_game_used_them() {
    let made = all_tables(&Catalog::built_in(), RuleSeed::ORDINARY);
    for (id, key, data) in [
        ("keypad", "columns", include_str!("../../../modules/keypad/module.yaml")),
        ("whos-on-first", "groups", include_str!("../../../modules/whos-on-first/module.yaml")),
        ("memory", "stages", include_str!("../../../modules/memory/module.yaml")),
        ("maze", "mazes", include_str!("../../../modules/maze/module.yaml")),
        ("knob", "patterns", include_str!("../../../modules/knob/module.yaml")),
    ] {
        assert_eq!(made[id][key], crate::text::yaml::as_json(data).unwrap()["rules"][key], "{id}");
    }
}

#[test]
fn the_tables_of_any_seed_are_valid() {
    let catalog = Catalog::built_in();
    (0..400).chain((1..100).map(|step| step * 21_474_836)).for_each(|number| _ = all_tables(&catalog, seed(number)));
}

#[test]
fn every_page_says_whether_its_module_follows_the_seed_and_seed_1_brings_the_ordinary_ones_back() {
    let (ordinary, seeded) = (Catalog::built_in(), Catalog::built_in().with_rule_seed(seed(42)));
    assert_eq!(seeded.defs().filter(|def| def.follows_rule_seed()).count(), 11);
    for (before, after) in ordinary.defs().zip(seeded.defs()) {
        let note = if after.follows_rule_seed() { "tables for rule seed 42" } else { "Rule seed 42 does not change" };
        assert!(format!("{:?}", Page::of_module(after)).contains(note), "{}", after.info.id);
        assert_eq!(Page::of_module(&after.with_rule_seed(RuleSeed::ORDINARY)), Page::of_module(before));
    }
}

/// Returns the first bomb with one such module, under any rule seed, whose answer is wanted.
fn plan_where(id: &str, is_wanted: impl Fn(&Value) -> bool) -> Plan {
    let mission = Mission::of(Roster::parse(id, &Catalog::built_in()).unwrap());
    let mut plans = (2..).map(|number| mission.plan(Seed(number)).with_rule_seed(seed(number)));
    plans.find(|plan| is_wanted(&answer(plan, &plan.build(), 0))).unwrap()
}

#[test]
fn a_tap_on_match_is_right_only_while_the_two_digits_of_the_seconds_are_equal() {
    let plan = plan_where("button", |answer| answer["action"] == "tap-on-match");
    // The timer starts at 02:00.
    for (millis, is_right) in [(3_900, false), (4_100, true), (5_100, false), (119_500, true)] {
        let mut bomb = plan.build();
        bomb.advance_to(std::time::Duration::from_millis(millis));
        command(&mut bomb, 0, "tap");
        assert_eq!((bomb.solved(), bomb.strikes().len()), if is_right { (1, 0) } else { (0, 1) }, "{millis}");
    }
}

#[test]
fn each_release_by_the_seconds_takes_exactly_its_seconds() {
    for (name, right) in [
        ("ends-7", vec![7, 17, 27, 37, 47, 57]),
        ("sum-5", vec![5, 14, 23, 32, 41, 50]),
        ("sum-3-or-13", vec![3, 12, 21, 30, 49, 58]),
        ("sum-multiple-of-4", vec![0, 4, 8, 13, 17, 22, 26, 31, 35, 39, 40, 44, 48, 53, 57]),
        ("prime-or-0", vec![0, 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59]),
    ] {
        let plan = plan_where("button", |answer| answer["release"] == name);
        let solves_at = |&seconds: &u64| {
            let mut bomb = plan.build();
            bomb.act(Slot(0), Action::Press(Control(0)));
            bomb.advance_to(std::time::Duration::from_millis(119_500 - 1000 * seconds));
            bomb.act(Slot(0), Action::Release(Control(0)));
            bomb.solved() == 1
        };
        assert_eq!(Vec::from_iter((0..60).filter(solves_at)), right, "{name}");
    }
}
