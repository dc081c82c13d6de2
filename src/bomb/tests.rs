use std::time::Duration;

use proptest::{collection::vec, prelude::any};

use super::*;
use crate::{
    manual::Page,
    mission::{Mission, Plan, Roster},
    module_api::Catalog,
    random::Seed,
    testing::{answer, check, command, cut_right_wire, plan},
};

fn limited(modules: &str, time: &str, strikes: u8) -> Plan {
    Plan { limits: Limits { time: time.parse().unwrap(), strikes, mode: Mode::Normal }, ..plan(modules, 1) }
}

fn cut_wrong_wire(plan: &Plan, bomb: &mut Bomb, slot: usize) {
    command(bomb, slot, if answer(plan, bomb, slot)["cut"] == 1 { "cut 2" } else { "cut 1" });
}

#[test]
fn the_timer_is_cut_off_not_rounded() {
    for (millis, shown) in [(300_000, "05:00"), (60_999, "01:00"), (59_999, "59.99"), (9_379, "09.37"), (0, "00.00")] {
        assert_eq!(TimerReading(Duration::from_millis(millis)).to_string(), shown);
    }
}

#[test]
fn time_limits_are_minutes_and_seconds() {
    assert_eq!("1:02:03".parse::<TimeLimit>().unwrap().seconds(), 3723);
    assert_eq!("90:00".parse::<TimeLimit>().unwrap().seconds(), 5400);
    for text in ["0:00", "5", "1:60", "-1:00", "100:00:00", "1:2:3:4", ":"] {
        assert!(text.parse::<TimeLimit>().is_err(), "{text}");
    }
}

#[test]
fn each_strike_speeds_the_clock_up_to_double() {
    let plan = limited("wires*6", "10:00", 9);
    let mut bomb = plan.build();
    for (slot, lost_in_four_seconds) in [4, 5, 6, 7, 8, 8].into_iter().enumerate() {
        let before = bomb.timer().0;
        bomb.advance_to(bomb.now() + Duration::from_secs(4));
        assert_eq!(before - bomb.timer().0, Duration::from_secs(lost_in_four_seconds));
        cut_wrong_wire(&plan, &mut bomb, slot);
    }
}

#[test]
fn the_last_strike_explodes_it_and_nothing_counts_afterwards() {
    let plan = limited("wires*3", "1:00", 2);
    let mut bomb = plan.build();
    for slot in 0..3 {
        cut_wrong_wire(&plan, &mut bomb, slot);
    }
    let events = [Event::Struck(Slot(0)), Event::Struck(Slot(1)), Event::Ended(Outcome::OutOfStrikes)];
    assert_eq!(bomb.take_events(), events);
}

#[test]
fn a_press_that_comes_too_late_does_not_save_it() {
    let plan = limited("wires", "0:10", 3);
    for (millis, outcome) in [(9_999, Outcome::Defused), (10_000, Outcome::OutOfTime)] {
        let mut bomb = plan.build();
        let wire = Control(answer(&plan, &bomb, 0)["cut"].as_u64().unwrap() as u8 - 1);
        bomb.apply(TimedAction { at: Duration::from_millis(millis), slot: Slot(0), action: Action::Press(wire) });
        assert_eq!(bomb.outcome(), Some(outcome));
    }
}

#[test]
fn defusing_stops_the_clock() {
    let plan = limited("wires", "1:30", 3);
    let mut bomb = plan.build();
    cut_right_wire(&plan, &mut bomb, 0);
    bomb.advance_to(Duration::from_secs(1000));
    assert_eq!((bomb.outcome(), bomb.timer().to_string()), (Some(Outcome::Defused), "01:30".to_owned()));
}

#[test]
fn a_game_depends_on_its_actions_and_not_on_the_frames_between() {
    let plan = limited("shoddy-chess,wires*2,button,keypad", "5:00", 200);
    let control = proptest::prop_oneof![0..6u8, 60..70u8, any::<u8>()];
    check(vec((0..2500u64, 0..6usize, control, any::<bool>()), 0..300), |inputs| {
        let (mut plain, mut framed) = (plan.build(), plan.build());
        let mut at = Duration::ZERO;
        for (millis, slot, control, down) in inputs {
            framed.advance_to(at + Duration::from_micros(millis * 377));
            at += Duration::from_millis(millis);
            let action = if down { Action::Press(Control(control)) } else { Action::Release(Control(control)) };
            plain.apply(TimedAction { at, slot: Slot(slot), action });
            framed.apply(TimedAction { at, slot: Slot(slot), action });
        }
        assert_eq!(Page::of_game(&plain, true), Page::of_game(&framed, true));
        assert_eq!(plain.take_events(), framed.take_events());
    });
}

#[test]
fn adding_a_module_changes_no_other() {
    let descriptions = |modules| -> Vec<String> {
        let bomb = plan(modules, 5).build();
        bomb.modules().map(|(_, instance)| instance.module.describe(&bomb.state())).collect()
    };
    let (few, more) = (descriptions("wires*2,keypad"), descriptions("button,wires,keypad,wires*2"));
    assert_eq!([&few[0], &few[1], &few[2]], [&more[1], &more[3], &more[2]]);
    assert_ne!(few[0], few[1]);
}

#[test]
fn edgework_has_the_odds_of_the_original() {
    let all: Vec<Edgework> = (0..3000).map(|seed| Edgework::deal(5, &mut Seed(seed).stream("edgework", 0))).collect();
    let share =
        |wanted: fn(&Widget) -> bool| all.iter().flat_map(Edgework::widgets).filter(wanted).count() as f64 / 15e3;
    let near = |share: f64, odds: f64| assert!((share - odds).abs() < 0.012, "{share} is not near {odds}");
    near(share(|widget| matches!(widget, Widget::Holder(Holder::TwoAa))), 1.0 / 6.0);
    near(share(|widget| matches!(widget, Widget::Indicator(Indicator { lit: true, .. }))), 0.2);
    near(share(|widget| matches!(widget, Widget::Plate(_))), 1.0 / 3.0);
    near(share(|widget| matches!(widget, Widget::Plate([]))), (0.25 + 0.0625) / 6.0);
    assert!(all.iter().all(|edgework| !edgework.serial.to_string().contains(['O', 'Y'])));
}

#[test]
fn edgework_reads_as_players_write_it() {
    let json = r#"{"serial":"ab3cd4","batteries":3,"holders":2,"lit":["frk"],"unlit":["CAR"],"ports":[["serial","parallel"],[]]}"#;
    let edgework: Edgework = serde_json::from_str(json).unwrap();
    assert_eq!(edgework.to_string(), "3B 2H // CAR *FRK // [Parallel, Serial] [Empty] // AB3CD4");
}

#[test]
fn every_bay_is_used_once_and_buttons_face_the_timer() {
    let catalog = Catalog::built_in();
    for seed in 0..200 {
        let plan =
            Mission::of(Roster::usual(&catalog, None, 1 + seed as usize % 50, 0, |_| true).unwrap()).plan(Seed(seed));
        let bomb = plan.build();
        let casing = plan.casing(&bomb);
        let bays: Vec<Bay> = [vec![casing.timer.unwrap()], casing.modules.clone(), casing.blanks].concat();
        assert_eq!(bays.len(), 2 * casing.columns * casing.rows);
        assert!(bays.iter().enumerate().all(|(index, bay)| !bays[..index].contains(bay)));
        for (slot, _) in bomb.modules().filter(|(_, instance)| instance.info.needs_timer) {
            assert_eq!(casing.modules[slot.0].side, casing.timer.unwrap().side, "seed {seed}");
        }
    }
}

#[test]
fn the_case_grows_to_fit() {
    for (modules, front_only, size) in
        [(11, false, (3, 2)), (12, false, (4, 3)), (47, false, (6, 4)), (101, false, (9, 6)), (6, true, (4, 3))]
    {
        let plan = Plan { front_only, ..plan(&format!("wires*{modules}"), 1) };
        let casing = plan.casing(&plan.build());
        assert_eq!((casing.columns, casing.rows), size);
        assert!(!front_only || casing.modules.iter().all(|bay| bay.side == Side::Front));
    }
}

#[test]
fn each_mode_treats_strikes_and_solves_in_its_own_way() {
    for (mode, timer, outcome) in [
        (Mode::Normal, "10:00", Some(Outcome::OutOfStrikes)),
        (Mode::Steady, "04:00", Some(Outcome::OutOfStrikes)),
        // Three strikes each take a fifth of the 600 s, the solve adds its minimum of 20 s, and then 40 s pass.
        (Mode::Time, "04:47", None),
        // After three strikes, 40 s pass at 1.75 times the normal speed.
        (Mode::Zen, "01:10", None),
    ] {
        let mut plan = limited("wires*3", "10:00", 3);
        plan.limits.mode = mode;
        let mut bomb = plan.build();
        (0..3).for_each(|slot| cut_wrong_wire(&plan, &mut bomb, slot));
        cut_right_wire(&plan, &mut bomb, 0);
        bomb.advance_to(Duration::from_secs(40));
        assert_eq!((bomb.timer().to_string().as_str(), bomb.outcome()), (timer, outcome), "{mode}");
        assert_eq!(bomb.state().strikes, if mode == Mode::Time { 0 } else { 3 });
    }
}

#[test]
fn in_time_mode_a_solve_brings_its_points_times_the_multiplier() {
    let mut timer = mode::ModeClock::new(Mode::Time, "1:00".parse().unwrap());
    (0..2).for_each(|_| timer.on_solve(Duration::ZERO, 10));
    assert_eq!(timer.reading(Duration::ZERO).0, Duration::from_millis(60_000 + 117_000 + 118_300));
}

#[test]
fn a_strike_in_steady_mode_can_take_the_last_of_the_time() {
    let mut plan = limited("wires", "1:30", 3);
    plan.limits.mode = Mode::Steady;
    let mut bomb = plan.build();
    cut_wrong_wire(&plan, &mut bomb, 0);
    assert_eq!(bomb.outcome(), Some(Outcome::OutOfTime));
}
