//! No game is lost or changed, however its process ends.

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::{
    interactive::{CTRL_C, CTRL_D, TextGame},
    process::{Home, eventually, read_fixture},
    station::Client,
};

const SIGNALS: [Signal; 4] = [Signal::INT, Signal::TERM, Signal::HUP, Signal::KILL];

/// A game in two halves. The second half wins only if the first was kept.
#[derive(Clone, Copy)]
struct Scenario {
    arguments: &'static str,
    first_half: &'static str,
    /// How many actions the save holds after the first half.
    actions: usize,
    second_half: &'static str,
    partner: Option<&'static str>,
}

/// The first half is a strike and a solve.
const BOMB: Scenario = Scenario {
    arguments: "play --modules wires*4 --seed 5 --time 60:00",
    first_half: "!1 cut 1\n!1 cut 2\n",
    actions: 4,
    second_half: "!2 cut 2\n!3 cut 4\n!4 cut 4\n",
    partner: None,
};
const BOT_EXPERT: Scenario = Scenario {
    arguments: "play --modules wires*4 --seed 5 --time 60:00 --expert bot",
    partner: Some("bot-expert"),
    ..BOMB
};
const BOT_DEFUSER: Scenario = Scenario {
    arguments: "play --modules wires*4 --seed 5 --time 60:00 --defuser bot",
    partner: Some("bot-defuser"),
    ..BOMB
};
const HUMAN_EXPERT: Scenario =
    Scenario { arguments: "play --modules wires*4 --seed 5 --time 60:00 --host", partner: Some("expert"), ..BOMB };
/// The first half is a stage and a strike. Each blank line brings the next stage.
const DRILL: Scenario = Scenario {
    arguments: "drill --stages 4 --seed 4",
    first_half: "\n!!!\n",
    actions: 3,
    second_half: "\n\n\n\nplace wn2 h3 bp2 b6 wp4 d4 bp1 a6\nsubmit\n",
    partner: None,
};

impl Scenario {
    fn text_arguments(self) -> String {
        format!("{} --text", self.arguments)
    }

    /// Starts the game at a terminal and plays its first half.
    fn begin_at_terminal(self, home: &Home) -> TextGame {
        let mut game = TextGame::at_terminal(home, &self.text_arguments());
        game.play(self.first_half);
        game
    }

    fn is_first_half_saved(self, home: &Home) -> bool {
        matches!(&home.saved_games("unfinished")[..], [game] if game["actions"].as_array().unwrap().len() >= self.actions)
    }

    /// Waits for the autosave if `signal` leaves the game no chance to save. Any other signal must save by itself.
    fn prepare_for(self, signal: Signal, home: &Home) {
        assert!(signal != Signal::KILL || eventually(|| self.is_first_half_saved(home)), "there was no autosave");
    }

    #[track_caller]
    fn assert_unfinished(self, home: &Home) {
        assert_eq!(home.results(), json!([]), "the game was filed as over");
        assert!(self.is_first_half_saved(home), "{:?}", home.saved_games("unfinished"));
    }

    #[track_caller]
    fn assert_won(self, home: &Home) {
        assert_eq!(home.results(), json!([["won", 1]]));
        assert_eq!(home.history()[0]["help"]["partner"], json!(self.partner));
        assert_eq!(home.saved_games("unfinished"), [Value::Null; 0]);
    }

    #[track_caller]
    fn assert_resumes(self, home: &Home) {
        self.assert_unfinished(home);
        home.feed("resume --text", self.second_half).assert_reports(0, &[]);
        self.assert_won(home);
    }

    fn assert_survives_every_signal(self, start: fn(&Home, &str) -> TextGame) {
        for signal in SIGNALS {
            println!("{signal:?}");
            let home = Home::new();
            let mut game = start(&home, &self.text_arguments());
            game.play(self.first_half);
            self.prepare_for(signal, &home);
            game.end_by(signal);
            self.assert_resumes(&home);
        }
    }

    fn assert_survives_every_end_at_a_terminal(self) {
        self.assert_survives_every_signal(TextGame::at_terminal);
        for key in [CTRL_C, CTRL_D] {
            let home = Home::new();
            let mut game = self.begin_at_terminal(&home);
            game.press(key);
            assert_eq!(game.wait_for_exit().code(), Some(if key == CTRL_C { 130 } else { 0 }));
            assert!(!game.output().contains("Abandoned"), "{}", game.output());
            self.assert_resumes(&home);
        }
        let home = Home::new();
        self.begin_at_terminal(&home).close_terminal();
        self.assert_resumes(&home);
    }
}

#[test]
fn a_piped_bomb_survives_every_signal() {
    BOMB.assert_survives_every_signal(TextGame::piped);
}

#[test]
fn a_piped_drill_survives_every_signal() {
    DRILL.assert_survives_every_signal(TextGame::piped);
}

#[test]
fn a_piped_round_with_the_bot_expert_survives_every_signal() {
    BOT_EXPERT.assert_survives_every_signal(TextGame::piped);
}

#[test]
fn a_piped_round_with_the_bot_defuser_survives_every_signal() {
    BOT_DEFUSER.assert_survives_every_signal(TextGame::piped);
}

#[test]
fn a_piped_round_with_a_human_expert_survives_every_signal() {
    HUMAN_EXPERT.assert_survives_every_signal(TextGame::piped);
}

#[test]
fn a_bomb_at_a_terminal_survives_every_end() {
    BOMB.assert_survives_every_end_at_a_terminal();
}

#[test]
fn a_drill_at_a_terminal_survives_every_end() {
    DRILL.assert_survives_every_end_at_a_terminal();
}

#[test]
fn a_round_with_the_bot_expert_at_a_terminal_survives_every_end() {
    BOT_EXPERT.assert_survives_every_end_at_a_terminal();
}

#[test]
fn a_round_with_the_bot_defuser_at_a_terminal_survives_every_end() {
    BOT_DEFUSER.assert_survives_every_end_at_a_terminal();
}

/// Says each of `lines` to the bot defuser, and waits until it has dealt with them.
fn tell_bot_defuser(expert: &Client, lines: &str) {
    lines.lines().chain(["!marker"]).for_each(|line| _ = expert.request("say", Some(&json!(line).to_string())));
    let has_answered = |state: Value| {
        let is_answer = |line: &Value| line["by_bot"] == true && line["text"].as_str().unwrap().contains("marker");
        state["phase"] == "ended" || state["talk"].as_array().unwrap().iter().any(is_answer)
    };
    assert!(eventually(|| has_answered(expert.state())), "{}", expert.state());
}

#[test]
fn a_round_with_the_bot_defuser_at_the_station_survives_every_signal_and_resumes_there() {
    for (signal, flag) in SIGNALS.into_iter().zip(["--host", "", "--host", ""]) {
        let home = Home::new();
        let mut game = TextGame::piped(&home, &format!("{} {flag}", BOT_DEFUSER.arguments));
        game.station().start_clock();
        tell_bot_defuser(&game.station(), BOT_DEFUSER.first_half);
        BOT_DEFUSER.prepare_for(signal, &home);
        game.end_by(signal);
        BOT_DEFUSER.assert_unfinished(&home);

        let resumed = TextGame::piped(&home, "resume");
        resumed.station().start_clock();
        tell_bot_defuser(&resumed.station(), BOT_DEFUSER.second_half);
        assert!(eventually(|| home.saved_games("unfinished").is_empty()));
        BOT_DEFUSER.assert_won(&home);
    }
}

#[test]
fn a_human_expert_gets_a_station_again_on_resuming() {
    let home = Home::new();
    let mut game = TextGame::piped(&home, &HUMAN_EXPERT.text_arguments());
    game.play(HUMAN_EXPERT.first_half);
    game.end_by(Signal::INT);
    TextGame::piped(&home, "resume --text").station().wait_for_phase("running");
}

/// Plays `lines` after the first half at a terminal, and presses Ctrl-C.
fn interrupted_after(scenario: Scenario, lines: &str) -> Home {
    let home = Home::new();
    let mut game = scenario.begin_at_terminal(&home);
    game.play(lines);
    game.press(CTRL_C);
    game.wait_for_exit();
    home
}

#[test]
fn a_win_with_the_bot_expert_does_not_become_an_unaided_one() {
    let clean = Scenario { first_half: "!1 cut 2\n!2 cut 2\n!3 cut 4\n", ..BOT_EXPERT };
    let home = interrupted_after(clean, "");
    home.feed("resume --text", "!4 cut 4\n");
    assert_eq!(home.results(), json!([["won", 0]]));
    assert_eq!(home.history()[0]["help"]["partner"], "bot-expert");
}

#[test]
fn the_bot_expert_remembers_what_it_was_told() {
    let home = interrupted_after(BOT_EXPERT, "serial QX7ZT4\nwires red blue blue\n");
    let recap = home.feed("resume --text", "recap\n");
    recap.assert_prints("QX7ZT4");
    recap.assert_prints("red blue blue");
}

#[test]
fn input_is_autosaved_within_a_second() {
    let home = Home::new();
    let mut game = TextGame::piped(&home, &BOMB.text_arguments());
    // A busy machine can delay any one save, so the fastest of several counts.
    let delays = ["first", "second", "third", "fourth"].map(|note| {
        game.play(&format!("notes1 {note}"));
        let typed = Instant::now();
        assert!(eventually(|| home.saved_games("unfinished").iter().any(|saved| saved["notes"][0] == note)));
        typed.elapsed()
    });
    assert!(delays.iter().any(|delay| delay.as_secs() < 1), "{delays:?}");
}

#[test]
fn notes_are_kept() {
    let home = interrupted_after(BOMB, "notes1 remember me\nnotes3 and me\n");
    home.feed("resume --text", "notes1\n").assert_line_has(&["1", "remember me"]);
    home.feed("resume --text", "notes3\n").assert_line_has(&["3", "and me"]);
}

#[test]
fn the_scratchpad_is_kept() {
    let home = interrupted_after(DRILL, "number 71\ng1h3\n");
    DRILL.assert_resumes(&home);
    let edits = json!([{"number": {"number": "71", "swap": false}}, {"move": ["g1", "h3"]}]);
    assert_eq!(home.saved_games("history")[0]["scratchpad"], edits);
}

#[test]
fn the_time_spent_thinking_is_not_given_back() {
    const THINKING: Duration = Duration::from_millis(2500);
    let ends: [fn(&mut TextGame); 2] = [|game| game.press(CTRL_C), |game| game.end_by(Signal::TERM)];
    for end in ends {
        let home = Home::new();
        let mut game = BOMB.begin_at_terminal(&home);
        thread::sleep(THINKING);
        end(&mut game);
        game.wait_for_exit();
        BOMB.assert_resumes(&home);
        let times: Vec<_> = (home.saved_games("history")[0]["actions"].as_array().unwrap().iter())
            .map(|action| Duration::from_millis(action[0].as_u64().unwrap()))
            .collect();
        assert!(times[BOMB.actions] - times[BOMB.actions - 1] >= THINKING, "{times:?}");
    }
}

#[test]
fn a_line_that_is_not_utf_8_is_refused_and_the_game_goes_on() {
    for start in [TextGame::at_terminal, TextGame::piped] {
        let home = Home::new();
        let mut game = start(&home, &BOMB.text_arguments());
        game.play(BOMB.first_half);
        // Without its bad bytes, each of these would be a strike.
        game.type_line(b"!2 cut \xff1");
        game.type_line(b"\xff\xfe!3 cut 1");
        BOMB.second_half.lines().for_each(|line| game.type_line(line));
        assert!(eventually(|| !home.history().is_empty() && home.saved_games("unfinished").is_empty()));
        BOMB.assert_won(&home);
    }
}

#[test]
fn the_later_bombs_of_a_mission_come_after_resuming() {
    for signal in SIGNALS {
        let home = Home::new();
        let mission = format!("{} --seed 1", home.write("mission.txt", "(Wires) (2*Wires)"));
        let bombs = home.run(&format!("generate {mission} --json --solutions")).json_lines();
        let modules = bombs.iter().flat_map(|bomb| (1..).zip(bomb["modules"].as_array().unwrap()));
        let cuts: Vec<_> = modules.map(|(number, wires)| format!("!{number} cut {}", wires["answer"]["cut"])).collect();

        let mut game = TextGame::piped(&home, &format!("play {mission} --text"));
        game.play("notes1 begun");
        Scenario { actions: 0, ..BOMB }.prepare_for(signal, &home);
        game.end_by(signal);
        // The mission must come from the save, and not from its file.
        home.write("mission.txt", "");
        home.feed("resume --text", cuts.join("\n"));
        assert_eq!(home.results(), json!([["won", 0], ["won", 0]]), "{signal:?}");
        let played = home.saved_games("history").into_iter().map(|game| game["game"]["bomb"].clone());
        assert_eq!(Value::from_iter(played), Value::from_iter(bombs.iter().map(|bomb| bomb["code"].clone())));
    }
}

#[test]
fn a_failed_save_of_a_win_is_tried_again_at_quit() {
    let home = Home::new();
    let obstacle = home.write("history", "a file where the folder should be");
    let mut game = BOMB.begin_at_terminal(&home);
    game.play(BOMB.second_half);
    assert!(game.output().contains(&obstacle), "no warning names the place:\n{}", game.output());
    fs::remove_file(obstacle).unwrap();
    game.type_line("quit");
    assert!(game.wait_for_exit().success());
    BOMB.assert_won(&home);
}

#[test]
fn looking_at_a_saved_game_does_not_end_it() {
    for scenario in [BOMB, DRILL, BOT_EXPERT, BOT_DEFUSER] {
        let home = interrupted_after(scenario, "");
        for input in ["", "look\n"] {
            let looked = home.feed("resume --text", input);
            assert!(looked.code == Some(0) && !looked.stdout.contains("Abandoned"), "{}", looked.stdout);
        }
        scenario.assert_resumes(&home);
    }
}

#[test]
fn quit_abandons_a_resumed_game() {
    let home = interrupted_after(BOMB, "");
    home.feed("resume --text", "quit\n");
    assert_eq!((home.results(), home.saved_games("unfinished")), (json!([["abandoned", 1]]), vec![]));
}

#[test]
fn a_new_piped_game_whose_input_ends_is_filed_as_abandoned() {
    for scenario in [BOMB, DRILL, BOT_EXPERT, BOT_DEFUSER] {
        let home = Home::new();
        home.feed(&scenario.text_arguments(), scenario.first_half);
        assert_eq!((home.results(), home.saved_games("unfinished")), (json!([["abandoned", 1]]), vec![]));
    }
}

#[test]
fn a_game_that_is_open_elsewhere_is_not_resumed() {
    let home = Home::new();
    let mut game = TextGame::piped(&home, &BOMB.text_arguments());
    game.play(BOMB.first_half);
    BOMB.prepare_for(Signal::KILL, &home);
    home.feed("resume --text", "quit\n").assert_reports(1, &[]);
    BOMB.assert_unfinished(&home);
}

#[test]
fn the_pgn_is_that_of_the_game_that_is_open_elsewhere() {
    let (home, arguments) = (Home::new(), "clueless --text --level 1 --color white --seed 1");
    home.feed(arguments, "e4\nresign\n");
    let mut game = TextGame::piped(&home, arguments);
    game.type_line("d4");
    let has_move = |saved: &Value| saved["moves"].as_str().unwrap().starts_with("d2d4");
    assert!(eventually(|| home.saved_games("chess-unfinished").iter().any(has_move)));
    home.run("clueless --pgn").assert_prints("1. d4");
}

#[test]
fn a_save_of_an_unknown_version_is_left_alone_with_a_warning() {
    for (name, arguments, code) in [
        ("unfinished/bomb.json", "resume --text", 1),
        ("history/wires.json", "history --json", 0),
        ("chess-unfinished/opening.json", "clueless --pgn", 1),
        ("chess/resigned.json", "clueless --pgn", 1),
    ] {
        for version in [0, 2] {
            let (home, saved) = (Home::new(), read_fixture(&format!("release-0.1.0/{name}")));
            let saved = saved.replacen("\"version\":1", &format!("\"version\":{version}"), 1);
            let path = home.write(name, &saved);
            let output = home.run(arguments);
            output.assert_reports(code, &[&path]);
            assert_eq!((output.stdout.as_str(), home.read(name)), ("", saved), "version {version}");
        }
    }
}

#[cfg(feature = "gui")]
mod in_the_window {
    use super::*;
    use crate::desktop::Desktop;

    /// Plays with `play` and ends the window, once by closing it and once by each signal. `check` sees what is left.
    fn for_every_end(scenario: Scenario, play: impl Fn(&mut Desktop), check: impl Fn(&Home)) {
        for signal in [None].into_iter().chain(SIGNALS.map(Some)) {
            println!("{signal:?}");
            let home = Home::new();
            let mut desktop = Desktop::open(&home, scenario.arguments);
            play(&mut desktop);
            signal.inspect(|&signal| scenario.prepare_for(signal, &home));
            match signal {
                Some(signal) => desktop.end_by(signal),
                None => desktop.close_window(),
            }
            check(&home);
        }
    }

    fn cut_two_wires(desktop: &mut Desktop) {
        desktop.wait_for_phase("Ticking");
        desktop.zoom_in("module 1");
        desktop.press("wire 1");
        desktop.press("wire 2");
        desktop.wait_for("a green lamp", |state| state["bomb"]["modules"][0]["solved"] == true);
    }

    #[test]
    fn a_bomb_survives_every_end() {
        for_every_end(BOMB, cut_two_wires, |home| BOMB.assert_resumes(home));
    }

    #[test]
    fn a_round_with_the_bot_expert_survives_every_end() {
        for_every_end(BOT_EXPERT, cut_two_wires, |home| BOT_EXPERT.assert_resumes(home));
    }

    #[test]
    fn a_drill_survives_every_end() {
        let strike_at_stage_1 = |desktop: &mut Desktop| {
            desktop.choose("Next");
            desktop.wait_for("stage 1", |state| {
                let module = &state["bomb"]["modules"][0];
                module["look"].as_str().unwrap().contains("h3") && module["busy"] == false
            });
            desktop.press("!!!");
            desktop.wait_for("the strike", |state| state["bomb"]["strikes"] == 1);
        };
        for_every_end(DRILL, strike_at_stage_1, |home| DRILL.assert_resumes(home));
    }

    #[test]
    fn a_round_with_the_bot_defuser_survives_every_end() {
        // The menu deals a random bomb, whose first module is Shoddy Chess.
        let scenario = Scenario { arguments: "", actions: 1, ..BOT_DEFUSER };
        let strike = |desktop: &mut Desktop| {
            desktop.choose("With a bot");
            desktop.choose("I am the expert");
            desktop.choose("Use a browser instead");
            let expert = desktop.station();
            expert.start_clock();
            tell_bot_defuser(&expert, "!1 !!!");
        };
        for_every_end(scenario, strike, |home| {
            scenario.assert_unfinished(home);
            home.feed("resume --text", "quit\n");
            assert_eq!(home.results(), json!([["abandoned", 1]]));
            assert_eq!(home.history()[0]["help"]["partner"], "bot-defuser");
        });
    }
}
