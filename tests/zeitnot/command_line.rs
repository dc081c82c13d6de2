//! The contract in `docs/command-line.md`.

use serde_json::{Value, json};

use crate::process::{Home, feed, run, solutions};

#[test]
fn a_stored_bomb_code_still_gives_its_bomb() {
    let home = Home::new();
    home.write("modules/level-crossing/module.yaml", include_str!("../fixtures/module-v1/module.yaml"));
    home.write("modules/level-crossing/manual.md", include_str!("../fixtures/module-v1/manual.md"));
    for line in include_str!("../fixtures/bomb-codes-v1.jsonl").lines() {
        let stored: Value = serde_json::from_str(line).unwrap();
        let dealt = home.run(&format!("generate {} --json --solutions", stored["code"].as_str().unwrap()));
        assert_eq!(dealt.json_lines(), [stored]);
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
    let output = feed("solve --batch", format!("\u{feff}{{\r\n\r\n{case}\r\n"));
    let answers = output.json_lines();
    assert!(answers[0]["error"].as_str().unwrap().starts_with("line 1:"));
    assert_eq!((&answers[1]["movers"], output.code), (&json!(["WP8"]), Some(1)));
}

#[test]
fn perft_prints_the_count_last() {
    assert_eq!(run("perft 3").stdout.lines().last(), Some("8902"));
}

#[test]
fn unusable_input_gets_one_line_and_exit_code_1() {
    for (arguments, value) in [
        ("solve shoddy-chess 7 e4", "'7'"),
        ("solve shoddy-chess 43 h4 a6 d9", "stage 3: 'd9'"),
        ("drill --text --stages 10 --ending king", "23"),
        ("drill --text --from 199 --stages 2", "200"),
        ("drill weak-spots --text", "who-moves"),
        ("replay last --text", "game"),
        ("resume --text", "unfinished"),
        ("solve --batch no-such-file", "no-such-file"),
        ("generate --modules wirez", "'wirez'"),
        ("generate --modules wires*4000000000", "500"),
        ("generate Z1-0F106-0R20G-30HMF-DXQ", "code"),
        ("perft 1 --fen 8/8/8", "--fen"),
        ("play --modules wires*12", "--text"),
        ("generate centurian", "centurion"),
        ("generate no-such.yaml", "no-such.yaml"),
        ("generate first-bomb --without wires", "wires"),
        ("generate needy --without knob,venting-gas,capacitor-discharge", "capacitor-discharge, knob or venting-gas"),
        ("", "--text"),
    ] {
        let output = run(arguments);
        assert_eq!((output.code, output.stderr.lines().count()), (Some(1), 1), "{arguments}: {}", output.stderr);
        assert!(output.stderr.contains(value), "{arguments}: {}", output.stderr);
    }
}

#[test]
fn wrong_usage_gets_exit_code_2() {
    for arguments in ["defuse", "solve", "generate --count many", "play --strikes 0"] {
        assert_eq!(run(arguments).code, Some(2), "{arguments}");
    }
}

#[test]
fn the_default_bomb_holds_any_solvable_kind_but_those_left_out() {
    let kinds = |options: &str| {
        let bombs = run(&format!("generate --seed 1 --count 30 --json {options}")).json_lines();
        assert!(bombs.iter().all(|bomb| bomb["modules"].as_array().unwrap().len() == 11));
        let modules = bombs.iter().flat_map(|bomb| bomb["modules"].as_array().unwrap());
        modules.map(|entry| entry["module"].as_str().unwrap().to_owned()).collect::<std::collections::BTreeSet<_>>()
    };
    let (all, fewer) = (kinds(""), kinds("--without shoddy-chess,Maze"));
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/modules")).unwrap();
    let data = folders.map(|folder| std::fs::read_to_string(folder.unwrap().path().join("module.yaml")).unwrap());
    assert_eq!((all.len(), kinds("--pool classic").len(), kinds("--pool community").len()), (14, 11, 16));
    assert_eq!(kinds("--pool all").len(), data.filter(|data| !data.contains("role: needy")).count());
    assert_eq!(all.difference(&fewer).collect::<Vec<_>>(), ["maze", "shoddy-chess"]);
}

#[test]
fn a_mission_of_version_1_still_deals_its_bomb() {
    let bomb = solutions(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/mission-v1.yaml --seed 1"));
    assert_eq!(json!([bomb["seconds"], bomb["strikes"], bomb["mode"]]), json!([600, 4, "steady"]));
    assert_eq!(solutions(bomb["code"].as_str().unwrap()), bomb);
}

#[test]
fn a_broken_module_is_skipped_with_a_warning_and_check_says_why() {
    let home = Home::new();
    home.write("modules/wires/module.yaml", "version: 1\nrulez: {}\n");
    let dealt = home.run("generate --modules wires --seed 1 --json --solutions");
    dealt.assert_reports(0, &["module.yaml"]);
    assert_eq!(dealt.json_lines(), [solutions("--modules wires --seed 1")]);
    let checked = home.feed_with_path("check {}", home.path.join("modules/wires").to_str().unwrap(), "");
    checked.assert_reports(1, &["module.yaml:2:", "'rulez'", "rules"]);
}

#[test]
fn a_new_module_passes_check_and_is_solved_by_its_own_solution() {
    let home = Home::new();
    home.run("new-module fuse-box").assert_reports(0, &[]);
    let folder = home.path.join("modules/fuse-box");
    home.feed_with_path("check {}", folder.to_str().unwrap(), "").assert_reports(0, &[]);
    let bomb = "--modules fuse-box*3 --seed 1";
    let commands = home.run(&format!("generate {bomb} --solutions")).solution_commands();
    home.feed(&format!("play {bomb} --text"), commands.join("\n"));
    assert_eq!(home.results(), json!([["won", 0]]));

    home.write("modules/fuse-box/manual.md", "My own words.");
    home.run("new-module fuse-box").assert_reports(1, &["fuse-box"]);
    assert_eq!(home.read("modules/fuse-box/manual.md"), "My own words.");
}
