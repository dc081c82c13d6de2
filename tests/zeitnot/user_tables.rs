//! A user's table is either refused with its cause or can be played, through the real binary.

use crate::process::Home;

fn with_table(id: &str, table: &str) -> (Home, String) {
    let home = Home::new();
    let path = home.write(&format!("modules/{id}/module.yaml"), table);
    (home, path)
}

#[test]
fn a_table_whose_answer_strikes_is_refused_by_check_and_skipped_on_load() {
    let table = "version: 1\nrules:\n  questions:\n    - {text: OPEN, weight: 30, answer: 'yes'}\n    \
                 - {text: open, weight: 1, answer: 'no'}\n";
    let (home, path) = with_table("venting-gas", table);
    home.feed_with_path("check {}", &path, "").assert_reports(1, &["module.yaml:2:", "strike"]);

    let arguments = "generate --modules venting-gas --seed 1 --count 9 --solutions --json";
    let dealt = home.run(arguments);
    dealt.assert_reports(0, &["module.yaml:2:"]);
    assert_eq!(dealt.json_lines(), Home::new().run(arguments).json_lines());
}

#[test]
fn other_queues_keep_the_first_game_and_get_an_example_in_the_manual() {
    let queues = "    - N1 N2 P1 P2 P3 P4 P5 P6 P7 P8 R1 R2 B1 B2 Q K\n".repeat(10);
    let (home, path) =
        with_table("shoddy-chess", &format!("version: 1\nrules:\n  swapped_by: []\n  queues:\n{queues}"));
    assert_eq!(home.feed_with_path("check {}", &path, "").code, Some(0));

    let drill = home.feed("drill first-game --text", "31\n\n");
    assert_eq!((drill.code, drill.stderr.as_str()), (Some(0), ""));
    drill.assert_prints("a4");

    let manual = home.feed("play --text --modules shoddy-chess,wires*3", "manual 1\n");
    manual.assert_line_has(&["3", "WN2"]);
    manual.assert_line_has(&["Place", "WN1", "BN1"]);
    assert!(!manual.stdout.contains("{{"));
}
