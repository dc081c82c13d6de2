//! Whole games in the real window, by real clicks.

use serde_json::{Value, json};

use crate::{
    desktop::Desktop,
    process::{Home, eventually, pieces_to_place, solutions},
};

/// Waits until the debrief shows `outcome`, and the history holds just that game, with this result and these strikes.
#[track_caller]
fn assert_ends(desktop: &mut Desktop, home: &Home, outcome: &str, result: Value) {
    desktop.wait_for(outcome, |state| state["widgets"][outcome].is_array());
    assert!(eventually(|| !home.history().is_empty()));
    assert_eq!(home.results(), json!([result]));
}

/// Places the missing pieces and presses a king.
pub fn rebuild_board(desktop: &mut Desktop, answer: &Value) {
    const ORDER: [&str; 15] = ["Q", "B1", "B2", "N1", "N2", "R1", "R2", "P1", "P2", "P3", "P4", "P5", "P6", "P7", "P8"];
    let position = |piece: &str| ORDER.iter().position(|&name| name == &piece[1..]).unwrap();
    let mut pieces = pieces_to_place(answer);
    pieces.sort_by_key(|&(_, piece)| std::cmp::Reverse(position(piece)));
    let mut selected = "WQ";
    for (square, piece) in pieces {
        if piece[..1] != selected[..1] {
            desktop.press("selector key");
        }
        (0..(position(selected) + ORDER.len() - position(piece)) % ORDER.len()).for_each(|_| desktop.press("previous"));
        desktop.press(square);
        selected = piece;
    }
    let king = answer["board"].as_object().unwrap().iter().find(|(_, piece)| *piece == "WK" || *piece == "BK");
    desktop.press(king.unwrap().0);
}

#[test]
fn a_seeded_bomb_is_defused_by_pointer() {
    // On this bomb the button wants a hold, and its first strip is yellow, which means a 5.
    // The clock starts so that a 5 is on it for ten minutes, however slow the machine.
    let bomb = "--seed 3 --modules shoddy-chess,wires,button,keypad,wires*3 --time 59:59";
    let modules = solutions(bomb)["modules"].as_array().unwrap().clone();
    let home = Home::new();
    let mut desktop = Desktop::open(&home, &format!("play {bomb}"));
    desktop.wait_for_phase("Ticking");

    for (slot, module) in modules.iter().enumerate().skip(1) {
        desktop.zoom_in(&format!("module {}", slot + 1));
        let answer = &module["answer"];
        match module["module"].as_str().unwrap() {
            "wires" => desktop.press(&format!("wire {}", answer["cut"])),
            "keypad" => answer["press"].as_array().unwrap().iter().for_each(|key| desktop.press(&format!("key {key}"))),
            _ => {
                desktop.point_at("button");
                desktop.send("mousedown 1");
                desktop.wait_for("the strip and a 5", |state| {
                    let text = |value: &Value| value.as_str().unwrap().to_owned();
                    text(&state["bomb"]["modules"][slot]["look"]).ends_with("yellow")
                        && text(&state["bomb"]["timer"]).starts_with('5')
                });
                desktop.send("mouseup 1");
            }
        }
        desktop.wait_for("a green lamp", |state| state["bomb"]["modules"][slot]["solved"] == true);
        desktop.zoom_out();
    }

    desktop.zoom_in("module 1");
    desktop.wait_for("the doors", |state| state["bomb"]["modules"][0]["busy"] == false);
    rebuild_board(&mut desktop, &modules[0]["answer"]);
    assert_ends(&mut desktop, &home, "Defused", json!(["won", 0]));
    desktop.wait_for_text("7 of 7");
}

#[test]
fn one_click_starts_a_bomb_and_three_strikes_are_explained() {
    let home = Home::new();
    let mut desktop = Desktop::open(&home, "");
    desktop.choose("Play a bomb");
    desktop.wait_for_phase("Ticking");
    desktop.send("key Escape");
    desktop.choose("Resume");

    // The move and the click arrive in one frame.
    desktop.point_at("module 2");
    let spot = desktop.state["bomb"]["spots"]["module 1"].clone();
    desktop.send(&format!("mousemove {} {} click 1", spot[0], spot[1]));
    desktop.wait_for("a module", |state| state["bomb"]["reach"].is_string());
    assert_eq!(desktop.state["bomb"]["reach"], "module 1");
    (0..3).for_each(|_| desktop.press("!!!"));
    assert_ends(&mut desktop, &home, "Exploded", json!(["lost", 3]));
    desktop.wait_for_text("both kings");

    desktop.choose("Same bomb again");
    desktop.wait_for_phase("Ticking");
    assert_eq!(desktop.state["bomb"]["strikes"], 0);
}

#[test]
fn the_first_game_is_played_through_and_kept() {
    let home = Home::new();
    let mut desktop = Desktop::open(&home, "");
    ["Drills", "First game", "Start"].into_iter().for_each(|label| desktop.choose(label));
    desktop.wait_for_text("Type it now");
    desktop.enter("31");
    for (square, mover) in [("to a4", "p1"), ("to b6", "p2"), ("to g3", "p7"), ("to a5", "a7")] {
        desktop.choose("Next");
        desktop.wait_for_text(square);
        desktop.enter(mover);
        desktop.wait_for_text("Right.");
    }
    desktop.choose("Next");
    desktop.wait_for_text("Put back those that did");
    desktop.wait_for("the doors", |state| state["bomb"]["modules"][0]["busy"] == false);
    rebuild_board(&mut desktop, &home.run("solve shoddy-chess 31 a4 b6 g3 a5 --json").json_lines()[0]);
    desktop.wait_for_text("Clean");
    desktop.choose("Progress");
    desktop.wait_for_text("4 stages");
    assert_eq!((home.results(), &home.history()[0]["clean"]), (json!([["won", 0]]), &json!(true)));
}

#[test]
fn a_game_survives_a_killed_window_and_resumes_paused() {
    let home = Home::new();
    let mut desktop = Desktop::open(&home, "drill --seed 4");
    desktop.choose("Next");
    desktop.wait_for("stage 1", |state| state["bomb"]["modules"][0]["look"].as_str().unwrap().starts_with("stage 1"));
    let description = desktop.state["bomb"]["modules"][0]["look"].clone();
    desktop.choose("Pause");
    desktop.wait_for_text("Paused");
    // The number stays up for the first 1.5 s, so a save from before then has the click but not yet the stage.
    let shows_stage = |game: &Value| game["actions"] != json!([]) && game["time"].as_u64() >= Some(1500);
    assert!(eventually(|| home.saved_games("unfinished").iter().any(shows_stage)), "the pause was not saved");
    drop(desktop);

    let mut desktop = Desktop::open(&home, "");
    desktop.choose("Resume “The real thing”");
    desktop.wait_for_phase("Paused");
    assert_eq!(desktop.state["bomb"]["modules"][0]["look"], description);
}

#[test]
fn chess_is_played_by_either_click_order_and_by_one_click_and_is_resumed() {
    let home = Home::new();
    let mut desktop = Desktop::open(&home, "clueless --level 1 --color white --seed 1");
    for (clicks, san) in
        [(&["g1, knight", "f3, empty"][..], "Nf3"), (&["c3, empty", "b1, knight"], "Nc3"), (&["b3, empty"], "b3")]
    {
        desktop.wait_for_text("Your move");
        clicks.iter().for_each(|square| desktop.choose(square));
        desktop.wait_for(san, |state| state["widgets"][san].is_array());
    }
    desktop.send("key Escape");
    desktop.wait_for_text("Your saved game");
    drop(desktop);

    let mut desktop = Desktop::open(&home, "clueless");
    desktop.choose("Resume");
    for text in ["Your move", "b3, pawn", "Nc3", "Nf3"] {
        desktop.wait_for_text(text);
    }
}

#[test]
fn an_expert_joins_from_the_lobby_and_asks_for_the_same_bomb_again() {
    let home = Home::new();
    let mut desktop = Desktop::open(&home, "");
    desktop.choose("With a friend");
    let expert = desktop.station();
    expert.wait_for_phase("waiting");
    desktop.choose("Share the clock and strikes");
    desktop.choose("Start");
    desktop.wait_for_phase("Ticking");
    assert_eq!(expert.state()["clock"]["strikes"], "0 of 3 strikes");
    assert!(desktop.state["widgets"]["Manual"].is_null() && desktop.state["widgets"]["Scratchpad"].is_null());

    desktop.choose("Pause");
    expert.wait_for_phase("paused");
    desktop.choose("Give up");
    desktop.choose("Yes, give up");
    desktop.wait_for_text("Time per module");
    assert!(expert.request("debrief", None).contains("Abandoned"));
    expert.request("again", Some("{}"));
    desktop.wait_for_phase("Ticking");
    assert!(!expert.request("debrief", None).contains("Abandoned"));
}

#[test]
fn the_bot_expert_is_told_of_a_module_through_its_form() {
    let home = Home::new();
    let mut desktop = Desktop::open(&home, "play --expert bot --modules wires");
    for (button, then) in
        [("Wires", "Wires from the top"), ("blue", "blue"), ("white", "blue white"), ("blue", "blue white blue")]
    {
        desktop.choose(button);
        desktop.wait_for_text(then);
    }
    desktop.choose("Tell");
    desktop.wait_for_text("wire 2");
}

#[test]
fn a_bomb_is_defused_by_keyboard_alone() {
    let bomb = "--seed 3 --modules shoddy-chess,wires,keypad --time 59:59";
    let modules = solutions(bomb)["modules"].as_array().unwrap().clone();
    let home = Home::new();
    let mut desktop = Desktop::open(&home, &format!("play {bomb}"));
    desktop.wait_for_phase("Ticking");

    let keys = modules[2]["answer"]["press"].as_array().unwrap().iter().map(|key| format!("key {key}"));
    for (slot, parts) in [(1, vec![format!("wire {}", modules[1]["answer"]["cut"])]), (2, keys.collect())] {
        desktop.send("key n");
        desktop.wait_for("a module", |state| state["bomb"]["reach"] == format!("module {}", slot + 1));
        parts.iter().for_each(|part| desktop.select_with_keys(part));
        desktop.wait_for("a green lamp", |state| state["bomb"]["modules"][slot]["solved"] == true);
    }

    desktop.send("key c");
    desktop.wait_for("the doors", |state| {
        state["bomb"]["modules"][0]["busy"] == false && state["bomb"]["reach"] == "module 1"
    });
    let answer = &modules[0]["answer"];
    let mut side = "W";
    for (square, piece) in pieces_to_place(answer) {
        if &piece[..1] != side {
            desktop.send("key x");
            side = &piece[..1];
        }
        // A letter picks the first of a pair, and the second if pressed again.
        desktop.send(&match (piece[1..2].to_lowercase().as_str(), &piece[2..]) {
            ("p", number) => format!("key {number}"),
            (letter, "2") => format!("key q {letter} {letter}"),
            (letter, _) => format!("key q {letter}"),
        });
        desktop.select_with_keys(square);
    }
    let king = answer["board"].as_object().unwrap().iter().find(|(_, piece)| *piece == "WK");
    desktop.select_with_keys(king.unwrap().0);
    assert_ends(&mut desktop, &home, "Defused", json!(["won", 0]));
}

#[test]
fn a_typed_twitch_plays_command_cuts_a_wire() {
    let bomb = "--seed 3 --modules wires";
    let wire = solutions(bomb)["modules"][0]["answer"]["cut"].clone();
    let home = Home::new();
    let mut desktop = Desktop::open(&home, &format!("play {bomb}"));
    desktop.wait_for_phase("Ticking");
    desktop.send("key t");
    desktop.wait_for_text("Tab completes");
    desktop.wait_for("the bar", |state| state["widgets_still"] == true);
    desktop.send(&format!("key 1 space c u t space {wire} Return"));
    assert_ends(&mut desktop, &home, "Defused", json!(["won", 0]));
}

#[test]
fn a_log_is_opened_from_the_menu_and_its_game_explained() {
    let home = Home::new();
    let mut desktop = Desktop::open(&home, "");
    desktop.choose("Open file");
    desktop.wait_for("the field", |state| state["widgets"]["Browse…"].is_array() && state["widgets_still"] == true);
    desktop.enter(&home.write("last-night.txt", include_str!("../fixtures/community/two-bombs.log")));
    desktop.wait_for_text("Round 1: Double Trouble");
    desktop.choose("Debrief Shoddy Chess 13");
    desktop.wait_for("the debrief", |state| state["screen"] == "Debrief");
}
