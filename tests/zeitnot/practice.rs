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

#[test]
fn the_course_is_played_at_a_prompt_and_its_place_survives_a_restart() {
    let home = Home::new();
    let states = || Vec::from_iter(home.run("course --json").json_lines().iter().map(|step| step["state"].clone()));
    assert_eq!((states().len(), &states()[..2]), (13, &[json!("next"), json!("later")][..]));

    // A first go shows the game, and leaves it unfinished.
    let command = "course --text --test number --seed 1";
    home.feed(command, "");
    let game = &home.saved_games("history")[0]["game"]["drill"]["game"];
    let number = game["number"].as_str().unwrap();
    let squares = Vec::from_iter(game["coordinates"].as_array().unwrap().iter().map(|square| square.as_str().unwrap()));
    let answer = home.run(&format!("solve shoddy-chess {number} {} --json", squares.join(" "))).json_lines().remove(0);
    let [white, black] = [0, 1].map(|stage| answer["movers"][stage].as_str().unwrap());
    home.feed(command, format!("{number}\n\n{white}\n\n{black}\n\n")).assert_prints("step 2 of 13");
    assert_eq!(states()[..3], [json!("passed"), json!("next"), json!("later")]);
    assert_eq!(home.history()[1]["course"], json!({"step": "number", "purpose": "test"}));
}
