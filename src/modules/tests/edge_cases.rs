//! The edge cases of particular modules.

use std::time::Duration;

use crate::{
    bomb::{Action, Bomb, Control, Outcome, Slot},
    mission::Plan,
    module_api::KnownEdgework,
    testing::{answer, command, cut_right_wire, plan},
};

fn button_that_wants(action: &str) -> (Plan, Bomb) {
    let plans = (0..).map(|seed| plan("button", seed));
    plans
        .map(|plan| (plan.clone(), plan.build()))
        .find(|(plan, bomb)| answer(plan, bomb, 0)["action"] == action)
        .unwrap()
}

#[test]
fn a_wrong_wire_strikes_once_even_after_the_solve() {
    let plan = plan("wires*2", 1);
    let mut bomb = plan.build();
    cut_right_wire(&plan, &mut bomb, 0);
    let wrong = Control(u8::from(answer(&plan, &bomb, 0)["cut"] == 1));
    bomb.act(Slot(0), Action::Press(wrong));
    bomb.act(Slot(0), Action::Press(wrong));
    assert_eq!((bomb.strikes().len(), bomb.solved()), (1, 1));
}

#[test]
fn a_press_of_half_a_second_is_still_a_tap() {
    for (millis, strikes) in [(500, 0), (501, 1)] {
        let (_, mut bomb) = button_that_wants("tap");
        bomb.act(Slot(0), Action::Press(Control(0)));
        bomb.advance_to(Duration::from_millis(millis));
        bomb.act(Slot(0), Action::Release(Control(0)));
        assert_eq!((bomb.strikes().len(), bomb.solved()), (strikes, 1 - strikes));
    }
}

#[test]
fn a_hold_strikes_on_a_tap_and_on_the_wrong_digit() {
    let (_, mut bomb) = button_that_wants("hold");
    command(&mut bomb, 0, "tap");
    bomb.act(Slot(0), Action::Press(Control(0)));
    bomb.advance_to(Duration::from_millis(72_800));
    bomb.act(Slot(0), Action::Release(Control(0)));
    assert!(bomb.strikes()[0].cause.starts_with("Tapped, but it wanted a hold"));
    assert!(bomb.strikes()[1].cause.starts_with("Let go at 29.00, but a "));
}

#[test]
fn a_key_out_of_turn_keeps_the_progress_and_stops_the_command() {
    let plan = plan("keypad", 1);
    let mut bomb = plan.build();
    let order = answer(&plan, &bomb, 0)["press"].clone();
    command(&mut bomb, 0, &format!("press {} {} {}", order[0], order[2], order[3]));
    assert_eq!(bomb.strikes().len(), 1);
    command(&mut bomb, 0, &format!("press {} {} {} {}", order[1], order[0], order[2], order[3]));
    assert_eq!((bomb.outcome(), bomb.strikes().len()), (Some(Outcome::Defused), 1));
}

fn alone(id: &str, seed: u64) -> (Bomb, Vec<String>) {
    let plan = plan(id, seed);
    let bomb = plan.build();
    let commands = plan.modules[0].solution_commands(bomb.module(Slot(0)), KnownEdgework::of(bomb.edgework())).unwrap();
    (bomb, commands)
}

fn describe(bomb: &Bomb) -> String {
    bomb.module(Slot(0)).module.describe(&bomb.state())
}

fn wait(bomb: &mut Bomb, millis: u64) {
    bomb.advance_to(bomb.now() + Duration::from_millis(millis));
}

#[test]
fn simon_follows_the_strikes_of_the_moment() {
    let (mut bomb, commands) =
        (0..).map(|seed| alone("simon-says", seed)).find(|(bomb, _)| bomb.edgework().serial.has_vowel()).unwrap();
    command(&mut bomb, 0, if commands[0] == "press red" { "press blue" } else { "press red" });
    // With a vowel, no flash has the same answer before and after the first strike.
    command(&mut bomb, 0, &commands[0]);
    assert!(bomb.strikes()[1].cause.contains("a vowel and 1 strike"));
}

#[test]
fn a_wrong_key_sends_memory_back_to_its_first_stage() {
    let (mut bomb, commands) = alone("memory", 1);
    command(&mut bomb, 0, &commands[0]);
    bomb.settle();
    assert!(describe(&bomb).starts_with("stage 2"));
    command(&mut bomb, 0, if commands[1] == "position 1" { "p 2" } else { "p 1" });
    assert!(describe(&bomb).starts_with("stage 1"));
}

#[test]
fn chess_keeps_its_first_letter_and_its_puzzle() {
    let (mut bomb, commands) = alone("chess", 1);
    let square = &commands[0]["press ".len()..];
    command(&mut bomb, 0, &format!("press {}{square}", if square.starts_with('a') { "b" } else { "a" }));
    command(&mut bomb, 0, &commands[0]);
    assert_eq!((bomb.strikes().len(), bomb.outcome()), (1, Some(Outcome::Defused)));
}

#[test]
fn either_chess_module_swaps_the_digits_of_shoddy_chess() {
    for (other, swap) in [("chess", true), ("lousy-chess", true), ("maze", false)] {
        let plan = plan(&format!("shoddy-chess,wires,{other}"), 1);
        assert_eq!(plan.modules[0].seen(plan.build().module(Slot(0))).unwrap()["swap"], swap);
    }
}

#[test]
fn a_needy_module_sleeps_90_seconds_or_until_the_second_solve_and_needs_no_solving() {
    let plan = plan("knob,wires*3", 1);
    let mut idle = plan.build();
    wait(&mut idle, 89_999);
    assert_eq!(describe(&idle), "quiet");
    wait(&mut idle, 1);
    assert!(describe(&idle).starts_with("40 s left"));

    let mut busy = plan.build();
    (1..=2).for_each(|slot| cut_right_wire(&plan, &mut busy, slot));
    wait(&mut busy, 250);
    assert!(describe(&busy).starts_with("40 s left"));
    cut_right_wire(&plan, &mut busy, 3);
    assert_eq!(busy.outcome(), Some(Outcome::Defused));
}

#[test]
fn the_capacitor_recovers_while_held_and_bursts_only_once() {
    let (mut bomb, _) = alone("capacitor-discharge", 1);
    wait(&mut bomb, 31_000);
    command(&mut bomb, 0, "hold 2.5");
    assert!(describe(&bomb).starts_with("27 s left"));
    wait(&mut bomb, 200_000);
    assert_eq!((bomb.strikes().len(), describe(&bomb).as_str(), bomb.outcome()), (1, "burst", Some(Outcome::Defused)));
}
