//! Which wire to cut.

use std::{collections::BTreeMap, fmt, num::NonZeroUsize, str::FromStr, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Color, SOCKETS, Wire, Wires};
use crate::{
    document::theme,
    module_api::{
        condition::{Amount, Condition, ConditionError, ModuleCondition},
        rule_list::{Rule, RuleList},
        rulebook::*,
    },
    text::Named,
};

/// How many wires are dealt; half of all modules have six.
const COUNTS: [usize; 6] = [3, 4, 5, 6, 6, 6];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    lists: Lists,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with wires")]
pub struct Seen {
    pub(super) wires: Vec<Color>,
}

#[derive(Serialize)]
pub struct Answer {
    pub(super) cut: usize,
}

impl Rules {
    /// The index of the wire to cut, and the rule that says so.
    fn decide(&self, colors: &[Color], bomb: KnownEdgework) -> Result<(usize, &Rule<Clue, Cut>), AnswerError> {
        let miscounted = || AnswerError::because(format!("there are 3 to 6 wires, not {}", colors.len()));
        let rule = self.lists.0.get(&colors.len()).ok_or_else(miscounted)?.decide(colors, bomb)?;
        let index = match rule.then {
            Cut::Nth(number) => number.get() - 1,
            Cut::Last(wanted) => colors.iter().rposition(|&color| color == wanted).expect("checked on loading"),
        };
        Ok((index, rule))
    }
}

impl Rulebook for Rules {
    type Module = Wires;
    type Seen = Seen;
    type Answer = Answer;

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> Wires {
        let mut sockets = rng.shuffled(0..SOCKETS);
        sockets.truncate(*rng.pick(&COUNTS));
        sockets.sort_unstable();
        let colors: Vec<Color> = sockets.iter().map(|_| *rng.pick(Color::ALL)).collect();
        let (right, rule) =
            self.decide(&colors, KnownEdgework::of(context.edgework)).expect("the lists were checked on loading");
        let wires = sockets.into_iter().zip(colors).map(|(socket, color)| Wire { socket, color, cut: false });
        Wires { wires: wires.collect(), right, reason: rule.reason() }
    }

    fn seen(module: &Wires) -> Seen {
        Seen { wires: module.wires.iter().map(|wire| wire.color).collect() }
    }

    fn answer(&self, seen: &Seen, bomb: KnownEdgework) -> Result<Answer, AnswerError> {
        Ok(Answer { cut: self.decide(&seen.wires, bomb)?.0 + 1 })
    }

    fn solution_commands(&self, _: &Seen, answer: &Answer) -> Vec<String> {
        vec![format!("cut {}", answer.cut)]
    }

    #[cfg(test)]
    fn wrong_commands(&self, seen: &Seen, answer: &Answer, rng: &mut SeededRng) -> Option<Vec<String>> {
        Some(vec![format!("cut {}", other_than(answer.cut, seen.wires.len(), rng))])
    }

    fn drawing(&self) -> Drawing {
        Drawing::face()
            .each([theme::YELLOW, theme::RED, theme::BLUE, theme::BLACK, theme::WHITE], |face, nth, color| {
                face.wire([-0.35, 0.26 - 0.15 * nth], [0.27, 0.26 - 0.15 * nth], color)
            })
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let table = |(count, list): (_, &RuleList<Clue, Cut>)| {
            list.table([&format!("{count} wires"), "Cut"], |cut| match cut {
                Cut::Nth(number) => format!("wire {number}"),
                Cut::Last(color) => format!("last {color}"),
            })
        };
        (name == "lists").then(|| self.lists.0.iter().map(table).collect())
    }
}

/// A list for every number of wires, each of whose rules names a wire that is there.
#[derive(Deserialize)]
#[serde(try_from = "BTreeMap<usize, RuleList<Clue, Cut>>")]
struct Lists(BTreeMap<usize, RuleList<Clue, Cut>>);

impl TryFrom<BTreeMap<usize, RuleList<Clue, Cut>>> for Lists {
    type Error = String;

    fn try_from(lists: BTreeMap<usize, RuleList<Clue, Cut>>) -> Result<Self, String> {
        if !lists.keys().copied().eq(COUNTS[0]..=SOCKETS) {
            return Err("there must be lists for 3, 4, 5 and 6 wires".to_owned());
        }
        for (&count, list) in &lists {
            for Rule { when, then } in list.rules() {
                let ensures = |wanted| {
                    when.iter().any(|condition| {
                        matches!(condition, Condition::Module(Clue::Count(color, amount))
                            if *color == wanted && !amount.admits(0))
                    })
                };
                match *then {
                    Cut::Nth(nth) if nth.get() > count => return Err(format!("{count} wires have no wire {nth}")),
                    Cut::Last(color) if !ensures(color) => {
                        return Err(format!("with {count} wires there may be no {color} wire to cut"));
                    }
                    _ => {}
                }
            }
        }
        Ok(Self(lists))
    }
}

enum Clue {
    Count(Color, Amount),
    Last(Color),
}

impl ModuleCondition for Clue {
    type Subject = [Color];

    fn parse(left: &str, sign: &str, right: &str) -> Result<Self, ConditionError> {
        Ok(match (left, sign) {
            ("last", "=") => Self::Last(right.parse()?),
            _ => Self::Count(left.parse()?, Amount::parse(sign, right)?),
        })
    }

    fn holds(&self, wires: &[Color]) -> bool {
        match self {
            Self::Count(color, amount) => amount.admits(wires.iter().filter(|&wire| wire == color).count()),
            Self::Last(color) => wires.last() == Some(color),
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(color, amount) => f.write_str(&amount.of(&format!("{color} wire"), &format!("{color} wires"))),
            Self::Last(color) => write!(f, "the last wire is {color}"),
        }
    }
}

#[derive(Clone, Copy)]
enum Cut {
    Nth(NonZeroUsize),
    Last(Color),
}

impl FromStr for Cut {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.strip_prefix("last ") {
            Some(color) => color.parse().map(Self::Last).map_err(|error| format!("{error}")),
            None => text.parse().map(Self::Nth).map_err(|_| "name a wire as in 2 or last red".to_owned()),
        }
    }
}

impl<'de> Deserialize<'de> for Cut {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        crate::text::deserialize_text(deserializer)
    }
}
