//! Finds out what a free question about the bomb asks for. An answer changes nothing, so other words are skipped.

use std::{collections::BTreeMap, sync::LazyLock};

use itertools::Itertools;
use serde::Deserialize;

use super::{
    edgework::{EdgeworkQuestion, TOKENS, Token},
    english::load,
    phrases::{PhraseTable, Phrases},
    words::Word,
};
use crate::bomb::{IndicatorLabel, Port};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Edgework,
    Serial,
    LastDigit,
    Vowel,
    Batteries,
    Indicators,
    Ports,
    EmptyPlate,
    Strikes,
    Time,
    Modules,
    /// What a boss shows.
    Square,
    /// This means the indicators, unless the question also names a [`Self::Lamp`].
    Lit,
    /// A light on a module.
    Lamp,
    #[serde(skip)]
    Indicator(IndicatorLabel),
    #[serde(skip)]
    Port(Port),
}

impl EdgeworkQuestion {
    /// Returns the part of the edgework that answers this question.
    pub fn subject(self) -> Subject {
        match self {
            Self::Serial | Self::LastDigit | Self::Vowel => Subject::Serial,
            Self::Batteries | Self::Holders => Subject::Batteries,
            Self::Lit(_) | Self::Indicators => Subject::Indicators,
            Self::Port(_) | Self::Ports => Subject::Ports,
            Self::EmptyPlate => Subject::EmptyPlate,
        }
    }
}

pub(super) static QUESTIONS: LazyLock<BTreeMap<Subject, Phrases>> =
    LazyLock::new(|| load(include_str!("questions.yaml")));

/// Returns the things beside the modules that `words` mention, in order. It never returns `Lamp`.
pub fn subjects(words: &[Word]) -> Vec<Subject> {
    static TABLE: LazyLock<PhraseTable<Subject>> = LazyLock::new(|| QUESTIONS.iter().collect());
    let (mut found, mut index) = (Vec::new(), 0);
    while index < words.len() {
        let widget = TOKENS.find_spelled(&words[index..]).and_then(|found| match found.meanings[0] {
            // Words such as `turn` and `clear` name an indicator only where edgework is being read out.
            Token::Indicator(label) if found.length > 1 || words[index].text.len() == 3 || words[index].is("freak") => {
                Some((Subject::Indicator(label), found.length))
            }
            Token::Port(port) => Some((Subject::Port(port), found.length)),
            _ => None,
        });
        let subject = widget.or_else(|| TABLE.find(&words[index..]).map(|found| (found.meanings[0], found.length)));
        found.extend(subject.map(|(subject, _)| subject));
        index += subject.map_or(1, |(_, length)| length);
    }
    let has = |is_kind: fn(&Subject) -> bool| found.iter().any(is_kind);
    let narrow = |&subject: &Subject| match subject {
        Subject::Lamp => None,
        Subject::Lit if has(|other| *other == Subject::Lamp) => None,
        Subject::Lit | Subject::Indicators if has(|other| matches!(other, Subject::Indicator(_))) => None,
        Subject::Lit if has(|other| *other == Subject::Indicators) => None,
        Subject::Ports if has(|other| matches!(other, Subject::Port(_))) => None,
        Subject::Serial if has(|other| matches!(other, Subject::LastDigit | Subject::Vowel)) => None,
        Subject::Modules if has(|other| *other != Subject::Modules) => None,
        _ => Some(subject),
    };
    found.iter().filter_map(narrow).unique().collect()
}
