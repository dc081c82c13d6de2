//! The pieces of Chess for a rule seed.

use serde_json::{Value, json};

use super::{ORDINARY_KEY, PieceLists, Rules};
use crate::module_api::prelude::*;

pub fn tables(ordinary: &Rules, mut rng: RuleRng) -> Value {
    let order = rng.shuffled([1, 2, 3, 4, 5, 6]);
    let [reverses_files, reverses_ranks, _, keeps_color, swaps_parity] =
        [(); 5].map(|()| rng.below(i32::MAX as usize).is_multiple_of(2));
    // The site may redraw its board. With a1 kept dark, that comes to trading the lists for the two colours.
    let swaps_colors = reverses_files ^ reverses_ranks ^ !keeps_color;
    let reordered = |lists: &PieceLists| {
        let [light, dark] = if swaps_colors { [lists.dark, lists.light] } else { [lists.light, lists.dark] }
            .map(|pieces| order.map(|square| pieces[square - 1]));
        json!({ "light": light, "dark": dark })
    };
    let [odd, even] = if swaps_parity { [&ordinary.even, &ordinary.odd] } else { [&ordinary.odd, &ordinary.even] };
    let key = order.iter().position(|&square| square == ORDINARY_KEY).map(|index| index + 1);
    json!({ "key": key, "odd": reordered(odd), "even": reordered(even) })
}
