//! Measures frame times, start-up time, memory and idle processor use.

use crate::{game::Game, median, print_row};

const BASELINE: &[(&str, &str)] = &[("ZEITNOT_METER", "baseline")];
const PROBED: &[(&str, &str)] = &[("ZEITNOT_PROBE", "1")];
const ELEVEN: &str = "play full-case --seed 1";

pub fn measure() {
    let (box_frame, box_memory) = {
        let mut game = Game::open("", BASELINE);
        game.next_frames(10);
        (median(game.next_frames(60)), game.memory("VmHWM"))
    };
    let (large_frame, large_counts) = at_rest(&mut Game::open("play centurion --seed 1", &[]));
    let mut game = Game::open(ELEVEN, &[]);
    let (frame, counts) = at_rest(&mut game);
    print_row("frame, 11 modules, against the baseline", "ms", frame, box_frame, Some(1.5));
    print_row("frame, 101 modules, against 11", "ms", large_frame, frame, Some(2.0));

    game.frames.clear();
    for key in ["f"].into_iter().chain(["n"; 11]) {
        game.press(key);
        game.wait_for_rest();
    }
    worst_frame("as modules are first seen", &game.frames);
    print_row("peak memory, 11 modules, against the baseline", "MB", game.memory("VmHWM"), box_memory, Some(1.5));

    let playing = game.processor_use();
    game.press("F2");
    print_row("processor, paused, against playing", "%", game.processor_use(), playing, Some(0.1));
    drop(game);
    print_row("processor, menu, against playing", "%", Game::open("", &[]).processor_use(), playing, Some(0.1));

    doors();
    let start = |environment| median((0..3).map(|_| Game::open("", environment).started.elapsed().as_secs_f64() * 1e3));
    print_row("start to the menu, against the baseline", "ms", start(&[]), start(BASELINE), Some(1.5));
    bombs_in_a_row();
    crate::crowd::measure();
    eprintln!("11 modules: {counts}\n101 modules: {large_counts}");
}

/// Returns the median frame time, and the counts of what is drawn.
fn at_rest(game: &mut Game) -> (f64, String) {
    game.wait_for_rest();
    let frame = median(game.next_frames(60));
    game.press("F12");
    (frame, game.wait_for(|line| line["counts"].is_object())["counts"].to_string())
}

fn worst_frame(when: &str, frames: &[f64]) {
    let worst = frames.iter().copied().fold(0.0, f64::max);
    print_row(&format!("worst frame {when}, against the median"), "ms", worst, median(frames.to_vec()), Some(3.0));
}

fn doors() {
    let mut game = Game::open("drill --seed 1 --stages 1", PROBED);
    game.wait_for_rest();
    game.frames.clear();
    game.choose("Next");
    game.wait_for(|line| line["bomb"]["modules"][0]["look"].as_str().is_some_and(|look| look.starts_with("stage 1")));
    game.wait_for(|line| line["bomb"]["modules"][0]["busy"] == false);
    game.choose("Next");
    game.wait_for(|line| line["bomb"]["spots"]["a1"].is_array());
    game.next_frames(30);
    worst_frame("as the doors open", &game.frames);
}

fn bombs_in_a_row() {
    let mut game = Game::open(ELEVEN, PROBED);
    let mut memory = Vec::new();
    for _ in 0..50 {
        game.wait_for(|line| line["phase"] == "Ticking");
        memory.push(game.memory("VmRSS"));
        for button in ["Pause", "Give up", "New bomb"] {
            game.choose(button);
        }
    }
    print_row("memory after 50 bombs, against 5", "MB", memory[49], memory[4], Some(1.1));
}
