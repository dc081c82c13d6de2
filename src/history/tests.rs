use std::fs;

use super::{progress::GameKind, *};
use crate::{
    store::TempStore,
    trainer::{DrillKind, Situation, Tally, tests::example},
};

/// Stores a drill as ended, and returns its id.
fn store_a_game(history: &History) -> String {
    let game = example(DrillKind::RealThing, ScratchpadLevel::Board);
    let mut slot = history.archive.new_slot(game.started);
    assert!(slot.save(&SavedGame::of(&game), true, crate::testing::fail));
    slot.id().to_owned()
}

#[test]
fn a_damaged_game_is_set_aside_and_one_of_another_version_is_left_alone() {
    let store = TempStore::new();
    let history = History::new(store.0.clone(), Catalog::built_in());
    let mut ids = [(); 4].map(|()| store_a_game(&history));
    ids.sort();
    let path = |folder, index: usize| store.0.path(folder, &ids[index]).unwrap();
    let version_0 = fs::read_to_string(path("history", 2)).unwrap().replace("\"version\":1", "\"version\":0");
    for (index, text) in ["{\"version\":1,", "{\"version\":2}", &version_0].into_iter().enumerate() {
        fs::write(path("history", index), text).unwrap();
    }

    let mut warnings = Vec::new();
    let games = history.summaries(usize::MAX, &mut |warning| warnings.push(warning));
    assert_eq!((games.len(), &games[0].id), (1, &ids[3]));
    assert!(matches!(
        warnings[..],
        [StoreError::SetAside { .. }, StoreError::Newer { version: 2, .. }, StoreError::UnknownVersion { .. }]
    ));
    assert_eq!(fs::read_to_string(path("damaged", 0)).unwrap(), "{\"version\":1,");
    assert_eq!([0, 1, 2].map(|index| path("history", index).exists()), [false, true, true]);
}

#[test]
fn an_oversize_game_is_left_where_it_is_and_never_written() {
    let store = TempStore::new();
    let history = History::new(store.0.clone(), Catalog::built_in());
    let path = store.0.path("history", &store_a_game(&history)).unwrap();
    fs::File::options().write(true).open(&path).unwrap().set_len((16 << 20) + 1).unwrap();
    assert!(matches!(history.find("last"), Err(FindGameError::Unreadable(StoreError::TooLargeToRead { .. }))));
    assert!(path.exists());

    let mut saved = SavedGame::of(&example(DrillKind::RealThing, ScratchpadLevel::Board));
    saved.told_expert = vec!["a".repeat(16 << 20)];
    assert!(matches!(store.0.write("history", "large", &saved), Err(StoreError::TooLargeToWrite { .. })));
}

#[test]
fn records_are_kept_apart_by_kind_and_assists() {
    use DrillKind::{RealThing, WhoMoves};
    let games = [
        (RealThing, "level paper"),
        (RealThing, "43"),
        (RealThing, "43;hint"),
        (RealThing, "43;hint;hint"),
        (WhoMoves, "43"),
    ];
    let summaries = games.map(|(kind, lines)| {
        let mut game = example(kind, ScratchpadLevel::Board);
        game.types(lines);
        Summary::new("", &game)
    });
    let groups = Progress::of(summaries.into());
    let mut groups = Vec::from_iter(groups.iter().map(|group| {
        (group.kind == GameKind::Drill(WhoMoves), group.assists.scratchpad, group.assists.hints, group.games.len())
    }));
    groups.sort();
    let board = Some(ScratchpadLevel::Board);
    assert_eq!(groups, [(false, None, 0, 1), (false, board, 0, 1), (false, board, 1, 2), (true, None, 0, 1)]);
}

#[test]
fn each_answer_of_a_drill_counts_for_its_situation() {
    let mut game = example(DrillKind::WhoMoves, ScratchpadLevel::Board);
    game.types("43;;p8;;n1;;e2;;BP7;;king;");
    let summary = Summary::new("", &game);
    assert_eq!((summary.result, summary.clean), (GameResult::Won, false));
    assert_eq!(Vec::from_iter(summary.situations), [(None::<Situation>, Tally { right: 4, met: 5 })]);
}

#[test]
fn the_stored_figures_are_those_of_a_replay_and_another_revision_is_replayed() {
    let store = TempStore::new();
    let history = History::new(store.0.clone(), Catalog::built_in());
    let mut game = example(DrillKind::WhoMoves, ScratchpadLevel::Board);
    game.types("43;;p8;;n1;hint;;e2;;BP7;;king;");
    store.0.write("history", "game", &SavedGame::of_ended(&game)).unwrap();
    let listed = || history.summaries(usize::MAX, &mut crate::testing::fail);
    let replayed = Summary::new("game", &history.find("game").unwrap());
    assert_eq!(listed(), std::slice::from_ref(&replayed));

    let path = store.0.path("history", "game").unwrap();
    let marked = fs::read_to_string(&path).unwrap().replace("\"strikes\":0", "\"strikes\":77");
    for (revision, strikes) in [(1, 77), (0, replayed.strikes)] {
        fs::write(&path, marked.replace("\"revision\":1", &format!("\"revision\":{revision}"))).unwrap();
        assert_eq!(listed()[0].strikes, strikes);
    }
}

#[test]
fn the_last_game_is_the_last_even_after_the_clock_was_put_back() {
    let store = TempStore::new();
    let history = History::new(store.0.clone(), Catalog::built_in());
    let mut game = example(DrillKind::RealThing, ScratchpadLevel::Board);
    store.0.write("history", "named-by-hand", &SavedGame::of(&game)).unwrap();
    for started in ["2031-05-01T10:00:00.999Z", "2030-01-01T00:00:00Z", "2029-01-01T00:00:00Z", "2032-01-01T00:00:00Z"]
    {
        game.started = started.parse().unwrap();
        assert!(history.archive.new_slot(game.started).save(&SavedGame::of(&game), true, crate::testing::fail));
        assert_eq!(history.find("last").unwrap().started, game.started);
    }
    assert!(history.archive.ended_ids().unwrap()[1].starts_with("20310501-100000-999"));
}

#[test]
fn each_mode_of_a_bomb_has_its_own_records() {
    use crate::bomb::Mode::*;
    let summaries = [Normal, Zen, Normal, Time].map(|mode| {
        let mut plan = crate::testing::plan("wires", 1);
        plan.limits.mode = mode;
        Summary::new("", &Game::new(crate::game::GameSpec::Bomb(plan), &Catalog::built_in()))
    });
    let groups = Vec::from_iter(Progress::of(summaries.into()).iter().map(|group| (group.kind, group.games.len())));
    assert_eq!(groups, [(GameKind::Bomb(Time), 1), (GameKind::Bomb(Normal), 2), (GameKind::Bomb(Zen), 1)]);
}

#[test]
fn a_scratchpad_that_is_written_on_without_end_stays_readable() {
    let store = TempStore::new();
    let history = History::new(store.0.clone(), Catalog::built_in());
    let mut game = example(DrillKind::RealThing, ScratchpadLevel::Paper);
    let longest = "e4 ".repeat(1000);
    game.types(&format!("43;{longest};{longest};e5"));
    assert_eq!(game.trainer.as_ref().unwrap().pad.sheet().notes.len(), 1000);

    let pad = &mut game.trainer.as_mut().unwrap().pad;
    let rewrite = crate::trainer::Edit::following(pad.sheet().heard().unwrap(), None);
    (0..3000).for_each(|_| pad.edit(rewrite.clone()));
    let sheet = pad.sheet().clone();
    store.0.write("history", "full", &SavedGame::of_ended(&game)).unwrap();
    assert_eq!(history.find("full").unwrap().trainer.unwrap().pad.sheet(), &sheet);
}

#[test]
fn a_game_of_the_course_with_a_changed_and_cleared_scratchpad_opens_whole() {
    let store = TempStore::new();
    let history = History::new(store.0.clone(), Catalog::built_in());
    let game = history.find(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/games-v1/course.json")).unwrap();
    let pad = &game.trainer.as_ref().unwrap().pad;
    assert_eq!(serde_json::json!(game.exercise()), serde_json::json!({"step": "10-stages", "purpose": "test"}));
    assert_eq!(
        (pad.edits().len(), crate::text::join(&pad.sheet().notes, " "), pad.sheet().moves.len()),
        (8, "h4 a6".to_owned(), 2)
    );
}
