use std::time::Duration;

use super::*;
use crate::{chess::Square, testing::command};

#[test]
fn paper_takes_any_move_and_a_second_drag_corrects_it() {
    let mut sitting = example(Kind::RealThing, Level::Paper);
    sitting.types("43;h2h7;h7h4");
    let sheet = sitting.desk.pad.sheet();
    assert_eq!((sheet.moves.len(), sheet.board.pieces().count(), sheet.notes[0].0), (1, 32, Some(Square::H4)));
}

#[test]
fn the_board_level_refuses_what_chess_forbids_but_not_a_wrong_mover() {
    let mut sitting = example(Kind::RealThing, Level::Board);
    assert_eq!(sitting.types("43;h2h5"), "WP8 cannot reach h5, only h3 or h4.");
    assert_eq!(sitting.types("a7a6"), "It is White's move.");
    assert_eq!(sitting.types("a2a4"), "");
    assert_eq!(sitting.desk.pad.sheet().moves.len(), 1);
}

#[test]
fn assist_makes_the_moves_and_offers_repairs_that_can_be_undone() {
    let mut sitting = example(Kind::RealThing, Level::Assist);
    assert_eq!(sitting.types("43;h4;alpha 6"), "Black: P1 is next in queue 3 and moves a7–a6.");
    assert!(sitting.types("d4 g6").starts_with("Stage 3: "));
    let broken = sitting.desk.pad.sheet().clone();
    sitting.types("repair 1");
    let mended = sitting.desk.pad.sheet().clone();
    assert_eq!((mended.moves.len(), mended.notes[2].0), (4, Some(Square::E4)));
    sitting.types("undo");
    assert_eq!(*sitting.desk.pad.sheet(), broken);
    sitting.types("redo");
    assert_eq!(*sitting.desk.pad.sheet(), mended);
}

#[test]
fn hints_come_in_three_steps_and_never_tell_an_unseen_square() {
    let mut sitting = example(Kind::RealThing, Level::Board);
    assert_eq!(sitting.types("hint"), "Write down the module's number first.");
    assert_eq!(sitting.types("43;hint"), "Stage 1 is White's. The cursor is on P8, place 1 of queue 4.");
    assert_eq!(sitting.types("hint"), "WP8 on h2 moves at stage 1.");
    assert_eq!(sitting.types("hint"), "White: P8 is next in queue 4 and moves from h2 to h3 or h4.");
    assert_eq!(sitting.types("next;hint"), "White: P8 is next in queue 4 and moves h2–h4.");
    assert_eq!((sitting.desk.help.to_string(), sitting.desk.help.hints), ("board and hints".to_owned(), 4));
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
        let mut sitting = example(Kind::RealThing, Level::Paper);
        sitting.types(&format!("{lines};;;;"));
        assert!(sitting.findings()[0].contains(finding), "{:?}", sitting.findings());
    }
}

#[test]
fn who_moves_marks_each_answer_and_ends_before_the_board() {
    let mut sitting = example(Kind::WhoMoves, Level::Board);
    assert_eq!(sitting.types(""), "First type the number.");
    assert!(sitting.types("43;;p8").starts_with("Right. White: P8"));
    assert!(sitting.types(";n1").starts_with("Not BN1. Black: P1"));
    sitting.types(";e2;;BP7;;king");
    assert!(!sitting.desk.is_over(&sitting.bomb));
    sitting.types("");
    let summary = Summary::new("", &sitting);
    assert_eq!(
        (summary.result, summary.clean, summary.situations["plain"]),
        (progress::Finish::Won, false, progress::Tally { right: 4, met: 5 })
    );
}

#[test]
fn a_pace_brings_the_stages_and_an_open_question_is_missed() {
    let mut sitting = example(Kind::WhoMoves, Level::Board);
    let Setup::Drill(drill) = &mut sitting.desk.setup else { unreachable!() };
    drill.request.pace = Some(5);
    sitting.types("43");
    sitting.desk.advance_to(Duration::from_secs(16), &mut sitting.bomb);
    assert_eq!(sitting.desk.asking(&sitting.bomb), Some(3));
    assert_eq!(sitting.desk.replies.iter().map(|reply| reply.right).collect::<Vec<_>>(), [true, false, false]);
}

#[test]
fn again_from_a_stage_gives_what_came_before_it() {
    let mut sitting = example(Kind::RealThing, Level::Board);
    sitting.types(";;;;;");
    command(&mut sitting.bomb, 0, "place wp8 h4 bp1 a6 wp5 e4 bp7 g7");
    command(&mut sitting.bomb, 0, "submit");
    assert_eq!(sitting.findings(), ["A move was missed: at stage 4, BP7 went from g7 to g6."]);

    let review = Review::new(&sitting.desk, &sitting.bomb);
    let mut again = Sitting::begin(
        Setup::Drill(review.again_from(&review.debriefs[0], 4).unwrap()),
        Level::Board,
        &Catalog::built_in(),
    );
    assert_eq!(again.types("undo;next;hint;hint"), "BP7 on g7 moves at stage 4.");
}
