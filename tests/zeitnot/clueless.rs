//! CLUELESS in the terminal, and over UCI.

use serde_json::json;

use crate::process::{Home, feed};

#[test]
fn a_game_is_saved_on_leaving_and_offered_at_the_next_start() {
    let home = Home::new();
    let first = home.feed("clueless --text --color white --seed 1", "7\n1\nKe2\ng1f3\nquit\n");
    first.assert_prints("'7'");
    first.assert_line_has(&["'Ke2'", " e2"]);
    let saved = home.saved_games("chess-unfinished").remove(0);
    let moves: Vec<_> = saved["moves"].as_str().unwrap().split(' ').collect();
    assert_eq!((&saved["level"], moves[0], moves.len()), (&json!(1), "g1f3", 2));

    home.feed("clueless --text", "resume\nresign\n");
    let ended = home.saved_games("chess").remove(0);
    assert_eq!((&ended["moves"], &ended["resigned"]), (&saved["moves"], &json!(true)));
    assert!(home.saved_games("chess-unfinished").is_empty());
    home.run("clueless --pgn").assert_prints("[Result \"0-1\"] 1. Nf3 ");
    home.run("clueless --text").assert_line_has(&["1 Clueless", "won 0", "drawn 0", "lost 1"]);
}

#[test]
fn a_game_saved_in_version_1_resumes_in_the_middle_of_its_repetition() {
    let home = Home::new();
    home.write("chess-unfinished/game.json", include_str!("../fixtures/chess-v1.json"));
    home.feed("clueless --text", "resume\nNg8\n");
    home.run("clueless --pgn").assert_prints("Ng8 1/2-1/2");
}

#[test]
fn a_damaged_save_is_kept_aside_and_reported() {
    let (home, damaged) = (Home::new(), include_str!("../fixtures/chess-v1.json").replacen("g8f6", "g8g5", 1));
    let path = home.write("chess-unfinished/game.json", &damaged);
    home.run("clueless --text").assert_reports(0, &["game.json", " 2", "'g8g5'"]);
    assert_eq!(home.read("damaged/game.json"), damaged);
    assert!(!std::fs::exists(path).unwrap());
}

#[test]
fn uci_gives_the_same_move_for_the_same_seed() {
    let ask = |seed| {
        feed("uci", format!("uci\r\nsetoption name Seed value {seed}\nxyzzy\nposition startpos moves e2e4\ngo movetime 50\nquit\ngo\n")).stdout
    };
    let answers = [1, 1, 2, 3, 4].map(ask);
    assert!(answers[0].contains("uciok") && answers[0].matches("bestmove").count() == 1, "{}", answers[0]);
    assert!(answers[0] == answers[1] && answers.iter().any(|answer| *answer != answers[0]));
}

#[test]
fn a_chess_program_that_passes_no_argument_reaches_the_engine() {
    let replies = feed("", "uci\nposition startpos\ngo searchmoves h2h3\nquit\n").stdout;
    assert!(replies.contains("uciok\n") && replies.ends_with("bestmove h2h3\n"), "{replies}");
}
