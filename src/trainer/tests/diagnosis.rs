use super::*;
use crate::{
    chess::Square,
    modules::shoddy_chess::{PieceId, Placement},
    random::SeededRng,
    trainer::analysis::mistakes::{MistakeKind, diagnose},
};

/// A wrong board, and the stage that it should be blamed on if that is to be checked.
type WrongBoard = (Placement, Option<usize>);

fn placed(annotated: &AnnotatedGame) -> Vec<(Square, PieceId)> {
    annotated.end().board().only(!annotated.end().fixed()).pieces().collect()
}

fn change(annotated: &AnnotatedGame, changes: &[(Square, Option<PieceId>)], stage: Option<usize>) -> WrongBoard {
    let mut board = annotated.end().board();
    changes.iter().for_each(|&(square, piece)| board[square] = piece);
    (board, stage)
}

/// Makes one mistake in each of 200 games, and checks that `expected` of them are diagnosed as `kind`.
fn check_diagnosis(kind: MistakeKind, expected: usize, all_ways: impl Fn(&AnnotatedGame) -> Vec<WrongBoard>) {
    let rules = rules();
    let make_wrong = |seed| {
        let mut rng: SeededRng = Seed(seed).stream("mistake", 0);
        let annotated = annotated(&rules, 10 + rng.below(91), seed);
        let ways = all_ways(&annotated);
        (!ways.is_empty()).then(|| (*rng.pick(&ways), annotated))
    };
    let is_right = |((board, stage), annotated): &(WrongBoard, AnnotatedGame)| matches!(&diagnose(annotated, board)[..], [only] if only.kind == kind && stage.is_none_or(|stage| only.stage == Some(stage)));
    let right = (0..).filter_map(make_wrong).take(200).filter(is_right).count();
    assert_eq!(right, expected);
}

#[test]
fn swapped_twins() {
    check_diagnosis(MistakeKind::Twins, 200, |annotated| {
        let pairs = placed(annotated).into_iter().flat_map(|a| placed(annotated).into_iter().map(move |b| (a, b)));
        pairs
            .filter(|(a, b)| a.1.is_twin_of(b.1))
            .map(|(a, b)| change(annotated, &[(a.0, Some(b.1)), (b.0, Some(a.1))], None))
            .collect()
    });
}

#[test]
fn a_wrong_colour() {
    check_diagnosis(MistakeKind::WrongColor, 194, |annotated| {
        let flip = |(square, piece): (_, PieceId)| {
            change(annotated, &[(square, Some(PieceId { color: !piece.color, ..piece }))], None)
        };
        placed(annotated).into_iter().map(flip).collect()
    });
}

#[test]
fn a_missed_move() {
    check_diagnosis(MistakeKind::MoveMissed, 200, |annotated| {
        let undo = |(_, piece)| {
            let (number, stage) = annotated.numbered().rfind(|(_, stage)| stage.choice.piece == piece)?;
            let changes = [(stage.to, stage.captured), (stage.choice.from, Some(piece))];
            annotated.end().board()[stage.choice.from].is_none().then(|| change(annotated, &changes, Some(number)))
        };
        placed(annotated).into_iter().filter_map(undo).collect()
    });
}

#[test]
fn a_captured_piece_left_on() {
    check_diagnosis(MistakeKind::CapturedLeftOn, 200, |annotated| {
        let captures = annotated
            .numbered()
            .filter(|(_, stage)| stage.captured.is_some() && !annotated.end().fixed().has(stage.to));
        captures.map(|(number, stage)| change(annotated, &[(stage.to, stage.captured)], Some(number))).collect()
    });
}

#[test]
fn a_piece_left_out() {
    check_diagnosis(MistakeKind::LeftOut, 200, |annotated| {
        placed(annotated).into_iter().map(|(square, _)| change(annotated, &[(square, None)], None)).collect()
    });
}

#[test]
fn an_untouched_board_gets_one_sentence() {
    check_diagnosis(MistakeKind::Untouched, 200, |annotated| {
        vec![(annotated.end().board().only(annotated.end().fixed()), None)]
    });
}

#[test]
fn a_mistake_that_has_a_stage_names_it() {
    let (rules, mut kinds) = (rules(), Vec::new());
    for seed in 0..200 {
        let (annotated, mut rng) = (annotated(&rules, 20, seed), Seed(seed).stream("mistake", 0));
        let ((from, piece), to) = (*rng.pick(&placed(&annotated)), *rng.pick(&Square::ALL));
        let (board, _) = change(&annotated, &[(from, annotated.end().board()[to]), (to, Some(piece))], None);
        for mistake in diagnose(&annotated, &board) {
            let numbers: Vec<usize> =
                mistake.text.split([' ', '.', ',']).filter_map(|word| word.parse().ok()).collect();
            assert_eq!(numbers, Vec::from_iter(mistake.stage), "{}", mistake.text);
            kinds.push(mistake.kind);
        }
    }
    assert!([MistakeKind::Stray, MistakeKind::Twins].iter().all(|kind| kinds.contains(kind)));
}
