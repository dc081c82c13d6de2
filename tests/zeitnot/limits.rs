//! Input past the limits in `docs/limits.md`, and saves that fail.

use std::process::Command;

use crate::process::{Home, Output, output_of, with_environment_of};

const MISSION_READERS: [&str; 3] = ["generate", "check", "import"];
const EXPLODING_GAME: (&str, &str) = ("play --text --seed 5 --modules wires --strikes 1", "!1 cut 1\n");

/// Wraps `command` in a shell that runs `limit` first. Other systems than Linux get the command unchanged.
fn limited(limit: &str, command: Command) -> Command {
    if !cfg!(target_os = "linux") {
        return command;
    }
    let mut shell = with_environment_of(&command, "sh");
    shell.arg("-c").arg(format!("{limit} && exec \"$0\" \"$@\"")).arg(command.get_program()).args(command.get_args());
    shell
}

/// Asserts that the command fails within 1 GiB of memory, with an error that names `cause`: the limit or a key term.
/// `last` is one argument, even if it contains spaces.
#[track_caller]
fn assert_refused(arguments: &str, last: &str, cause: &str) {
    let home = Home::new();
    let mut command = home.command(arguments);
    command.arg(last);
    let Output { code, stderr, .. } = output_of(limited("ulimit -v 1048576", command), "");
    assert!(matches!(code, Some(1 | 2)), "{arguments} {last} ended with {code:?}: {stderr}");
    assert!(stderr.contains(cause) && !stderr.contains("panicked"), "{arguments} {last}: no {cause:?} in: {stderr}");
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
    assert_refused("generate --modules", "wires*4000000000", " 500");
    assert_file_refused(&MISSION_READERS, mission_with("[wires*4000000000]"), " 500");
    assert_file_refused(&MISSION_READERS, "4000000000*Wires", " 500");
}

#[test]
fn endless_opening_brackets_are_refused() {
    let brackets = "[".repeat(200_000);
    assert_file_refused(&MISSION_READERS, mission_with(&brackets), "64 KiB");
    assert_file_refused(&MISSION_READERS, mission_with(&brackets[..60_000]), " 1000");
    assert_file_refused(&MISSION_READERS, "(".repeat(200_000), ":1:2:");
    assert_file_refused(&["solve --batch"], format!(r#"{{"module":"wires","seen":{brackets}"#), "recursion limit");
    assert_file_refused(&["generate --profile"], format!(r#"{{"DisabledList":{brackets}"#), "recursion limit");
}

#[test]
fn a_yaml_alias_bomb_is_refused() {
    let level = |n: u8| format!("a{n}: &a{n} [{}]\n", vec![format!("*a{}", n - 1); 9].join(", "));
    let levels: String = (1..12).map(level).collect();
    assert_file_refused(&MISSION_READERS, mission_with("&a0 [wires]") + &levels, "alias");
}

#[test]
fn the_deepest_search_fits_its_stack() {
    assert_refused("solve shoddy-chess 43 a1", &"? ".repeat(999), "solve shoddy-chess 43 ");
}

#[test]
fn an_empty_file_is_refused() {
    assert_file_refused(&MISSION_READERS, "", "empty");
    assert_file_refused(&["generate --profile"], "", "empty");
    assert_file_refused(&["solve --batch"], "", "case");
}

#[test]
fn a_file_of_zeros_is_refused() {
    assert_file_refused(&MISSION_READERS, [0; 4096], "text");
    assert_file_refused(&["generate --profile"], [0; 4096], "text");
    assert_file_refused(&["solve --batch"], [0; 4096], "line 1:");
}

#[test]
fn an_oversize_file_or_line_is_refused() {
    assert_file_refused(&MISSION_READERS, "1*Wires\n".repeat(140_000), "1 MiB");
    assert_file_refused(&["import", "solve --batch"], vec![0; (1 << 20) + 1], "1 MiB");

    let home = Home::new();
    home.write("large/module.yaml", "#".repeat((64 << 10) + 1));
    assert_refused("check", &home.path.join("large").display().to_string(), "64 KiB");
}

#[test]
fn a_position_with_no_kings_is_refused() {
    for rules in ["standard", "shoddy"] {
        assert_refused(&format!("perft 1 --rules {rules} --fen"), "8/8/8/8/8/8/8/8 w - - 0 1", "0 kings");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_save_is_reported_and_earlier_games_still_open() {
    let (home, (play, commands)) = (Home::new(), EXPLODING_GAME);
    home.feed(play, commands);
    let before = home.history();
    assert_eq!(before.len(), 1);

    // With the signal ignored, a write fails as it does on a full disk.
    let game = output_of(limited("trap '' XFSZ && ulimit -f 0", home.command(play)), commands);
    game.assert_prints("Exploded");
    game.assert_reports(0, &[home.path.to_str().unwrap()]);

    let after = home.run("history --json");
    assert_eq!((after.json_lines(), after.stderr.as_str()), (before, ""));
    home.run("replay last --text").assert_prints("wire 1");
    assert_eq!(std::fs::read_dir(home.path.join("history")).unwrap().count(), 1, "a part of the failed save is left");
}

#[test]
fn a_data_folder_that_cannot_be_made_costs_only_a_warning() {
    let (home, (play, commands)) = (Home::new(), EXPLODING_GAME);
    let mut command = home.command(play);
    command.env("ZEITNOT_HOME", home.write("a-file", "") + "/zeitnot");
    let game = output_of(command, commands);
    game.assert_prints("Exploded");
    game.assert_reports(0, &["a-file"]);
}

#[test]
fn a_stage_out_of_range_is_wrong_usage() {
    for option in ["--stages 0", "--stages 201", "--from 200", "--from 18446744073709551615"] {
        assert_eq!(Home::new().run(&format!("drill --text {option}")).code, Some(2), "{option}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_at_the_prompt_leaves_the_terminal_as_it_was() {
    let home = Home::new();
    let game = home.command("");
    // The shell outlives the game on the same terminal. The game is ended once it has turned echo off.
    let script = r#""$GAME" drill --text </dev/tty & until stty -a | grep -q -- ' -echo '; do sleep 0.05; done
                    kill $!; wait; stty -a"#;
    let mut terminal = with_environment_of(&game, "script");
    terminal.args(["--quiet", "--command", script, "/dev/null"]).stdin(std::process::Stdio::piped());
    terminal.env("GAME", game.get_program()).env("SHELL", "/bin/sh").env("TERM", "xterm");
    let mut terminal = crate::process::KillOnDrop(terminal.stdout(std::process::Stdio::piped()).spawn().unwrap());
    crate::interactive::wait_for_exit(&mut terminal.0);
    let output = std::io::read_to_string(terminal.0.stdout.take().unwrap()).unwrap();
    assert!(output.contains(" echo ") && output.contains(" icanon "), "{output}");
}
