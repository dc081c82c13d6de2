//! Move generation, and how the commands grow with their work.

use std::{
    fs::{self, File},
    io::Write,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use cozy_chess::Board;

use crate::{median, memory, print_row, work_folder, zeitnot};

const POSITION: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const GAMES: u64 = 193_690_690;

pub fn measure() {
    move_generation();

    let bombs = zeitnot("generate --seed 1 --count 100 --json --solutions").output().unwrap().stdout;
    let mut cases = String::new();
    for bomb in serde_json::Deserializer::from_slice(&bombs).into_iter::<serde_json::Value>().flatten() {
        for mut case in bomb["modules"].as_array().unwrap().clone() {
            case["edgework"] = bomb["edgework"].clone();
            cases += &format!("{case}\n");
        }
    }
    let log = include_str!("../../tests/fixtures/community/two-bombs.log");
    let noise = "[Tweaks] Some other mod has a line to say, as they do all through a real log.\n";
    let megabyte = log.to_owned() + &noise.repeat((1_000_000 - log.len()) / noise.len());
    for size in [1, 10] {
        fs::write(work_folder().join(format!("{size}.jsonl")), cases.repeat(size * 5)).unwrap();
        fs::write(work_folder().join(format!("{size}.log")), megabyte.repeat(size * 2)).unwrap();
    }

    for (what, arguments) in [
        ("`generate`, 10,000 bombs against 1,000", "generate --seed 1 --json --count {}000"),
        ("`solve --batch`, 55,000 cases against 5,500", "solve --batch {}.jsonl"),
        ("`simulate`, 1,000 bombs against 100", "simulate --seed 1 --time 90:00 --count {}00"),
        ("`import`, 20 MB against 2 MB", "import {}.log"),
    ] {
        let arguments = |size: usize| arguments.replace("{}", &size.to_string());
        let [small, large] =
            [1, 10].map(|size| time(|| assert!(silent_command(&arguments(size)).status().unwrap().success())));
        print_row(what, "ms", large, small, Some(11.0));
    }
    print_row(
        "`import`, peak memory, 20 MB against 2 MB",
        "MB",
        peak_memory("import 10.log"),
        peak_memory("import 1.log"),
        None,
    );
}

fn move_generation() {
    let counts = |command: &mut Command| {
        let output = String::from_utf8(command.output().unwrap().stdout).unwrap();
        assert!(output.contains(&GAMES.to_string()), "{output}");
    };
    let script = work_folder().join("stockfish.txt");
    writeln!(File::create(&script).unwrap(), "position fen {POSITION}\ngo perft 5\nquit").unwrap();
    let ours = time(|| counts(zeitnot("perft 5 --fen").arg(POSITION)));
    let stockfish = time(|| counts(Command::new("/usr/games/stockfish").stdin(File::open(&script).unwrap())));
    // Stockfish loads its neural network when it starts, which is not part of the count.
    let start = time(|| _ = Command::new("/usr/games/stockfish").arg("quit").output().unwrap());
    let cozy = time(|| assert_eq!(cozy_perft(&POSITION.parse().unwrap(), 5), GAMES));
    print_row("`perft 5`, against Stockfish less its start", "ms", ours, stockfish - start, Some(1.0));
    print_row("`perft 5`, against bare `cozy-chess`", "ms", ours, cozy, None);
}

fn cozy_perft(board: &Board, depth: u8) -> u64 {
    let mut games = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            games += moves.len() as u64;
            return false;
        }
        for next in moves {
            let mut after = board.clone();
            after.play_unchecked(next);
            games += cozy_perft(&after, depth - 1);
        }
        false
    });
    games
}

pub fn silent_command(arguments: &str) -> Command {
    let mut command = zeitnot(arguments);
    command.stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// Returns the median time of three runs, in milliseconds.
pub fn time(run: impl Fn()) -> f64 {
    median((0..3).map(|_| {
        let start = Instant::now();
        run();
        start.elapsed().as_secs_f64() * 1000.0
    }))
}

fn peak_memory(arguments: &str) -> f64 {
    let mut process = silent_command(arguments).spawn().unwrap();
    let mut peak = 0.0;
    while process.try_wait().unwrap().is_none() {
        peak = memory(process.id(), "VmHWM").unwrap_or(peak);
        thread::sleep(Duration::from_micros(200));
    }
    peak
}
