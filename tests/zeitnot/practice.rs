//! Drills, repairs and the history, through the command line.

use std::{fs, path::Path};

use serde_json::json;

use crate::process::{Home, run};

const FIRST_GAME: &str = "31\n\np1\n\nr2\np2\n\np7\n\np1\n\nplace wp1 a4 bp2 b6 wp7 g3 bp1 a5\nsubmit\n";

#[test]
fn the_first_game_is_taught_stored_and_replayed() {
    let home = Home::new();
    let game = home.feed("drill first-game --text", FIRST_GAME);
    game.assert_says("Not BR2. Black: R2 is blocked, so P2 moves b7–b6. Try again.");
    game.assert_says("Clean.");

    let games = home.feed("history --json", "").json_lines();
    assert_eq!((games.len(), &games[0]["mode"], &games[0]["stages"]), (1, &json!("first-game"), &json!(4)));
    let replay = home.feed(&format!("replay {} --text", games[0]["id"].as_str().unwrap()), "");
    replay.assert_says("4 Black: the queen is blocked, so P1 moves a7–a5.");
    home.feed("replay last --again 3 --text", "\n").assert_says("Stage 3: g3");
}

#[test]
fn an_impossible_game_gets_its_stage_and_repairs() {
    let finished = run("solve shoddy-chess 43 hotel 4 a6 delta 4 g6 e2 --json");
    assert_eq!(finished.code, Some(1));
    assert!(
        finished.errors.contains("stage 3: it is the turn of WP5")
            && finished.errors.contains("1. stage 3 is e4, not d4")
    );
    assert_eq!(finished.json_lines()[0]["repairs"][0]["seen"]["coordinates"], json!(["h4", "a6", "e4", "g6", "e2"]));
}

#[test]
fn an_unread_stage_gives_what_is_certain() {
    let finished = run("solve shoddy-chess 43 h4 ? e4");
    finished.assert_says("Place WP5 e4, WP8 h4. Uncertain: BP1: a6 or a5.");
    assert_eq!(finished.code, Some(0));
}

#[test]
fn copies_that_run_at_once_lose_no_game() {
    let home = Home::new();
    std::thread::scope(|scope| {
        (0..8).for_each(|_| _ = scope.spawn(|| home.feed("drill first-game --text", FIRST_GAME)))
    });
    assert_eq!(home.feed("history --json", "").json_lines().len(), 8);
}

#[test]
fn a_home_that_cannot_be_written_costs_only_a_warning() {
    let home = Home::new();
    fs::create_dir_all(&home.0).unwrap();
    fs::write(home.0.join("history"), "a file in the way").unwrap();
    let game = home.feed("drill first-game --text", FIRST_GAME);
    game.assert_says("Clean.");
    assert!(game.code == Some(0) && game.errors.contains("not saved"), "{}", game.errors);
}

#[test]
fn games_stored_in_version_1_open_whole() {
    let (home, fixtures) = (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/games-v1"));
    fs::create_dir_all(home.0.join("history")).unwrap();
    for name in ["bomb.json", "drill.json", "quiz.json"] {
        fs::copy(fixtures.join(name), home.0.join("history").join(name)).unwrap();
    }
    let listed = home.feed("history --json", "");
    let expected = fs::read_to_string(fixtures.join("history.jsonl")).unwrap();
    assert_eq!((listed.out, listed.errors), (expected, String::new()));
}
