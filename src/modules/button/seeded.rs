//! The rules of Button for a rule seed.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Color, Moment, Press, Rules};
use crate::{bomb::IndicatorLabel, module_api::prelude::*};

const RULES: usize = 6;
const FADE: f64 = 0.05;
const TWO_BATTERIES: &str = "batteries > 1";
const THREE_BATTERIES: &str = "batteries > 2";
const COLORS: [Color; 4] = [Color::Red, Color::Blue, Color::Yellow, Color::White];

#[derive(Serialize)]
struct Rule {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    when: Vec<String>,
    then: Press,
}

/// The conditions that no rule has taken yet. A first one comes from `main`, and a second from `extra`.
struct Pools {
    main: Vec<String>,
    extra: Vec<String>,
}

impl Pools {
    fn new(rng: &mut RuleRng) -> Self {
        let labels = &IndicatorLabel::ALL[..IndicatorLabel::Nll as usize];
        let mut ports = ["dvi", "ps2", "rj45", "rca", "parallel", "serial"].map(|port| format!("port {port}")).to_vec();
        let mut extra = ["press", "hold", "abort", "detonate"].map(|word| format!("label = {word}")).to_vec();
        extra.extend((0..3).map(|_| format!("lit {}", rng.pick(labels))));
        extra.extend((0..3).map(|_| rng.take(&mut ports)));
        extra.extend(["serial letter", "serial odd"].map(String::from));
        let mut main = COLORS.map(|color| format!("color = {color}")).to_vec();
        main.extend([TWO_BATTERIES, THREE_BATTERIES].map(String::from).into_iter().chain(ports));
        main.push("empty plate".to_owned());
        Self { main, extra }
    }
}

pub fn tables(_: &Rules, mut rng: RuleRng) -> Value {
    let mut pools = Pools::new(&mut rng);
    let mut weights = Weights::from([(Press::Tap, 0.1), (Press::TapOnMatch, 0.05)]);
    let mut rules = Vec::from_iter((0..RULES).map(|_| {
        let mut when = vec![rng.take(&mut pools.main)];
        when.extend((rng.below(2) == 1).then(|| rng.take(&mut pools.extra)));
        Rule { when, then: rng.weigh(&[Press::Hold, Press::Tap, Press::TapOnMatch], &mut weights, FADE) }
    }));
    let releases = releases(&mut rng);
    if rules[RULES - 1].then == Press::Hold {
        rules[RULES - 1].then = rng.weigh(&[Press::Tap, Press::TapOnMatch], &mut weights, FADE);
    }
    repair_battery_rules(&mut rules, pools, &mut rng);
    rules.push(Rule { when: Vec::new(), then: Press::Hold });
    json!({ "presses": rules, "releases": releases })
}

fn releases(rng: &mut RuleRng) -> BTreeMap<Color, String> {
    let moments = Vec::from_iter(Moment::all());
    let (mut colors, mut weights) = (COLORS.to_vec(), Weights::new());
    COLORS.map(|_| (rng.take(&mut colors), rng.weigh(&moments, &mut weights, FADE).to_string())).into()
}

/// Keeps one of the two rules about batteries from making the other pointless.
fn repair_battery_rules(rules: &mut [Rule], mut pools: Pools, rng: &mut RuleRng) {
    let position = |condition| rules.iter().position(|rule| rule.when[0] == condition);
    let Some((two, three)) = position(TWO_BATTERIES).zip(position(THREE_BATTERIES)) else { return };
    let is_single = |index: usize| rules[index].when.len() == 1;
    let (narrows, changed) = if two < three && is_single(two) {
        (rng.below(2) == 0, vec![two])
    } else if three < two
        && is_single(two)
        && is_single(three)
        && rules[three..=two].iter().map(|rule| rule.then).all_equal()
    {
        match rng.below(7) {
            choice @ ..6 => (choice < 3, [vec![two], vec![three], vec![three, two]][choice % 3].clone()),
            _ => {
                rules[three + rng.below(two - three)].then =
                    if rules[two].then == Press::Tap { Press::Hold } else { Press::Tap };
                return;
            }
        }
    } else {
        return;
    };
    for index in changed {
        if narrows {
            rules[index].when.push(rng.take(&mut pools.extra));
        } else {
            rules[index].when[0] = rng.take(&mut pools.main);
        }
    }
}
