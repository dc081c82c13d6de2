//! Logs, DMG missions and profiles, through the real binary and on files of our own.

use serde_json::{Value, json};

use crate::process::{Home, Output, feed, fixture_path, output_of, read_fixture, run};

fn on_fixture(arguments: &str, name: &str, input: &str) -> Output {
    Home::new().feed_with_path(arguments, &fixture_path(name), input)
}

const LOG: &str = "community/two-bombs.log";

#[test]
fn a_log_lists_its_rounds_and_names_each_mistake() {
    let listed = on_fixture("import {}", LOG, "");
    for values in [
        &["1", "Double Trouble"][..],
        &["Exploded", "2 strikes", "1 module"],
        &["exploded", "1 of 3", "1 module"],
        &["exploded", "1 of 3", "0 modules"],
        &["Shoddy Chess, Chess, Maze ×2"],
        &["13", "swapped", "2 stages"],
        &["!!!", "stage 1"],
        &["stage 2", "BP1", "a7", "a6"],
        &["Unfinished"],
        &["stage 1", "BN2", "g8", "f6"],
    ] {
        listed.assert_line_has(values);
    }
    listed.assert_prints("own movers");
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
    home.feed_with_path("import {} --game 2 --again 2 --text", &fixture_path(LOG), "next\n")
        .assert_line_has(&["2", "a6"]);
    home.feed_with_path("play {} --round 1 --text", &fixture_path(LOG), "edgework\n")
        .assert_prints("2B 1H // *FRK // AB1CD2");
    let stored = home.saved_games("history");
    assert_eq!(stored.len(), 2);
    for word in ["Trouble", "private", "Decoding", "two-bombs"] {
        assert!(!json!(stored).to_string().contains(word), "{word}");
    }
    on_fixture("import {} --game 3 --again 1 --text", LOG, "").assert_reports(1, &["--again"]);
}

#[test]
fn a_log_deals_its_bombs_again_and_their_codes_keep_the_edgework() {
    let dealt = on_fixture("generate {} --round 1 --json", LOG, "");
    dealt.assert_reports(0, &[": Color Decoding, rotaryPhone\n"]);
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
    let mut commands = on_fixture("generate {} --seed 1 --solutions", night, "").solution_commands();
    commands[3..].rotate_left(1);
    let home = Home::new();
    let game = home.feed_with_path("play {} --seed 1 --text", &fixture_path(night), &commands.join("\n"));
    game.assert_reports(0, &["Colour Quiz", "hud"]);
    assert_eq!((home.results(), game.stderr.lines().count()), (json!([["won", 0], ["won", 0]]), 2));
    assert_eq!(on_fixture("simulate {} --json", night, "").json_lines()[0]["defused"], 2);
    for command in ["play {} --text --strict", "check {} --strict"] {
        on_fixture(command, night, "").assert_reports(1, &["Colour Quiz", "hud"]);
    }
}

#[test]
fn every_error_in_a_dmg_text_is_reported_without_its_control_characters() {
    let home = Home::new();
    let refused = home.feed_with_path("play {} --text", &home.write("m.json", "Wires\n 0X \x1b[2J widget:3"), "");
    let places: Vec<_> = refused
        .stderr
        .lines()
        .skip(1)
        .map(|line| line.split(".json").nth(1).unwrap().split(' ').next().unwrap())
        .collect();
    assert_eq!((refused.code, places), (Some(1), vec![":2:2:", ":2:5:", ":2:10:"]));
    assert!(!refused.stderr.contains('\x1b') && refused.stderr.contains("widgets"));
}

#[test]
fn a_profile_limits_the_pools_and_a_dmg_text_may_name_one() {
    let profile = "community/no-bosses.json";
    let dealt = on_fixture("generate --profile {} --count 30 --json", profile, "").stdout;
    assert!(dealt.contains("\"maze\"") && !dealt.contains("shoddy-chess"));
    let home = Home::new();
    let mission = home.write("m.txt", "200*profile:no-bosses");
    let dealt = home
        .feed_with_path(&format!("generate {mission} --profile {{}} --json --seed 1"), &fixture_path(profile), "")
        .stdout;
    assert!(dealt.contains("lousy-chess") && !dealt.contains("shoddy-chess"));
}

#[test]
fn the_players_commands_work_at_the_prompt_and_a_strike_stops_a_row_of_inputs() {
    let home = Home::new();
    let mut command = home.command("play --text --seed 1 --modules keypad,password --time 9:00 --edgework");
    command.arg("3B 2H // CAR *FRK // [Parallel, Serial] [Empty] // AB1CD2");
    let lines = "!edgework\n! BOMB status\n!bomb turn around\n!notes2 43\n!notes2append e4\n!1 press 1 2 9\n!2 cycle 1 x\n\
                 !bomb pause\n!1 press 1\n!bomb unpause\n!unsolved\n!1 press 1 1 1 2 2 2 3\n!bomb detonate\n";
    let game = output_of(command, lines);
    for values in [
        &["3B 2H // CAR *FRK // [Parallel, Serial] [Empty] // AB1CD2"][..],
        &["0 of 3", "0 of 2"],
        &["2", "43 e4"],
        &["'9'"],
        &["'x'"],
        &["paused"],
        &["!1 Keypad", "!2 Password"],
    ] {
        game.assert_line_has(values);
    }
    assert_eq!(home.results(), json!([["abandoned", 1]]));
    // Only the last row reached the keypad, and only up to the key that struck.
    let actions = home.saved_games("history").remove(0)["actions"].take();
    let pressed = actions.as_array().unwrap().iter().filter_map(|action| action[2].get("press"));
    assert_eq!(pressed.collect::<Vec<_>>(), [0]);
}

/// Returns the same text as different people and programs would save it.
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
    let case = r#"{"module": "keypad", "seen": {"keys": ["six", "euro", "ae", "tracks"]}}"#.to_owned() + "\n";
    let knob = include_str!("../../modules/knob/module.yaml").to_owned();
    for (text, name, arguments) in [
        (read_fixture(LOG), "a.txt", "import {} --json"),
        (read_fixture("community/night.txt"), "a.log", "generate {} --seed 1 --json"),
        (read_fixture("community/no-bosses.json"), "a.txt", "generate --profile {} --seed 1 --json"),
        (read_fixture("mission-v1.yaml"), "a", "generate {} --seed 1 --json"),
        (knob, "modules/knob/module.yaml", "generate --modules knob --seed 1 --json --solutions"),
        (case, "a.jsonl", "solve --batch {}"),
    ] {
        let result = |bytes: &[u8]| -> Vec<Value> {
            let home = Home::new();
            let folder = if name.starts_with("modules") { "" } else { "mes données/" };
            let output = home.feed_with_path(arguments, &home.write(&format!("{folder}{name}"), bytes), "");
            assert!(output.code == Some(0) && !output.stderr.contains("module.yaml"), "{arguments}: {}", output.stderr);
            output.json_lines()
        };
        let clean = result(text.as_bytes());
        assert!(!clean.is_empty());
        variants(&text)
            .into_iter()
            .for_each(|(variant, bytes)| assert_eq!(result(&bytes), clean, "{arguments}: {variant}"));
    }
}
