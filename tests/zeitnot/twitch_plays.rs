//! The habits of Twitch Plays, at the prompt.

use serde_json::json;

use crate::process::Home;

/// Its wires are 2, 2, 4 and 4.
const BOMB: &str = "play --modules wires*4 --seed 5 --text";

#[test]
fn a_bomb_is_defused_with_claims_the_queue_and_the_camera() {
    let home = Home::new();
    let lines = "!claim 1\n!q !1 cut 2\n!q !4 cut 1\n!unqueue !4\n!call\n!2 zoom cut 2\n!3 tilt left cut 4; !4 cut 4\n";
    home.feed(BOMB, lines);
    assert_eq!(home.results(), json!([["won", 0]]));
}

#[test]
fn only_cut_cuts_a_wire_of_a_sequence() {
    let home = Home::new();
    home.feed("play --modules wire-sequence --seed 1 --text", "!1 cut 1 2 d\n!1 cycle 6\n!1 6\n!1 up down 6\n");
    assert_eq!(home.results(), json!([["abandoned", 0]]));
}

#[cfg(target_os = "linux")]
#[test]
fn pasted_commands_run_one_after_another_whether_or_not_the_terminal_marks_the_paste() {
    let commands = "q !1 cut 2\rcall\rnotes1 two\r!2 cut 2\r!3 cut 4\r!4 cut 4";
    for paste in [format!("\x1b[200~{commands}\x1b[201~\r"), format!("{commands}\r")] {
        let home = Home::new();
        let mut game = crate::interactive::TextGame::at_terminal(&home, &BOMB.replace('*', "\\*"));
        game.press(paste.as_bytes());
        assert!(crate::process::eventually(|| !home.saved_games("history").is_empty()), "{}", game.output());
        assert_eq!(home.results(), json!([["won", 0]]));
    }
}
