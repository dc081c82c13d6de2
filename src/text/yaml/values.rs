//! Values that are read in whatever plain way a player writes them.

use std::{fmt, str::FromStr};

use serde::de::{self, Deserialize, Deserializer, SeqAccess, Visitor, value::SeqAccessDeserializer};
use serde_with::DeserializeFromStr;

use crate::text::UnknownWord;

/// A whole number from `MIN` to `MAX`, with or without quotes.
#[derive(Clone, Copy, DeserializeFromStr)]
pub struct Number<const MIN: usize, const MAX: usize>(pub usize);

impl<const MIN: usize, const MAX: usize> FromStr for Number<MIN, MAX> {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        let number = text.trim().parse().ok().filter(|number| (MIN..=MAX).contains(number));
        let advice = || format!("use a whole number from {MIN} to {MAX}");
        number.map(Self).ok_or_else(|| UnknownWord::with_advice(text, "allowed", advice()))
    }
}

/// `true`, `yes` or `on`, or their opposites.
#[derive(Clone, Copy, Default, DeserializeFromStr)]
pub struct Flag(pub bool);

impl FromStr for Flag {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        match text.trim().to_lowercase().as_str() {
            "true" | "yes" | "y" | "on" | "1" => Ok(Self(true)),
            "false" | "no" | "n" | "off" | "0" => Ok(Self(false)),
            _ => Err(UnknownWord::with_advice(text, "a switch", "use yes or no")),
        }
    }
}

/// A list of texts, or one text whose entries are separated by commas.
#[derive(Default)]
pub struct List(pub Vec<String>);

impl<'de> Deserialize<'de> for List {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ListVisitor)
    }
}

struct ListVisitor;

impl<'de> Visitor<'de> for ListVisitor {
    type Value = List;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list such as [wires*2, maze]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<List, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(items)).map(List)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<List, E> {
        let entries = text.split([',', ';', '\n']).map(str::trim).filter(|entry| !entry.is_empty());
        Ok(List(entries.map(str::to_owned).collect()))
    }

    fn visit_unit<E: de::Error>(self) -> Result<List, E> {
        Ok(List::default())
    }
}
