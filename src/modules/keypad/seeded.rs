//! The columns of Keypad for a rule seed.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{COLUMN_LENGTH, Rules};
use crate::module_api::prelude::*;

/// Every glyph that a seed may use, in the order in which they are drawn.
const NAMES: &str = "copyright filled-star hollow-star smiley double-k omega squid pumpkin hook-n teepee six lightning at \
    ae melted-three euro circle hat-n dragon question paragraph dot-c reverse-c pitchfork tripod cursive tracks balloon \
    weird-nose lambda bt";
/// These are the glyphs that the ordinary columns lack. The original circle, U+0488, is a combining mark.
const EXTRA_GLYPHS: [(&str, char); 4] =
    [("teepee", '\u{3eb}'), ("tripod", '\u{46a}'), ("weird-nose", '\u{3b6}'), ("circle", '\u{25cc}')];

pub fn tables(ordinary: &Rules, mut rng: RuleRng) -> Value {
    let (mut fresh, mut shared) = (Vec::from_iter(NAMES.split(' ')), Vec::new());
    let columns = [0, 3, 3, 3, 3, 3].map(|shared_count| {
        let mut column = Vec::from_iter((0..shared_count).map(|_| rng.take(&mut shared)));
        column.resize_with(COLUMN_LENGTH, || rng.take(&mut fresh));
        shared.extend_from_slice(&column[shared_count..]);
        (0..COLUMN_LENGTH).for_each(|place| column.swap(place, rng.below(COLUMN_LENGTH)));
        column
    });
    let glyphs = ordinary.glyphs.iter().map(|(name, &glyph)| (name.as_str(), glyph)).chain(EXTRA_GLYPHS);
    json!({ "glyphs": BTreeMap::from_iter(glyphs.filter(|(name, _)| !fresh.contains(name))), "columns": columns })
}
