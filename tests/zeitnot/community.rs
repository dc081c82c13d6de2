//! Checks what is read from real players' files against what each file itself says. They are not in the repository.

use serde_json::{Value, json};

use crate::{process::Home, shared_data::shared_file};

/// Returns the JSON that the command prints for a community file, or `None` if that file is skipped.
fn on_file(arguments: &str, name: &str) -> Option<Vec<Value>> {
    let path = shared_file(&format!("community/{name}"))?;
    let output = Home::new().feed_with_path(arguments, path.to_str().unwrap(), "");
    assert_eq!(output.code, Some(0), "{name}: {}", output.stderr);
    Some(output.json_lines())
}

fn size(bomb: &Value) -> usize {
    bomb["modules"].as_array().unwrap().len()
}

#[test]
fn real_logs_give_their_own_serials_limits_strikes_and_results() {
    for (name, expected) in [
        ("boss-and-ten-wires.txt", json!([["P11QD0", 5, 3600, 11, 0, 11, "defused"]])),
        ("one-module-detonated.txt", json!([["EP4ZS1", 2, 240, 1, 3, 0, "exploded"]])),
        ("lousy-chess-23-modules.txt", json!([["EJ3FP6", 2, 300, 23, 0, 0, "exploded"]])),
        ("ktane-2016-first-bomb.log", json!([[null, 0, 300, 3, 3, 1, "exploded"]])),
        (
            "ktane-2017-two-rounds.log",
            json!([["NP6ER0", 0, 300, 3, 0, 0, "unfinished"], ["R24PW2", 2, 300, 3, 3, 1, "exploded"]]),
        ),
        (
            "output_log-two-rounds.txt",
            json!([["WB7CH1", 1, 300, 11, 9, 0, "exploded"], ["536AR3", 0, 300, 11, 2, 0, "exploded"]]),
        ),
        (
            "composed-shoddy-chess.txt",
            json!([["4K7QD2", 0, 300, 3, 0, 0, "exploded"], ["TE5XA8", 3, 1800, 13, 1, 12, "exploded"]]),
        ),
    ] {
        let Some(lines) = on_file("import {} --json", &format!("logs/{name}")) else { continue };
        let bombs: Vec<_> = lines.iter().filter(|line| line["kind"] == "bomb").collect();
        let facts = |bomb: &&Value| {
            json!([
                bomb["edgework"]["serial"],
                bomb["edgework"]["batteries"],
                bomb["seconds"],
                size(bomb),
                bomb["strikes"],
                bomb["solved"],
                bomb["result"]
            ])
        };
        assert_eq!(Value::from_iter(bombs.iter().map(facts)), expected, "{name}");
        let (last, dealt) =
            (bombs[bombs.len() - 1], &on_file("generate {} --json", &format!("logs/{name}")).unwrap()[0]);
        assert_eq!((size(dealt), &dealt["edgework"]["ports"]), (size(last), &last["edgework"]["ports"]), "{name}");
        if let Some(game) = lines.iter().find(|line| line["kind"] == "game") {
            assert_eq!(
                (&game["seen"]["number"], &game["seen"]["swap"], &game["own_movers"]),
                (&json!("72"), &json!(true), &json!(false))
            );
            let [mistake] = &game["mistakes"].as_array().unwrap()[..] else { panic!("{}", game["mistakes"]) };
            assert!(["BP7", "h6", "10"].iter().all(|value| mistake.as_str().unwrap().contains(value)), "{mistake}");
        }
    }
}

#[test]
fn real_missions_keep_their_times_strikes_sizes_and_chess_modules() {
    let three = |size| json!([[2400, 3, size, 0], [3000, 4, size, 0], [3600, 5, size, 0]]);
    for (name, expected) in [
        ("LastDynamicMission.txt", json!([[1200, 3, 2, 0]])),
        ("guide-factory-three-bombs.txt", three(12)),
        ("guide-named-mission.txt", three(11)),
        ("converted/climactic-collection.txt", json!([[6000, 7, 47, 2]])),
        ("converted/puzzlers-gaming-fantasy.txt", json!([[7200, 6, 63, 2]])),
        (
            "converted/short-term-big-effort.txt",
            json!([
                [1800, 4, 6, 0],
                [1800, 4, 11, 1],
                [1800, 4, 11, 0],
                [1800, 4, 11, 0],
                [1800, 4, 11, 0],
                [1800, 4, 11, 0],
                [1800, 4, 11, 0],
                [1800, 4, 11, 0]
            ]),
        ),
        (
            "converted/witness-challenge.txt",
            json!([
                [45, 1, 1, 0],
                [660, 2, 7, 0],
                [1800, 3, 17, 0],
                [3300, 5, 31, 0],
                [6000, 7, 49, 2],
                [12000, 10, 71, 0]
            ]),
        ),
    ] {
        let Some(bombs) = on_file("generate {} --json", &format!("dmg/{name}")) else { continue };
        let facts = |bomb: &Value| {
            json!([bomb["seconds"], bomb["strikes"], size(bomb), bomb["modules"].to_string().matches("chess").count()])
        };
        assert_eq!(Value::from_iter(bombs.iter().map(facts)), expected, "{name}");
    }
    let Some(five) = on_file("import {} --json", "dmg/guide-five-random.txt") else { return };
    assert_eq!(five[0]["bombs"], json!([{"seconds": 1800, "strikes": 5, "mode": "normal", "widgets": 5, "size": 5}]));
}

#[test]
fn real_profiles_turn_off_what_they_list() {
    for (name, off) in [
        ("2020", "chess lousy-chess forget-me-not"),
        ("D", "shoddy-chess lousy-chess"),
        ("HOLYSINKS", "chess lousy-chess forget-me-not"),
        ("NO7", ""),
        ("NoBossModules", "shoddy-chess forget-me-not"),
        ("NoLousy", "lousy-chess"),
        ("NoShoddyC", "shoddy-chess"),
        ("NoTimeNeedies", "capacitor-discharge"),
        ("Override", "shoddy-chess"),
        ("wordless v1.0", "shoddy-chess chess lousy-chess forget-me-not"),
    ] {
        let Some(lines) = on_file("import {} --json", &format!("profiles/{name}.json")) else { continue };
        let is_compared =
            |id: &&str| ["chess", "forget-me-not", "capacitor-discharge"].iter().any(|end| id.ends_with(end));
        let found = lines[0]["off"].as_array().unwrap().iter().filter_map(Value::as_str).filter(is_compared);
        assert_eq!(Vec::from_iter(found), Vec::from_iter(off.split_whitespace()), "{name}");
    }
    let Some(lines) = on_file("import {} --json", "profiles/active-list/modSelectorConfig.json") else { return };
    assert_eq!(lines[0]["kind"], "active-profiles");
}
