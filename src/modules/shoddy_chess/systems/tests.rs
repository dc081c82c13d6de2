//! The module as a player meets it: presses on named parts in, labels out.

use std::time::Duration;

use bevy::prelude::Entity;

use crate::{
    bomb::{Module, Outcome},
    chess::{self, Square},
    kit3d::{InReach, testing::FaceHarness},
    mission::Plan,
    modules::shoddy_chess::{
        editor::HOLD_TO_CLEAR,
        pieces::PieceId,
        tests::{missing_pieces, plan_with_a_dead_king, shoddy},
        timeline::{DOORS_TIME, STAGE_TIME},
    },
    testing::{cut_right_wire, plan},
};

fn solve_wires(harness: &mut FaceHarness, plan: &Plan, slots: std::ops::RangeInclusive<usize>) {
    for slot in slots {
        cut_right_wire(plan, harness.bomb(), slot);
        harness.wait(STAGE_TIME);
    }
}

fn with_open_board() -> FaceHarness {
    let plan = plan("shoddy-chess,wires*4", 3);
    let mut harness = FaceHarness::new(plan.build());
    solve_wires(&mut harness, &plan, 1..=4);
    harness.wait(STAGE_TIME + DOORS_TIME);
    harness
}

fn with_dead_king() -> (FaceHarness, Plan, usize) {
    let (plan, stage) = plan_with_a_dead_king();
    let mut harness = FaceHarness::new(plan.build());
    solve_wires(&mut harness, &plan, 1..=stage);
    (harness, plan, stage)
}

fn token(piece: PieceId) -> String {
    let token = piece.token();
    format!("{}{}", chess::figure(token.piece), token.number.map_or(String::new(), |number| number.to_string()))
}

fn place(harness: &mut FaceHarness, square: Square, piece: PieceId) {
    for step in 0..32 {
        if harness.read("selector").ends_with(&piece.to_string()) {
            return harness.click(&square.to_string());
        }
        harness.click(if step == 15 { "selector key" } else { "next" });
    }
    panic!("the selector never showed {piece}");
}

fn place_missing_pieces(harness: &mut FaceHarness) {
    for (square, piece) in missing_pieces(harness.bomb()) {
        place(harness, square, piece);
    }
}

fn press_king(harness: &mut FaceHarness) {
    let king = shoddy(harness.bomb()).editor.kings().next().unwrap();
    harness.click(&king.to_string());
}

#[test]
fn each_solve_brings_a_stage() {
    let plan = plan("shoddy-chess,wires*4", 3);
    let mut harness = FaceHarness::new(plan.build());
    assert_eq!([harness.read("counter"), harness.read("display")], ["----", "81"]);
    solve_wires(&mut harness, &plan, 1..=1);
    assert_eq!([harness.read("counter"), harness.read("display")], ["---1", "g3"]);
    assert!(!harness.shows("a1"));
}

#[test]
fn the_alarm_pressed_too_early_is_a_strike_and_changes_nothing() {
    let mut harness = FaceHarness::new(plan("shoddy-chess,wires*4", 3).build());
    harness.click("!!!");
    harness.wait(DOORS_TIME);
    assert_eq!(harness.bomb().strikes().len(), 1);
    assert_eq!(harness.read("display"), "81");
}

#[test]
fn a_face_out_of_reach_takes_no_press() {
    let mut harness = FaceHarness::new(plan("shoddy-chess,wires*4", 3).build());
    let world = harness.0.world_mut();
    for face in world.query::<(Entity, &InReach)>().iter(world).map(|(face, _)| face).collect::<Vec<_>>() {
        world.entity_mut(face).remove::<InReach>();
    }
    harness.click("!!!");
    assert_eq!(harness.bomb().strikes(), []);
}

#[test]
fn the_alarm_pressed_on_time_opens_a_board_with_one_king() {
    let (mut harness, ..) = with_dead_king();
    harness.click("!!!");
    harness.wait(DOORS_TIME / 2);
    assert!(harness.shows("left door") && harness.shows("display"));
    harness.wait(DOORS_TIME / 2);
    assert!(!harness.shows("left door") && !harness.shows("display"));
    assert_eq!(Square::ALL.map(|square| harness.read(&square.to_string())).concat(), "♚");

    place_missing_pieces(&mut harness);
    press_king(&mut harness);
    assert_eq!((harness.bomb().strikes().len(), shoddy(harness.bomb()).is_solved()), (0, true));
}

#[test]
fn a_solve_while_the_king_is_dead_is_a_strike_and_no_stage() {
    let (mut harness, plan, stage) = with_dead_king();
    solve_wires(&mut harness, &plan, stage + 1..=stage + 1);
    assert_eq!(harness.bomb().strikes().len(), 1);
    assert_eq!(harness.read("counter"), format!("{stage:->4}"));
}

#[test]
fn holding_the_selector_clears_until_it_is_tapped() {
    let mut harness = with_open_board();
    harness.click("d4");
    assert_eq!([harness.read("d4"), harness.read("selector")], ["♛", "♛WQ"]);

    harness.press("selector key");
    harness.wait(HOLD_TO_CLEAR - Duration::from_millis(1));
    assert_eq!(harness.read("selector"), "♛WQ");
    harness.wait(Duration::from_millis(1));
    assert_eq!(harness.read("selector"), "CLEAR");
    harness.release();
    harness.click("d4");
    assert_eq!(harness.read("d4"), "");

    harness.click("selector key");
    assert_eq!(harness.read("selector"), "♛BQ");
}

#[test]
fn fixed_pieces_can_be_neither_replaced_nor_cleared() {
    let mut harness = with_open_board();
    harness.click("h8");
    assert_eq!(harness.read("h8"), "♜2");
    harness.press("selector key");
    harness.wait(HOLD_TO_CLEAR);
    harness.release();
    harness.click("h8");
    assert_eq!(harness.read("h8"), "♜2");
}

#[test]
fn a_wrong_board_is_a_strike_and_a_replay_and_stays_as_it_was() {
    let mut harness = with_open_board();
    let (square, piece) = missing_pieces(harness.bomb())[0];
    place(&mut harness, square, piece);
    press_king(&mut harness);
    assert_eq!(harness.bomb().strikes().len(), 1);

    harness.wait(DOORS_TIME);
    let coordinates = shoddy(harness.bomb()).seen.coordinates.0.iter().map(Square::to_string).collect::<Vec<_>>();
    for shown in ["81".to_owned()].into_iter().chain(coordinates) {
        assert_eq!([harness.read("replay"), harness.read("display")], ["REPLAY", &shown]);
        harness.wait(STAGE_TIME);
    }
    harness.wait(DOORS_TIME);
    assert_eq!(harness.read(&square.to_string()), token(piece));

    place_missing_pieces(&mut harness);
    press_king(&mut harness);
    assert_eq!(harness.bomb().outcome(), Some(Outcome::Defused));
}
