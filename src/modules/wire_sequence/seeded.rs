//! The table of Wire Sequence for a rule seed.

use serde_json::{Value, json};

use super::{MAX_WIRES_PER_COLOR, Rules};
use crate::module_api::prelude::*;

pub fn tables(_: &Rules, mut rng: RuleRng) -> Value {
    let mut entry = |()| String::from_iter("ABC".chars().filter(|_| rng.draw() > 0.55));
    let [red, blue, black] = [[(); MAX_WIRES_PER_COLOR]; 3].map(|column| column.map(&mut entry));
    json!({ "red": red, "blue": blue, "black": black })
}
