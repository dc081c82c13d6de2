//! Whole games through a pipe.

use crate::process::{feed, pieces_to_place, solutions};

#[test]
fn piped_commands_defuse_a_bomb() {
    let bomb = "--seed 5 --modules shoddy-chess,wires*6";
    let modules = solutions(bomb)["modules"].clone();
    let cuts = (1..=6).map(|slot| format!("!{} cut {}\n", slot + 1, modules[slot]["answer"]["cut"]));
    let places = pieces_to_place(&modules[0]["answer"])
        .into_iter()
        .map(|(square, piece)| format!("!1 place {piece} {square}\n"));
    let script: String = cuts.chain(places).chain(["!1 plaec\n!1 submit\n".to_owned()]).collect();
    let game = feed(&format!("play --text {bomb}"), script);
    game.assert_says("Not done: 'plaec'");
    game.assert_says("Defused.");
    game.assert_says("7 of 7 modules solved, 0 strikes");
}

#[test]
fn the_last_strike_explodes_the_bomb_and_its_cause_is_told() {
    let game = feed("play --text --seed 3 --modules shoddy-chess,wires*2 --strikes 1", "!1 !!!\n");
    game.assert_says("Exploded.");
    game.assert_says("while both kings lived");
}

#[test]
fn the_commands_on_the_answer_sheet_defuse_a_bomb_of_23_modules() {
    let sheet = feed("generate double-decker --seed 2 --solutions", "").out;
    let mut scripts: Vec<_> = sheet.lines().filter_map(|line| line.trim().strip_prefix("type ")).collect();
    // Shoddy Chess comes first on the sheet and last in the game.
    scripts.rotate_left(1);
    let game = feed("play double-decker --seed 2 --text", scripts.join("|").replace('|', "\n"));
    game.assert_says("23 of 23 modules solved, 0 strikes");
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
    let game = feed(
        &format!("play --text --expert bot {bomb}"),
        format!("!1 manual\nwires {wires}\nserial {serial}\n!1 cut {cut}\n"),
    );
    for text in ["is with your expert", &format!("Expert: #1 Wires: Cut wire {cut}"), "Defused.", "Time per module"] {
        game.assert_says(text);
    }
}

#[test]
fn an_expert_at_the_prompt_hears_nothing_of_the_bomb_but_what_the_bot_says() {
    let bomb = "--seed 5 --modules wires,maze";
    let dealt = solutions(bomb);
    let game = feed(&format!("play --text --defuser bot {bomb}"), "2\nmanual maze\nquit\n");
    let before_the_end = game.out.split("Abandoned").next().unwrap();
    assert!(before_the_end.contains("!2 Maze: a ring at column") && before_the_end.contains("Steer the white light"));
    for secret in [&dealt["code"], &dealt["edgework"]["serial"]] {
        assert!(!before_the_end.contains(secret.as_str().unwrap()), "{secret}");
    }
}

#[test]
fn simulate_counts_what_the_bots_defuse() {
    let tally = |time| feed(&format!("simulate full-case --seed 1 --count 20 --json --time {time}"), "").out;
    assert_eq!(tally("90:00"), "{\"bombs\":20,\"defused\":20,\"strikes\":0}\n");
    assert_eq!(tally("0:20"), "{\"bombs\":20,\"defused\":0,\"strikes\":0}\n");
}
