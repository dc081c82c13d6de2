//! The contract in `docs/command-line.md`.

use serde_json::{Value, json};

use crate::process::{feed, run, solutions};

#[test]
fn a_stored_bomb_code_still_gives_its_bomb() {
    for line in include_str!("../fixtures/bomb-codes-v1.jsonl").lines() {
        let stored: Value = serde_json::from_str(line).unwrap();
        assert_eq!(solutions(stored["code"].as_str().unwrap()), stored);
    }
}

#[test]
fn generated_answers_are_what_solve_gives() {
    let bomb = solutions("--seed 8 --modules shoddy-chess,wires*3,button,keypad");
    for module in bomb["modules"].as_array().unwrap() {
        let case = json!({"module": module["module"], "seen": module["seen"], "edgework": bomb["edgework"]});
        assert_eq!(feed("solve --batch", case.to_string()).json_lines(), [module["answer"].clone()]);
    }
}

#[test]
fn coordinates_are_read_as_people_type_them() {
    let answer = run("solve shoddy-chess 43 H4,a6 E4, g6 e2 --json").json_lines().remove(0);
    assert_eq!(answer["movers"], json!(["WP8", "BP1", "WP5", "BP7", "WK"]));
}

#[test]
fn a_batch_answers_the_lines_after_a_bad_one() {
    let case = r#"{"module":"shoddy-chess","seen":{"number":"43","swap":false,"coordinates":["h4"]}}"#;
    let finished = feed("solve --batch", format!("\u{feff}{{\r\n\r\n{case}\r\n"));
    let answers = finished.json_lines();
    assert!(answers[0]["error"].as_str().unwrap().starts_with("line 1: not JSON"));
    assert_eq!((&answers[1]["movers"], finished.code), (&json!(["WP8"]), Some(1)));
}

#[test]
fn perft_prints_the_count_last() {
    assert_eq!(run("perft 3").out.lines().last(), Some("8902"));
}

#[test]
fn unusable_input_gets_one_line_and_exit_code_1() {
    for (arguments, cause) in [
        ("solve shoddy-chess 7 e4", "two digits"),
        ("solve shoddy-chess 43 h4 a6 d9", "stage 3: 'd9'"),
        ("drill --text --stages 10 --ending king", "23 stages"),
        ("drill --text --stages 201", "200"),
        ("drill --text --from 18446744073709551615", "200"),
        ("drill weak-spots --text", "who-moves"),
        ("replay last --text", "no game"),
        ("resume --text", "no unfinished game"),
        ("solve --batch no-such-file", "no-such-file"),
        ("generate --modules wirez", "'wirez'"),
        ("generate --modules wires*4000000000", "500"),
        ("generate Z1-0F106-0R20G-30HMF-DXQ", "code"),
        ("perft 1 --fen 8/8/8", "--fen"),
        ("play --modules wires*12", "--text"),
        ("", "--text"),
    ] {
        let finished = run(arguments);
        assert_eq!((finished.code, finished.errors.lines().count()), (Some(1), 1), "{arguments}: {}", finished.errors);
        assert!(finished.errors.contains(cause), "{arguments}: {}", finished.errors);
    }
}

#[test]
fn wrong_usage_gets_exit_code_2() {
    for arguments in ["defuse", "solve", "generate --count many", "play --strikes 0"] {
        assert_eq!(run(arguments).code, Some(2), "{arguments}");
    }
}
