//! The tables of Simon Says for a rule seed.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Color, Rules};
use crate::module_api::prelude::*;

pub fn tables(_: &Rules, mut rng: RuleRng) -> Value {
    let mut row = || {
        let mut pads = [(); 4].map(|()| rng.pick(Color::ALL));
        while pads.iter().all_equal() {
            let place = rng.below(pads.len());
            pads[place] = rng.pick(Color::ALL);
        }
        pads
    };
    let [vowel, no_vowel] = [(); 2].map(|()| [row(), row(), row()]);
    json!({ "vowel": vowel, "no_vowel": no_vowel })
}
