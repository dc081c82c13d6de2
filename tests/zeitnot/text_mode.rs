//! Whole games through a pipe.

use serde_json::json;

use crate::process::{Home, feed, pieces_to_place, solutions};

#[test]
fn piped_commands_defuse_a_bomb() {
    let bomb = "--seed 5 --modules shoddy-chess,wires*6";
    let modules = solutions(bomb)["modules"].clone();
    let cuts = (1..=6).map(|slot| format!("!{} cut {}\n", slot + 1, modules[slot]["answer"]["cut"]));
    let places = pieces_to_place(&modules[0]["answer"])
        .into_iter()
        .map(|(square, piece)| format!("!1 place {piece} {square}\n"));
    let script: String = cuts.chain(places).chain(["!1 plaec\n!1 submit\n".to_owned()]).collect();
    let home = Home::new();
    let game = home.feed(&format!("play --text {bomb}"), script);
    game.assert_prints("'plaec'");
    game.assert_line_has(&["Defused", "7 of 7"]);
    assert_eq!(home.results(), json!([["won", 0]]));
}

#[test]
fn the_last_strike_explodes_the_bomb_and_its_cause_is_given() {
    let home = Home::new();
    let game = home.feed("play --text --seed 3 --modules shoddy-chess,wires*2 --strikes 1", "!1 !!!\n");
    let (_, debrief) = game.stdout.split_once("Exploded").unwrap();
    assert!(["Shoddy Chess", "!!!", "kings"].iter().all(|value| debrief.contains(value)), "{debrief}");
    assert_eq!(home.results(), json!([["lost", 1]]));
}

#[test]
fn the_commands_on_the_answer_sheet_defuse_a_bomb_of_23_modules() {
    let home = Home::new();
    let mut commands = home.run("generate double-decker --seed 2 --solutions").solution_commands();
    // Shoddy Chess comes first on the sheet and last in the game.
    commands.rotate_left(1);
    home.feed("play double-decker --seed 2 --text", commands.join("\n")).assert_prints("23 of 23");
    assert_eq!(home.results(), json!([["won", 0]]));
}

#[test]
fn a_defuser_at_the_prompt_is_advised_by_the_bot_and_has_no_manual() {
    let bomb = "--seed 5 --modules wires";
    let dealt = solutions(bomb);
    let (wires, cut) = (
        dealt["modules"][0]["seen"]["wires"].to_string().replace(['[', ']', '"'], ""),
        &dealt["modules"][0]["answer"]["cut"],
    );
    let serial = dealt["edgework"]["serial"].as_str().unwrap();
    let home = Home::new();
    let game = home.feed(
        &format!("play --text --expert bot {bomb}"),
        format!("!1 manual\nwires {wires}\nserial {serial}\n!1 cut {cut}\n"),
    );
    game.assert_prints("'manual'");
    game.assert_line_has(&["#1 Wires", &format!("wire {cut}")]);
    game.assert_prints("Time per module");
    assert_eq!(home.results(), json!([["won", 0]]));
    assert_eq!(home.history()[0]["help"]["partner"], "bot-expert");
}

#[test]
fn an_expert_at_the_prompt_hears_nothing_of_the_bomb_but_what_the_bot_says() {
    let bomb = "--seed 5 --modules wires,maze";
    let dealt = solutions(bomb);
    let game = feed(&format!("play --text --defuser bot {bomb}"), "2\nmanual maze\nquit\n");
    let before_the_end = game.stdout.split("Abandoned").next().unwrap();
    let [column, row] = [0, 1].map(|axis| &dealt["modules"][1]["seen"]["goal"][axis]);
    game.assert_prints(&format!("column {column} row {row}"));
    let manual_page = include_str!("../../modules/maze/manual.md");
    game.assert_prints(&manual_page.split_whitespace().take(4).collect::<Vec<_>>().join(" "));
    for secret in [&dealt["code"], &dealt["edgework"]["serial"]] {
        assert!(!before_the_end.contains(secret.as_str().unwrap()), "{secret}");
    }
}

#[test]
fn simulate_counts_what_the_bots_defuse() {
    let tally = |time| feed(&format!("simulate full-case --seed 1 --count 20 --json --time {time}"), "").stdout;
    assert_eq!(tally("90:00"), "{\"bombs\":20,\"defused\":20,\"strikes\":0}\n");
    assert_eq!(tally("0:20"), "{\"bombs\":20,\"defused\":0,\"strikes\":0}\n");
}
