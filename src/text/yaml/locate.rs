//! Finds the line of a YAML value from its path.
//!
//! serde_yaml reports positions only in errors, so a visitor walks down the path and fails at its end on purpose.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::source::{normalised_versions, parse_limit, syntax_error};
use crate::text::Diagnostic;

const MAX_LOCATED: usize = 100;

impl Diagnostic {
    /// Fills in the line of an error made by [`Self::at_key`]. A path that is not in `text` gets its nearest parent's line.
    pub fn located(mut self, text: &str) -> Self {
        if let Some(path) = self.key_path.take()
            && let Some(text) = normalised_versions(text).find(|text| syntax_error(text).is_none())
        {
            let parents = path.rmatch_indices(['.', '[']).map(|(end, _)| &path[..end]);
            self.line = [&*path].into_iter().chain(parents).take(8).find_map(|path| line_of(path, &text));
        }
        self
    }
}

/// Locates as many of the errors as can be done quickly. The rest are returned without a line.
pub fn locate_all(errors: Vec<Diagnostic>, text: &str) -> Vec<Diagnostic> {
    let limit = parse_limit(text).unwrap_or(0).min(MAX_LOCATED);
    errors
        .into_iter()
        .enumerate()
        .map(|(index, error)| if index < limit { error.located(text) } else { error })
        .collect()
}

fn line_of(path: &str, text: &str) -> Option<usize> {
    let error = FailAt(&format!(".{path}")).deserialize(serde_yaml::Deserializer::from_str(text)).err()?;
    Some(error.location()?.line())
}

/// Fails at the value that the rest of a path leads to, or at any scalar on the way there.
struct FailAt<'a>(&'a str);

impl<'de> DeserializeSeed<'de> for FailAt<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for FailAt<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or a map")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let step = self.0.strip_prefix('[').and_then(|path| path.split_once(']'));
        let (index, rest) = step.and_then(|(index, rest)| Some((index.parse().ok()?, rest))).ok_or_else(found)?;
        for _ in 0usize..index {
            items.next_element::<IgnoredAny>()?;
        }
        items.next_element_seed(FailAt(rest))?;
        IgnoredAny.visit_seq(items).map(drop)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let path = self.0.strip_prefix('.').ok_or_else(found)?;
        while let Some(rest) = entries.next_key_seed(StripKey(path))? {
            match rest {
                Some(rest) => entries.next_value_seed(FailAt(rest))?,
                None => _ = entries.next_value::<IgnoredAny>()?,
            }
        }
        Ok(())
    }
}

/// Reads a key, and returns the rest of the path if the path goes through it. Fails if the path ends at it.
struct StripKey<'a>(&'a str);

impl<'de, 'a> DeserializeSeed<'de> for StripKey<'a> {
    type Value = Option<&'a str>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<'a> Visitor<'_> for StripKey<'a> {
    type Value = Option<&'a str>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<Self::Value, E> {
        if self.0 == key {
            Err(found())
        } else {
            Ok(self.0.strip_prefix(key).filter(|rest| rest.starts_with(['.', '['])))
        }
    }
}

fn found<E: de::Error>() -> E {
    E::custom("this is the value that was looked for")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_leads_to_its_own_line_however_often_its_text_occurs() {
        let text = "\u{feff}# words\nwords: [a]\nrules:\n\twords:\n\t\t- a\n\t\t- |\n\t\t\ta\n\t\t- {x: 1,\n\t\t\ty: [a]}\n\t3: a\n\ta.b: a\n";
        for (path, line) in [
            ("words", Some(2)),
            ("rules.words", Some(4)),
            ("rules.words[0]", Some(5)),
            ("rules.words[1]", Some(6)),
            ("rules.words[2]", Some(8)),
            ("rules.words[2].y[0]", Some(9)),
            ("rules.3", Some(10)),
            ("rules.a.b", Some(11)),
            ("rules.words[9]", Some(4)),
            ("rules.word", Some(3)),
            ("module.id", None),
        ] {
            assert_eq!(Diagnostic::at_key(path, "wrong").located(text), Diagnostic::on_line(line, "wrong"), "{path}");
        }
    }
}
