//! The table of Complicated Wires for a rule seed.

use serde_json::{Value, json};

use super::{Rules, When};
use crate::module_api::prelude::*;

pub fn tables(_: &Rules, mut rng: RuleRng) -> Value {
    let mut weights = Weights::new();
    let mut next = || rng.weigh(When::ALL, &mut weights, 0.1);
    // The number of a kind of wire has 8 for red, 4 for blue, 2 for a star and 1 for a lit lamp.
    let mut kinds = [When::Always; 16];
    kinds[1..].fill_with(&mut next);
    if kinds[1..].contains(&When::Always) {
        kinds[0] = next();
    }
    let row = |colors: usize| [0, 2, 1, 3].map(|features| kinds[colors + features]);
    json!({ "neither": row(0), "red": row(8), "blue": row(4), "both": row(12) })
}
