//! Drills, repairs and the history, through the command line.

use serde_json::json;

use crate::process::{Home, read_fixture, run};

const FIRST_GAME: &str = "31\n\np1\n\nr2\np2\n\np7\n\np1\n\nplace wp1 a4 bp2 b6 wp7 g3 bp1 a5\nsubmit\n";

#[test]
fn the_first_game_is_taught_stored_and_replayed() {
    let home = Home::new();
    let game = home.feed("drill first-game --text", FIRST_GAME);
    game.assert_line_has(&["BR2", "P2", "b7", "b6"]);

    let games = home.history();
    assert_eq!((games.len(), &games[0]["mode"], &games[0]["stages"]), (1, &json!("first-game"), &json!(4)));
    assert_eq!((&games[0]["result"], &games[0]["clean"]), (&json!("won"), &json!(false)));
    let replay = home.run(&format!("replay {} --text", games[0]["id"].as_str().unwrap()));
    replay.assert_line_has(&["4 Black", "P1", "a7", "a5"]);
    home.feed("replay last --again 3 --text", "\n").assert_line_has(&["3", "g3"]);
}

#[test]
fn an_impossible_game_gets_its_stage_and_repairs() {
    let output = run("solve shoddy-chess 43 hotel 4 a6 delta 4 g6 e2 --json");
    output.assert_reports(1, &["stage 3", "WP5", "e4", "d4"]);
    assert_eq!(output.json_lines()[0]["stage"], 3);
    assert_eq!(output.json_lines()[0]["repairs"][0]["seen"]["coordinates"], json!(["h4", "a6", "e4", "g6", "e2"]));
}

#[test]
fn an_unread_stage_gives_what_is_certain() {
    let output = run("solve shoddy-chess 43 h4 ? e4");
    ["WP5 e4", "WP8 h4", "BP1", "a6 or a5"].iter().for_each(|value| output.assert_prints(value));
    let answer = run("solve shoddy-chess 43 h4 ? e4 --json").json_lines().remove(0);
    assert_eq!((&answer["board"]["e4"], &answer["options"]), (&json!("WP5"), &json!({"BP1": ["a6", "a5"]})));
    assert_eq!(output.code, Some(0));
}

#[test]
fn copies_that_run_at_once_lose_no_game() {
    let home = Home::new();
    std::thread::scope(|scope| {
        (0..8).for_each(|_| _ = scope.spawn(|| home.feed("drill first-game --text", FIRST_GAME)))
    });
    assert_eq!(home.history().len(), 8);
}

#[test]
fn a_home_that_cannot_be_written_costs_only_a_warning() {
    let home = Home::new();
    let obstacle = home.write("history", "a file in the way");
    let game = home.feed("drill first-game --text", FIRST_GAME);
    game.assert_prints("Finished");
    game.assert_reports(0, &[&obstacle]);
}

#[test]
fn games_stored_in_version_1_open_whole() {
    let home = Home::new();
    for name in ["bomb.json", "drill.json", "quiz.json"] {
        home.write(&format!("history/{name}"), read_fixture(&format!("games-v1/{name}")));
    }
    let listed = home.run("history --json");
    let expected = read_fixture("games-v1/history.jsonl");
    assert_eq!((listed.stdout, listed.stderr), (expected, String::new()));
}
