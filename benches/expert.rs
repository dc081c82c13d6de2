//! How long the bot expert takes to answer a line, from the pipe into `zeitnot expert --json` and back.
//!
//! `cargo bench --no-default-features --bench expert`

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use serde_json::Value;

const RUNS: usize = 21;

fn zeitnot(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_zeitnot"));
    command.args(arguments.split(' ')).env("ZEITNOT_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

/// Returns the number and all but the last square of a game of Shoddy Chess as one line, and then the last square.
fn long_game() -> (String, String) {
    let output = zeitnot("generate --seed 4 --modules shoddy-chess,wires*60 --solutions --json").output().unwrap();
    let seen = &serde_json::from_slice::<Value>(&output.stdout).unwrap()["modules"][0]["seen"];
    let mut squares =
        Vec::from_iter(seen["coordinates"].as_array().unwrap().iter().map(|square| square.as_str().unwrap()));
    let last = squares.pop().unwrap().to_owned();
    (format!("shoddy chess {} {}", seen["number"].as_str().unwrap(), squares.join(" ")), last)
}

fn main() {
    let mut child = zeitnot("expert --json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut replies) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut say = |line: &str| {
        let start = Instant::now();
        writeln!(input, "{line}").unwrap();
        replies.next().unwrap().unwrap();
        start.elapsed()
    };
    let (game, last_square) = long_game();
    let complicated = format!("complicated wires, {}", ["red and blue, with a light, no star"; 6].join(", next, "));
    let rows = [
        ("an empty line", "", String::new()),
        ("wires", "", "I have wires, four of them, red, two blue and, um, a white one".to_owned()),
        ("edgework", "", "serial alpha bravo one charlie delta three, 3 in 2, lit FRK, no parallel port".to_owned()),
        ("keypad", "", "symbols: trident, three with antennae, star and paragraph sign".to_owned()),
        ("maze", "", "maze, circle at column one row two, I am at three four, triangle at e6".to_owned()),
        ("a keypad that is not named", "", "trident, three with antennae, star and paragraph sign".to_owned()),
        ("six complicated wires", "", complicated),
        ("the last stage of a long game", &game, last_square),
        ("an impossible stage there, with repairs", &game, "a1".to_owned()),
        ("2,000 characters of doubtful words", "whos on first", "no wait okay like ".repeat(111)),
        ("2,000 characters of corrections", "wires", "red, no wait, ".repeat(142)),
        ("a line past the limit", "", "#1 ".repeat(20_000)),
    ];
    let mut baseline = None::<Duration>;
    for (title, before, line) in rows {
        let mut times = Vec::from_iter((0..RUNS).map(|_| ["new bomb", before, &line].map(&mut say)[2]));
        times.sort();
        let median = times[RUNS / 2];
        let ratio = median.div_duration_f64(*baseline.get_or_insert(median));
        println!("{title}: median {median:.2?}, {ratio:.0} times an empty line");
    }
    drop(input);
    child.wait().unwrap();
}
