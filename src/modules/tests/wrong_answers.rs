//! Commands that go against the expert's answer, and that must cost exactly one strike.
//!
//! A module that is not listed here is tested with random presses instead.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{
    bomb::{Bomb, Control, Slot},
    chess::corner_of,
    document::Block,
    module_api::{KnownEdgework, ModuleDef},
    random::SeededRng,
    text::join,
};

pub enum WrongAnswer {
    Commands(Vec<String>),
    /// The module never strikes, so these commands only leave it unsolved.
    Harmless(Vec<String>),
    NoneForThisPuzzle,
    UnknownModule,
}

fn read<T: DeserializeOwned>(json: &Value) -> T {
    serde_json::from_value(json.clone()).unwrap()
}

/// Returns a number from 1 to `count` that is not `correct`.
fn other_than(correct: usize, count: usize, rng: &mut SeededRng) -> usize {
    (correct + rng.below(count - 1)) % count + 1
}

/// Returns the first few `correct` presses and then a wrong one, as one command for each.
fn wrong_stage(verb: &str, correct: Vec<usize>, count: usize, rng: &mut SeededRng) -> Vec<String> {
    let kept = rng.below(correct.len());
    let presses = correct[..kept].iter().copied().chain([other_than(correct[kept], count, rng)]);
    presses.map(|number| format!("{verb} {number}")).collect()
}

/// Returns `verb` followed by a random one of `options` that `is_wrong`.
fn pick_wrong<T: std::fmt::Display>(
    verb: &str,
    options: impl IntoIterator<Item = T>,
    rng: &mut SeededRng,
    is_wrong: impl Fn(&T) -> bool,
) -> Option<Vec<String>> {
    rng.shuffled(options).into_iter().find(is_wrong).map(|option| vec![format!("{verb} {option}")])
}

pub fn wrong_answer(def: &ModuleDef, bomb: &Bomb, rng: &mut SeededRng) -> WrongAnswer {
    let (instance, edgework) = (bomb.module(Slot(0)), KnownEdgework::of(bomb.edgework()));
    let seen = def.seen(instance).unwrap();
    let answer = def.answer(&seen, edgework).unwrap();
    let length = |json: &Value| json.as_array().unwrap().len();
    let commands = match def.info.id.as_str() {
        "wires" => pick_wrong("cut", 1..=length(&seen["wires"]), rng, |&wire| answer["cut"] != wire),
        "button" if answer["action"] != "hold" => Some(vec!["hold".to_owned(), "release 1".to_owned()]),
        "button" => Some(vec!["tap".to_owned()]),
        "keypad" => {
            let order = rng.shuffled(1..=4);
            (order != read::<Vec<u8>>(&answer["press"])).then(|| vec![format!("press {}", join(order, " "))])
        }
        "simon-says" => {
            let mut pads: Vec<String> = read(&answer["press"]);
            let index = rng.below(pads.len());
            let colors = rng.shuffled(["red", "blue", "green", "yellow"]);
            pads[index] = colors.into_iter().find(|&color| color != pads[index]).unwrap().to_owned();
            Some((1..=pads.len()).map(|stage| format!("press {}", pads[..stage].join(" "))).collect())
        }
        "whos-on-first" => Some(wrong_stage("press", read(&answer["press"]), 6, rng)),
        "memory" => Some(wrong_stage("position", read(&answer["press"]), 4, rng)),
        "morse-code" => {
            let dial = [3505, 3515, 3522, 3532, 3535, 3542, 3545, 3552, 3555, 3565, 3572, 3575, 3582, 3592, 3595, 3600];
            pick_wrong("tx", dial, rng, |&khz| answer["khz"] != khz)
        }
        "complicated-wires" => pick_wrong("cut", 1..=length(&seen["wires"]), rng, |wire| {
            !read::<Vec<usize>>(&answer["cut"]).contains(wire)
        }),
        "wire-sequence" => {
            let posts = read::<Vec<[Value; 3]>>(&seen["panels"]).concat();
            let wires: Vec<usize> = (1..=posts.len()).filter(|post| !posts[post - 1].is_null()).collect();
            let (flipped, correct) = (*rng.pick(&wires), read::<Vec<usize>>(&answer["cut"]));
            let cuts = || wires.iter().filter(|&&post| correct.contains(&post) != (post == flipped));
            let cuts_on =
                |panel| cuts().filter(move |&post| (post - 1) / 3 == panel).map(|post| format!("cut {post} "));
            Some((0..4).map(|panel| join(cuts_on(panel), "") + "down").collect())
        }
        "maze" => {
            let figure = def.manual_figure("mazes").unwrap();
            let [Block::Mazes(mazes)] = &figure[..] else { panic!("{figure:?}") };
            let at = |maze: &[String], [x, y]: [usize; 2]| maze[y].as_bytes()[x];
            let [ring, [x, y]] =
                [&seen["markers"][0], &seen["start"]].map(|cell| read::<[usize; 2]>(cell).map(|n| 2 * n - 1));
            let maze = mazes.iter().find(|maze| at(maze, ring) == b'O').unwrap();
            let sides = [("up", [x, y - 1]), ("down", [x, y + 1]), ("left", [x - 1, y]), ("right", [x + 1, y])];
            let is_inner_wall = |side: [usize; 2]| at(maze, side) == b'#' && side.iter().all(|n| (1..12).contains(n));
            pick_wrong("move", sides.into_iter().filter(|side| is_inner_wall(side.1)).map(|side| side.0), rng, |_| true)
        }
        "password" => {
            let wheels: Vec<String> = read(&seen["columns"]);
            let word: String = wheels.iter().map(|wheel| char::from(*rng.pick(wheel.as_bytes()))).collect();
            (answer["word"] != word).then(|| vec![word])
        }
        "chess" => pick_wrong("press", corner_of(6, 6), rng, |square| answer["square"] != square.to_string()),
        "lousy-chess" => {
            let (board, first): (Vec<String>, String) = (read(&seen["board"]), read(&answer["moves"][0]));
            let (from, to) = first.split_once('-').unwrap();
            pick_wrong(&format!("press {from}"), corner_of(5, 6), rng, |square| {
                board[5 - square.rank() as usize].as_bytes()[square.file() as usize] == b'.' && square.to_string() != to
            })
        }
        "venting-gas" => pick_wrong("press", ["yes", "no"], rng, |&reply| answer["press"] != reply),
        "capacitor-discharge" => Some(vec!["hold 0".to_owned()]),
        "knob" => pick_wrong("point", ["up", "right", "down", "left"], rng, |&side| answer["position"] != side),
        "shoddy-chess" => {
            let board = answer["board"].as_object().unwrap().keys();
            let placed = board.filter(|&square| !read::<Vec<String>>(&answer["preplaced"]).contains(square));
            pick_wrong("clear", placed, rng, |_| true).map(|clear| {
                let mut commands = def.solution_commands(instance, edgework).unwrap();
                commands.splice(commands.len() - 1..commands.len() - 1, clear);
                commands
            })
        }
        "combination-lock" => {
            let mut code: [usize; 3] = read(&answer["code"]);
            let index = rng.below(2);
            code[index] = other_than(code[index] + 1, 20, rng) - 1;
            return WrongAnswer::Harmless(vec![format!("submit {}", join(code, " "))]);
        }
        "blind-alley" => pick_wrong("press", ["tl", "tm", "ml", "mm", "mr", "bl", "bm", "br"], rng, |&area| {
            !read::<Vec<String>>(&answer["press"]).iter().any(|right| right == area)
        }),
        "text-field" => {
            let keys =
                itertools::iproduct!(1..=4, 1..=3).filter(|key| !read::<Vec<(u8, u8)>>(&answer["press"]).contains(key));
            pick_wrong("press", keys.map(|(column, row)| format!("{column},{row}")), rng, |_| true)
        }
        "wire-placement" => {
            let posts = seen["wires"].as_array().unwrap().iter().map(|wire| read::<String>(&wire["from"]));
            pick_wrong("cut", posts, rng, |post| !read::<Vec<String>>(&answer["cut"]).contains(post))
        }
        "connection-check" => {
            let mut lamps: [String; 4] = read(&answer["lamps"]);
            let lamp = &mut lamps[rng.below(4)];
            *lamp = if lamp == "red" { "green" } else { "red" }.to_owned();
            Some(vec![format!("submit {}", lamps.join(" "))])
        }
        "colour-flash" => pick_wrong(&format!("press {}", read::<String>(&answer["press"])), 1..=8, rng, |flash| {
            !read::<Vec<u8>>(&answer["at"]).contains(flash)
        }),
        "two-bits" => pick_wrong("press", ["kb submit", "dk submit"], rng, |line| answer["submit"] != line[..2]),
        "forget-me-not" => {
            let mut digits: Vec<usize> = read(&answer["press"]);
            let index = rng.below(digits.len());
            digits[index] = other_than(digits[index] + 1, 10, rng) - 1;
            Some(vec![format!("press {}", join(digits, ""))])
        }
        _ if !def.is_built_in() => {
            let keys = (0..64).filter_map(|control| instance.module.control_name(Control(control)));
            pick_wrong("press", keys, rng, |key| !key.eq_ignore_ascii_case(&read::<String>(&answer["press"][0])))
        }
        _ => return WrongAnswer::UnknownModule,
    };
    commands.map_or(WrongAnswer::NoneForThisPuzzle, WrongAnswer::Commands)
}
