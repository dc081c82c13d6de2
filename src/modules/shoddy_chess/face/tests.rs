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

fn solve_wires(bench: &mut FaceHarness, plan: &Plan, slots: std::ops::RangeInclusive<usize>) {
    for slot in slots {
        cut_right_wire(plan, bench.bomb(), slot);
        bench.wait(STAGE_TIME);
    }
}

fn with_open_board() -> FaceHarness {
    let plan = plan("shoddy-chess,wires*4", 3);
    let mut bench = FaceHarness::new(plan.build());
    solve_wires(&mut bench, &plan, 1..=4);
    bench.wait(STAGE_TIME + DOORS_TIME);
    bench
}

fn with_dead_king() -> (FaceHarness, Plan, usize) {
    let (plan, stage) = plan_with_a_dead_king();
    let mut bench = FaceHarness::new(plan.build());
    solve_wires(&mut bench, &plan, 1..=stage);
    (bench, plan, stage)
}

fn token(piece: PieceId) -> String {
    let token = piece.token();
    format!("{}{}", chess::figure(token.piece), token.number.map_or(String::new(), |number| number.to_string()))
}

fn place(bench: &mut FaceHarness, square: Square, piece: PieceId) {
    for step in 0..32 {
        if bench.read("selector").ends_with(&piece.to_string()) {
            return bench.click(&square.to_string());
        }
        bench.click(if step == 15 { "selector key" } else { "next" });
    }
    panic!("the selector never showed {piece}");
}

fn place_missing_pieces(bench: &mut FaceHarness) {
    for (square, piece) in missing_pieces(bench.bomb()) {
        place(bench, square, piece);
    }
}

fn press_king(bench: &mut FaceHarness) {
    let king = shoddy(bench.bomb()).editor.kings().next().unwrap();
    bench.click(&king.to_string());
}

#[test]
fn each_solve_brings_a_stage() {
    let plan = plan("shoddy-chess,wires*4", 3);
    let mut bench = FaceHarness::new(plan.build());
    assert_eq!([bench.read("counter"), bench.read("display")], ["----", "81"]);
    solve_wires(&mut bench, &plan, 1..=1);
    assert_eq!([bench.read("counter"), bench.read("display")], ["---1", "g3"]);
    assert!(!bench.shows("a1"));
}

#[test]
fn the_alarm_pressed_too_early_is_a_strike_and_changes_nothing() {
    let mut bench = FaceHarness::new(plan("shoddy-chess,wires*4", 3).build());
    bench.click("!!!");
    bench.wait(DOORS_TIME);
    assert_eq!(bench.bomb().strikes().len(), 1);
    assert_eq!(bench.read("display"), "81");
}

#[test]
fn a_face_out_of_reach_takes_no_press() {
    let mut bench = FaceHarness::new(plan("shoddy-chess,wires*4", 3).build());
    let world = bench.0.world_mut();
    for face in world.query::<(Entity, &InReach)>().iter(world).map(|(face, _)| face).collect::<Vec<_>>() {
        world.entity_mut(face).remove::<InReach>();
    }
    bench.click("!!!");
    assert_eq!(bench.bomb().strikes(), []);
}

#[test]
fn the_alarm_pressed_on_time_opens_a_board_with_one_king() {
    let (mut bench, ..) = with_dead_king();
    bench.click("!!!");
    bench.wait(DOORS_TIME / 2);
    assert!(bench.shows("left door") && bench.shows("display"));
    bench.wait(DOORS_TIME / 2);
    assert!(!bench.shows("left door") && !bench.shows("display"));
    assert_eq!(Square::ALL.map(|square| bench.read(&square.to_string())).concat(), "♚");

    place_missing_pieces(&mut bench);
    press_king(&mut bench);
    assert_eq!((bench.bomb().strikes().len(), shoddy(bench.bomb()).is_solved()), (0, true));
}

#[test]
fn a_solve_while_the_king_is_dead_is_a_strike_and_no_stage() {
    let (mut bench, plan, stage) = with_dead_king();
    solve_wires(&mut bench, &plan, stage + 1..=stage + 1);
    assert_eq!(bench.bomb().strikes().len(), 1);
    assert_eq!(bench.read("counter"), format!("{stage:->4}"));
}

#[test]
fn holding_the_selector_clears_until_it_is_tapped() {
    let mut bench = with_open_board();
    bench.click("d4");
    assert_eq!([bench.read("d4"), bench.read("selector")], ["♛", "♛WQ"]);

    bench.press("selector key");
    bench.wait(HOLD_TO_CLEAR - Duration::from_millis(1));
    assert_eq!(bench.read("selector"), "♛WQ");
    bench.wait(Duration::from_millis(1));
    assert_eq!(bench.read("selector"), "CLEAR");
    bench.release();
    bench.click("d4");
    assert_eq!(bench.read("d4"), "");

    bench.click("selector key");
    assert_eq!(bench.read("selector"), "♛BQ");
}

#[test]
fn fixed_pieces_can_be_neither_replaced_nor_cleared() {
    let mut bench = with_open_board();
    bench.click("h8");
    assert_eq!(bench.read("h8"), "♜2");
    bench.press("selector key");
    bench.wait(HOLD_TO_CLEAR);
    bench.release();
    bench.click("h8");
    assert_eq!(bench.read("h8"), "♜2");
}

#[test]
fn a_wrong_board_is_a_strike_and_a_replay_and_stays_as_it_was() {
    let mut bench = with_open_board();
    let (square, piece) = missing_pieces(bench.bomb())[0];
    place(&mut bench, square, piece);
    press_king(&mut bench);
    assert_eq!(bench.bomb().strikes().len(), 1);

    bench.wait(DOORS_TIME);
    let coordinates = shoddy(bench.bomb()).seen.coordinates.0.iter().map(Square::to_string).collect::<Vec<_>>();
    for shown in ["81".to_owned()].into_iter().chain(coordinates) {
        assert_eq!([bench.read("replay"), bench.read("display")], ["REPLAY", &shown]);
        bench.wait(STAGE_TIME);
    }
    bench.wait(DOORS_TIME);
    assert_eq!(bench.read(&square.to_string()), token(piece));

    place_missing_pieces(&mut bench);
    press_king(&mut bench);
    assert_eq!(bench.bomb().outcome(), Some(Outcome::Defused));
}
