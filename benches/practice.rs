//! How the history scales and how fast drills start, each against a baseline from the same run.
//!
//! `cargo bench --no-default-features --bench practice`

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

fn time(home: &Path, arguments: &str) -> Duration {
    let mut command = Command::new(env!("CARGO_BIN_EXE_zeitnot"));
    command.args(arguments.split(' ')).env("ZEITNOT_HOME", home).stdin(Stdio::null()).stdout(Stdio::null());
    let start = Instant::now();
    assert!(command.status().unwrap().success(), "{arguments}");
    start.elapsed()
}

/// Returns the median and the longest of the times.
fn median_and_max(times: impl Iterator<Item = Duration>) -> (Duration, Duration) {
    let mut times: Vec<_> = times.collect();
    times.sort();
    (times[times.len() / 2], times[times.len() - 1])
}

fn main() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let home = folder.path();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/games-v1");
    fs::create_dir_all(home.join("history")).unwrap();

    let [few, many] = [1_000, 10_000].map(|games| {
        for (index, sample) in ["bomb.json", "drill.json", "quiz.json"].iter().cycle().take(games).enumerate() {
            fs::copy(samples.join(sample), home.join(format!("history/{index:05}.json"))).unwrap();
        }
        median_and_max((0..5).map(|_| time(home, "history"))).0
    });
    println!("history: 1,000 games {few:.0?}, 10,000 games {many:.0?}, ratio {:.1}", many.div_duration_f64(few));

    let start = |options: &str| {
        median_and_max((0..100).map(|seed| time(home, &format!("drill --text --seed {seed} {options}"))))
    };
    let (baseline, _) = start("--stages 1");
    println!("a drill of one stage: median {baseline:.1?}");
    for options in [
        "--ending king",
        "--ending king --stages 23",
        "--ending king --from 199",
        "--ending survive --stages 200",
        "--situation promoted",
    ] {
        let (median, slowest) = start(options);
        println!("{options}: median {:.1} times that, slowest of 100 {slowest:.0?}", median.div_duration_f64(baseline));
    }
}
