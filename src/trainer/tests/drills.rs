use std::time::Duration;

use super::*;
use crate::{chess::Square, testing::command};

#[test]
fn paper_takes_any_move_and_a_second_drag_corrects_it() {
    let mut game = example(DrillKind::RealThing, ScratchpadLevel::Paper);
    game.types("43;h2h7;h7h4");
    let sheet = game.trainer.pad.sheet();
    assert_eq!((sheet.moves.len(), sheet.board.pieces().count(), sheet.notes[0].0), (1, 32, Some(Square::H4)));
}

#[test]
fn the_board_level_refuses_what_chess_forbids_but_not_a_wrong_mover() {
    let mut game = example(DrillKind::RealThing, ScratchpadLevel::Board);
    assert_eq!(game.types("43;h2h5"), "WP8 cannot reach h5, only h3 or h4.");
    assert_eq!(game.types("a7a6"), "It is White's move.");
    assert_eq!(game.types("a2a4"), "");
    assert_eq!(game.trainer.pad.sheet().moves.len(), 1);
}

#[test]
fn assist_makes_the_moves_and_offers_repairs_that_can_be_undone() {
    let mut game = example(DrillKind::RealThing, ScratchpadLevel::Assist);
    assert_eq!(game.types("43;h4;alpha 6"), "Black: P1 is next in queue 3 and moves a7–a6.");
    assert!(game.types("d4 g6").starts_with("Stage 3: "));
    let broken = game.trainer.pad.sheet().clone();
    game.types("repair 1");
    let repaired = game.trainer.pad.sheet().clone();
    assert_eq!((repaired.moves.len(), repaired.notes[2].0), (4, Some(Square::E4)));
    game.types("undo");
    assert_eq!(*game.trainer.pad.sheet(), broken);
    game.types("redo");
    assert_eq!(*game.trainer.pad.sheet(), repaired);
}

#[test]
fn hints_come_in_three_steps_and_never_tell_an_unseen_square() {
    let mut game = example(DrillKind::RealThing, ScratchpadLevel::Board);
    assert_eq!(game.types("hint"), "Write down the module's number first.");
    assert_eq!(game.types("43;hint"), "Stage 1 is White's. The cursor is on P8, place 1 of queue 4.");
    assert_eq!(game.types("hint"), "WP8 on h2 moves at stage 1.");
    assert_eq!(game.types("hint"), "White: P8 is next in queue 4 and moves from h2 to h3 or h4.");
    assert_eq!(game.types("next;hint"), "White: P8 is next in queue 4 and moves h2–h4.");
    assert_eq!((game.trainer.help.to_string(), game.trainer.help.hints), ("board and hints".to_owned(), 4));
}

#[test]
fn the_debrief_finds_where_the_scratchpad_left_the_truth() {
    for (lines, finding) in [
        ("43 swap;h2h4", "from the start. You swapped the digits"),
        ("43;h2h4;a7a6;e2e3", "at stage 3. You wrote e3, but the module showed e4."),
        ("43;h2h4;e2e4", "at stage 2. You left out a6"),
        ("43;h2h4;b8a6", "at stage 2. You moved BN1, which was not next in the queue. Black: P1 is next"),
        ("43;h2h4;remove d8", "at stage 1. You took BQ off the board"),
    ] {
        let mut game = example(DrillKind::RealThing, ScratchpadLevel::Paper);
        game.types(&format!("{lines};;;;"));
        assert!(game.findings()[0].contains(finding), "{:?}", game.findings());
    }
}

#[test]
fn who_moves_marks_each_answer_and_ends_before_the_board() {
    let mut game = example(DrillKind::WhoMoves, ScratchpadLevel::Board);
    assert_eq!(game.types(""), "First type the number.");
    assert!(game.types("43;;p8").starts_with("Right. White: P8"));
    assert!(game.types(";n1").starts_with("Not BN1. Black: P1"));
    game.types(";e2;;BP7;;king");
    assert!(!game.trainer.is_over(&game.bomb));
    game.types("");
    let summary = Summary::new("", &game);
    assert_eq!(
        (summary.result, summary.clean, summary.situations["plain"]),
        (progress::GameResult::Won, false, progress::Tally { right: 4, met: 5 })
    );
}

#[test]
fn a_pace_brings_the_stages_and_an_open_question_is_missed() {
    let mut game = example(DrillKind::WhoMoves, ScratchpadLevel::Board);
    let GameSpec::Drill(drill) = &mut game.trainer.spec else { unreachable!() };
    drill.request.pace = Some(5);
    game.types("43");
    game.trainer.advance_to(Duration::from_secs(16), &mut game.bomb);
    assert_eq!(game.trainer.asking(&game.bomb), Some(3));
    assert_eq!(game.trainer.replies.iter().map(|reply| reply.right).collect::<Vec<_>>(), [true, false, false]);
}

#[test]
fn again_from_a_stage_gives_what_came_before_it() {
    let mut game = example(DrillKind::RealThing, ScratchpadLevel::Board);
    game.types(";;;;;");
    command(&mut game.bomb, 0, "place wp8 h4 bp1 a6 wp5 e4 bp7 g7");
    command(&mut game.bomb, 0, "submit");
    assert_eq!(game.findings(), ["A move was missed: at stage 4, BP7 went from g7 to g6."]);

    let debrief = Debrief::new(&game.trainer, &game.bomb);
    let mut again = Game::begin(
        GameSpec::Drill(debrief.again_from(&debrief.analyses[0], 4).unwrap()),
        ScratchpadLevel::Board,
        &Catalog::built_in(),
    );
    assert_eq!(again.types("undo;next;hint;hint"), "BP7 on g7 moves at stage 4.");
}
