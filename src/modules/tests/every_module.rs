//! What holds for every module. A new one is tested here as soon as it is in the registry.

use std::time::Duration;

use crate::{
    bomb::{Action, Bomb, Control, Role, Slot, Step, Words},
    mission::{Mission, Roster},
    module_api::{Catalog, KnownEdgework, ModuleDef},
    random::Seed,
    testing::{check, command},
};

/// The module in slot 0 of a bomb, with everything done that comes before its own answer.
pub fn ready(def: &ModuleDef, seed: u64) -> Bomb {
    let wires = Catalog::built_in().find("wires").unwrap().clone();
    let company = if def.info.role == Role::Boss { 2 + seed as usize % 70 } else { 0 };
    let plan =
        Mission::of(Roster::listed([def.clone()].into_iter().chain(vec![wires.clone(); company]))).plan(Seed(seed));
    let mut bomb = plan.build();
    let answer = def.answer(&def.seen(bomb.module(Slot(0))).unwrap(), KnownEdgework::of(bomb.edgework())).unwrap();
    let solves = if answer["dead_king"].is_string() { answer["movers"].as_array().unwrap().len() } else { company };
    for slot in 1..=solves {
        let script = wires.solution_commands(bomb.module(Slot(slot)), KnownEdgework::of(bomb.edgework())).unwrap();
        command(&mut bomb, slot, &script[0]);
    }
    bomb.advance_to(Duration::from_secs(if def.info.role == Role::Needy { 20 } else { 0 }));
    bomb
}

/// Types the lines up to the first strike, and sits out a needy module's first countdown.
pub fn play(bomb: &mut Bomb, lines: Vec<String>, mut perform: impl FnMut(&mut Bomb, Vec<Step>)) {
    for line in lines {
        if bomb.strikes().is_empty() {
            bomb.settle();
            let steps = bomb.module(Slot(0)).module.parse(Words::new(&line), &bomb.state()).unwrap();
            perform(bomb, steps);
        }
    }
    bomb.advance_to(Duration::from_secs(47));
}

pub fn check_expert(def: &ModuleDef, seeds: u64) {
    let by_text = |bomb: &mut Bomb, steps: Vec<Step>| _ = bomb.perform(Slot(0), &steps);
    let mut blunders = 0;
    for seed in 0..seeds {
        let (mut right, mut wrong) = (ready(def, seed), ready(def, seed));
        let script = def.solution_commands(right.module(Slot(0)), KnownEdgework::of(right.edgework())).unwrap();
        play(&mut right, script, by_text);
        let is_solved = right.module(Slot(0)).module.is_solved();
        assert_eq!((right.strikes(), is_solved), (&[][..], def.info.role.is_solvable()), "{} {seed}", def.info.id);

        if let Some(lines) = def.wrong_commands(
            wrong.module(Slot(0)),
            KnownEdgework::of(wrong.edgework()),
            &mut Seed(seed).stream("blunder", 0),
        ) {
            play(&mut wrong, lines, by_text);
            assert!(wrong.strikes().len() == 1 && !wrong.module(Slot(0)).module.is_solved(), "{} {seed}", def.info.id);
            blunders += 1;
        }
    }
    assert!(blunders > seeds / 2, "{}", def.info.id);
}

#[test]
fn following_the_expert_never_strikes_and_a_wrong_answer_always_does() {
    Catalog::built_in().defs().for_each(|def| check_expert(def, 100));
}

#[test]
fn any_presses_and_words_at_any_times_leave_a_module_sound() {
    let catalog = Catalog::built_in();
    let words = "press cut move hold tx rotate cycle down up label yes 0 1 7 12 99 1e9 nan a1 f6 h8 rgb é world";
    let line = proptest::collection::vec(proptest::sample::select(words.split(' ').collect::<Vec<_>>()), 1..4);
    let deeds = proptest::collection::vec((0..3000u64, 0..70u8, 0..3u8, line), 0..40);
    check((0..catalog.defs().count(), 0..100u64, deeds), |(def, seed, deeds)| {
        let roster = Roster::listed(catalog.defs().nth(def).cloned());
        let mut bomb = Mission { strikes: 99, ..Mission::of(roster) }.plan(Seed(seed)).build();
        for (millis, control, deed, line) in deeds {
            bomb.advance_to(bomb.now() + Duration::from_millis(millis));
            let control = Control(if millis % 2 == 0 { control } else { control % 14 });
            match (deed, bomb.module(Slot(0)).module.parse(Words::new(&line.join(" ")), &bomb.state())) {
                (0, _) => bomb.act(Slot(0), Action::Release(control)),
                (1, Ok(steps)) => _ = bomb.perform(Slot(0), &steps),
                _ => bomb.act(Slot(0), Action::Press(control)),
            }
            assert!(!bomb.module(Slot(0)).module.describe(&bomb.state()).is_empty());
        }
        assert!(bomb.strikes().iter().all(|strike| strike.cause.len() > 10));
    });
}

#[test]
fn any_presses_at_any_times_leave_a_bomb_of_every_module_sound() {
    use crate::{bomb::Mode, text::Named};

    let catalog = Catalog::built_in();
    let deeds = proptest::collection::vec((0..20_000u64, 0..catalog.defs().count(), 0..70u8, 0..3u8), 0..120);
    check((0..1000u64, 0..Mode::ALL.len(), deeds), |(seed, mode, deeds)| {
        let usual = Mission::of(Roster::listed(catalog.defs().cloned()));
        let mut bomb = Mission { strikes: 30, mode: Mode::ALL[mode], ..usual }.plan(Seed(seed)).build();
        for (millis, slot, control, deed) in deeds {
            let solved = bomb.solved();
            bomb.advance_to(bomb.now() + Duration::from_millis(millis));
            let control = Control(if millis % 2 == 0 { control } else { control % 6 });
            bomb.act(Slot(slot), if deed == 0 { Action::Release(control) } else { Action::Press(control) });
            assert!(bomb.solved() >= solved);
        }
        assert!(bomb.modules().all(|(_, instance)| !instance.module.describe(&bomb.state()).is_empty()));
    });
}

/// Carries out the expert's answer by pointer events on the face's own parts.
#[cfg(feature = "gui")]
pub fn check_face(def: &ModuleDef) {
    for seed in [1, 2, 60] {
        let mut bomb = ready(def, seed);
        let script = def.solution_commands(bomb.module(Slot(0)), KnownEdgework::of(bomb.edgework())).unwrap();
        let mut bench = crate::kit3d::testing::FaceHarness::new(ready(def, seed));
        play(&mut bomb, script, |bomb, steps| {
            let head_start = bomb.now() - bench.bomb().now();
            bench.wait(head_start);
            bomb.perform(Slot(0), &steps);
            bench.perform(Slot(0), &steps);
        });
        bench.bomb().advance_to(bomb.now());
        let is_solved = bench.bomb().module(Slot(0)).module.is_solved();
        assert_eq!(
            (bench.bomb().strikes(), is_solved),
            (&[][..], def.info.role.is_solvable()),
            "{} {seed}",
            def.info.id
        );
    }
}

#[cfg(feature = "gui")]
#[test]
fn every_face_is_solved_through_its_pointer_observers() {
    Catalog::built_in().defs().for_each(check_face);
}
