//! CLUELESS in the terminal, and over UCI.

use std::fs;

use crate::process::{Home, feed};

#[test]
fn a_game_is_saved_on_leaving_and_offered_at_the_next_start() {
    let home = Home::new();
    let first = home.feed("clueless --text --color white --seed 1", "7\n1\nKe2\ng1f3\nquit\n");
    first.assert_says("'7' is not a level");
    first.assert_says("'Ke2' cannot be played. Your own man stands on e2.");
    first.assert_says("The game is saved.");

    let second = home.feed("clueless --text", "resume\nresign\n");
    second.assert_says("saved at move 2");
    second.assert_says("You lose. White resigned.");
    home.feed("clueless --pgn", "").assert_says("[Result \"0-1\"] 1. Nf3 ");
    home.feed("clueless --text", "").assert_says("1 Clueless won 0, drawn 0, lost 1");
}

#[test]
fn a_game_saved_in_version_1_resumes_in_the_middle_of_its_repetition() {
    let home = Home::new();
    fs::create_dir_all(home.0.join("chess-unfinished")).unwrap();
    fs::write(home.0.join("chess-unfinished/game.json"), include_str!("../fixtures/chess-v1.json")).unwrap();
    home.feed("clueless --text", "resume\nNg8\n")
        .assert_says("A draw. The same position has come up for the third time.");
}

#[test]
fn a_damaged_save_is_kept_aside_and_reported() {
    let (home, damaged) = (Home::new(), include_str!("../fixtures/chess-v1.json").replacen("g8f6", "g8g5", 1));
    fs::create_dir_all(home.0.join("chess-unfinished")).unwrap();
    fs::write(home.0.join("chess-unfinished/game.json"), &damaged).unwrap();
    let finished = home.feed("clueless --text", "");
    assert!(finished.errors.contains("half-move 2, 'g8g5', is not legal"), "{}", finished.errors);
    assert_eq!(fs::read_to_string(home.0.join("damaged/game.json")).unwrap(), damaged);
}

#[test]
fn uci_gives_the_same_move_for_the_same_seed() {
    let ask = |seed| {
        feed("uci", format!("uci\r\nsetoption name Seed value {seed}\nxyzzy\nposition startpos moves e2e4\ngo movetime 50\nquit\ngo\n")).out
    };
    let answers = [1, 1, 2, 3, 4].map(ask);
    assert!(answers[0].contains("uciok") && answers[0].matches("bestmove").count() == 1, "{}", answers[0]);
    assert!(answers[0] == answers[1] && answers.iter().any(|answer| *answer != answers[0]));
}
