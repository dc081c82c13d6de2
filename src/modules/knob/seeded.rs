//! The patterns of Knob for a rule seed.

use serde_json::{Value, json};

use super::{COLUMNS, Rules};
use crate::module_api::prelude::*;

pub fn tables(_: &Rules, mut rng: RuleRng) -> Value {
    // The lowest bit of a row's number is its leftmost lamp.
    let row = |number: usize| join((0..COLUMNS).map(|lamp| number >> lamp & 1), "");
    let (mut rows, mut patterns) = (Vec::from_iter(0..1 << COLUMNS), Vec::new());
    for _ in 0..2 {
        let [a, b, c, d, e, f] = [(); 6].map(|()| rng.take(&mut rows));
        patterns.extend([[b, a], [c, a], [d, e], [d, f]]);
    }
    let patterns = ["up", "up", "down", "down", "left", "left", "right", "right"]
        .map(|position| json!({ "leds": rng.take(&mut patterns).map(row), "position": position }));
    json!({ "patterns": patterns })
}
