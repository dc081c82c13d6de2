//! What the window says and does on a machine that lacks something.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};

use crate::{
    desktop::{Desktop, start_x_server},
    process::{Home, KillOnDrop, Output, output_of, run},
};

#[track_caller]
fn assert_offers_the_terminal(output: Output, missing: &str) {
    output.assert_reports(1, &[missing, "--text"]);
    assert_eq!(output.stderr.lines().count(), 1, "{}", output.stderr);
}

#[test]
fn without_a_display_one_line_offers_the_terminal() {
    for arguments in ["", "play", "drill", "clueless"] {
        assert_offers_the_terminal(run(arguments), "display");
    }
}

#[test]
fn without_a_graphics_driver_one_line_offers_the_terminal() {
    let (home, (_server, display)) = (Home::new(), start_x_server());
    let mut command = home.command("play");
    command.env("DISPLAY", display).env("VK_ICD_FILENAMES", home.path.join("absent.json"));
    assert_offers_the_terminal(output_of(command, ""), "graphics driver");
}

#[test]
fn a_game_of_the_bot_defuser_that_cannot_be_saved_is_reported_in_the_window() {
    let home = Home::new();
    let obstacle = home.write("history", "a file in the way");
    let mut desktop = Desktop::open(&home, "");
    desktop.choose("With a bot");
    desktop.choose("I am the expert");
    desktop.choose("Use a browser instead");
    let expert = desktop.station();
    expert.start_clock();
    expert.request("say", Some(r#""quit""#));
    desktop.wait_for_text(&obstacle);
}

#[test]
fn without_a_sound_card_or_a_runtime_folder_only_zeitnot_speaks() {
    let (home, (_server, display)) = (Home::new(), start_x_server());
    let mut command = home.command("");
    // This configuration has no devices.
    command.env("ALSA_CONFIG_PATH", home.write("asound.conf", "")).env_remove("XDG_RUNTIME_DIR");
    command.env("DISPLAY", display).env("ZEITNOT_PROBE", "1").stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut game = KillOnDrop(command.spawn().unwrap());
    let (mut frames, errors) = (BufReader::new(game.0.stdout.take().unwrap()), game.0.stderr.take().unwrap());
    assert!(frames.read_line(&mut String::new()).unwrap() > 0);
    let mut errors = BufReader::new(errors).lines().map(Result::unwrap);
    let warning = errors.next().unwrap();
    drop(game);
    assert!(warning.starts_with("zeitnot: ") && warning.contains("audio"), "{warning}");
    assert_eq!(errors.collect::<Vec<_>>(), [""; 0]);
}
