use std::io::Cursor;

use proptest::{collection::vec, prelude::any};
use serde_json::json;

use super::{results::Ending, *};
use crate::{bomb::Mode, module_api::Catalog, testing::check, text::Lines};

const LOG: &str = include_str!("../../../tests/fixtures/community/two-bombs.log");

fn rounds(bytes: impl Into<Vec<u8>>) -> Vec<Round> {
    Rounds::new(Lines::decoding(Cursor::new(bytes.into()))).flatten().collect()
}

#[test]
fn two_bombs_at_once_keep_their_own_serials_widgets_and_swaps() {
    let (catalog, rounds) = (Catalog::built_in(), rounds(LOG));
    let lines: Vec<_> = rounds[0].bombs.iter().map(|bomb| bomb.edgework.to_string()).collect();
    assert_eq!(lines, ["2B 1H // *FRK // AB1CD2", "0B 0H // [PS2, RCA] [Empty] // ZZ9XY7"]);
    let numbers =
        [0, 1].map(|index| rounds[0].games[index].number(rounds[0].is_swapped(index, &catalog)).unwrap().to_string());
    assert_eq!(numbers, ["13", "43"]);
    assert_eq!((rounds[0].results.strikes, rounds[0].games[1].submitted.len()), (Some(2), 1));
}

#[test]
fn a_log_may_stop_anywhere_and_have_any_bytes_changed() {
    let catalog = Catalog::built_in();
    check((0..LOG.len(), vec((0..LOG.len(), any::<u8>()), 0..30)), |(end, changes)| {
        let mut bytes = LOG.as_bytes().to_vec();
        changes.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        for round in rounds(&bytes[..end]) {
            (0..round.games.len()).for_each(|index| _ = round.is_swapped(index, &catalog));
            let plans =
                round.as_mission(&catalog).into_iter().flat_map(|file| file.series().plans(1).collect::<Vec<_>>());
            plans.for_each(|plan| assert_eq!(plan.build().edgework(), plan.edgework.as_ref().unwrap()));
        }
    });
}

#[test]
fn a_round_past_a_limit_says_so() {
    let is_truncated = |times, line: &str| {
        rounds(format!("[BombGenerator] Generating bomb with seed 1\n{}", line.repeat(times)))[0].is_truncated
    };
    for line in ["[BombGenerator] Selected Wires (Wires)\n", "[Shoddy Chess #1] White P1 moved from: a2 to a4.\n"] {
        assert_eq!([999, 1001].map(|times| is_truncated(times, line)), [false, true], "{line}");
    }
}

/// Returns the lines that build a bomb of five minutes. Each module is an id and the game's class for it.
fn bomb(serial: &str, strikes: u8, modules: &[(&str, &str)]) -> String {
    let selected = modules.iter().map(|(id, class)| format!("[BombGenerator] Selected {id} (1 ({class}))\n"));
    format!(
        "[BombGenerator] Generating bomb with seed 1\n\
         [BombGenerator] Generator settings: Time: 300, NumStrikes: {strikes}, FrontFaceOnly: False\n\
         {}[SerialNumber] Randomizing Serial Number: {serial}\n",
        selected.collect::<String>()
    )
}

fn notice(json: serde_json::Value) -> String {
    format!("[Tweaks] LFAEvent 1\n{json}\n")
}

fn event(kind: &str, instance: u8, bomb_time: u16, real_time: u16) -> String {
    notice(
        json!({"type": kind, "moduleID": "Wires", "loggingID": instance, "bombTime": bomb_time, "realTime": real_time}),
    )
}

fn strike(source: &str, count: u8, limit: u8) -> String {
    format!("[Bomb] Strike from {source}! {count} / {limit} strikes\n")
}

const WIRES: (&str, &str) = ("Wires", "WireSetComponent");

#[test]
fn the_mode_is_told_from_the_clock_and_the_strikes_and_dealt_again() {
    let marked = notice(json!({"type": "STRIKE", "moduleID": "Wires", "bombTime": 200, "timeMode": "TIME LOST"}));
    let reset = strike("Mod", 1, 3) + &strike("TwitchPlays", 0, 3);
    for (lines, mode, strikes) in [
        (event("STRIKE", 1, 280, 28) + &strike("Mod", 1, 3) + &event("PASS", 1, 230, 68), Mode::Normal, 1),
        (event("PASS", 1, 100, 208) + &event("PASS", 2, 20, 288), Mode::Normal, 0),
        ((marked + &strike("Mod", 0, 3)).repeat(2), Mode::Time, 2),
        (reset.repeat(3), Mode::Time, 3),
        (event("PASS", 1, 40, 48), Mode::Zen, 0),
        (event("PASS", 1, 200, 208) + &event("PASS", 2, 500, 508), Mode::Zen, 0),
        (strike("Mod", 1, 4) + &strike("Mod", 2, 5), Mode::Zen, 2),
        (event("STRIKE", 1, 280, 28) + &strike("Mod", 1, 3) + &event("PASS", 1, 150, 38), Mode::Steady, 1),
    ] {
        let round = rounds(bomb("AB1CD2", 3, &[WIRES; 3]) + &lines).remove(0);
        let dealt = round.as_mission(&Catalog::built_in()).unwrap().missions[0].mode;
        assert_eq!((round.mode, dealt, round.bombs[0].results.strikes), (mode, mode, Some(strikes)), "{lines}");
    }
}

fn own_results(log: String) -> Vec<(Ending, Option<u64>, Option<usize>)> {
    let bombs = rounds(log).remove(0).bombs;
    bombs.iter().map(|bomb| (bomb.results.ending, bomb.results.strikes, bomb.results.solved)).collect()
}

#[test]
fn with_tweaks_each_bomb_has_its_own_strikes_solves_and_result() {
    let log = [
        bomb("AB1CD2", 3, &[WIRES]),
        bomb("EF3GH4", 3, &[WIRES; 3]),
        notice(json!({"serial": "AB1CD2", "ids": {"Wires": [4]}})),
        notice(json!({"serial": "EF3GH4", "ids": {"Wires": [5, 6, 7]}})),
        event("STRIKE", 6, 290, 18) + &strike("Wires", 1, 3),
        event("STRIKE", 5, 280, 26) + &strike("Wires", 2, 3),
        event("STRIKE", 4, 270, 38) + &strike("Wires", 1, 3),
        event("PASS", 4, 260, 46) + &event("PASS", 5, 240, 53) + &event("PASS", 6, 230, 60),
        "[Bomb] Boom\n".to_owned(),
    ];
    assert_eq!(own_results(log.concat()), [(Ending::Defused, Some(1), Some(1)), (Ending::Exploded, Some(2), Some(2))]);
}

#[test]
fn without_tweaks_a_bomb_gets_only_what_is_sure_to_be_its_own() {
    let (pass, keypad) = ("[WireSetComponent #9] Pass\n", ("Keypad", "KeypadComponent"));
    let lines = [strike("Wires", 1, 3), strike("Keypad", 1, 5), strike("Wires", 2, 3), pass.to_owned()].concat();
    let different = bomb("AB1CD2", 3, &[WIRES; 2]) + &bomb("EF3GH4", 5, &[keypad]) + &lines;
    assert_eq!(
        own_results(different),
        [(Ending::Unfinished, Some(2), Some(1)), (Ending::Unfinished, Some(1), Some(0))]
    );
    let alike = bomb("AB1CD2", 3, &[WIRES; 2]) + &bomb("EF3GH4", 3, &[WIRES; 2]) + &strike("Wires", 1, 3) + pass;
    assert_eq!(own_results(alike), [(Ending::Unfinished, None, None); 2]);
}

#[test]
fn instance_numbers_go_on_from_the_round_before() {
    let first = bomb("ZZ1ZZ1", 3, &[WIRES; 3]) + "[State] Enter GameplayState\n";
    let passes = [4, 6, 7].map(|instance| format!("[WireSetComponent #{instance}] Pass\n")).concat();
    let second = bomb("AB1CD2", 3, &[WIRES; 2]) + &bomb("EF3GH4", 3, &[WIRES; 2]) + &passes;
    let solved: Vec<_> = rounds(first + &second)[1].bombs.iter().map(|bomb| bomb.results.solved).collect();
    assert_eq!(solved, [Some(1), Some(2)]);
}

#[test]
fn modules_have_the_names_that_tweaks_gives_and_only_regular_ones_give_stages() {
    let catalog = Catalog::built_in();
    let modded = ["ShoddyChessModule", "MemoryV2", "quiz", "other"].map(|id| (id, "ModBombComponent"));
    let log = bomb("AB1CD2", 3, &[&modded[..], &[WIRES, ("phone", "ModNeedyComponent")]].concat())
        + &notice(json!({"serial": "AB1CD2", "displayNames": {"quiz": "Colour Quiz", "phone": "Phone\u{1b}"}}));
    let round = rounds(log).remove(0);
    let names = ["quiz", "phone", "other", "Wires"].map(|id| round.module_name(id, &catalog));
    assert_eq!(names, ["Colour Quiz", r"Phone\u{1b}", "other", "Wires"]);
    let plan = round.as_mission(&catalog).unwrap().series().plan();
    assert_eq!(crate::testing::answer(&plan, &plan.build(), 0)["movers"].as_array().unwrap().len(), 2);
}

#[test]
fn a_log_without_a_round_is_still_a_log() {
    for text in [" INFO 2020-01-02 03:04:05,678 [Menu] Opened", "Mono path[0] = 'game'", "[State] Enter SetupState"] {
        let first = Rounds::new(Lines::utf8(Cursor::new(text))).next();
        assert!(is_log(text) && matches!(first, Some(Err(rounds::LogError::NoRound))), "{text}");
    }
    assert!(!is_log("INFO [x] Wires"));
}
