//! The `rules` section of a user's module, and everything that can be wrong with it.

use std::{collections::BTreeMap, fmt};

use crate::{
    language::Color,
    module_api::{
        condition::{Amount, Condition, ConditionError, ModuleCondition},
        prelude::*,
        rule_list::RuleList,
    },
    text::{UnknownWord, printable, quote, words},
};

const MAX_PARTS: usize = 64;
const MAX_NAME_BYTES: usize = 60;

/// The dealt value for each name. Names are in lowercase.
pub type Values = BTreeMap<String, String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// The possible values for each name.
    #[serde(default)]
    pub(super) values: BTreeMap<String, Vec<String>>,
    pub(super) face: Vec<PartSpec>,
    pub(super) table: RuleList<ValueCondition, Vec<String>>,
}

named_enum! {
    pub enum PartType as "a part" { Key = "key", Display = "display", Lamp = "lamp", Wire = "wire", Label = "label" }
}

/// One entry of the `face` list.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PartSpec {
    pub part: PartType,
    /// The legend of a key, the text of a label, or the name of the value that any other part shows.
    pub name: String,
    pub at: [f32; 2],
    size: Option<[f32; 2]>,
    /// The colour of a key.
    pub color: Option<Color>,
}

impl PartSpec {
    pub fn size(&self) -> [f32; 2] {
        self.size.unwrap_or(match self.part {
            PartType::Key => [0.22, 0.18],
            PartType::Display => [0.4, 0.22],
            PartType::Lamp => [0.16, 0.16],
            PartType::Wire => [0.6, 0.1],
            PartType::Label => [0.6, 0.06],
        })
    }

    fn fits_on_face(&self) -> bool {
        self.at.into_iter().zip(self.size()).all(|(center, size)| size >= 0.03 && center.abs() + size / 2.0 <= 0.5)
    }

    fn shows(&self, value: &str) -> bool {
        matches!(self.part, PartType::Display | PartType::Lamp | PartType::Wire) && self.name == value
    }
}

pub enum ValueCondition {
    Equals { name: String, value: String, is_negated: bool },
    Compares { name: String, amount: Amount },
    Strikes(Amount),
}

/// What a [`ValueCondition`] is tested against.
pub struct Situation {
    pub values: Values,
    pub strikes: usize,
}

impl ModuleCondition for ValueCondition {
    type Subject = Situation;

    fn parse(left: &str, operator: &str, right: &str) -> Result<Self, ConditionError> {
        let name = left.to_owned();
        Ok(match (left, operator) {
            ("strikes", _) => Self::Strikes(Amount::parse(operator, right)?),
            (_, "=" | "!=") => Self::Equals { name, value: right.to_owned(), is_negated: operator == "!=" },
            _ => Self::Compares { name, amount: Amount::parse(operator, right)? },
        })
    }

    fn holds(&self, Situation { values, strikes }: &Situation) -> bool {
        match self {
            Self::Equals { name, value, is_negated } => {
                values.get(name).is_some_and(|shown| shown.to_lowercase() == *value) != *is_negated
            }
            Self::Compares { name, amount } => {
                values.get(name).and_then(|shown| shown.parse().ok()).is_some_and(|number| amount.matches(number))
            }
            Self::Strikes(amount) => amount.matches(*strikes),
        }
    }
}

impl fmt::Display for ValueCondition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Equals { name, value, is_negated: false } => write!(f, "the {name} is {value}"),
            Self::Equals { name, value, is_negated: true } => write!(f, "the {name} is not {value}"),
            Self::Compares { name, amount } => write!(f, "the {name} is {amount}"),
            Self::Strikes(amount) => f.write_str(&amount.of("strike", "strikes")),
        }
    }
}

#[derive(Debug, thiserror::Error)]
enum SpecError {
    #[error(transparent)]
    UnknownWord(#[from] UnknownWord),
    #[error("a value has a lowercase name, and a list of single words or numbers")]
    MalformedValue,
    #[error("no part shows {}, so the defuser could not report it", quote(.0))]
    HiddenValue(String),
    #[error("this part leaves the face, which reaches from -0.5 to 0.5")]
    OffFace,
    #[error("a name is up to {MAX_NAME_BYTES} printable characters")]
    MalformedName,
    #[error("each key needs a one-word name of its own")]
    AmbiguousKey,
    #[error("{} is not always a number, so it cannot be compared", quote(.0))]
    NotANumber(String),
}

impl Rules {
    /// Returns the names of the keys, in the order of their controls.
    pub(super) fn keys(&self) -> impl Iterator<Item = &String> {
        self.face.iter().filter(|spec| spec.part == PartType::Key).map(|spec| &spec.name)
    }

    pub(super) fn find_errors(&self, errors: &mut RuleErrors) {
        errors.require(self.face.len() <= MAX_PARTS, "face", format!("a face has at most {MAX_PARTS} parts"));
        let mut report = |key: String, result: Result<(), SpecError>| {
            if let Err(error) = result {
                errors.add(key, error);
            }
        };
        for (name, choices) in &self.values {
            report(format!("values.{name}"), self.check_value(name, choices));
        }
        for (index, spec) in self.face.iter().enumerate() {
            report(format!("face[{index}]"), self.check_part(spec));
        }
        for (row, rule) in self.table.rules().iter().enumerate() {
            for (index, condition) in rule.when.iter().enumerate() {
                report(format!("table[{row}].when[{index}]"), self.check_condition(condition));
            }
            for (index, key) in rule.then.iter().enumerate() {
                report(format!("table[{row}].then[{index}]"), self.check_key(key));
            }
        }
        for (row, rule) in self.table.rules().iter().enumerate() {
            errors.require(!rule.then.is_empty(), format!("table[{row}].then"), "a rule must name a key to press");
        }
    }

    fn choices(&self, name: &str) -> Result<&Vec<String>, UnknownWord> {
        self.values.get(name).ok_or_else(|| UnknownWord::new(name, "one of the values", self.values.keys()))
    }

    fn check_value(&self, name: &str, choices: &[String]) -> Result<(), SpecError> {
        let is_word = |word: &str| !word.is_empty() && !word.contains(char::is_whitespace) && printable(word) == word;
        let are_words = !choices.is_empty() && choices.iter().all(|choice| is_word(choice));
        if !are_words || !is_word(name) || name != name.to_lowercase() {
            return Err(SpecError::MalformedValue);
        }
        if self.face.iter().any(|spec| spec.shows(name)) {
            Ok(())
        } else {
            Err(SpecError::HiddenValue(name.to_owned()))
        }
    }

    fn check_part(&self, spec: &PartSpec) -> Result<(), SpecError> {
        let name = spec.name.as_str();
        let namesakes = self.keys().filter(|key| key.eq_ignore_ascii_case(name));
        match spec.part {
            _ if !spec.fits_on_face() => return Err(SpecError::OffFace),
            _ if printable(name) != name || name.len() > MAX_NAME_BYTES => return Err(SpecError::MalformedName),
            PartType::Key if words(name).ne([name]) || namesakes.count() > 1 => return Err(SpecError::AmbiguousKey),
            PartType::Key | PartType::Label => {}
            PartType::Display => _ = self.choices(name)?,
            PartType::Lamp | PartType::Wire => {
                self.choices(name)?.iter().try_for_each(|choice| choice.parse::<Color>().map(drop))?;
            }
        }
        Ok(())
    }

    fn check_condition(&self, condition: &Condition<ValueCondition>) -> Result<(), SpecError> {
        match condition {
            Condition::Module(ValueCondition::Equals { name, value, .. }) => {
                let choices = self.choices(name)?;
                if choices.iter().all(|choice| choice.to_lowercase() != *value) {
                    return Err(UnknownWord::new(value, "something that this value can be", choices).into());
                }
            }
            Condition::Module(ValueCondition::Compares { name, .. })
                if self.choices(name)?.iter().any(|choice| choice.parse::<usize>().is_err()) =>
            {
                return Err(SpecError::NotANumber(name.clone()));
            }
            _ => {}
        }
        Ok(())
    }

    fn check_key(&self, word: &str) -> Result<(), SpecError> {
        let is_key = self.keys().any(|key| key.eq_ignore_ascii_case(word));
        if is_key { Ok(()) } else { Err(UnknownWord::new(word, "a key on the face", self.keys()).into()) }
    }
}
