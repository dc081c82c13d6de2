//! What the community modules do beyond their answers: timing, strikes and recovery.

use std::time::Duration;

use crate::{
    bomb::{Action, Bomb, Control, Outcome, Slot},
    mission::{Mission, Plan, Roster},
    module_api::{Catalog, KnownEdgework},
    random::Seed,
    testing::{answer, command, cut_right_wire, plan},
    text::join,
};

fn wait(bomb: &mut Bomb, millis: u64) {
    bomb.advance_to(bomb.now() + Duration::from_millis(millis));
}

fn look(bomb: &Bomb, slot: usize) -> String {
    bomb.module(Slot(slot)).module.describe(&bomb.state())
}

#[test]
fn forget_me_not_shows_every_stage_when_solves_come_together() {
    let plan = plan("forget-me-not,wires*3", 1);
    let mut bomb = plan.build();
    (1..=3).for_each(|slot| cut_right_wire(&plan, &mut bomb, slot));
    for shown in ["stage 1,", "stage 2,", "stage 3,", "the input is open"] {
        assert!(look(&bomb, 0).starts_with(shown), "{}", look(&bomb, 0));
        wait(&mut bomb, 1500);
    }
}

#[test]
fn the_bosses_give_each_other_no_stage() {
    let plan = plan("forget-me-not,shoddy-chess,wires*4,knob", 1);
    let bomb = plan.build();
    assert_eq!(answer(&plan, &bomb, 0)["press"].as_array().unwrap().len(), 4);
    let without = crate::testing::plan("wires*4,shoddy-chess", 1);
    assert_eq!(answer(&plan, &bomb, 1), answer(&without, &without.build(), 4));
}

#[test]
fn forget_me_not_strikes_on_an_early_press_and_reminds_of_the_digit_after_a_wrong_one() {
    let plan = plan("forget-me-not,wires", 1);
    let mut bomb = plan.build();
    let (shown, right) = (look(&bomb, 0).pop().unwrap(), answer(&plan, &bomb, 0)["press"][0].as_u64().unwrap());
    command(&mut bomb, 0, &format!("press {right}"));
    cut_right_wire(&plan, &mut bomb, 1);
    wait(&mut bomb, 1500);
    command(&mut bomb, 0, &format!("press {}", (right + 1) % 10));
    assert_eq!(bomb.strikes().len(), 2);
    assert!(look(&bomb, 0).ends_with(&format!("the lamp on {shown} is lit")));
    command(&mut bomb, 0, &format!("press {right}"));
    assert_eq!(bomb.outcome(), Some(Outcome::Defused));
}

#[test]
fn a_solve_elsewhere_changes_the_code_of_the_lock() {
    let plan = plan("combination-lock,wires", 1);
    let mut bomb = plan.build();
    let submit = |bomb: &Bomb| {
        plan.modules[0].solution_commands(bomb.module(Slot(0)), KnownEdgework::of(bomb.edgework())).unwrap()
    };
    let stale = submit(&bomb);
    cut_right_wire(&plan, &mut bomb, 1);
    command(&mut bomb, 0, &stale[0]);
    assert_eq!((bomb.solved(), bomb.strikes().len()), (1, 0));
    let fresh = submit(&bomb);
    command(&mut bomb, 0, &fresh[0]);
    assert_eq!(bomb.outcome(), Some(Outcome::Defused));
}

#[test]
fn fast_math_strikes_when_a_stage_runs_out_of_time() {
    let mut bomb = plan("fast-math", 1).build();
    command(&mut bomb, 0, "go");
    wait(&mut bomb, 9_900);
    assert_eq!(bomb.strikes().len(), 0);
    wait(&mut bomb, 30_000);
    assert_eq!(bomb.strikes().len(), 1);
}

#[test]
fn two_bits_strikes_on_a_third_letter_a_short_query_and_a_press_while_it_is_busy() {
    for (controls, cause) in [(&[0, 1, 2][..], "third letter"), (&[0, 10], "fewer than two"), (&[0, 1, 10, 0], "busy")]
    {
        let mut bomb = plan("two-bits", 1).build();
        controls.iter().for_each(|&control| bomb.act(Slot(0), Action::Press(Control(control))));
        assert!(matches!(bomb.strikes(), [strike] if strike.cause.contains(cause)), "{cause}");
    }
}

#[test]
fn a_bulb_that_was_turned_at_the_wrong_time_is_turned_back_for_free() {
    let mut plans = (0..).map(|seed| plan("bulb", seed));
    let plan = plans.find(|plan| answer(plan, &plan.build(), 0)["actions"][0] != "unscrew").unwrap();
    let mut bomb = plan.build();
    let actions = answer(&plan, &bomb, 0)["actions"].as_array().unwrap().clone();
    for line in
        ["unscrew".to_owned(), "screw".to_owned(), join(actions.iter().filter_map(|action| action.as_str()), " ")]
    {
        command(&mut bomb, 0, &line);
        bomb.settle();
    }
    assert_eq!((bomb.outcome(), bomb.strikes().len()), (Some(Outcome::Defused), 1));
}

#[test]
fn trying_every_key_of_double_oh_three_times_is_safe() {
    for seed in 0..200 {
        let mut bomb = plan("double-oh", seed).build();
        let before = look(&bomb, 0);
        command(&mut bomb, 0, "cycle");
        assert!(bomb.strikes().is_empty() && look(&bomb, 0).starts_with(&before), "{seed}");
    }
}

#[test]
fn a_switch_springs_back_from_a_forbidden_position() {
    let mut strikes = 0;
    for (seed, switch) in itertools::iproduct!(0..20, 1..=5) {
        let mut bomb = plan("switches", seed).build();
        let before = look(&bomb, 0);
        command(&mut bomb, 0, &format!("flip {switch}"));
        assert_eq!(look(&bomb, 0) == before, !bomb.strikes().is_empty());
        strikes += bomb.strikes().len();
    }
    assert!(strikes > 0);
}

#[test]
fn a_users_module_keeps_an_id_that_a_later_built_in_module_has_too() {
    let mut catalog = Catalog::built_in();
    let data = include_str!("../../../tests/fixtures/module-v1/module.yaml");
    let id = crate::text::yaml::as_json(data).unwrap()["module"]["id"].as_str().unwrap().to_owned();
    let own = catalog.read_module("switches", &data.replace(&format!("id: {id}"), "id: switches"), Some("")).unwrap();
    catalog.add(own);
    let plan = Mission::of(Roster::parse("switches", &catalog).unwrap()).plan(Seed(1));
    assert!(!Plan::from_code(&plan.code(), &catalog).unwrap().modules[0].is_built_in());
}
