//! Checks that any module must pass.

use std::time::Duration;

use super::wrong_answers::{WrongAnswer, wrong_answer};
use crate::{
    bomb::{Action, Bomb, Control, Role, Slot, Step, Words},
    mission::{Mission, Plan, Roster},
    module_api::{Catalog, KnownEdgework, ModuleDef},
    random::Seed,
    session::simulate,
    testing::command,
};

pub const GUIDE: &str = include_str!("../../../docs/writing-a-module.md");

/// Returns a plan with the module in slot 0. A boss gets some Wires modules to follow.
fn plan_with(def: &ModuleDef, seed: u64) -> Plan {
    let wires = Catalog::built_in().find("wires").unwrap().clone();
    let others = vec![wires; if def.info.role == Role::Boss { 2 + seed as usize % 70 } else { 0 }];
    Mission::of(Roster::listed([def.clone()].into_iter().chain(others))).plan(Seed(seed))
}

fn solution(def: &ModuleDef, bomb: &Bomb, slot: usize) -> Vec<String> {
    def.solution_commands(bomb.module(Slot(slot)), KnownEdgework::of(bomb.edgework())).unwrap()
}

/// Returns a bomb with the module in slot 0, on which everything is done that comes before the module's own answer.
pub fn bomb_with(def: &ModuleDef, seed: u64) -> Bomb {
    let plan = plan_with(def, seed);
    let mut bomb = plan.build();
    let answer = crate::testing::answer(&plan, &bomb, 0);
    let others = plan.modules.len() - 1;
    let solves = if answer["dead_king"].is_string() { answer["movers"].as_array().unwrap().len() } else { others };
    for slot in 1..=solves {
        let commands = solution(&plan.modules[slot], &bomb, slot);
        command(&mut bomb, slot, &commands[0]);
    }
    bomb.advance_to(Duration::from_secs(if def.info.role == Role::Needy { 20 } else { 0 }));
    bomb
}

/// Types `lines` up to the first strike, and then waits out a needy module's first countdown.
fn play(bomb: &mut Bomb, lines: Vec<String>, mut perform: impl FnMut(&mut Bomb, Vec<Step>)) {
    for line in lines {
        if bomb.strikes().is_empty() {
            bomb.settle();
            let steps = bomb.module(Slot(0)).module.parse(Words::new(&line), &bomb.state()).unwrap();
            perform(bomb, steps);
        }
    }
    bomb.advance_to(Duration::from_secs(47));
}

#[track_caller]
fn assert_handled_cleanly(def: &ModuleDef, bomb: &Bomb, seed: u64) {
    let is_solved = bomb.module(Slot(0)).module.is_solved();
    assert_eq!((bomb.strikes(), is_solved), (&[][..], def.info.role.is_solvable()), "{} {seed}", def.info.id);
}

/// Checks that the expert's answer never strikes, and that going against it does.
pub fn check_expert(def: &ModuleDef, seeds: u64) {
    let by_text = |bomb: &mut Bomb, steps: Vec<Step>| _ = bomb.perform(Slot(0), &steps);
    let mut refused = 0;
    for seed in 0..seeds {
        let (mut right, mut wrong) = (bomb_with(def, seed), bomb_with(def, seed));
        let commands = solution(def, &right, 0);
        play(&mut right, commands, by_text);
        assert_handled_cleanly(def, &right, seed);

        let mut rng = Seed(seed).stream("blunder", 0);
        match wrong_answer(def, &wrong, &mut rng) {
            WrongAnswer::Commands(lines) => {
                play(&mut wrong, lines, by_text);
                let is_solved = wrong.module(Slot(0)).module.is_solved();
                assert_eq!((wrong.strikes().len(), is_solved), (1, false), "{} {seed}", def.info.id);
            }
            WrongAnswer::Harmless(lines) => {
                play(&mut wrong, lines, by_text);
                assert_eq!((wrong.strikes(), wrong.solved()), (&[][..], 0), "{} {seed}", def.info.id);
                refused += 1;
            }
            WrongAnswer::NoneForThisPuzzle => {}
            WrongAnswer::UnknownModule => {
                for _ in 0..5000 {
                    let control = Control(rng.below(70) as u8);
                    wrong.act(Slot(0), Action::Press(control));
                    wrong.act(Slot(0), Action::Release(control));
                    wrong.advance_to(wrong.now() + Duration::from_millis(20));
                }
            }
        }
        refused += u64::from(!wrong.strikes().is_empty());
    }
    assert!(refused > seeds / 2, "{}", def.info.id);
}

/// Checks that the two bots solve the module by talking.
pub fn check_talk(def: &ModuleDef) {
    for seed in 0..20 {
        assert_handled_cleanly(def, simulate(&plan_with(def, seed), &Catalog::built_in()).bomb(), seed);
    }
}

/// Checks that the expert's answer can be entered with pointer events on the face, which the plugin `faces` adds.
#[cfg(feature = "gui")]
pub fn check_face(def: &ModuleDef, faces: fn(&mut bevy::app::App)) {
    for seed in [1, 2, 60] {
        let mut bomb = bomb_with(def, seed);
        let commands = solution(def, &bomb, 0);
        let mut harness = crate::kit3d::testing::FaceHarness::with_faces(bomb_with(def, seed), faces);
        play(&mut bomb, commands, |bomb, steps| {
            let head_start = bomb.now() - harness.bomb().now();
            harness.wait(head_start);
            bomb.perform(Slot(0), &steps);
            harness.perform(Slot(0), &steps);
        });
        harness.bomb().advance_to(bomb.now());
        assert_handled_cleanly(def, harness.bomb(), seed);
    }
}

/// Runs every check on a module that is in the registry or that a user wrote.
pub fn check_module(def: &ModuleDef) {
    check_expert(def, 100);
    check_talk(def);
    #[cfg(feature = "gui")]
    check_face(def, crate::modules::faces);
}
