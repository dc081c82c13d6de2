//! `zeitnot backup` and `zeitnot restore`.

use serde_json::json;

use crate::process::{Home, fixture_path, read_fixture};

#[test]
fn a_backup_of_version_1_is_restored_whole_and_comes_back_the_same() {
    let home = Home::new();
    home.run(&format!("restore {}", fixture_path("backup-v1.json"))).assert_prints("Added 5 files.");
    assert_eq!(home.results(), json!([["abandoned", 0]]));
    let mission = home.write("copy.yaml", home.read("missions/mine.yaml"));
    assert_eq!(home.run(&format!("generate {mission} --json")).json_lines()[0]["rule_seed"], 42);

    let copy = home.write("copy.json", read_fixture("backup-v1.json"));
    home.run(&format!("backup {copy}")).assert_prints("1 game, 1 mission, 1 module and the settings");
    assert_eq!(home.read("copy.json"), read_fixture("backup-v1.json"));
}

#[test]
fn another_file_is_neither_overwritten_nor_restored() {
    let home = Home::new();
    let mission = home.write("night.txt", "5:00 Wires");
    home.run(&format!("backup {mission}")).assert_reports(1, &["left alone"]);
    home.run(&format!("restore {mission}")).assert_reports(1, &["not a backup"]);
    let later =
        home.write("later.json", read_fixture("backup-v1.json").replace("\"version\": 1\n", "\"version\": 2\n"));
    home.run(&format!("restore {later}")).assert_reports(1, &["later.json", "format 2"]);
    assert_eq!((home.read("night.txt"), home.results()), ("5:00 Wires".to_owned(), json!([])));
}
