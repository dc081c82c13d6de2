//! The conditions on the edgework, which the rules of any module may use.

use super::{
    amount::{Amount, ConditionError},
    known_edgework::{AnswerError, KnownEdgework},
};
use crate::{
    bomb::{IndicatorLabel, Port},
    text::list,
};

pub enum EdgeworkTest {
    SerialOdd,
    SerialEven,
    Vowel,
    StartsWithLetter,
    HasEvenDigit,
    /// The serial has at least one of these characters.
    SerialHas(String),
    Port(Port),
    EmptyPlate,
    Batteries(Amount),
    EvenBatteries,
    EvenHolders,
    Lit(IndicatorLabel),
    Unlit(IndicatorLabel),
}

impl EdgeworkTest {
    /// Reads lowercase `words`, and returns `None` if they are not about the edgework.
    pub fn parse(words: &[&str]) -> Result<Option<Self>, ConditionError> {
        Ok(Some(match *words {
            ["serial", "odd"] => Self::SerialOdd,
            ["serial", "even"] => Self::SerialEven,
            ["serial", "vowel"] => Self::Vowel,
            ["serial", "letter"] => Self::StartsWithLetter,
            ["serial", "even-digit"] => Self::HasEvenDigit,
            ["serial", "has", characters] => Self::SerialHas(characters.to_uppercase()),
            ["port", port] => Self::Port(port.parse()?),
            ["empty", "plate"] => Self::EmptyPlate,
            ["batteries", "even"] => Self::EvenBatteries,
            ["batteries", operator, number] => Self::Batteries(Amount::parse(operator, number)?),
            ["holders", "even"] => Self::EvenHolders,
            ["lit", label] => Self::Lit(label.parse()?),
            ["unlit", label] => Self::Unlit(label.parse()?),
            _ => return Ok(None),
        }))
    }

    pub fn holds(&self, edgework: KnownEdgework) -> Result<bool, AnswerError> {
        Ok(match self {
            Self::SerialOdd => edgework.is_serial_odd()?,
            Self::SerialEven => !edgework.is_serial_odd()?,
            Self::Vowel => edgework.has_vowel()?,
            Self::StartsWithLetter => edgework.serial()?.characters()[0].is_ascii_alphabetic(),
            Self::HasEvenDigit => edgework.serial()?.digits().any(|digit| digit.is_multiple_of(2)),
            Self::SerialHas(characters) => characters.contains(edgework.serial()?.characters()),
            Self::Port(port) => edgework.has_port(*port)?,
            Self::EmptyPlate => edgework.has_empty_plate()?,
            Self::Batteries(amount) => edgework.has_batteries(|count| amount.matches(count))?,
            Self::EvenBatteries => edgework.batteries()?.is_multiple_of(2),
            Self::EvenHolders => edgework.holders()?.is_multiple_of(2),
            Self::Lit(label) => edgework.is_lit(*label)?,
            Self::Unlit(label) => edgework.is_unlit(*label)?,
        })
    }

    /// Returns the test as a clause.
    pub fn in_words(&self) -> String {
        match self {
            Self::SerialOdd => "the serial ends in an odd digit".to_owned(),
            Self::SerialEven => "the serial ends in an even digit".to_owned(),
            Self::Vowel => "the serial has a vowel".to_owned(),
            Self::StartsWithLetter => "the serial starts with a letter".to_owned(),
            Self::HasEvenDigit => "the serial has an even digit".to_owned(),
            Self::SerialHas(characters) => format!("the serial has {}", list(characters.chars(), "or")),
            Self::Port(port @ (Port::Rj45 | Port::Rca)) => format!("there is an {} port", port.short_name()),
            Self::Port(port) => format!("there is a {} port", port.short_name()),
            Self::EmptyPlate => "there is an empty port plate".to_owned(),
            Self::Batteries(amount) => amount.of("battery", "batteries"),
            Self::EvenBatteries => "the number of batteries is even".to_owned(),
            Self::EvenHolders => "the number of battery holders is even".to_owned(),
            Self::Lit(label) => format!("{label} is lit"),
            Self::Unlit(label) => format!("there is an unlit {label}"),
        }
    }

    pub fn opposite_in_words(&self) -> String {
        match self {
            Self::Vowel => "the serial has no vowel".to_owned(),
            Self::Port(port) => format!("there is no {} port", port.short_name()),
            Self::Lit(label) => format!("there is no lit {label}"),
            Self::Unlit(label) => format!("there is no unlit {label}"),
            other => format!("it is not so that {}", other.in_words()),
        }
    }
}
