//! Agreement with the original modules.

use std::path::Path;

use serde_json::Value;

use crate::process::{feed, run};

fn check_recorded_answers(file: &str, modules: &[&str], expected: usize) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/cases").join(file);
    let Ok(text) = std::fs::read_to_string(&path) else { return eprintln!("skipped: {} is absent", path.display()) };
    let cases = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let cases: Vec<_> = cases.filter(|case| modules.iter().any(|&module| case["module"] == module)).collect();
    let answers = feed("solve --batch", cases.iter().map(|case| format!("{case}\n")).collect::<String>()).json_lines();
    assert_eq!((cases.len(), answers.len()), (expected, expected));
    for (case, answer) in cases.iter().zip(answers) {
        assert_eq!(answer, case["answer"], "{case}");
    }
}

#[test]
fn recorded_shoddy_chess_games_agree() {
    check_recorded_answers("shoddy-chess.jsonl", &["shoddy-chess"], 240);
}

#[test]
fn recorded_classic_modules_agree() {
    check_recorded_answers("classic.jsonl", &["wires", "button", "keypad"], 180);
}

#[test]
fn kings_die_as_often_as_in_the_original() {
    let bombs = run("generate --seed 1 --modules shoddy-chess,wires*61 --count 1500 --json --solutions").json_lines();
    let dead = bombs.iter().filter(|bomb| bomb["modules"][0]["answer"]["dead_king"].is_string()).count();
    let percent = 100.0 * dead as f64 / 1500.0;
    assert!((percent - 29.8).abs() <= 4.0, "{percent} %");
}
