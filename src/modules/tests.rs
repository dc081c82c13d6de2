//! The classic modules, played by text commands.

use std::time::Duration;

use crate::{
    bomb::{Action, Bomb, Control, Outcome, Slot},
    mission::Plan,
    testing::{answer, command, cut_right_wire, plan},
    text::join,
};

fn button_that_wants(action: &str) -> (Plan, Bomb) {
    let plans = (0..).map(|seed| plan("button", seed));
    plans
        .map(|plan| (plan.clone(), plan.build()))
        .find(|(plan, bomb)| answer(plan, bomb, 0)["action"] == action)
        .unwrap()
}

#[test]
fn following_the_expert_never_strikes() {
    for seed in 0..300 {
        let plan = plan("wires,button,keypad", seed);
        let mut bomb = plan.build();
        cut_right_wire(&plan, &mut bomb, 0);
        match answer(&plan, &bomb, 1).get("release") {
            Some(digit) => ["hold", &format!("release {digit}")].iter().for_each(|line| command(&mut bomb, 1, line)),
            None => command(&mut bomb, 1, "tap"),
        }
        let keys = join(answer(&plan, &bomb, 2)["press"].as_array().unwrap(), "");
        command(&mut bomb, 2, &format!("press {keys}"));
        assert_eq!((bomb.outcome(), bomb.strikes()), (Some(Outcome::Defused), &[][..]), "seed {seed}");
    }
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
