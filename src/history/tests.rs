use std::{fs, time::Duration};

use proptest::{collection::vec, sample::select};

use super::{saved_game::SavedGame, *};
use crate::{
    bomb::{Action, Control, Slot},
    game::{Game, GameSpec},
    module_api::Catalog,
    store::TempStore,
    testing::{check, fail, plan},
    trainer::{
        DrillKind, DrillOptions, ScratchpadLevel,
        tests::{deal, example},
    },
};

fn history(scratch: &TempStore) -> History {
    History::new(scratch.0.clone(), Catalog::built_in())
}

fn finish(history: &History, game: &Game) -> String {
    let autosave = history.keep(game);
    let id = autosave.id().to_owned();
    autosave.finish(&game.trainer, &game.bomb).unwrap();
    id
}

#[test]
fn a_stored_game_replays_to_the_same_end_strike_for_strike() {
    let catalog = Catalog::built_in();
    let lines = vec!["", "", "43", "e4", "a2a4", "hint", "undo", "?", "level assist", "level paper", "p1"];
    let deeds =
        vec((0..4_000_000u64, 0..4usize, select(vec![0, 0, 1, 2, 3, 4, 60, 64, 65, 66]), 0..3u8, select(lines)), 0..60);
    check(
        (
            0..100u64,
            select(vec![None, Some(DrillKind::RealThing), Some(DrillKind::WhoMoves), Some(DrillKind::Rebuild)]),
            deeds,
        ),
        |(seed, kind, deeds)| {
            let spec = match kind {
                Some(kind) => GameSpec::Drill(deal(
                    catalog.rules(),
                    DrillOptions { pace: (seed % 2 == 0).then_some(3), ..DrillOptions::new(kind) },
                    seed,
                )),
                None => GameSpec::Bomb(plan("shoddy-chess,wires,button,keypad", seed)),
            };
            let Game { started, mut trainer, mut bomb } = Game::begin(spec, ScratchpadLevel::Paper, &catalog);
            for (micros, slot, control, deed, line) in deeds {
                trainer.advance_to(bomb.now() + Duration::from_micros(micros), &mut bomb);
                match deed {
                    0 => bomb.act(Slot(slot), Action::Press(Control(control))),
                    1 => bomb.act(Slot(slot), Action::Release(Control(control))),
                    _ => _ = trainer.type_in(line, &mut bomb),
                }
            }
            let stored = serde_json::to_string(&SavedGame::of(started, &trainer, &bomb)).unwrap();
            let again = serde_json::from_str::<SavedGame>(&stored).unwrap().replay(&catalog).unwrap();
            assert_eq!(
                (again.bomb.strikes(), again.bomb.outcome(), again.bomb.timer()),
                (bomb.strikes(), bomb.outcome(), bomb.timer())
            );
            assert_eq!(again.trainer.pad.sheet(), trainer.pad.sheet());
            assert_eq!(Summary::new("", &again), Summary::new("", &Game { started, trainer, bomb }));
        },
    );
}

#[test]
fn a_damaged_record_is_set_aside_and_a_newer_one_left_alone() {
    let scratch = TempStore::new();
    let history = history(&scratch);
    let ids = [(); 3].map(|()| finish(&history, &example(DrillKind::RealThing, ScratchpadLevel::Board)));
    let path = |folder, index: usize| scratch.0.path(folder, &ids[index]).unwrap();
    fs::write(path("history", 0), "{\"version\":1,").unwrap();
    fs::write(path("history", 1), "{\"version\":2}").unwrap();

    let mut warnings = 0;
    let games = history.summaries(usize::MAX, &mut |_| warnings += 1);
    assert_eq!((games.len(), &games[0].id, warnings), (1, &ids[2], 2));
    assert_eq!(fs::read_to_string(path("damaged", 0)).unwrap(), "{\"version\":1,");
    assert!(!path("history", 0).exists() && path("history", 1).exists());
}

#[test]
fn a_game_is_resumed_only_once_its_player_has_gone() {
    let scratch = TempStore::new();
    let (one, other) = (history(&scratch), history(&scratch));
    let mut game = example(DrillKind::RealThing, ScratchpadLevel::Board);
    game.types("43;;h2h4");
    let mut autosave = one.keep(&game);
    autosave.save(&game.trainer, &game.bomb, fail);
    assert!(other.resume(&mut fail).is_none());

    drop(autosave);
    let (resumed, autosave) = other.resume(&mut fail).unwrap();
    assert_eq!((resumed.trainer.pad.sheet(), resumed.bomb.now()), (game.trainer.pad.sheet(), game.bomb.now()));
    autosave.finish(&resumed.trainer, &resumed.bomb).unwrap();
    assert!(one.resume(&mut fail).is_none());
    assert_eq!(one.summaries(usize::MAX, &mut fail)[0].result, progress::GameResult::Abandoned);
}

#[test]
fn a_game_that_cannot_be_saved_is_resumed_all_the_same_with_one_warning() {
    let scratch = TempStore::new();
    let (history, game) = (history(&scratch), example(DrillKind::RealThing, ScratchpadLevel::Board));
    let mut autosave = history.keep(&game);
    autosave.save(&game.trainer, &game.bomb, fail);
    let lock = scratch.0.path("unfinished", autosave.id()).unwrap().with_extension("lock");
    drop(autosave);
    // Unlike a lack of permission, this stops root too.
    fs::create_dir(lock).unwrap();

    let (resumed, mut autosave) = history.resume(&mut fail).unwrap();
    let mut warnings = Vec::new();
    for _ in 0..3 {
        autosave.save(&resumed.trainer, &resumed.bomb, |warning| warnings.push(warning.to_string()));
    }
    assert!(matches!(&warnings[..], [only] if only.contains("set ZEITNOT_HOME")), "{warnings:?}");
}

#[test]
fn an_oversize_record_is_left_where_it_is() {
    let scratch = TempStore::new();
    let history = history(&scratch);
    let path =
        scratch.0.path("history", &finish(&history, &example(DrillKind::RealThing, ScratchpadLevel::Board))).unwrap();
    fs::File::options().write(true).open(&path).unwrap().set_len((16 << 20) + 1).unwrap();
    assert!(history.find("last").err().unwrap().to_string().ends_with("left alone: it is larger than 16 MiB"));
    assert!(path.exists());
}

#[test]
fn records_are_kept_apart_by_mode_and_help() {
    let games = [
        (DrillKind::RealThing, "level paper"),
        (DrillKind::RealThing, "43"),
        (DrillKind::RealThing, "43;hint"),
        (DrillKind::WhoMoves, "43"),
        (DrillKind::WhoMoves, "43"),
    ];
    let summaries = games.map(|(kind, lines)| {
        let mut game = example(kind, ScratchpadLevel::Board);
        game.types(lines);
        Summary::new("", &game)
    });
    let mut groups: Vec<_> = Progress::of(summaries.into())
        .into_iter()
        .map(|group| format!("{} {} {}", group.mode, group.help, group.games.len()))
        .collect();
    groups.sort();
    assert_eq!(groups, ["real-thing board 1", "real-thing board and hints 1", "real-thing none 1", "who-moves none 2"]);
}
