//! Agreement with the original modules.

use serde_json::Value;

use crate::{
    process::{feed, run},
    shared_data::shared_file,
};

#[test]
fn recorded_answers_agree() {
    for (file, expected) in [("shoddy-chess.jsonl", 240), ("classic.jsonl", 720), ("chess-modules.jsonl", 200)] {
        let Some(path) = shared_file(&format!("cases/{file}")) else { continue };
        let text = std::fs::read_to_string(path).unwrap();
        let answers = feed("solve --batch", &text).json_lines();
        assert_eq!(answers.len(), expected, "{file}");
        for (line, answer) in text.lines().zip(answers) {
            assert_eq!(answer, serde_json::from_str::<Value>(line).unwrap()["answer"], "{line}");
        }
    }
}

#[test]
fn kings_die_as_often_as_in_the_original() {
    let bombs = run("generate --seed 1 --modules shoddy-chess,wires*61 --count 1500 --json --solutions").json_lines();
    let dead = bombs.iter().filter(|bomb| bomb["modules"][0]["answer"]["dead_king"].is_string()).count();
    let percent = 100.0 * dead as f64 / 1500.0;
    assert!((percent - 29.8).abs() <= 4.0, "{percent} %");
}
