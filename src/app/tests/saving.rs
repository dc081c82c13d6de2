//! Everything that the window stores survives the death of the process at any moment.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    time::Duration,
};

use crate::{
    app::state::Settings,
    clueless::{Match, MatchArchive, MatchOptions},
    history::History,
    module_api::Catalog,
    random::Seed,
    session::{Input, Session},
    store::{Store, TempStore},
    testing::{fail, plan},
};

/// Saves in an endless loop, and prints the id of each game once it is safely on disk.
#[test]
#[ignore = "it is the process that the test below kills"]
fn writer() {
    let (store, catalog) = (Store::of_user(), Catalog::built_in());
    if std::env::var_os("ZEITNOT_WRITER").is_none() {
        return;
    }
    let (history, plan) = (History::new(store.clone(), catalog.clone()), plan("wires*2", 1));
    let (mut chess, mut autosave) = (
        Match::new(crate::clueless::Level::LOWEST, MatchOptions::default()),
        MatchArchive::new(store.clone()).autosave(),
    );
    chess.game.play("e2e4".parse().unwrap());
    for round in 1.. {
        let mut session = Session::of_series(plan.clone().into(), None, &history);
        session.advance(Duration::from_millis(1));
        assert!(session.save());
        store
            .write("", "settings", &Settings { volume: 7, ticking_volume: round % 100, ..Settings::default() })
            .unwrap();

        autosave.save(&chess, fail);
        session.apply(Input::Line("1 cut 1".to_owned()));
        assert!(session.save());
        session.apply(Input::GiveUp);
        let id = session.history_id().unwrap();
        println!("\nsaved {id}");
    }
}

#[test]
fn two_hundred_kills_in_the_middle_of_saving_lose_no_earlier_record() {
    let (temp, mut rng, mut saved) = (TempStore::new(), Seed(1).stream("kills", 0), Vec::new());
    for _ in 0..200 {
        let mut writer = Command::new(std::env::current_exe().unwrap());
        writer.args(["--exact", "app::tests::saving::writer", "--ignored", "--nocapture"]).stdout(Stdio::piped());
        let mut writer =
            writer.env("ZEITNOT_WRITER", "1").env("ZEITNOT_HOME", temp.0.folder("").unwrap()).spawn().unwrap();
        let lines = BufReader::new(writer.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut ids = lines.filter_map(|line| line.strip_prefix("saved ").map(str::to_owned));
        saved.push(ids.next().unwrap());
        std::thread::sleep(Duration::from_micros(rng.below(8000) as u64));
        writer.kill().and_then(|()| writer.wait()).unwrap();
        saved.extend(ids);

        let (settings, _, error) = Settings::load(temp.0.clone());
        assert!(settings.volume == 7 && error.is_none(), "{error:?}");
    }
    let history = History::new(temp.0.clone(), Catalog::built_in());
    let opened: Vec<_> = history.summaries(usize::MAX, &mut fail).into_iter().map(|game| game.id).collect();
    assert!(saved.iter().all(|id| opened.contains(id)));
    let unfinished: Vec<_> = std::iter::from_fn(|| Session::resume(&history, &mut fail)).collect();
    assert!(unfinished.len() > 20, "only {} kills fell inside a game", unfinished.len());
    let archive = MatchArchive::new(temp.0.clone());
    assert_eq!(std::iter::from_fn(|| archive.resume(&mut fail)).collect::<Vec<_>>().len(), 200);
}
