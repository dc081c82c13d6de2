//! Builds a value from data that is already parsed, with little code for each type and no positions in its errors.

use serde::de::{
    DeserializeOwned, Deserializer, IntoDeserializer, Visitor,
    value::{Error, MapDeserializer, SeqDeserializer},
};
use serde_json::Value;

/// As in YAML, a number is taken where text is wanted, and a key that is a number where a number is wanted.
pub fn from_json<T: DeserializeOwned>(json: &Value) -> Result<T, Error> {
    T::deserialize(Node::Value(json))
}

enum Node<'a> {
    Value(&'a Value),
    Key(&'a str),
}

impl<'de> Deserializer<'de> for Node<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self {
            Self::Key(key) if let Ok(number) = key.parse() => visitor.visit_u64(number),
            Self::Key(key) => visitor.visit_str(key),
            Self::Value(Value::String(text)) => visitor.visit_str(text),
            Self::Value(Value::Number(number)) if let Some(whole) = number.as_i64() => visitor.visit_i64(whole),
            Self::Value(Value::Number(number)) => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            Self::Value(Value::Bool(is_true)) => visitor.visit_bool(*is_true),
            Self::Value(Value::Null) => visitor.visit_unit(),
            Self::Value(Value::Array(items)) => visitor.visit_seq(SeqDeserializer::new(items.iter().map(Node::Value))),
            Self::Value(Value::Object(fields)) => visitor.visit_map(MapDeserializer::new(
                fields.iter().map(|(key, value)| (Node::Key(key), Node::Value(value))),
            )),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_str(&self.text())
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_str(visitor)
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if matches!(self, Self::Value(Value::Null)) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        visitor.visit_enum(self.text().into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char bytes byte_buf unit unit_struct seq tuple tuple_struct map struct
        ignored_any
    }
}

impl Node<'_> {
    fn text(self) -> String {
        match self {
            Self::Key(key) => key.to_owned(),
            Self::Value(Value::String(text)) => text.clone(),
            Self::Value(other) => other.to_string(),
        }
    }
}

impl IntoDeserializer<'_, Error> for Node<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
