//! What holds for every module. A new one is tested here as soon as it is in the registry.

use std::time::Duration;

use crate::{
    bomb::{Action, Bomb, Control, Role, Slot, Step, Words},
    mission::{Mission, Roster},
    module_api::{Briefing, Catalog, Kind},
    random::Seed,
    testing::{check, command},
};

/// The module in slot 0 of a bomb, with everything done that comes before its own answer.
pub fn ready(kind: &Kind, seed: u64) -> Bomb {
    let wires = Catalog::built_in().find("wires").unwrap().clone();
    let company = if kind.info.role == Role::Boss { 2 + seed as usize % 70 } else { 0 };
    let plan =
        Mission::of(Roster::listed([kind.clone()].into_iter().chain(vec![wires.clone(); company]))).plan(Seed(seed));
    let mut bomb = plan.build();
    let answer = kind.answer(&kind.seen(bomb.module(Slot(0))).unwrap(), Briefing::of(bomb.edgework())).unwrap();
    let solves = if answer["dead_king"].is_string() { answer["movers"].as_array().unwrap().len() } else { company };
    for slot in 1..=solves {
        let script = wires.script(bomb.module(Slot(slot)), Briefing::of(bomb.edgework())).unwrap();
        command(&mut bomb, slot, &script[0]);
    }
    bomb.advance_to(Duration::from_secs(if kind.info.role == Role::Needy { 20 } else { 0 }));
    bomb
}

/// Types the lines up to the first strike, and sits out a needy module's first countdown.
pub fn play(bomb: &mut Bomb, lines: Vec<String>, mut perform: impl FnMut(&mut Bomb, Vec<Step>)) {
    for line in lines {
        if bomb.strikes().is_empty() {
            bomb.settle();
            let steps = bomb.module(Slot(0)).module.parse(Words::new(&line), &bomb.facts()).unwrap();
            perform(bomb, steps);
        }
    }
    bomb.advance_to(Duration::from_secs(47));
}

pub fn check_expert(kind: &Kind, seeds: u64) {
    let by_text = |bomb: &mut Bomb, steps: Vec<Step>| _ = bomb.perform(Slot(0), &steps);
    let mut blunders = 0;
    for seed in 0..seeds {
        let (mut right, mut wrong) = (ready(kind, seed), ready(kind, seed));
        let script = kind.script(right.module(Slot(0)), Briefing::of(right.edgework())).unwrap();
        play(&mut right, script, by_text);
        let is_solved = right.module(Slot(0)).module.is_solved();
        assert_eq!((right.strikes(), is_solved), (&[][..], kind.info.role.is_solvable()), "{} {seed}", kind.info.id);

        if let Some(lines) =
            kind.blunder(wrong.module(Slot(0)), Briefing::of(wrong.edgework()), &mut Seed(seed).stream("blunder", 0))
        {
            play(&mut wrong, lines, by_text);
            assert!(wrong.strikes().len() == 1 && !wrong.module(Slot(0)).module.is_solved(), "{} {seed}", kind.info.id);
            blunders += 1;
        }
    }
    assert!(blunders > seeds / 2, "{}", kind.info.id);
}

#[test]
fn following_the_expert_never_strikes_and_a_wrong_answer_always_does() {
    Catalog::built_in().kinds().for_each(|kind| check_expert(kind, 100));
}

#[test]
fn any_presses_and_words_at_any_times_leave_a_module_sound() {
    let catalog = Catalog::built_in();
    let words = "press cut move hold tx rotate cycle down up label yes 0 1 7 12 99 1e9 nan a1 f6 h8 rgb é world";
    let line = proptest::collection::vec(proptest::sample::select(words.split(' ').collect::<Vec<_>>()), 1..4);
    let deeds = proptest::collection::vec((0..3000u64, 0..70u8, 0..3u8, line), 0..40);
    check((0..catalog.kinds().count(), 0..100u64, deeds), |(kind, seed, deeds)| {
        let roster = Roster::listed(catalog.kinds().nth(kind).cloned());
        let mut bomb = Mission { strikes: 99, ..Mission::of(roster) }.plan(Seed(seed)).build();
        for (millis, control, deed, line) in deeds {
            bomb.advance_to(bomb.now() + Duration::from_millis(millis));
            let control = Control(if millis % 2 == 0 { control } else { control % 14 });
            match (deed, bomb.module(Slot(0)).module.parse(Words::new(&line.join(" ")), &bomb.facts())) {
                (0, _) => bomb.act(Slot(0), Action::Release(control)),
                (1, Ok(steps)) => _ = bomb.perform(Slot(0), &steps),
                _ => bomb.act(Slot(0), Action::Press(control)),
            }
            assert!(!bomb.module(Slot(0)).module.look(&bomb.facts()).is_empty());
        }
        assert!(bomb.strikes().iter().all(|strike| strike.cause.len() > 10));
    });
}

#[test]
fn any_presses_at_any_times_leave_a_bomb_of_every_module_sound() {
    use crate::{bomb::Mode, text::Named};

    let catalog = Catalog::built_in();
    let deeds = proptest::collection::vec((0..20_000u64, 0..catalog.kinds().count(), 0..70u8, 0..3u8), 0..120);
    check((0..1000u64, 0..Mode::ALL.len(), deeds), |(seed, mode, deeds)| {
        let usual = Mission::of(Roster::listed(catalog.kinds().cloned()));
        let mut bomb = Mission { strikes: 30, mode: Mode::ALL[mode], ..usual }.plan(Seed(seed)).build();
        for (millis, slot, control, deed) in deeds {
            let solved = bomb.solved();
            bomb.advance_to(bomb.now() + Duration::from_millis(millis));
            let control = Control(if millis % 2 == 0 { control } else { control % 6 });
            bomb.act(Slot(slot), if deed == 0 { Action::Release(control) } else { Action::Press(control) });
            assert!(bomb.solved() >= solved);
        }
        assert!(bomb.modules().all(|(_, mounted)| !mounted.module.look(&bomb.facts()).is_empty()));
    });
}

/// Carries out the expert's answer by pointer events on the face's own parts.
#[cfg(feature = "gui")]
pub fn check_face(kind: &Kind) {
    for seed in [1, 2, 60] {
        let mut bomb = ready(kind, seed);
        let script = kind.script(bomb.module(Slot(0)), Briefing::of(bomb.edgework())).unwrap();
        let mut bench = crate::kit3d::testing::Bench::new(ready(kind, seed));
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
            (&[][..], kind.info.role.is_solvable()),
            "{} {seed}",
            kind.info.id
        );
    }
}

#[cfg(feature = "gui")]
#[test]
fn every_face_is_solved_through_its_pointer_observers() {
    Catalog::built_in().kinds().for_each(check_face);
}
