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
