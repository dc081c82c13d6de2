//! Every row of `docs/performance.md`, each beside its baseline from the same run. It needs Linux, Xvfb and xdotool.
//!
//! `cargo bench --bench performance`, or with `-- frames`, `-- window`, `-- commands` or `-- growth` for one of its tables.

mod commands;
mod crowd;
mod game;
mod growth;
mod window;

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

fn main() {
    let parts: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    println!("| what | measured | against | ratio | at most |\n|---|---|---|---|---|");
    for (name, measure) in [
        ("frames", window::frames as fn()),
        ("window", window::measure),
        ("commands", commands::measure),
        ("growth", growth::measure),
    ] {
        if parts.is_empty() || parts.iter().any(|part| part == name) {
            measure();
        }
    }
}

fn print_row(what: &str, unit: &str, measured: f64, against: f64, target: Option<f64>) {
    let ratio = measured / against;
    let verdict = target.map(|target| format!("{target}×{}", if ratio <= target { "" } else { ", **missed**" }));
    println!("| {what} | {measured:.1} {unit} | {against:.1} {unit} | {ratio:.2}× | {} |", verdict.unwrap_or_default());
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn work_folder() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("performance");
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Builds a command that runs the game with an empty data folder.
fn zeitnot(arguments: &str) -> Command {
    let home = work_folder().join("home");
    fs::remove_dir_all(&home).ok();
    let mut command =
        Command::new(std::env::var_os("CARGO_BIN_EXE_zeitnot").unwrap_or(env!("CARGO_BIN_EXE_zeitnot").into()));
    command.args(arguments.split_whitespace()).env("ZEITNOT_HOME", home).current_dir(work_folder());
    command
}

/// Returns one of the memory figures in a running process's status, in megabytes.
fn memory(process: u32, key: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes: f64 = status.lines().find(|line| line.starts_with(key))?.split_whitespace().nth(1)?.parse().ok()?;
    Some(kilobytes / 1024.0)
}
