//! What players paste, and the files that they open by mistake, through the real binary.

use crate::process::{Home, feed, output_of, run};

fn bombs_of(text: &str) -> Vec<serde_json::Value> {
    let home = Home::new();
    let dealt = home.feed_with_path("generate {} --seed 1 --json", &home.write("bomb.txt", text), "");
    assert_eq!((dealt.code, dealt.stderr.as_str()), (Some(0), ""), "{text}");
    dealt.json_lines()
}

#[test]
fn fences_and_comments_do_not_change_what_a_file_is() {
    let clean = bombs_of("7:00 2*Maze");
    for text in [
        "```\n7:00 2*Maze\n```",
        "Here is mine:\r\n```dmg\r\n7:00\r\n2*Maze```\r\nEnjoy!",
        "`7:00 2*Maze`",
        "/** Tea time\nName: mazes\nVersion: 2\n\"DisabledList\"\n*/ 7:00 2*Maze",
        "```yaml\nversion: 1\nname: Tea\ntime: 7:00\nmodules: 2*maze\n```",
        clean[0]["code"].as_str().unwrap(),
    ] {
        assert_eq!(bombs_of(text), clean, "{text}");
    }
}

#[test]
fn a_file_of_another_kind_gets_one_error_that_names_it() {
    for (text, kind) in
        [("[Site \"Home\"]\n\n1. d4 d5 *\n", "PGN"), (" WARN 2019-02-03 04:05:06,789 [Menu] a: b\n", "no round")]
    {
        let home = Home::new();
        let refused = home.feed_with_path("import {}", &home.write("file", text), "");
        refused.assert_reports(1, &[kind]);
        assert_eq!(refused.stderr.lines().count(), 1);
    }
}

#[test]
fn a_code_at_the_end_of_a_sentence_is_not_taken_for_a_file() {
    let bomb = run("generate --seed 3 --json").json_lines();
    for pasted in ["Bomb {}.", "`{}`", "See {}. Good luck"] {
        let home = Home::new();
        let mut command = home.command("generate --json");
        command.arg(pasted.replace("{}", bomb[0]["code"].as_str().unwrap()));
        assert_eq!(output_of(command, "").json_lines(), bomb, "{pasted}");
    }
}

#[test]
fn a_line_that_is_too_long_does_not_end_a_batch() {
    let case = r#"{"module": "Capacitor Discharge", "seen": {}}"#;
    let batch = feed("solve --batch", format!("{case}\n{}\n{case}\n", "x".repeat(3 << 20)));
    let answers: Vec<_> = batch.stdout.lines().map(|line| line.starts_with(r#"{"hold":"#)).collect();
    assert_eq!((batch.code, answers), (Some(1), vec![true, false, true]));
    run("generate --count 1000000001").assert_reports(2, &["--count"]);
}

#[test]
fn squares_are_read_from_standard_input_when_none_are_given() {
    let expected = run("solve shoddy-chess 43 h4 a6 e4 --json").json_lines();
    for (arguments, input) in [("43", "\u{feff}H4\r\na6\r\n\r\ne4\r\n"), ("43 -", "h4, a6, e4"), ("-", "43: h4 a6 e4")]
    {
        assert_eq!(feed(&format!("solve shoddy-chess --json {arguments}"), input).json_lines(), expected, "{input}");
    }
}
