use std::io::Cursor;

use proptest::{collection::vec, prelude::any};

use super::{round::StrikeCount, *};
use crate::{module_api::Catalog, testing::check, text::Lines};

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
    assert_eq!((rounds[0].strikes, rounds[0].games[1].submitted.len()), (Some(StrikeCount { count: 2, limit: 3 }), 1));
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
        rounds(format!("[BombGenerator] Generating bomb with seed 1\n{}", line.repeat(times)))[0].is_truncated()
    };
    for line in ["[BombGenerator] Selected Wires (Wires)\n", "[Shoddy Chess #1] White P1 moved from: a2 to a4.\n"] {
        assert_eq!([999, 1001].map(|times| is_truncated(times, line)), [false, true], "{line}");
    }
}
