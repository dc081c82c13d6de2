use super::*;
use crate::{
    text::Named,
    trainer::drill::deal::{DrillError, EARLIEST_DEAD_KING},
};

#[test]
fn a_thousand_king_drills_end_in_a_captured_king() {
    let rules = rules();
    for seed in 0..1000 {
        let drill =
            deal(&rules, DrillOptions { ending: DrillEnding::King, ..DrillOptions::new(DrillKind::RealThing) }, seed);
        assert!(rules.follow(&drill.game).unwrap().dead_king.is_some(), "seed {seed}");
    }
}

#[test]
fn a_king_can_be_had_at_every_stage_that_is_not_refused() {
    let rules = rules();
    for last in EARLIEST_DEAD_KING..=MAX_STAGES {
        let drill =
            deal(&rules, DrillOptions { ending: DrillEnding::King, from: last - 1, ..of_length(1) }, last as u64);
        let answer = rules.follow(&drill.game).unwrap();
        assert_eq!((answer.movers.len(), answer.dead_king.is_some()), (last, true));
    }
}

#[test]
fn both_kings_can_survive_the_longest_drill() {
    let rules = rules();
    for seed in 0..50 {
        let answer = rules
            .follow(&deal(&rules, DrillOptions { ending: DrillEnding::Survive, ..of_length(200) }, seed).game)
            .unwrap();
        assert_eq!((answer.movers.len(), answer.dead_king), (200, None));
    }
}

#[test]
fn a_king_too_early_is_refused_with_what_would_work() {
    let too_early = DrillOptions { ending: DrillEnding::King, from: 3, ..of_length(10) }.check();
    assert_eq!(too_early, Err(DrillError::KingTooEarly { from: 3, last: 13 }));
    assert_eq!(DrillOptions { ending: DrillEnding::King, from: 3, ..of_length(20) }.check(), Ok(()));
}

#[test]
fn each_situation_comes_up_in_the_stages_that_are_played() {
    let rules = rules();
    for (&situation, seed) in Situation::ALL.iter().flat_map(|situation| (0..25).map(move |seed| (situation, seed))) {
        let drill =
            deal(&rules, DrillOptions { situation: Some(situation), ..DrillOptions::new(DrillKind::Situation) }, seed);
        let played = &rules.annotate(&drill.game).unwrap().stages[drill.from..];
        assert!(
            played.len() <= 6 && played.iter().any(|stage| stage.situations.contains(&situation)),
            "{situation} {seed}"
        );
    }
}

#[test]
fn weak_spots_deal_what_the_player_got_wrong() {
    let weights = || {
        WeakSpots::new(|situation| match situation {
            Situation::Blocked => Tally { right: 9, met: 9 },
            Situation::Promoted => Tally { right: 1, met: 4 },
            _ => Tally::default(),
        })
    };
    for seed in 0..5 {
        let drill = DrillOptions::new(DrillKind::WeakSpots).deal(&rules(), Seed(seed), weights).unwrap();
        assert_eq!(drill.situation, Some(Situation::Promoted));
    }
    assert!(DrillOptions::new(DrillKind::WeakSpots).deal(&rules(), Seed(0), WeakSpots::default).is_err());
}

#[test]
fn a_stage_is_explained_in_a_sentence() {
    let rules = rules();
    let first = rules.annotate(&deal(&rules, DrillOptions::new(DrillKind::FirstGame), 0).game).unwrap();
    assert_eq!(first.sentence(1), "White: P1 is next in queue 3 and moves a2–a4.");
    assert_eq!(first.sentence(4), "Black: the queen is blocked, so P1 moves a7–a5.");

    let long = (0..200).flat_map(|seed| annotated(&rules, 100, seed).stages).collect::<Vec<_>>();
    for (situation, words) in [
        (Situation::Dead, " captured"),
        (Situation::NineToZero, "queue 9 runs into 0"),
        (Situation::Promoted, "now a queen"),
        (Situation::Home, "home again"),
    ] {
        let mut sentences =
            long.iter().filter(|stage| stage.situations.contains(&situation)).map(|stage| stage.sentence()).peekable();
        assert!(sentences.peek().is_some() && sentences.all(|sentence| sentence.contains(words)), "{situation}");
    }
}
