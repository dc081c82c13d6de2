use std::time::Duration;

use super::*;
use crate::{chess::Square, testing::command, trainer::analysis::divergence};

#[test]
fn paper_takes_any_move_and_a_second_drag_corrects_it() {
    let mut game = example(DrillKind::RealThing, ScratchpadLevel::Paper);
    game.types("43;h2h7;h7h4");
    let sheet = game.trainer().pad.sheet();
    assert_eq!((sheet.moves.len(), sheet.board.pieces().count(), sheet.notes[0].0), (1, 32, Some(Square::H4)));
}

#[test]
fn the_board_level_refuses_what_chess_forbids_but_not_a_wrong_mover() {
    let mut game = example(DrillKind::RealThing, ScratchpadLevel::Board);
    assert_eq!(game.types("43;h2h5"), "WP8 cannot reach h5, only h3 or h4.");
    assert_eq!(game.types("a7a6"), "It is White's move.");
    assert_eq!(game.types("a2a4"), "");
    assert_eq!(game.trainer().pad.sheet().moves.len(), 1);
}

#[test]
fn assist_makes_the_moves_and_offers_repairs_that_can_be_undone() {
    let mut game = example(DrillKind::RealThing, ScratchpadLevel::Assist);
    assert_eq!(game.types("43;h4;alpha 6"), "Black: P1 is next in queue 3 and moves a7–a6.");
    assert!(game.types("d4 g6").starts_with("Stage 3: "));
    let broken = game.trainer().pad.sheet().clone();
    game.types("repair 1");
    let repaired = game.trainer().pad.sheet().clone();
    assert_eq!((repaired.moves.len(), repaired.notes[2].0), (4, Some(Square::E4)));
    game.types("undo");
    assert_eq!(*game.trainer().pad.sheet(), broken);
    game.types("redo");
    assert_eq!(*game.trainer().pad.sheet(), repaired);
}

#[test]
fn hints_come_in_three_steps_and_never_tell_an_unseen_square() {
    let mut game = example(DrillKind::RealThing, ScratchpadLevel::Board);
    assert_eq!(game.types("hint"), "Write down the module's number first.");
    assert_eq!(game.types("43;hint"), "Stage 1 is White's. The cursor is on P8, place 1 of queue 4.");
    assert_eq!(game.types("hint"), "WP8 on h2 moves at stage 1.");
    assert_eq!(game.types("hint"), "White: P8 is next in queue 4 and moves from h2 to h3 or h4.");
    assert_eq!(game.types("next;hint"), "White: P8 is next in queue 4 and moves h2–h4.");
    assert_eq!((game.assists().scratchpad, game.assists().hints), (Some(ScratchpadLevel::Board), 4));
}

#[test]
fn the_debrief_finds_where_the_scratchpad_went_wrong_and_why() {
    use divergence::{Cause, Divergence};
    let (piece, number) = (|name: &str| name.parse().unwrap(), "43".parse().unwrap());
    for (lines, stage, cause) in [
        ("43 swap;h2h4", 0, Cause::SwappedWithoutNeed),
        ("48;h2h4", 0, Cause::WrongNumber { written: "48".parse().unwrap(), shown: number }),
        ("43;h2h4;a7a6;e2e3", 3, Cause::WrongSquare { written: Square::E3, shown: Square::E4 }),
        ("43;h2h4;e2e4", 2, Cause::SquareLeftOut { written: Square::E4, shown: Square::A6 }),
        ("43;h2h4;b8a6", 2, Cause::WrongMover(piece("BN1"))),
        ("43;h2h4;remove d8", 1, Cause::RemovedLivingPiece(piece("BQ"))),
    ] {
        let mut game = example(DrillKind::RealThing, ScratchpadLevel::Paper);
        game.types(&format!("{lines};;;;"));
        let analysis = Debrief::new(&game).analyses.remove(0);
        let found = divergence::find(game.trainer().pad.sheet(), &analysis.annotated);
        assert_eq!((found, analysis.findings[0].stage), (Some(Divergence { stage, cause }), Some(stage)), "{lines}");
    }
}

#[test]
fn who_moves_marks_each_answer_and_ends_before_the_board() {
    let mut game = example(DrillKind::WhoMoves, ScratchpadLevel::Board);
    game.types("");
    assert_eq!((game.bomb.log().len(), game.trainer().open_question(&game.bomb)), (0, Some(0)));
    game.types("43;;p8;;n1;;e2;;BP7;;king");
    let marks = Vec::from_iter(game.trainer().answers.iter().map(|answer| answer.right));
    assert_eq!((marks, game.is_over()), (vec![true, true, false, true, true, true], false));
    game.types("");
    assert!(game.is_over());
}

#[test]
fn a_pace_brings_the_stages_and_an_open_question_is_missed() {
    let mut game = example(DrillKind::WhoMoves, ScratchpadLevel::Board);
    game.types("43");
    let (trainer, bomb) = game.trainer_and_bomb();
    trainer.drill.as_mut().unwrap().options.pace = Some(5);
    trainer.advance_to(Duration::from_secs(16), bomb);
    assert_eq!(trainer.open_question(bomb), Some(3));
    assert_eq!(Vec::from_iter(trainer.answers.iter().map(|answer| answer.right)), [true, false, false]);
}

#[test]
fn again_from_a_stage_gives_what_came_before_it() {
    let mut game = example(DrillKind::RealThing, ScratchpadLevel::Board);
    game.types(";;;;;");
    command(&mut game.bomb, 0, "place wp8 h4 bp1 a6 wp5 e4 bp7 g7");
    command(&mut game.bomb, 0, "submit");
    assert_eq!(Vec::from_iter(game.findings().iter().map(|finding| finding.stage)), [Some(4)]);

    let debrief = Debrief::new(&game);
    let drill = debrief.again_from(&debrief.analyses[0], 4).unwrap();
    let mut again = Game::new(GameSpec::Drill(drill), &Catalog::built_in());
    again.types("undo;next");
    assert_eq!(
        (again.trainer().pad.sheet().moves.len(), again.trainer().on_display(&again.bomb)),
        (3, Some((4, Square::G6)))
    );
}
