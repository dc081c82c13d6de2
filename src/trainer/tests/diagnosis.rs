use super::*;
use crate::{
    chess::Square,
    modules::shoddy_chess::{PieceId, Placement},
    random::Dice,
    trainer::analysis::mistakes::{MistakeKind, diagnose},
};

/// A wrong board, and the stage that it should be blamed on if that is to be checked.
type Spoilt = (Placement, Option<usize>);

fn placed(story: &Story) -> Vec<(Square, PieceId)> {
    story.end().board().only(!story.end().fixed()).pieces().collect()
}

fn change(story: &Story, changes: &[(Square, Option<PieceId>)], stage: Option<usize>) -> Spoilt {
    let mut board = story.end().board();
    changes.iter().for_each(|&(square, piece)| board[square] = piece);
    (board, stage)
}

fn check_named_rightly(kind: MistakeKind, all_ways: impl Fn(&Story) -> Vec<Spoilt>) {
    let rules = rules();
    let spoil = |seed| {
        let mut dice: Dice = Seed(seed).stream("mistake", 0);
        let story = story(&rules, 10 + dice.below(91), seed);
        let ways = all_ways(&story);
        (!ways.is_empty()).then(|| (*dice.pick(&ways), story))
    };
    let is_right = |((board, stage), story): &(Spoilt, Story)| matches!(&diagnose(story, board)[..], [only] if only.kind == kind && stage.is_none_or(|stage| only.stage == Some(stage)));
    let right = (0..).filter_map(spoil).take(200).filter(is_right).count();
    println!("{kind:?}: {right} of 200");
    assert!(right >= 190, "{right} of 200");
}

#[test]
fn swapped_twins() {
    check_named_rightly(MistakeKind::Twins, |story| {
        let pairs = placed(story).into_iter().flat_map(|a| placed(story).into_iter().map(move |b| (a, b)));
        pairs
            .filter(|(a, b)| a.1.is_twin_of(b.1))
            .map(|(a, b)| change(story, &[(a.0, Some(b.1)), (b.0, Some(a.1))], None))
            .collect()
    });
}

#[test]
fn a_wrong_colour() {
    check_named_rightly(MistakeKind::WrongColor, |story| {
        let flip = |(square, piece): (_, PieceId)| {
            change(story, &[(square, Some(PieceId { color: !piece.color, ..piece }))], None)
        };
        placed(story).into_iter().map(flip).collect()
    });
}

#[test]
fn a_missed_move() {
    check_named_rightly(MistakeKind::MoveMissed, |story| {
        let undo = |(_, piece)| {
            let (number, stage) = story.numbered().rfind(|(_, stage)| stage.why.piece == piece)?;
            let changes = [(stage.to, stage.captured), (stage.why.from, Some(piece))];
            story.end().board()[stage.why.from].is_none().then(|| change(story, &changes, Some(number)))
        };
        placed(story).into_iter().filter_map(undo).collect()
    });
}

#[test]
fn a_captured_piece_left_on() {
    check_named_rightly(MistakeKind::CapturedLeftOn, |story| {
        let captures =
            story.numbered().filter(|(_, stage)| stage.captured.is_some() && !story.end().fixed().has(stage.to));
        captures.map(|(number, stage)| change(story, &[(stage.to, stage.captured)], Some(number))).collect()
    });
}

#[test]
fn a_piece_left_out() {
    check_named_rightly(MistakeKind::LeftOut, |story| {
        placed(story).into_iter().map(|(square, _)| change(story, &[(square, None)], None)).collect()
    });
}

#[test]
fn an_untouched_board_gets_one_sentence() {
    check_named_rightly(MistakeKind::Untouched, |story| vec![(story.end().board().only(story.end().fixed()), None)]);
}
