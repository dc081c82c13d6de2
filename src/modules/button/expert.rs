//! Whether to tap or hold, and when to let go.

use std::{collections::BTreeMap, fmt, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Button, Cap, Color, Label, Press};
use crate::{
    document::theme,
    module_api::{
        condition::{ConditionError, ModuleCondition},
        rule_list::RuleList,
        rulebook::*,
    },
    text::{Named, capitalised},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    presses: RuleList<Clue, Press>,
    releases: Releases,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with color, label and strip")]
pub struct Seen {
    pub(super) color: Color,
    pub(super) label: Label,
    /// The colour that a hold shows.
    pub(super) strip: Option<Color>,
}

#[derive(Serialize)]
#[serde(tag = "action", rename_all = "lowercase")]
pub enum Answer {
    Tap,
    Hold { release: u8 },
}

impl Rules {
    pub(super) fn press(&self, cap: Cap, bomb: KnownEdgework) -> Result<Press, AnswerError> {
        Ok(self.presses.decide(&cap, bomb)?.then)
    }

    pub(super) fn digit(&self, strip: Color) -> u8 {
        self.releases.0[&strip]
    }
}

impl Rulebook for Rules {
    type Module = Button;
    type Seen = Seen;
    type Answer = Answer;

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> Button {
        let cap = Cap { color: *rng.pick(Color::ALL), label: *rng.pick(Label::ALL) };
        let rule = self.presses.first_fit(&cap, context.edgework);
        let (wanted, reason, strip) = (rule.then, rule.reason(), *rng.pick(Color::ALL));
        Button { rules: self, cap, wanted, reason, strip, rng, down_since: None, solved: false }
    }

    fn seen(button: &Button) -> Seen {
        Seen { color: button.cap.color, label: button.cap.label, strip: Some(button.strip) }
    }

    fn answer(&self, &Seen { color, label, strip }: &Seen, bomb: KnownEdgework) -> Result<Answer, AnswerError> {
        match (self.press(Cap { color, label }, bomb)?, strip) {
            (Press::Tap, _) => Ok(Answer::Tap),
            (Press::Hold, Some(strip)) => Ok(Answer::Hold { release: self.digit(strip) }),
            (Press::Hold, None) => Err(AnswerError::because("this button must be held, and its strip is missing")),
        }
    }

    fn solution_commands(&self, _: &Seen, answer: &Answer) -> Vec<String> {
        match answer {
            Answer::Tap => vec!["tap".to_owned()],
            Answer::Hold { release } => vec!["hold".to_owned(), format!("release {release}")],
        }
    }

    #[cfg(test)]
    fn wrong_commands(&self, seen: &Seen, answer: &Answer, _: &mut SeededRng) -> Option<Vec<String>> {
        Some(self.solution_commands(
            seen,
            if let Answer::Tap = answer { &Answer::Hold { release: 1 } } else { &Answer::Tap },
        ))
    }

    fn drawing(&self) -> Drawing {
        Drawing::face()
            .disc([-0.1, -0.06], 0.33, theme::STEEL)
            .lamp([-0.1, -0.06], 0.28, theme::BLUE)
            .text([-0.1, -0.06], 0.11, "ABORT", theme::CHALK)
            .rimmed([0.36, -0.08], [0.13, 0.6], theme::LAMP_OFF)
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        let release = |(strip, digit): (&Color, &u8)| [capitalised(strip.name()), digit.to_string()];
        match name {
            "presses" => Some(vec![self.presses.table(["If", "Do"], Press::to_string)]),
            "releases" => Some(vec![Block::Table(Table::new(["Strip", "Digit"], self.releases.0.iter().map(release)))]),
            _ => None,
        }
    }
}

/// A digit for every colour.
#[derive(Deserialize)]
#[serde(try_from = "BTreeMap<Color, u8>")]
struct Releases(BTreeMap<Color, u8>);

impl TryFrom<BTreeMap<Color, u8>> for Releases {
    type Error = String;

    fn try_from(digits: BTreeMap<Color, u8>) -> Result<Self, String> {
        match Color::ALL.iter().find(|color| digits.get(color).is_none_or(|&digit| digit > 9)) {
            Some(color) => Err(format!("a {color} strip needs a digit from 0 to 9")),
            None => Ok(Self(digits)),
        }
    }
}

enum Clue {
    Color(Color),
    Label(Label),
}

impl ModuleCondition for Clue {
    type Subject = Cap;

    fn parse(left: &str, sign: &str, right: &str) -> Result<Self, ConditionError> {
        match (left, sign) {
            ("color", "=") => Ok(Self::Color(right.parse()?)),
            ("label", "=") => Ok(Self::Label(right.parse()?)),
            _ => Err(ConditionError::malformed(&[left, sign, right])),
        }
    }

    fn holds(&self, cap: &Cap) -> bool {
        match *self {
            Self::Color(color) => cap.color == color,
            Self::Label(label) => cap.label == label,
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Color(color) => write!(f, "it is {color}"),
            Self::Label(label) => write!(f, "it says {}", label.name().to_uppercase()),
        }
    }
}
