use std::{sync::Arc, time::Duration};

use super::{
    game::{ImpossibleGame, StageError},
    noted::{Coordinates, Seen},
    pieces::PieceId,
    rules::Rules,
    state::ShoddyChess,
    timeline::STAGE_TIME,
    view::View,
};
use crate::{
    bomb::{Bomb, DealContext, ModuleInfo, Outcome, Slot, Step, Words},
    chess::Square,
    mission::Plan,
    module_api::Catalog,
    random::Seed,
    testing::{answer, command, cut_right_wire, plan},
};

pub fn shoddy(bomb: &Bomb) -> &ShoddyChess {
    bomb.module(Slot(0)).downcast().unwrap()
}

/// Returns a bomb on which a king is captured with modules to spare, and the stage at which that happens.
pub fn plan_with_a_dead_king() -> (Plan, usize) {
    let stages = |plan: &Plan| shoddy(&plan.build()).seen.coordinates.0.len();
    let plan = (0..).map(|seed| plan("shoddy-chess,wires*60", seed)).find(|plan| stages(plan) < 55).unwrap();
    let stage = stages(&plan);
    (plan, stage)
}

/// Returns the pieces that the defuser has to place.
pub fn missing_pieces(bomb: &Bomb) -> Vec<(Square, PieceId)> {
    let answer = Catalog::built_in().rules::<Rules>().follow(&shoddy(bomb).seen).unwrap();
    answer.board.only(!answer.preplaced).pieces().collect()
}

fn follow(number: &str, swap: bool, squares: &str) -> Result<String, ImpossibleGame> {
    let coordinates = Coordinates::try_from(vec![squares.to_owned()])?;
    let seen = Seen { number: number.parse().unwrap(), swap, coordinates };
    let answer = Catalog::built_in().rules::<Rules>().follow(&seen)?;
    Ok(crate::text::join(answer.movers, " "))
}

fn describe(bomb: &Bomb) -> String {
    bomb.module(Slot(0)).module.describe(&bomb.state())
}

fn with_open_board(seed: u64) -> Bomb {
    let plan = plan("shoddy-chess,wires*6", seed);
    let mut bomb = plan.build();
    (1..=6).for_each(|slot| cut_right_wire(&plan, &mut bomb, slot));
    bomb.settle();
    bomb
}

#[test]
fn the_queues_name_the_movers() {
    assert_eq!(follow("43", false, "H4, a6 e 4;g6,e2").unwrap(), "WP8 BP1 WP5 BP7 WK");
    assert_eq!(follow("34", true, "h4 a6 e4 g6 e2").unwrap(), "WP8 BP1 WP5 BP7 WK");
}

#[test]
fn an_impossible_square_names_its_stage_and_the_mover() {
    let (piece, reach) = ("WP5".parse().unwrap(), vec![Square::E3, Square::E4]);
    let error = StageError::OutOfReach { piece, from: Square::E2, to: Square::D4, reach };
    assert_eq!(follow("43", false, "h4 a6 d4"), Err(ImpossibleGame { stage: 3, error }));
    let error = crate::chess::parse_square("a9").unwrap_err().into();
    assert_eq!(follow("43", false, "h4 a9"), Err(ImpossibleGame { stage: 2, error }));
}

#[test]
fn no_stage_follows_a_captured_king() {
    let (plan, stage) = plan_with_a_dead_king();
    let seen = shoddy(&plan.build()).seen.clone();
    let squares = format!("{} a1", crate::text::join(&seen.coordinates.0, " "));
    let error = follow(&seen.number.to_string(), false, &squares).unwrap_err();
    assert!(
        matches!(error, ImpossibleGame { stage: at, error: StageError::GameOver(_) } if at == stage + 1),
        "{error}"
    );
}

#[test]
fn a_chess_module_anywhere_on_the_bomb_swaps_the_digits() {
    let plan = plan("shoddy-chess,wires", 1);
    let bomb = plan.build();
    for (id, swap) in [("chess", true), ("lousy-chess", true), ("shoddy-chess", false), ("wires", false)] {
        let other = Arc::new(ModuleInfo { id: id.to_owned(), ..(*plan.modules[1].info).clone() });
        let modules = [plan.modules[1].info.clone(), other];
        let context = DealContext::new(bomb.edgework(), &modules);
        let instance = plan.modules[0].deal(&context, Seed(1).stream("test", 0));
        assert_eq!(instance.downcast::<ShoddyChess>().unwrap().seen.swap, swap, "{id}");
    }
}

#[test]
fn with_fewer_than_two_counted_modules_it_solves_itself() {
    let bomb = plan("shoddy-chess*2,wires", 1).build();
    assert_eq!((bomb.solved(), bomb.outcome()), (2, None));
    assert!(matches!(shoddy(&bomb).view(bomb.now()), View::Stages { display, .. } if display == "--"));
    assert_eq!(plan("shoddy-chess", 1).build().outcome(), Some(Outcome::Defused));
}

#[test]
fn solves_in_the_same_instant_each_get_their_time_on_the_display() {
    let plan = plan("shoddy-chess,wires*4", 1);
    let mut bomb = plan.build();
    bomb.advance_to(Duration::from_secs(10));
    (1..=4).for_each(|slot| cut_right_wire(&plan, &mut bomb, slot));
    for (stage, square) in (1..=3).zip(shoddy(&bomb).seen.coordinates.0.clone()) {
        let start = bomb.now();
        for at in [start, start + STAGE_TIME - Duration::from_millis(1)] {
            bomb.advance_to(at);
            assert_eq!(describe(&bomb), format!("stage {stage}: {square}"));
            assert_eq!(shoddy(&bomb).timeline.doors_shut(at), 0.0);
        }
        bomb.advance_to(start + STAGE_TIME);
    }
    bomb.settle();
    assert!(describe(&bomb).starts_with("the board is open"));
}

#[test]
fn the_last_solve_does_not_open_the_board_over_a_dead_king() {
    let (long, stage) = plan_with_a_dead_king();
    let plan = plan(&format!("shoddy-chess,wires*{}", stage + 1), long.seed.0);
    let mut bomb = plan.build();
    (1..=stage + 1).for_each(|slot| cut_right_wire(&plan, &mut bomb, slot));
    bomb.settle();
    assert_eq!(bomb.strikes().len(), 1);
    assert!(describe(&bomb).starts_with(&format!("stage {stage}:")));
}

#[test]
fn following_the_expert_never_strikes() {
    for seed in 0..60 {
        let size = [2, 3, 10, 40, 100, 499][seed as usize % 6];
        let plan = plan(&format!("shoddy-chess,wires*{size}"), seed);
        let mut bomb = plan.build();
        let solution = answer(&plan, &bomb, 0);
        for slot in 1..=size {
            cut_right_wire(&plan, &mut bomb, slot);
            bomb.settle();
            if !solution["dead_king"].is_null() && slot == solution["movers"].as_array().unwrap().len() {
                command(&mut bomb, 0, "press !!!");
                bomb.settle();
            }
        }
        for (square, piece) in missing_pieces(&bomb) {
            command(&mut bomb, 0, &format!("place {piece} {square}"));
        }
        command(&mut bomb, 0, "submit");
        assert_eq!((bomb.outcome(), bomb.strikes()), (Some(Outcome::Defused), &[][..]), "seed {seed}");
    }
}

#[test]
fn text_commands_place_and_clear() {
    let mut bomb = with_open_board(1);
    let on = |bomb: &Bomb, square| shoddy(bomb).editor.board[square].map(|piece| piece.to_string());
    let free: Vec<Square> = (!shoddy(&bomb).editor.fixed).iter().collect();
    let [a, b, c] = [free[0], free[1], free[2]];
    command(&mut bomb, 0, &format!("PLACE bb1 {a}, wq1 {b} {c}"));
    assert_eq!([a, b, c].map(|square| on(&bomb, square).unwrap()), ["BB1", "WQ", "WQ"]);
    command(&mut bomb, 0, &format!("clear {a} {b}"));
    command(&mut bomb, 0, &format!("place wq {a}"));
    assert_eq!([a, b, c].map(|square| on(&bomb, square).is_some()), [true, false, true]);
    command(&mut bomb, 0, "clear everything");
    assert!(free.iter().all(|&square| on(&bomb, square).is_none()));
}

#[test]
fn a_square_alone_gets_the_selected_piece_and_a_fixed_square_is_skipped() {
    let mut bomb = with_open_board(1);
    let (editor, on) = (shoddy(&bomb).editor.clone(), |bomb: &Bomb, square| shoddy(bomb).editor.board[square]);
    let (king, free) = (editor.kings().next().unwrap(), Vec::from_iter(!editor.fixed));
    command(&mut bomb, 0, &format!("place bn2 {}", free[0]));
    let line = format!("place {} {king} {}", free[1], free[2]);
    let steps = bomb.module(Slot(0)).module.parse(Words::new(&line), &bomb.state()).unwrap();
    assert_eq!(bomb.perform(Slot(0), &steps).skipped(), [king.to_string()]);
    assert_eq!([free[1], free[2]].map(|square| on(&bomb, square)), ["BN2".parse().ok(); 2]);
    assert_eq!((on(&bomb, king), shoddy(&bomb).submitted().len()), (editor.board[king], 0));
}

#[test]
fn clearing_by_command_leaves_clear_mode() {
    let mut bomb = with_open_board(1);
    let square = (!shoddy(&bomb).editor.fixed).next_square().unwrap();
    for line in [format!("clear {square}"), "clear all".to_owned()] {
        command(&mut bomb, 0, &line);
        assert_eq!(shoddy(&bomb).editor.board[square], None);
        bomb.perform(Slot(0), &Step::taps([square as u8]));
        assert!(shoddy(&bomb).editor.board[square].is_some(), "{line}");
    }
}

#[test]
fn an_invalid_placement_quotes_its_word() {
    let bomb = with_open_board(1);
    for (line, word) in [
        ("place wp9 c4", "wp9"),
        ("place c9", "c9"),
        ("place wp1", "wp1"),
        ("place wp1 wp2 c4", "wp2"),
        ("place wp1 c5 i4", "i4"),
        ("place wk c4", "wk"),
        ("clear all of it", "of"),
        ("!!!", "!!!"),
    ] {
        let error = bomb.module(Slot(0)).module.parse(Words::new(line), &bomb.state()).unwrap_err().to_string();
        assert!(error.starts_with(&format!("'{word}' ")), "{line}: {error}");
    }
}

#[test]
fn a_placement_typed_during_the_replay_skips_it() {
    let mut bomb = with_open_board(1);
    command(&mut bomb, 0, "submit");
    bomb.settle();
    assert!(describe(&bomb).starts_with("replay: number "));
    for (square, piece) in missing_pieces(&bomb) {
        command(&mut bomb, 0, &format!("place {piece} {square}"));
    }
    command(&mut bomb, 0, "press king");
    assert_eq!((bomb.outcome(), bomb.strikes().len()), (Some(Outcome::Defused), 1));
}
