//! What release 0.1.0 wrote still opens, and what it dealt is still dealt.
//!
//! `tests/fixtures/release-0.1.0/README.md` says how the files were made.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::process::{Home, parse_json_lines, read_fixture, run};

fn released(name: &str) -> String {
    read_fixture(&format!("release-0.1.0/{name}"))
}

fn released_lines(name: &str) -> Vec<Value> {
    parse_json_lines(&released(name))
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// Returns a home that holds one file of the release, in the place where the release put it.
fn home_with(name: &str) -> Home {
    let home = Home::new();
    home.write(name, released(name));
    home
}

/// A row of a debrief's timeline, without its wording.
#[derive(Debug, PartialEq)]
struct TimelineRow {
    elapsed: String,
    clock: String,
    /// The number of the module that struck or was solved. The last row, which is the outcome, has none.
    module: Option<usize>,
    is_strike: bool,
}

fn timeline(debrief: &str) -> Vec<TimelineRow> {
    let is_time =
        |word: &str| word.contains([':', '.']) && word.split([':', '.']).all(|digits| digits.parse::<u8>().is_ok());
    let row = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [elapsed, clock, ref event @ ..] if is_time(elapsed) && is_time(clock) => Some(TimelineRow {
            elapsed: elapsed.to_owned(),
            clock: clock.to_owned(),
            module: event.iter().find_map(|word| word.parse().ok()),
            is_strike: event.iter().any(|word| word.eq_ignore_ascii_case("strike")),
        }),
        _ => None,
    };
    debrief.lines().filter_map(row).collect()
}

#[test]
fn every_finished_game_keeps_its_result_strikes_time_and_help() {
    let (home, expected) = (Home::new(), released_lines("history.jsonl"));
    let names: Vec<_> = expected.iter().map(|game| format!("history/{}.json", text(&game["id"]))).collect();
    names.iter().for_each(|name| _ = home.write(name, released(name)));

    let listed = home.run("history --json");
    assert_eq!((listed.stderr.as_str(), listed.json_lines().len()), ("", expected.len()));
    for ((game, expected), name) in listed.json_lines().iter().zip(&expected).zip(&names) {
        // The release did not yet say in which mode a bomb was played.
        let mut expected = expected.clone();
        if let Some(mode) = text(&game["id"]).strip_suffix("-mode") {
            expected["bomb_mode"] = json!(mode);
        }
        assert_eq!(game, &expected);
        assert_eq!(home.read(name), released(name), "listing the history changed {name}");
    }
}

#[test]
fn the_same_modules_strike_and_are_solved_at_the_same_times() {
    let mut struck = BTreeSet::new();
    for game in released_lines("history.jsonl").iter().filter(|game| game["mode"] == "bomb") {
        let id = text(&game["id"]);
        let name = format!("history/{id}.json");
        let rows = timeline(&home_with(&name).run("replay last --text").stdout);
        assert_eq!(rows, timeline(&released(&format!("replay/{id}.txt"))), "{id}");

        let strikes: Vec<_> = rows.iter().filter(|row| row.is_strike).map(|row| row.module.unwrap()).collect();
        assert_eq!(game["strikes"], strikes.len(), "{id}");
        let saved: Value = serde_json::from_str(&released(&name)).unwrap();
        let bomb = run(&format!("generate {} --json", text(&saved["game"]["bomb"]))).json_lines().remove(0);
        struck.extend(strikes.iter().map(|number| bomb["modules"][number - 1]["module"].to_string()));
    }
    assert_eq!(struck.len(), 17, "each module of the release has a strike: {struck:?}");
}

#[test]
fn unfinished_games_resume_where_they_stood() {
    for case in released_lines("resumed.jsonl") {
        let mut expected = case["history"].clone();
        let name = format!("unfinished/{}.json", text(&expected["id"]));
        let (home, before) = (home_with(&name), serde_json::from_str::<Value>(&released(&name)).unwrap());
        home.feed("resume --text", text(&case["input"])).assert_reports(0, &[]);

        let game = home.history().remove(0);
        assert!(game["seconds"].as_f64().unwrap() * 1000.0 >= before["time"].as_f64().unwrap(), "{name}");
        // The rest of the game takes real time. The release also forgot the partner on resuming, which was a bug.
        expected["seconds"] = game["seconds"].clone();
        expected["help"] = before["help"].clone();
        assert_eq!(game, expected);

        let after = home.saved_games("history").remove(0);
        assert_eq!(after["game"], before["game"], "{name}");
        for list in ["actions", "scratchpad"] {
            assert!(after[list].as_array().unwrap().starts_with(before[list].as_array().unwrap()), "{name}: {list}");
        }
    }
}

#[test]
fn games_of_chess_keep_their_moves_and_get_the_same_replies() {
    let tags_and_moves = |pgn: &str| {
        let (tags, moves): (Vec<_>, Vec<_>) = pgn.lines().partition(|line| line.starts_with('['));
        json!([BTreeSet::from_iter(tags), Vec::from_iter(moves.iter().flat_map(|line| line.split_whitespace()))])
    };
    for case in released_lines("chess.jsonl") {
        let home = home_with(text(&case["file"]));
        assert_eq!(home.feed("clueless --text", text(&case["input"])).stderr, "");
        assert_eq!(tags_and_moves(&home.run("clueless --pgn").stdout), tags_and_moves(text(&case["pgn"])));
    }
}

#[test]
fn seeds_missions_and_codes_deal_the_same_bombs() {
    for case in released_lines("generate.jsonl") {
        let arguments = text(&case["arguments"]);
        assert_eq!(
            Value::from(run(&format!("generate --json {arguments}")).json_lines()),
            case["bombs"],
            "{arguments}"
        );
    }
}

#[test]
fn the_seed_of_the_daily_bomb_is_the_date() {
    let today = || json!(jiff::Timestamp::now().strftime("%Y%m%d").to_string().parse::<u64>().unwrap());
    let (before, bomb, after) = (today(), run("generate daily --json").json_lines().remove(0), today());
    assert!([before, after].contains(&bomb["seed"]), "{}", bomb["seed"]);
    assert_eq!(run(&format!("generate daily --json --seed {}", bomb["seed"])).json_lines(), [bomb]);
}

#[test]
#[cfg(all(feature = "gui", target_os = "linux"))]
fn the_window_keeps_every_setting_when_it_changes_one() {
    let (home, mut expected) = (home_with("settings.json"), released_lines("settings.json").remove(0));
    let saved = || serde_json::from_str::<Value>(&home.read("settings.json")).unwrap();
    let mut desktop = crate::desktop::Desktop::open(&home, "");
    desktop.choose("Settings");
    desktop.choose("Auto");
    expected["quality"] = json!("auto");
    assert!(crate::process::eventually(|| saved()["quality"] == "auto"));
    assert_eq!(saved(), expected);
}
