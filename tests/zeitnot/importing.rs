//! Logs, DMG missions and profiles, through the real binary and on files of our own.

use serde_json::{Value, json};

use crate::process::{Finished, Home, feed, finish, run};

pub fn fixture(name: &str) -> String {
    format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// `{}` among the arguments stands for `path`, which may have spaces in it.
pub fn run_on(home: &Home, arguments: &str, path: &str, input: &str) -> Finished {
    let mut command = home.command("");
    command.args(arguments.split(' ').map(|word| word.replace("{}", path)));
    finish(command, input)
}

fn on_fixture(arguments: &str, name: &str, input: &str) -> Finished {
    run_on(&Home::new(), arguments, &fixture(name), input)
}

const LOG: &str = "community/two-bombs.log";

#[test]
fn a_log_lists_its_rounds_and_names_each_mistake() {
    let listed = on_fixture("import {}", LOG, "");
    for text in [
        "Round 1: Double Trouble",
        "Exploded, 2 of 3 strikes, 1 module solved.",
        "Shoddy Chess, Chess, Maze ×2",
        "Number 13 (swapped), 2 stages",
        "!!! was pressed at stage 1",
        "A move was missed: at stage 2, BP1 went from a7 to a6.",
        "Unfinished, no strike",
        "the log's own movers are followed",
        "A move was missed: at stage 1, BN2 went from g8 to f6.",
    ] {
        listed.assert_says(text);
    }
}

#[test]
fn the_games_of_a_log_are_cases_that_the_solver_agrees_with() {
    let lines = on_fixture("import {} --json", LOG, "").json_lines();
    let games: Vec<_> = lines.iter().filter(|line| line.get("module").is_some()).collect();
    assert_eq!((lines.len(), games.len()), (6, 3));
    assert_eq!(games[0]["seen"], json!({"number": "13", "swap": true, "coordinates": ["a4", "b6"]}));
    for game in &games[..2] {
        assert_eq!(feed("solve --batch", game.to_string()).json_lines()[0], game["answer"]);
    }
    assert_eq!((&games[2]["answer"]["movers"], &games[2]["own_movers"]), (&json!(["BN2", "WP5"]), &json!(true)));
}

#[test]
fn a_logged_game_is_drilled_from_a_stage_and_nothing_else_of_the_log_is_stored() {
    let home = Home::new();
    run_on(&home, "import {} --game 2 --again 2 --text", &fixture(LOG), "next\n").assert_says("Stage 2: a6");
    run_on(&home, "play {} --round 1 --text", &fixture(LOG), "edgework\n").assert_says("2B 1H // *FRK // AB1CD2");
    let stored: Vec<_> = std::fs::read_dir(home.0.join("history"))
        .unwrap()
        .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    assert!(
        stored.len() == 2
            && ["Trouble", "private", "Decoding", "two-bombs"].iter().all(|word| !stored.concat().contains(word))
    );
    assert!(
        on_fixture("import {} --game 3 --again 1 --text", LOG, "").errors.contains("do not give this game's moves")
    );
}

#[test]
fn a_log_deals_its_bombs_again_and_their_codes_keep_the_edgework() {
    let dealt = on_fixture("generate {} --round 1 --json", LOG, "");
    assert!(dealt.errors.contains("lacks: Color Decoding, MemoryV2, rotaryPhone\n"), "{}", dealt.errors);
    let bombs = dealt.json_lines();
    assert_eq!(
        bombs.iter().map(|bomb| (&bomb["seconds"], &bomb["edgework"]["serial"])).collect::<Vec<_>>(),
        [(&json!(600), &json!("AB1CD2")), (&json!(900), &json!("ZZ9XY7"))]
    );
    assert_eq!(run(&format!("generate {} --json", bombs[1]["code"].as_str().unwrap())).json_lines()[0], bombs[1]);
}

#[test]
fn the_bombs_of_a_dmg_mission_are_played_in_turn_or_refused_by_strict() {
    let night = "community/night.txt";
    let sheet = on_fixture("generate {} --seed 1 --solutions", night, "").out;
    let mut scripts: Vec<_> = sheet.lines().filter_map(|line| line.trim().strip_prefix("type ")).collect();
    scripts[3..].rotate_left(1);
    let game = on_fixture("play {} --seed 1 --text", night, &scripts.join("|").replace('|', "\n"));
    assert_eq!(
        (game.out.matches("3 of 3 modules solved, 0 strikes").count(), game.errors.lines().count()),
        (2, 2),
        "{}",
        game.out
    );
    assert_eq!(on_fixture("simulate {} --json", night, "").json_lines()[0]["defused"], 2);
    for command in ["play {} --text --strict", "check {} --strict"] {
        let refused = on_fixture(command, night, "");
        assert!(refused.code == Some(1) && refused.errors.contains("Colour Quiz") && refused.errors.contains("hud"));
    }
}

#[test]
fn every_fault_of_a_dmg_text_is_reported_without_its_control_characters() {
    let home = Home::new();
    let refused = run_on(&home, "play {} --text", &home.write("m.json", "Wires\n 0X \x1b[2J widget:3"), "");
    let places: Vec<_> = refused
        .errors
        .lines()
        .skip(1)
        .map(|line| line.split(".json").nth(1).unwrap().split(' ').next().unwrap())
        .collect();
    assert_eq!((refused.code, places), (Some(1), vec![":2:2:", ":2:5:", ":2:10:"]));
    assert!(!refused.errors.contains('\x1b') && refused.errors.contains("did you mean widgets?"));
}

#[test]
fn a_profile_limits_the_pools_and_a_dmg_text_may_name_one() {
    let profile = "community/no-bosses.json";
    let dealt = on_fixture("generate --profile {} --count 30 --json", profile, "").out;
    assert!(dealt.contains("\"maze\"") && !dealt.contains("shoddy-chess"));
    let home = Home::new();
    let mission = home.write("m.txt", "200*profile:no-bosses");
    let dealt = run_on(&home, &format!("generate {mission} --profile {{}} --json --seed 1"), &fixture(profile), "").out;
    assert!(dealt.contains("lousy-chess") && !dealt.contains("shoddy-chess"));
}

#[test]
fn the_players_commands_work_at_the_prompt_and_a_strike_stops_a_row_of_inputs() {
    let home = Home::new();
    let mut command = home.command("play --text --seed 1 --modules keypad,password --time 9:00 --edgework");
    command.arg("3B 2H // CAR *FRK // [Parallel, Serial] [Empty] // AB1CD2");
    let lines = "!edgework\n! BOMB status\n!bomb turn around\n!notes2 43\n!notes2append e4\n!1 press 1 2 9\n!2 cycle 1 x\n\
                 !bomb pause\n!1 press 1\n!bomb unpause\n!unsolved\n!1 press 1 1 1 2 2 2 3\n!bomb detonate\n";
    let game = finish(command, lines);
    for text in [
        "3B 2H // CAR *FRK // [Parallel, Serial] [Empty] // AB1CD2",
        "0 of 3 strikes, 0 of 2 solved",
        "Notes 2: 43 e4",
        "Not done: '9'",
        "Not done: 'x'",
        "the game is paused",
        "!1 Keypad and !2 Password",
        "caused it. The rest was not entered.",
        "0 of 2 modules solved, 1 strike.",
    ] {
        game.assert_says(text);
    }
}

/// The ways in which people and their programs save the same text.
fn variants(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(order).collect()
    };
    let curly: String =
        text.split('"').zip(['“', '”'].into_iter().cycle()).map(|(part, quote)| format!("{part}{quote}")).collect();
    let noise = |line: &str| {
        [line.as_bytes(), if line.starts_with("Loading") { b"\xff\xfe\x00\x1b[2J\n" } else { b"\n" }].concat()
    };
    vec![
        ("BOM", format!("\u{feff}{text}").into()),
        ("UTF-16", utf16(u16::to_le_bytes)),
        ("UTF-16 big-endian", utf16(u16::to_be_bytes)),
        ("CR LF", text.replace('\n', "\r\n").into()),
        ("CR CR LF", text.replace('\n', "\r\r\n").into()),
        ("tabs", text.replace("  ", "\t").replace(": ", ":\t").replace('\n', "\t\n").into()),
        ("blank lines", format!("\n{}", text.replace('\n', "\n\n")).into()),
        ("curly quotes", curly.trim_end_matches(['“', '”']).into()),
        ("noise", text.lines().flat_map(noise).collect()),
    ]
}

#[test]
fn every_reader_gives_the_same_result_however_its_file_was_saved() {
    let read = |name: &str| std::fs::read_to_string(fixture(name)).unwrap();
    let case = r#"{"module": "keypad", "seen": {"keys": ["six", "euro", "ae", "tracks"]}}"#.to_owned() + "\n";
    let knob = include_str!("../../modules/knob/module.yaml").to_owned();
    for (text, name, arguments) in [
        (read(LOG), "a.txt", "import {} --json"),
        (read("community/night.txt"), "a.log", "generate {} --seed 1 --json"),
        (read("community/no-bosses.json"), "a.txt", "generate --profile {} --seed 1 --json"),
        (read("mission-v1.yaml"), "a", "generate {} --seed 1 --json"),
        (knob, "modules/knob/module.yaml", "generate --modules knob --seed 1 --json --solutions"),
        (case, "a.jsonl", "solve --batch {}"),
    ] {
        let result = |bytes: &[u8]| -> Vec<Value> {
            let home = Home::new();
            let folder = if name.starts_with("modules") { "" } else { "mes données/" };
            let finished = run_on(&home, arguments, &home.write(&format!("{folder}{name}"), bytes), "");
            assert!(
                finished.code == Some(0) && !finished.errors.contains("skipped"),
                "{arguments}: {}",
                finished.errors
            );
            finished.json_lines()
        };
        let clean = result(text.as_bytes());
        assert!(!clean.is_empty());
        variants(&text)
            .into_iter()
            .for_each(|(variant, bytes)| assert_eq!(result(&bytes), clean, "{arguments}: {variant}"));
    }
}
