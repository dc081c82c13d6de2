//! Finds the reference data that is kept beside the checkout, in `../shared`, and not in the repository.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

#[derive(Debug, PartialEq)]
enum Action {
    Run,
    Skip,
    Fail,
}

fn action_for(folder: &Path, name: &str, is_ci: bool) -> Action {
    match (folder.join(name).exists(), is_ci && folder.exists()) {
        (true, _) => Action::Run,
        (false, true) => Action::Fail,
        (false, false) => Action::Skip,
    }
}

/// Returns the path of a file in `../shared`, or reports that the test skips it and returns `None`.
///
/// # Panics
/// Panics if `CI` is `true` and the folder exists without that file.
pub fn shared_file(name: &str) -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared");
    match action_for(&folder, name, std::env::var("CI").is_ok_and(|ci| ci == "true")) {
        Action::Run => Some(folder.join(name)),
        Action::Fail => panic!("../shared exists, but {name} is missing from it"),
        Action::Skip => {
            // The test harness hides what `eprintln!` prints in a test that passes.
            let test = std::thread::current();
            writeln!(io::stderr(), "SKIPPED {}: ../shared/{name} is missing", test.name().unwrap_or("a test")).ok();
            None
        }
    }
}

#[test]
fn a_missing_file_fails_only_in_ci_and_only_if_the_folder_exists() {
    let folder = tempfile::tempdir().unwrap();
    let (present, absent) = (folder.path(), folder.path().join("absent"));
    std::fs::write(present.join("cases"), "").unwrap();
    let actions = |folder, name| [false, true].map(|is_ci| action_for(folder, name, is_ci));
    assert_eq!(actions(present, "cases"), [Action::Run, Action::Run]);
    assert_eq!(actions(present, "logs"), [Action::Skip, Action::Fail]);
    assert_eq!(actions(&absent, "cases"), [Action::Skip, Action::Skip]);
}
