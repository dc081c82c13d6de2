//! Input past the limits in `docs/limits.md`, and saves that fail.

use std::process::Command;

use crate::process::{Finished, Home, finish};

const MISSION_READERS: [&str; 3] = ["generate", "check", "import"];
const LOST_GAME: (&str, &str) = ("play --text --seed 5 --modules wires --strikes 1", "!1 cut 1\n");

/// On Linux, a shell runs `limit` first.
fn limited(limit: &str, command: Command) -> Command {
    if !cfg!(target_os = "linux") {
        return command;
    }
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(format!("{limit} && exec \"$0\" \"$@\"")).arg(command.get_program()).args(command.get_args());
    shell.current_dir(command.get_current_dir().unwrap());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => shell.env(name, value),
            None => shell.env_remove(name),
        };
    }
    shell
}

/// Within 1 GiB of memory. `last` is one argument, whatever spaces it holds.
#[track_caller]
fn assert_refused(arguments: &str, last: &str, cause: &str) {
    let home = Home::new();
    let mut command = home.command(arguments);
    command.arg(last);
    let Finished { code, errors, .. } = finish(limited("ulimit -v 1048576", command), "");
    assert!(matches!(code, Some(1 | 2)), "{arguments} {last} ended with {code:?}: {errors}");
    assert!(errors.contains(cause) && !errors.contains("panicked"), "{arguments} {last}: no {cause:?} in: {errors}");
}

#[track_caller]
fn assert_file_refused(readers: &[&str], content: impl AsRef<[u8]>, cause: &str) {
    let home = Home::new();
    let path = home.write("input", content);
    for reader in readers {
        assert_refused(reader, &path, cause);
    }
}

fn mission_with(modules: &str) -> String {
    format!("version: 1\nname: Large\nmodules: {modules}\n")
}

#[test]
fn four_billion_modules_are_refused() {
    assert_refused("generate --modules", "wires*4000000000", "from 1 to 500");
    assert_file_refused(&MISSION_READERS, mission_with("[wires*4000000000]"), "from 1 to 500");
    assert_file_refused(&MISSION_READERS, "4000000000*Wires", "at most 500 modules");
}

#[test]
fn endless_opening_brackets_are_refused() {
    let brackets = "[".repeat(200_000);
    assert_file_refused(&MISSION_READERS, mission_with(&brackets), "at most 64 KiB");
    assert_file_refused(&MISSION_READERS, mission_with(&brackets[..60_000]), "at most 1000 opening brackets");
    assert_file_refused(&MISSION_READERS, "(".repeat(200_000), "cannot start inside another");
    assert_file_refused(&["solve --batch"], format!(r#"{{"module":"wires","seen":{brackets}"#), "recursion limit");
    assert_file_refused(&["generate --profile"], format!(r#"{{"DisabledList":{brackets}"#), "recursion limit");
}

#[test]
fn a_yaml_alias_bomb_is_refused() {
    let level = |n: u8| format!("a{n}: &a{n} [{}]\n", vec![format!("*a{}", n - 1); 9].join(", "));
    let levels: String = (1..12).map(level).collect();
    assert_file_refused(&MISSION_READERS, mission_with("&a0 [wires]") + &levels, "aliases are not allowed");
}

#[test]
fn the_deepest_search_fits_its_stack() {
    assert_refused("solve shoddy-chess 43 a1", &"? ".repeat(999), "With the first");
}

#[test]
fn an_empty_file_is_refused() {
    assert_file_refused(&MISSION_READERS, "", "the file is empty");
    assert_file_refused(&["generate --profile"], "", "the file is empty");
    assert_file_refused(&["solve --batch"], "", "no case");
}

#[test]
fn a_file_of_zeros_is_refused() {
    assert_file_refused(&MISSION_READERS, [0; 4096], "not a text file");
    assert_file_refused(&["generate --profile"], [0; 4096], "not a text file");
    assert_file_refused(&["solve --batch"], [0; 4096], "not JSON");
}

#[test]
fn an_oversize_file_or_line_is_refused() {
    assert_file_refused(&MISSION_READERS, "1*Wires\n".repeat(140_000), "at most 1 MiB");
    assert_file_refused(&["import", "solve --batch"], vec![0; (1 << 20) + 1], "line 1 is longer than 1 MiB");

    let home = Home::new();
    home.write("large/module.yaml", "#".repeat((64 << 10) + 1));
    assert_refused("check", &home.0.join("large").display().to_string(), "at most 64 KiB");
}

#[test]
fn a_position_with_no_kings_is_refused() {
    for rules in ["standard", "shoddy"] {
        assert_refused(&format!("perft 1 --rules {rules} --fen"), "8/8/8/8/8/8/8/8 w - - 0 1", "0 kings");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_save_is_told_and_earlier_games_still_open() {
    let (home, (play, commands)) = (Home::new(), LOST_GAME);
    home.feed(play, commands);
    let before = home.feed("history --json", "").json_lines();
    assert_eq!(before.len(), 1);

    // With the signal ignored, a write fails as it does on a full disk.
    let game = finish(limited("trap '' XFSZ && ulimit -f 0", home.command(play)), commands);
    game.assert_says("Exploded.");
    assert!(game.code == Some(0) && game.errors.contains("the game was not saved"), "{}", game.errors);

    let after = home.feed("history --json", "");
    assert_eq!((after.json_lines(), after.errors.as_str()), (before, ""));
    home.feed("replay last --text", "").assert_says("Cut wire 1");
    assert_eq!(std::fs::read_dir(home.0.join("history")).unwrap().count(), 1, "a part of the failed save is left");
}

#[test]
fn a_data_folder_that_cannot_be_made_costs_only_a_warning() {
    let (home, (play, commands)) = (Home::new(), LOST_GAME);
    let mut command = home.command(play);
    command.env("ZEITNOT_HOME", home.write("a-file", "") + "/zeitnot");
    let game = finish(command, commands);
    game.assert_says("Exploded.");
    assert!(game.code == Some(0) && game.errors.contains("the game was not saved"), "{}", game.errors);
}
