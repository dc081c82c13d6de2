//! The rules of Wires for a rule seed. Where the manual site and the mod differ, these are the site's.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Color, MIN_WIRES, Rules, SOCKETS};
use crate::module_api::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Edgework(&'static str),
    One,
    None,
    Last,
    Several,
}

const COLOR_KINDS: [Kind; 4] = [Kind::One, Kind::None, Kind::Last, Kind::Several];
const SERIAL_TESTS: [&str; 2] = ["serial letter", "serial odd"];
const PORT_TESTS: [&str; 7] =
    ["port dvi", "port ps2", "port rj45", "port rca", "port parallel", "port serial", "empty plate"];

impl Kind {
    /// Returns how many wires a condition of this kind asks for.
    fn wires(self) -> usize {
        match self {
            Self::Edgework(_) | Self::None => 0,
            Self::One | Self::Last => 1,
            Self::Several => 2,
        }
    }

    fn added_cuts(self) -> &'static [Cut] {
        match self {
            Self::One => &[Cut::Colored("any")],
            Self::Several => &[Cut::Colored("first"), Cut::Colored("last")],
            _ => &[],
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Cut {
    Nth(usize),
    /// The word that goes before a colour.
    Colored(&'static str),
}

struct Rule {
    when: Vec<String>,
    cut: Cut,
    then: String,
}

/// Makes the rules for one number of wires.
struct ListMaker<'a> {
    rng: &'a mut RuleRng,
    wires: usize,
    kinds: Weights<Kind>,
    cuts: Weights<Cut>,
}

impl ListMaker<'_> {
    fn plain_cuts(&self) -> impl Iterator<Item = usize> + use<> {
        [1, 2, self.wires].into_iter().chain(3..self.wires)
    }

    /// Returns `None` for a rule that gives the last wire two colours.
    fn try_rule(&mut self) -> Option<Rule> {
        let (mut colors, mut lent_colors) = (Color::ALL.to_vec(), Vec::new());
        let (mut kinds, mut when) = (Vec::<Kind>::new(), Vec::new());
        for _ in 0..if self.rng.draw() < 0.6 { 1 } else { 2 } {
            let all =
                SERIAL_TESTS.map(Kind::Edgework).into_iter().chain(COLOR_KINDS).chain(PORT_TESTS.map(Kind::Edgework));
            let allowed = match kinds.first() {
                Some(first) => all.filter(|kind| first.wires() + kind.wires() < self.wires).collect(),
                None => COLOR_KINDS.to_vec(),
            };
            let kind = self.rng.weigh(&allowed, &mut self.kinds, 0.1);
            let mut color = || {
                let color = self.rng.take(&mut colors);
                lent_colors.extend((kind.wires() > 0).then_some(color));
                color
            };
            when.push(match kind {
                Kind::Edgework(test) => test.to_owned(),
                Kind::One => format!("{} = 1", color()),
                Kind::None => format!("{} = 0", color()),
                Kind::Last => format!("last = {}", color()),
                Kind::Several => format!("{} > 1", color()),
            });
            kinds.push(kind);
        }
        let added = kinds.iter().flat_map(|kind| kind.added_cuts()).copied();
        let cut = self.rng.weigh(&Vec::from_iter(self.plain_cuts().map(Cut::Nth).chain(added)), &mut self.cuts, 0.05);
        let color = (!lent_colors.is_empty()).then(|| self.rng.pick(&lent_colors));
        let then = match cut {
            Cut::Nth(number) => number.to_string(),
            Cut::Colored(word) => format!("{word} {}", color.expect("a kind that adds a cut lends its colour")),
        };
        (kinds != [Kind::Last; 2]).then_some(Rule { when, cut, then })
    }

    fn list(mut self) -> Vec<Value> {
        let count = if self.rng.draw() < 0.6 { 3 } else { 4 };
        let mut rules = Vec::from_iter(std::iter::repeat_with(|| self.try_rule()).flatten().take(count));
        rules.sort_by_key(|rule| std::cmp::Reverse(rule.when.len()));
        let closing_cuts = Vec::from_iter(self.plain_cuts().filter(|&number| Cut::Nth(number) != rules[count - 1].cut));
        let closing = json!({ "then": self.rng.pick(&closing_cuts).to_string() });
        rules
            .into_iter()
            .map(|Rule { when, then, .. }| json!({ "when": when, "then": then }))
            .chain([closing])
            .collect()
    }
}

pub fn tables(_: &Rules, mut rng: RuleRng) -> Value {
    let list = |wires| (wires, ListMaker { rng: &mut rng, wires, kinds: Weights::new(), cuts: Weights::new() }.list());
    json!({ "lists": BTreeMap::from_iter((MIN_WIRES..=SOCKETS).map(list)) })
}
