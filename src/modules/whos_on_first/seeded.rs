//! The tables of Who's on First for a rule seed.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{BUTTONS, Rules};
use crate::module_api::prelude::*;

/// The displays and the labels are in the order in which they are drawn for.
const DISPLAYS: &str = "YES,FIRST,DISPLAY,OKAY,SAYS,NOTHING,,BLANK,NO,LED,LEAD,READ,RED,REED,LEED,HOLD ON,YOU,YOU ARE,YOUR,\
    YOU'RE,UR,THERE,THEY'RE,THEIR,THEY ARE,SEE,C,CEE";
const GROUPS: [[&str; 14]; 2] = [
    [
        "READY", "FIRST", "NO", "BLANK", "NOTHING", "YES", "WHAT", "UHHH", "LEFT", "RIGHT", "MIDDLE", "OKAY", "WAIT",
        "PRESS",
    ],
    ["YOU", "YOU ARE", "YOUR", "YOU'RE", "UR", "U", "UH HUH", "UH UH", "WHAT?", "DONE", "NEXT", "HOLD", "SURE", "LIKE"],
];

pub fn tables(_: &Rules, mut rng: RuleRng) -> Value {
    let mut read = vec![Vec::new(); BUTTONS];
    DISPLAYS.split(',').for_each(|display| read[rng.below(BUTTONS)].push(display));
    read.iter_mut().for_each(|displays| displays.sort_unstable());
    let groups = GROUPS.map(|group| BTreeMap::from(group.map(|label| (label, rng.shuffled(group)))));
    json!({ "read": read, "groups": groups })
}
