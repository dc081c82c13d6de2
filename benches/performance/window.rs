//! Measures frame times, start-up time, memory and idle processor use.

use crate::{game::Game, median, print_row};

const BASELINE: &[(&str, &str)] = &[("ZEITNOT_METER", "baseline")];
const PROBED: &[(&str, &str)] = &[("ZEITNOT_PROBE", "1")];
const ELEVEN: &str = "play full-case --seed 1";
const EVERY_KIND: &str = "play --seed 1 --mode zen --modules shoddy-chess,wires,button,keypad,simon-says,whos-on-first,memory,\
    morse-code,complicated-wires,wire-sequence,maze,password,chess,lousy-chess,venting-gas,capacitor-discharge,knob,double-oh,\
    bulb,switches,forget-me-not,simon-states,combination-lock,blind-alley,wire-placement,fast-math,colour-flash,two-bits,\
    connection-check,text-field";

pub fn measure() {
    let box_memory = {
        let mut game = Game::open("", BASELINE);
        game.next_frames(70);
        game.memory("VmHWM")
    };
    let mut game = Game::open(ELEVEN, &[]);
    game.wait_for_rest();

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
}

/// Measures what a frame costs at both qualities. The scenes take turns, so that other work on the machine falls on
/// all of them alike.
pub fn frames() {
    const ROUNDS: usize = 3;
    const CENTURION: &str = "play centurion --seed 1";
    let scenes = [
        ("", "low"),
        (ELEVEN, "low"),
        (CENTURION, "low"),
        ("", "full"),
        (ELEVEN, "full"),
        (EVERY_KIND, "low"),
        (EVERY_KIND, "full"),
    ];
    let rounds = [(); ROUNDS].map(|()| scenes.map(|(arguments, quality)| frame_cost(arguments, quality)));
    for (what, scene, against, target) in [
        ("11 modules, against the baseline", 1, 0, 0.8),
        ("101 modules, against 11", 2, 1, 1.5),
        ("11 modules at full quality, against the baseline", 4, 3, 1.5),
        ("all 30 kinds, against the baseline", 5, 0, 0.8),
        ("all 30 kinds at full quality, against the baseline", 6, 3, 1.5),
    ] {
        let row = |measure: &str, get: fn(&FrameCost) -> f64| {
            let typical = |scene: usize| median(rounds.iter().map(|round| get(&round[scene])));
            print_row(&format!("{measure}, {what}"), "ms", typical(scene), typical(against), Some(target));
        };
        row("frame", |cost| cost.elapsed);
        row("processor time a frame", |cost| cost.processor);
    }
}

/// Both times are in milliseconds.
struct FrameCost {
    elapsed: f64,
    processor: f64,
}

/// Measures a bomb at rest or, without arguments, the baseline. It also prints the counts of what is drawn.
fn frame_cost(arguments: &str, quality: &str) -> FrameCost {
    const FRAMES: usize = 30;
    let is_baseline = arguments.is_empty();
    let mut game = Game::open_at(quality, arguments, if is_baseline { BASELINE } else { &[] });
    if is_baseline {
        game.next_frames(6);
    } else {
        game.wait_for_rest();
    }
    let before = game.processor_time();
    let elapsed = median(game.next_frames(FRAMES));
    let processor = (game.processor_time() - before) / FRAMES as f64;
    if !is_baseline {
        game.press("F12");
        eprintln!("{arguments}: {}", game.wait_for(|line| line["counts"].is_object())["counts"]);
    }
    FrameCost { elapsed, processor }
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
        for button in ["Pause", "Give up", "Yes, give up", "New bomb"] {
            game.choose(button);
        }
    }
    print_row("memory after 50 bombs, against 5", "MB", memory[49], memory[4], Some(1.1));
}
