//! What the window says and does on a machine that lacks something.

use crate::{
    desktop::{Desktop, start_x_server},
    process::{Finished, Home, finish, run},
};

#[track_caller]
fn assert_offers_the_terminal(Finished { code, errors, .. }: Finished, cause: &str) {
    assert_eq!((code, errors.lines().count()), (Some(1), 1), "{errors}");
    assert!(errors.contains(cause) && errors.contains("--text"), "{errors}");
}

#[test]
fn without_a_display_one_line_offers_the_terminal() {
    for arguments in ["", "play", "drill", "clueless"] {
        assert_offers_the_terminal(run(arguments), "no display");
    }
}

#[test]
fn without_a_graphics_driver_one_line_offers_the_terminal() {
    let (home, (_server, display)) = (Home::new(), start_x_server());
    let mut command = home.command("play");
    command.env("DISPLAY", display).env("VK_ICD_FILENAMES", home.0.join("absent.json"));
    assert_offers_the_terminal(finish(command, ""), "no usable graphics driver");
}

#[test]
fn a_game_of_the_bot_defuser_that_cannot_be_saved_is_told_of_in_the_window() {
    let home = Home::new();
    home.write("history", "a file in the way");
    let mut desktop = Desktop::open(&home, "");
    desktop.choose("Play with a bot");
    desktop.choose("I am the expert");
    let expert = desktop.station();
    expert.ask("next", Some("{}"));
    expert.wait_for_phase("running");
    expert.ask("say", Some(r#""quit""#));
    desktop.wait_for_text("The game was not saved");
}
