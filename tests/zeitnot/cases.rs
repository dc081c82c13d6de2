//! Agreement with the original modules.

use serde_json::{Value, json};

use crate::{
    process::{feed, run},
    shared_data::shared_file,
};

#[test]
fn recorded_answers_agree() {
    for (file, expected) in [
        ("shoddy-chess.jsonl", 240),
        ("classic.jsonl", 720),
        ("chess-modules.jsonl", 200),
        ("community-modules.jsonl", 390),
        ("rule-seeds.jsonl", 330),
    ] {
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

#[test]
fn the_bots_defuse_300_bombs_with_both_bosses() {
    let result = run("simulate two-bosses --seed 1 --count 300 --json").json_lines();
    assert_eq!(result, [json!({"bombs": 300, "defused": 300, "strikes": 0})]);
}

#[test]
fn the_bots_defuse_10_bombs_under_each_of_30_rule_seeds() {
    const FOLLOWERS: &str =
        "wires,button,keypad,simon-says,whos-on-first,memory,complicated-wires,wire-sequence,maze,chess,knob";
    for rule_seed in (2..28).chain([0, 208, 161_803_399, 2_147_483_647]) {
        let result = run(&format!(
            "simulate --modules {FOLLOWERS} --seed {rule_seed}0 --rule-seed {rule_seed} --count 10 --json"
        ));
        assert_eq!(result.json_lines(), [json!({"bombs": 10, "defused": 10, "strikes": 0})], "{rule_seed}");
    }
}
