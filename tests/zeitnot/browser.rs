//! The manual and the station in real Chromium. The tests themselves are in `tests/browser`.

use std::process::Command;

#[test]
fn the_pages_work_in_a_browser() {
    let mut node = Command::new("node");
    let files = ["manual", "station", "tracker", "debrief"].map(|name| format!("tests/browser/{name}.test.js"));
    node.arg("--test").args(files).current_dir(env!("CARGO_MANIFEST_DIR"));
    let output = node.env("ZEITNOT", crate::process::binary()).output().expect("scripts/test installs Node.js");
    assert!(
        output.status.success(),
        "{}{}",
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr)
    );
}
