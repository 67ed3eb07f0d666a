//! Reads the game layer's JSON: requests, and what is stored.
//!
//! `serde_json::from_str` compiles a whole parser into each type, twice: for an object and for an array
//! of its fields. Over all these types, that is a tenth of the static site's download. Here one
//! parser makes a tree, and a type is only taken from that.

use serde::{
    Deserializer,
    de::{
        DeserializeOwned, DeserializeSeed, Error as _, Expected, MapAccess, SeqAccess, Unexpected,
        Visitor, value::StrDeserializer,
    },
};
use serde_json::{Error, Result, Value, map};

pub(crate) fn read_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    T::deserialize(Tree(text.parse()?))
}

/// Reads as its `Value` does, but a struct only from an object.
struct Tree(Value);

macro_rules! leave_to_value {
    ($($method:ident($($name:ident: $kind:ty),*))*) => {$(
        fn $method<V: Visitor<'de>>(self, $($name: $kind,)* visitor: V) -> Result<V::Value> {
            self.0.$method($($name,)* visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for Tree {
    type Error = Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        let mut fields = Fields::of(self.0, &visitor)?;
        visitor.visit_map(&mut fields)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let mut elements = Elements::of(self.0, &visitor)?;
        visitor.visit_seq(&mut elements)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    leave_to_value! {
        deserialize_any() deserialize_ignored_any() deserialize_unit() deserialize_bool()
        deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64()
        deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64()
        deserialize_f32() deserialize_f64() deserialize_char() deserialize_str() deserialize_string()
        deserialize_bytes() deserialize_byte_buf() deserialize_identifier() deserialize_map()
        deserialize_tuple(length: usize)
        deserialize_tuple_struct(name: &'static str, length: usize)
        deserialize_unit_struct(name: &'static str)
        deserialize_newtype_struct(name: &'static str)
        deserialize_enum(name: &'static str, variants: &'static [&'static str])
    }
}

fn mismatch(found: &Value, expected: &dyn Expected) -> Error {
    let kind = match found {
        Value::Null => "null",
        Value::Bool(_) => "a boolean",
        Value::Number(_) => "a number",
        Value::String(_) => "a string",
        Value::Array(_) => "an array",
        Value::Object(_) => "an object",
    };
    Error::invalid_type(Unexpected::Other(kind), expected)
}

struct Fields {
    rest: map::IntoIter,
    key: String,
    value: Value,
}

impl Fields {
    fn of(value: Value, expected: &dyn Expected) -> Result<Self> {
        match value {
            Value::Object(fields) => Ok(Self {
                rest: fields.into_iter(),
                key: String::new(),
                value: Value::Null,
            }),
            other => Err(mismatch(&other, expected)),
        }
    }

    fn advance(&mut self) -> Option<&str> {
        (self.key, self.value) = self.rest.next()?;
        Some(&self.key)
    }
}

impl<'de> MapAccess<'de> for Fields {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let key = self.advance().map(StrDeserializer::new);
        key.map(|key| seed.deserialize(key)).transpose()
    }

    // Each field of one type then shares this code.
    #[inline(never)]
    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        seed.deserialize(Tree(self.value.take()))
    }
}

struct Elements(std::vec::IntoIter<Value>);

impl Elements {
    fn of(value: Value, expected: &dyn Expected) -> Result<Self> {
        match value {
            Value::Array(elements) => Ok(Self(elements.into_iter())),
            other => Err(mismatch(&other, expected)),
        }
    }
}

impl<'de> SeqAccess<'de> for Elements {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let element = self.0.next().map(Tree);
        element.map(|it| seed.deserialize(it)).transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;

    #[test]
    fn a_game_reads_as_serde_json_reads_it_and_is_refused_when_that_refuses() {
        let text = std::fs::read_to_string("tests/fixtures/0.1.0/crates.json");
        let game: Value = text.unwrap().parse().unwrap();
        let fields = game["rounds"][0].as_object().unwrap().keys();
        let places = fields.map(|field| format!("/rounds/0/{field}"));
        for place in places.chain(["/rounds".into(), "/puzzle".into()]) {
            for wrong in ["null", "true", "-1", "7", "\"x\"", "[7]", "[[1,2]]", "{}"] {
                let mut changed = game.clone();
                *changed.pointer_mut(&place).unwrap() = wrong.parse().unwrap();
                let text = changed.to_string();
                let ours = read_json::<Game>(&text).ok();
                assert_eq!(ours, serde_json::from_str(&text).ok(), "{place}: {wrong}");
            }
        }
    }
}
