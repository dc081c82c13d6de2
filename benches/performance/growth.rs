//! How the commands grow with the size of one bomb, one game or the history.

use std::{fs, path::PathBuf, process::Stdio};

use crate::{
    commands::{silent_command, time},
    print_row, work_folder, zeitnot,
};

/// At ten times the size, a command may take this many times as long.
const MAX_RATIO: Option<f64> = Some(12.0);
/// The number and 1,000 squares of a game of Shoddy Chess in which no king is captured.
const LONG_GAME: &str = include_str!("long-game.txt");

pub fn measure() {
    simulate();
    solve();
    history();
}

fn simulate() {
    // Each list is that of a bomb of 50 modules.
    let regular = [("wires", 10), ("memory", 10), ("keypad", 10), ("maze", 10)];
    let needy = [("knob", 4), ("venting-gas", 3), ("capacitor-discharge", 3)];
    for (what, modules) in [
        ("all regular", [&regular[..], &[("button", 10)]].concat()),
        ("a fifth needy", [&regular[..], &needy].concat()),
        ("half Shoddy Chess", vec![("shoddy-chess", 25), ("wires", 25)]),
    ] {
        let [small, large] = [1, 10].map(|size| {
            let list: Vec<_> = modules.iter().map(|(id, count)| format!("{id}*{}", count * size)).collect();
            let arguments = format!("simulate --seed 1 --time 99:00:00 --modules {}", list.join(","));
            time(|| assert!(silent_command(&arguments).status().unwrap().success()))
        });
        print_row(&format!("`simulate`, 500 modules against 50, {what}"), "ms", large, small, MAX_RATIO);
    }
}

fn solve() {
    let [small, large] = [100, 1000].map(|stages| {
        let mut words: Vec<_> = LONG_GAME.split_whitespace().take(1 + stages).collect();
        // A late mistake costs the most, because any stage before it could be the cause.
        words.remove(stages * 95 / 100);
        let arguments = format!("solve shoddy-chess --json {}", words.join(" "));
        let answer: serde_json::Value = serde_json::from_slice(&zeitnot(&arguments).output().unwrap().stdout).unwrap();
        assert!(answer["repairs"][0].is_object(), "{answer}");
        time(|| _ = silent_command(&arguments).status().unwrap())
    });
    print_row("`solve` with a stage left out, 1,000 stages against 100", "ms", large, small, MAX_RATIO);
}

fn history() {
    let game = play_long_game();
    let [small, large] = [1_000, 10_000].map(|games| {
        let home = work_folder().join(format!("{games}-games"));
        fs::remove_dir_all(&home).ok();
        fs::create_dir_all(home.join("history")).unwrap();
        (0..games).for_each(|index| fs::hard_link(&game, home.join(format!("history/{index:05}.json"))).unwrap());
        time(|| assert!(silent_command("history").env("ZEITNOT_HOME", &home).status().unwrap().success()))
    });
    print_row("`history`, 10,000 games of 101 modules against 1,000", "ms", large, small, MAX_RATIO);
    print_row("`history`, 10,000 games of 101 modules against a second", "ms", large, 1000.0, Some(1.0));
}

/// Defuses a bomb of 101 modules, and returns the path of its saved game.
fn play_long_game() -> PathBuf {
    const BOMB: &str = "--seed 3 --modules wires*40,keypad*30,maze*30,shoddy-chess --mode zen";
    let sheet = String::from_utf8(zeitnot(&format!("generate {BOMB} --solutions")).output().unwrap().stdout).unwrap();
    let commands: Vec<_> = sheet.lines().filter_map(|line| line.trim().strip_prefix("type ")).collect();
    let (script, saved) = (work_folder().join("commands.txt"), work_folder().join("long-game.json"));
    fs::write(&script, commands.join("\n").replace('|', "\n")).unwrap();
    let mut play = zeitnot(&format!("play {BOMB} --text"));
    assert!(play.stdin(fs::File::open(script).unwrap()).stdout(Stdio::null()).status().unwrap().success());
    let entry = fs::read_dir(work_folder().join("home/history")).unwrap().next().unwrap().unwrap();
    fs::rename(entry.path(), &saved).unwrap();
    saved
}
