//! What the unit tests share.

use proptest::{
    strategy::Strategy,
    test_runner::{Config, RngSeed, TestRunner},
};

use crate::{
    bomb::{Bomb, Slot, Words},
    mission::{Mission, Plan, Roster},
    module_api::{Catalog, KnownEdgework},
    random::Seed,
};

/// Runs `property` on the same generated values every time, and shrinks one that makes it panic.
pub fn check<S: Strategy>(strategy: S, property: impl Fn(S::Value)) {
    let config = Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&strategy, |value| {
        property(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

pub fn plan(modules: &str, seed: u64) -> Plan {
    let catalog = Catalog::built_in();
    let roster = Roster::parse(modules, &catalog).unwrap();
    Mission::of(roster).plan(Seed(seed))
}

/// Carries out a text command without waiting for anything afterwards.
pub fn command(bomb: &mut Bomb, slot: usize, line: &str) {
    let steps = bomb.module(Slot(slot)).module.parse(Words::new(line), &bomb.state()).unwrap();
    bomb.perform(Slot(slot), &steps);
}

/// Returns the expert's answer for one module.
pub fn answer(plan: &Plan, bomb: &Bomb, slot: usize) -> serde_json::Value {
    let def = &plan.modules[slot];
    def.answer(&def.seen(bomb.module(Slot(slot))).unwrap(), KnownEdgework::of(bomb.edgework())).unwrap()
}

/// Solves a wires module in no time.
pub fn cut_right_wire(plan: &Plan, bomb: &mut Bomb, slot: usize) {
    command(bomb, slot, &format!("cut {}", answer(plan, bomb, slot)["cut"]));
}

/// Stands in for a warning handler where no warning may come.
pub fn fail(warning: impl std::fmt::Display) {
    panic!("{warning}");
}
