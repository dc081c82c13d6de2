//! Talks to the two bots through the command line.

use serde_json::{Value, json};

use crate::{
    process::{Home, feed},
    shared_data::shared_file,
};

/// Returns each case of a file, with its lines as standard input.
fn cases(name: &str) -> Vec<(Value, String)> {
    let text = shared_file(&format!("talk/{name}")).map(|path| std::fs::read_to_string(path).unwrap());
    let with_input = |case: Value| {
        let lines = case["say"].as_array().unwrap().iter().map(|line| format!("{}\n", line.as_str().unwrap()));
        (case.clone(), lines.collect())
    };
    text.unwrap_or_default().lines().map(|line| with_input(serde_json::from_str(line).unwrap())).collect()
}

#[test]
fn the_expert_answers_every_recorded_conversation() {
    for (case, input) in cases("to-the-expert.jsonl") {
        let replies = feed("expert --json", &input).json_lines();
        let commands = replies.last().unwrap()["commands"].as_array().unwrap();
        assert!(commands.starts_with(case["commands"].as_array().unwrap()), "{case}: {commands:?}");
        assert!(replies.iter().all(|reply| reply["understood"] == true), "{case}");
    }
}

#[test]
fn the_defuser_carries_out_every_recorded_conversation() {
    for (case, input) in cases("to-the-defuser.jsonl") {
        let home = Home::new();
        home.feed(&format!("play {} --defuser bot --text", case["bomb"].as_str().unwrap()), input);
        let game = &home.history()[0];
        assert_eq!((&game["result"], &game["strikes"]), (&json!("won"), &json!(0)), "{case}");
    }
}

#[test]
fn expert_json_gives_one_object_for_each_line() {
    let input =
        format!("\u{feff}wires red blue blue\r\n\r\nbanana\r\n{}\r\nshoddy 43\r\necho four", "#1 ".repeat(20_000));
    let output = feed("expert --json", &input);
    let short =
        |reply: &Value| json!([reply["understood"], reply["heard"], reply["commands"], reply["say"].is_string()]);
    assert_eq!(
        json!(Vec::from_iter(output.json_lines().iter().map(short))),
        json!([
            [true, "wires red blue blue", ["cut 3"], true],
            [true, "", ["cut 3"], true],
            [false, "", [], true],
            [false, "", [], true],
            [true, "shoddy-chess 43", [], true],
            [true, "e4", [], true],
        ])
    );
    assert_eq!(output.code, Some(0));
}

#[test]
fn a_users_module_has_its_own_vocabulary() {
    let home = Home::new();
    home.write("modules/beacon/manual.md", "{{table}}");
    home.write(
        "modules/beacon/module.yaml",
        "version: 1\nmodule: {id: beacon, name: Beacon, seconds: 30}\n\
         vocabulary: {names: [lighthouse], words: {yellow: [amber], lamp: [glow|beam]}, ignore: [bright]}\n\
         rules:\n  values: {lamp: [red, yellow]}\n  face:\n  - {part: lamp, name: lamp, at: [0, 0.2]}\n  \
         - {part: key, name: GO, at: [-0.2, -0.2]}\n  - {part: key, name: STOP, at: [0.2, -0.2]}\n  \
         table: [{when: [lamp = red], then: [STOP]}, {then: [GO]}]\n",
    );
    let replies = home.feed("expert --json", "a lighthouse with a bright amber beam").json_lines();
    assert_eq!((&replies[0]["heard"], &replies[0]["commands"]), (&json!("beacon lamp yellow"), &json!(["press GO"])));
    home.feed(
        "play --modules beacon --seed 1 --strikes 2 --defuser bot --text",
        "hit stop on the lighthouse\npush go\n",
    );
    assert_eq!(home.results(), json!([["won", 0]]));
}

#[test]
fn the_debrief_shows_which_misread_squares_were_caught_and_a_replay_keeps_them() {
    let home = Home::new();
    let bomb = "--modules shoddy-chess,wires*3 --seed 2";
    let cuts = home.run(&format!("generate {bomb} --solutions")).solution_commands();
    let cuts = Vec::from_iter(cuts.iter().filter(|command| command.contains("cut")));
    let input = format!("{}\nare you sure?\n{}\nquit\n", cuts[0], cuts[1]);
    let played = home.feed(&format!("play {bomb} --defuser bot --text --misread 100 --pace quick"), input);
    for output in [played, home.run("replay last --text")] {
        output.assert_line_has(&["1", "f4", "f3", "read again"]);
        output.assert_line_has(&["2", "not caught"]);
    }
}

#[test]
fn the_conversation_in_the_docs_is_real() {
    let page = include_str!("../../docs/rehearsal.md");
    let conversation = page.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    let (said, replies): (Vec<_>, Vec<_>) = conversation.lines().partition(|line| line.starts_with("> "));
    let output = feed("expert --json", said.join("\n").replace("> ", "")).json_lines();
    assert_eq!(Vec::from_iter(output.iter().map(|reply| reply["say"].as_str().unwrap())), replies);
}
