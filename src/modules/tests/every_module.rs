//! What holds for every module. A new one is tested here as soon as it is in the registry.

use std::time::Duration;

use itertools::Itertools;

use super::checks::{bomb_with, check_expert};
use crate::{
    bomb::{Action, Control, Slot, Words},
    document::drawing::Mark,
    mission::{Mission, Roster},
    module_api::Catalog,
    random::Seed,
    testing::check,
};

#[test]
fn following_the_expert_never_strikes_and_a_wrong_answer_always_does() {
    Catalog::built_in().defs().for_each(|def| check_expert(def, 100));
}

#[test]
fn the_two_bots_solve_every_module_by_talking() {
    Catalog::built_in().defs().for_each(super::checks::check_talk);
}

#[test]
fn any_presses_and_words_at_any_times_leave_a_module_consistent() {
    let catalog = Catalog::built_in();
    let words = "press cut move hold tx rotate cycle down up label yes 0 1 7 12 99 1e9 nan a1 f6 h8 rgb é world submit go next flip query i o screw unscrew reset tl 2,3 any";
    let line = proptest::collection::vec(proptest::sample::select(words.split(' ').collect::<Vec<_>>()), 1..4);
    let inputs = proptest::collection::vec((0..3000u64, 0..70u8, 0..3u8, line), 0..40);
    check((0..catalog.defs().count(), 0..100u64, inputs), |(def, seed, inputs)| {
        let roster = Roster::listed(catalog.defs().nth(def).cloned());
        let mut bomb = Mission { strikes: 99, ..Mission::of(roster) }.plan(Seed(seed)).build();
        for (millis, control, kind, line) in inputs {
            bomb.advance_to(bomb.now() + Duration::from_millis(millis));
            let control = Control(if millis % 2 == 0 { control } else { control % 14 });
            match (kind, bomb.module(Slot(0)).module.parse(Words::new(&line.join(" ")), &bomb.state())) {
                (0, _) => bomb.act(Slot(0), Action::Release(control)),
                (1, Ok(steps)) => _ = bomb.perform(Slot(0), &steps),
                _ => bomb.act(Slot(0), Action::Press(control)),
            }
            assert!(!bomb.module(Slot(0)).module.describe(&bomb.state()).is_empty());
        }
        assert!(bomb.strikes().iter().all(|strike| strike.slot == Slot(0) && strike.cause.ends_with(['.', '?', '…'])));
    });
}

#[test]
fn any_presses_at_any_times_leave_a_bomb_of_every_module_consistent() {
    use crate::{bomb::Mode, text::Named};

    let catalog = Catalog::built_in();
    let inputs = proptest::collection::vec((0..20_000u64, 0..catalog.defs().count(), 0..70u8, 0..3u8), 0..120);
    check((0..1000u64, 0..Mode::ALL.len(), inputs), |(seed, mode, inputs)| {
        let mission = Mission::of(Roster::listed(catalog.defs().cloned()));
        let mut bomb = Mission { strikes: 30, mode: Mode::ALL[mode], ..mission }.plan(Seed(seed)).build();
        for (millis, slot, control, kind) in inputs {
            let solved = bomb.solved();
            bomb.advance_to(bomb.now() + Duration::from_millis(millis));
            let control = Control(if millis % 2 == 0 { control } else { control % 6 });
            bomb.act(Slot(slot), if kind == 0 { Action::Release(control) } else { Action::Press(control) });
            assert!(bomb.solved() >= solved);
        }
        assert!(bomb.modules().all(|(_, instance)| !instance.module.describe(&bomb.state()).is_empty()));
    });
}

#[test]
fn every_drawing_stays_on_its_face_and_has_readable_text() {
    for def in Catalog::built_in().defs() {
        let marks = def.drawing().marks;
        assert!(marks.len() > 4, "{}", def.info.id);
        for mark in marks {
            let is_valid = match mark {
                Mark::Slab { at, size, .. } => (0..2).all(|axis| at[axis].abs() + size[axis] / 2.0 <= 0.501),
                Mark::Line { from, to, .. } => [from, to].concat().iter().all(|coordinate| coordinate.abs() <= 0.5),
                Mark::Text { at, size, .. } => size >= 0.05 && at.iter().all(|coordinate| coordinate.abs() < 0.5),
            };
            assert!(is_valid, "{}: {mark:?}", def.info.id);
        }
    }
}

#[test]
fn no_two_controls_of_a_module_have_the_same_name() {
    for def in Catalog::built_in().defs() {
        let bomb = bomb_with(def, 1);
        let mut names = (0..=u8::MAX).filter_map(|control| bomb.module(Slot(0)).module.control_name(Control(control)));
        assert!(names.all_unique(), "{}", def.info.id);
    }
}

#[cfg(feature = "gui")]
#[test]
fn every_face_is_solved_through_its_pointer_observers() {
    Catalog::built_in().defs().for_each(|def| super::checks::check_face(def, crate::modules::faces));
}
