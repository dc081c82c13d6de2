//! The table of Memory for a rule seed.

use serde_json::{Value, json};

use super::{KEYS, Rules};
use crate::module_api::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Position(usize),
    Label,
    PositionOf,
    LabelOf,
}

pub fn tables(_: &Rules, mut rng: RuleRng) -> Value {
    let mut weights = Weights::new();
    let mut order = |stage: usize| {
        let digit = 1 + rng.below(KEYS);
        let earlier = if stage > 1 { 1 + rng.below(stage - 1) } else { 0 };
        if stage >= 4 {
            weights.extend([(Kind::PositionOf, 1.0), (Kind::LabelOf, 1.0)]);
        }
        let looking_back =
            (stage > 1).then_some(if stage.is_multiple_of(2) { Kind::PositionOf } else { Kind::LabelOf });
        let kinds = Vec::from_iter((1..=KEYS).map(Kind::Position).chain([Kind::Label]).chain(looking_back));
        match rng.weigh(&kinds, &mut weights, 0.05) {
            Kind::Position(position) => format!("pos {position}"),
            Kind::Label => format!("label {digit}"),
            Kind::PositionOf => format!("pos of {earlier}"),
            Kind::LabelOf => format!("label of {earlier}"),
        }
    };
    let stages = [1, 2, 3, 4, 5].map(|stage| [stage; KEYS].map(&mut order));
    json!({ "stages": stages })
}
