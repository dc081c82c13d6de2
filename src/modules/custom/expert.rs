//! The rule table of a user's module, and everything that can be wrong with one.

use std::{collections::BTreeMap, fmt, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    Custom, Values,
    layout::{Color, Part, PartKind},
};
use crate::{
    bomb::Edgework,
    document::theme,
    module_api::{
        condition::{Amount, Condition, ConditionError, ModuleCondition},
        rule_list::RuleList,
        rulebook::*,
    },
    text::{UnknownWord, printable, quote},
};

const MAX_PARTS: usize = 64;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// What each may be.
    #[serde(default)]
    pub(super) values: BTreeMap<String, Vec<String>>,
    pub(super) face: Vec<Part>,
    pub(super) table: RuleList<Clue, Vec<String>>,
}

pub enum Clue {
    Is { name: String, value: String, wanted: bool },
    Number(String, Amount),
    Strikes(Amount),
}

impl ModuleCondition for Clue {
    /// With the strikes.
    type Subject = (Values, usize);

    fn parse(left: &str, sign: &str, right: &str) -> Result<Self, ConditionError> {
        Ok(match (left, sign) {
            ("strikes", _) => Self::Strikes(Amount::parse(sign, right)?),
            (_, "=" | "!=") => Self::Is { name: left.to_owned(), value: right.to_owned(), wanted: sign == "=" },
            _ => Self::Number(left.to_owned(), Amount::parse(sign, right)?),
        })
    }

    fn holds(&self, (values, strikes): &(Values, usize)) -> bool {
        match self {
            Self::Is { name, value, wanted } => {
                values.get(name).is_some_and(|shown| shown.to_lowercase() == *value) == *wanted
            }
            Self::Number(name, amount) => {
                values.get(name).and_then(|shown| shown.parse().ok()).is_some_and(|number| amount.admits(number))
            }
            Self::Strikes(amount) => amount.admits(*strikes),
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Is { name, value, wanted } => write!(f, "the {name} is {}{value}", if *wanted { "" } else { "not " }),
            Self::Number(name, amount) => write!(f, "the {name} is {amount}"),
            Self::Strikes(amount) => f.write_str(&amount.of("strike", "strikes")),
        }
    }
}

#[derive(Serialize)]
pub struct Answer {
    pub(super) press: Vec<String>,
}

impl Rules {
    pub(super) fn keys(&self) -> impl Iterator<Item = &String> {
        self.face.iter().filter(|part| part.part == PartKind::Key).map(|part| &part.name)
    }

    pub(super) fn row(&self, values: &Values, edgework: &Edgework, strikes: usize) -> usize {
        let rule = self.table.first_fit(&(values.clone(), strikes), edgework);
        self.table.rules().iter().take_while(|other| !std::ptr::eq(*other, rule)).count()
    }

    fn choices(&self, name: &str) -> Result<&Vec<String>, UnknownWord> {
        self.values.get(name).ok_or_else(|| UnknownWord::new(name, "one of the values", self.values.keys()))
    }

    fn fault_of_value(&self, name: &str, choices: &[String]) -> Option<String> {
        let is_word = |word: &str| !word.is_empty() && !word.contains(char::is_whitespace) && printable(word) == word;
        if name != name.to_lowercase()
            || choices.is_empty()
            || !is_word(name)
            || !choices.iter().all(|choice| is_word(choice))
        {
            return Some("a value has a name in small letters, and a list of single words or numbers".to_owned());
        }
        let is_shown = self.face.iter().any(|part| part.shows_value() && part.name == name);
        (!is_shown).then(|| format!("no part shows {}, so the defuser could not report it", quote(name)))
    }

    fn fault_of_part(&self, part: &Part) -> Option<String> {
        let is_twin = |key: &&String| key.eq_ignore_ascii_case(&part.name);
        match (part.part, self.choices(&part.name)) {
            _ if !part.fits() => Some("this part leaves the face, which reaches from -0.5 to 0.5".to_owned()),
            _ if printable(&part.name) != part.name || part.name.len() > 60 => {
                Some("a name is up to 60 printable signs".to_owned())
            }
            (PartKind::Key, _)
                if crate::text::words(&part.name).ne([part.name.as_str()])
                    || self.keys().filter(is_twin).count() > 1 =>
            {
                Some("each key needs a one-word name of its own".to_owned())
            }
            (PartKind::Display | PartKind::Lamp | PartKind::Wire, Err(unknown)) => Some(unknown.to_string()),
            (PartKind::Lamp | PartKind::Wire, Ok(choices)) => {
                choices.iter().find_map(|choice| choice.parse::<Color>().err()).map(|error| error.to_string())
            }
            _ => None,
        }
    }

    fn fault_of_clue(&self, clue: &Clue) -> Option<Diagnostic> {
        let (Clue::Is { name, .. } | Clue::Number(name, _)) = clue else { return None };
        match (clue, self.choices(name)) {
            (_, Err(unknown)) => Some(Diagnostic::at(format!("{name} "), unknown)),
            (Clue::Is { value, .. }, Ok(choices)) if choices.iter().all(|choice| choice.to_lowercase() != *value) => {
                Some(Diagnostic::at(
                    format!("= {value}"),
                    UnknownWord::new(value, "something that this value can be", choices),
                ))
            }
            (Clue::Number(..), Ok(choices)) if choices.iter().any(|choice| choice.parse::<usize>().is_err()) => {
                Some(Diagnostic::at(
                    format!("{name} "),
                    format!("{} is not always a number, so it cannot be compared", quote(name)),
                ))
            }
            _ => None,
        }
    }
}

impl Rulebook for Rules {
    const IS_USER_DEFINED: bool = true;

    type Module = Custom;
    type Seen = Values;
    type Answer = Answer;

    fn validate(&self) -> Vec<Diagnostic> {
        let mut faults = Vec::from_iter(
            (self.face.len() > MAX_PARTS)
                .then(|| Diagnostic::at("face:", format!("a face has at most {MAX_PARTS} parts"))),
        );
        faults.extend(self.values.iter().filter_map(|(name, choices)| {
            Some(Diagnostic::at(format!("{name}:"), self.fault_of_value(name, choices)?))
        }));
        faults.extend(
            self.face
                .iter()
                .filter_map(|part| Some(Diagnostic::at(format!("name: {}", part.name), self.fault_of_part(part)?))),
        );
        for rule in self.table.rules() {
            faults.extend(rule.when.iter().filter_map(|condition| {
                if let Condition::Module(clue) = condition { self.fault_of_clue(clue) } else { None }
            }));
            faults.extend(rule.then.is_empty().then(|| Diagnostic::at("then: []", "a rule must name a key to press")));
            let strangers = rule.then.iter().filter(|word| !self.keys().any(|key| key.eq_ignore_ascii_case(word)));
            faults.extend(
                strangers.map(|word| Diagnostic::at(word, UnknownWord::new(word, "a key on the face", self.keys()))),
            );
        }
        faults
    }

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> Custom {
        let values = self.values.iter().map(|(name, choices)| (name.clone(), rng.pick(choices).clone())).collect();
        Custom { rules: self, values, edgework: context.edgework.clone(), progress: None, solved: false }
    }

    fn seen(module: &Custom) -> Values {
        module.values.clone()
    }

    fn answer(&self, seen: &Values, bomb: KnownEdgework) -> Result<Answer, AnswerError> {
        for (name, choices) in &self.values {
            let shown = seen.get(name).ok_or_else(|| AnswerError::because(format!("seen: {name} is missing")))?;
            if !choices.iter().any(|choice| choice.eq_ignore_ascii_case(shown)) {
                return Err(AnswerError::because(UnknownWord::new(shown, "something that the module shows", choices)));
            }
        }
        Ok(Answer { press: self.table.decide(&(seen.clone(), bomb.strikes), bomb)?.then.clone() })
    }

    fn solution_commands(&self, _: &Values, answer: &Answer) -> Vec<String> {
        vec![format!("press {}", answer.press.join(" "))]
    }

    #[cfg(test)]
    fn wrong_commands(&self, _: &Values, answer: &Answer, rng: &mut SeededRng) -> Option<Vec<String>> {
        rng.shuffled(self.keys())
            .into_iter()
            .find(|key| !key.eq_ignore_ascii_case(&answer.press[0]))
            .map(|key| vec![format!("press {key}")])
    }

    fn drawing(&self) -> Drawing {
        Drawing::face().each(&self.face, |face, _, part| {
            let (size, [x, y]) = (part.size(), part.at);
            let example = self.values.get(&part.name).map_or("", |choices| &choices[0]);
            let color = example.parse().map_or(theme::LAMP_OFF, Color::rgb);
            match (part.part, part.color) {
                (PartKind::Key, None) => face.key(part.at, size, &part.name),
                (PartKind::Key, Some(color)) => face.rimmed(part.at, size, color.rgb()).legend(
                    part.at,
                    size,
                    &part.name,
                    if color.is_light() { theme::INK } else { theme::CHALK },
                ),
                (PartKind::Display, _) => face.screen(part.at, size, example, theme::AMBER),
                (PartKind::Lamp, _) => face.lamp(part.at, size[0].min(size[1]) / 2.6, color),
                (PartKind::Label, _) => face.legend(part.at, [size[0], 2.0 * size[1]], &part.name, theme::INK),
                (PartKind::Wire, _) => face.wire([x - size[0] / 2.0, y], [x + size[0] / 2.0, y], color),
            }
        })
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        (name == "table")
            .then(|| vec![self.table.table(["The first row that fits", "Press"], |keys| keys.join(", then "))])
    }
}
