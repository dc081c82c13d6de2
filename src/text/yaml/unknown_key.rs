//! Finds out whether a path ends in a key that a type does not have, and which keys it has there.
//!
//! serde_yaml turns every error into text. So the type is offered a document that consists of that one path, through
//! a deserializer whose error keeps the list of keys.

use std::{fmt, iter::once};

use serde::de::{
    self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor,
    value::{MapDeserializer, SeqDeserializer},
};
use serde_path_to_error::Segment;

use crate::text::UnknownWord;

pub fn unknown_key<T: DeserializeOwned>(path: &[Segment]) -> Option<UnknownWord> {
    T::deserialize(OnlyPath(path)).err()?.0
}

#[derive(Debug, thiserror::Error)]
#[error("the path does not fit the type")]
struct Mismatch(Option<UnknownWord>);

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self(None)
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Self(Some(UnknownWord::new(key, "a key here", known)))
    }
}

struct OnlyPath<'a>(&'a [Segment]);

impl<'de> Deserializer<'de> for OnlyPath<'_> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            [Segment::Seq { .. }, rest @ ..] => visitor.visit_seq(SeqDeserializer::new(once(Self(rest)))),
            [Segment::Map { key }, rest @ ..] => visitor.visit_map(MapDeserializer::new(once((&**key, Self(rest))))),
            _ => Err(Mismatch(None)),
        }
    }

    /// A key that looks like a number is offered as one, which a map with numeric keys requires.
    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            [Segment::Map { key }, rest @ ..] if let Ok(number) = key.parse::<u64>() => {
                visitor.visit_map(MapDeserializer::new(once((number, Self(rest)))))
            }
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_newtype_struct(self)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf
        unit unit_struct seq tuple tuple_struct struct enum identifier ignored_any
    }
}

impl IntoDeserializer<'_, Mismatch> for OnlyPath<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
