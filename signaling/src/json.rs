//! Reads JSON into our types by way of a tree. The page then carries one parser, and not a part of one for each type.
//!
//! Each method calls one of its visitor's, so that the linker drops the rest. A struct is read from an object only.

use isles_wire::codec::Malformed;
use serde::de::value::BorrowedStrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Visitor};
use serde_json::{Value, map};

pub fn read<T: DeserializeOwned>(json: &[u8]) -> Result<T, Malformed> {
    from_tree(&parse(json)?)
}

pub fn from_tree<T: DeserializeOwned>(tree: &Value) -> Result<T, Malformed> {
    T::deserialize(Node::Value(tree))
}

fn parse(json: &[u8]) -> Result<Value, Malformed> {
    serde_json::from_slice(json).map_err(|_| Malformed)
}

#[derive(Clone, Copy)]
enum Node<'de> {
    Value(&'de Value),
    /// An object's key, which is text even where it stands for a number.
    Key(&'de str),
}

impl<'de> Node<'de> {
    fn value(self) -> Result<&'de Value, Malformed> {
        match self {
            Node::Value(value) => Ok(value),
            Node::Key(_) => Err(Malformed),
        }
    }

    fn text(self) -> Result<&'de str, Malformed> {
        match self {
            Node::Value(value) => value.as_str().ok_or(Malformed),
            Node::Key(key) => Ok(key),
        }
    }

    fn unsigned(self) -> Result<u64, Malformed> {
        match self {
            Node::Value(value) => value.as_u64().ok_or(Malformed),
            Node::Key(key) => key.parse().map_err(|_| Malformed),
        }
    }

    fn signed(self) -> Result<i64, Malformed> {
        match self {
            Node::Value(value) => value.as_i64().ok_or(Malformed),
            Node::Key(key) => key.parse().map_err(|_| Malformed),
        }
    }

    fn fraction(self) -> Result<f64, Malformed> {
        self.value()?.as_f64().ok_or(Malformed)
    }

    fn items(self) -> Result<Items<'de>, Malformed> {
        Ok(Items(self.value()?.as_array().ok_or(Malformed)?.iter()))
    }

    fn entries(self) -> Result<Entries<'de>, Malformed> {
        Ok(Entries { rest: self.value()?.as_object().ok_or(Malformed)?.iter(), value: &Value::Null })
    }

    fn variant(self) -> Result<Variant<'de>, Malformed> {
        let lone_entry = self.value().ok().and_then(Value::as_object).filter(|it| it.len() == 1);
        match lone_entry.and_then(|it| it.iter().next()) {
            Some((name, content)) => Ok(Variant { name, content: Some(content) }),
            None => Ok(Variant { name: self.text()?, content: None }),
        }
    }
}

type Read<'de, V> = Result<<V as Visitor<'de>>::Value, Malformed>;

macro_rules! read_by {
    ($visit:ident($part:ident): $($method:ident)+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
            visitor.$visit(self.$part()?)
        }
    )+};
}

impl<'de> de::Deserializer<'de> for Node<'de> {
    type Error = Malformed;

    read_by!(visit_u64(unsigned): deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    read_by!(visit_i64(signed): deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    read_by!(visit_f64(fraction): deserialize_f32 deserialize_f64);
    read_by!(visit_borrowed_str(text): deserialize_char deserialize_str deserialize_string deserialize_identifier);
    read_by!(visit_map(entries): deserialize_map);
    serde::forward_to_deserialize_any!(bytes byte_buf unit unit_struct);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        match self {
            Node::Key(_) | Node::Value(Value::String(_)) => self.deserialize_str(visitor),
            Node::Value(Value::Null) => visitor.visit_unit(),
            Node::Value(Value::Bool(_)) => self.deserialize_bool(visitor),
            Node::Value(Value::Number(number)) if number.is_u64() => self.deserialize_u64(visitor),
            Node::Value(Value::Number(number)) if number.is_i64() => self.deserialize_i64(visitor),
            Node::Value(Value::Number(_)) => self.deserialize_f64(visitor),
            Node::Value(Value::Array(_)) => self.deserialize_seq(visitor),
            Node::Value(Value::Object(_)) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        visitor.visit_unit()
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        visitor.visit_bool(self.value()?.as_bool().ok_or(Malformed)?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        if let Node::Value(Value::Null) = self { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<'de, V> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<'de, V> {
        let mut items = self.items()?;
        visitor.visit_seq(&mut items).and_then(|read| if items.0.len() == 0 { Ok(read) } else { Err(Malformed) })
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Read<'de, V> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, _: usize, visitor: V) -> Read<'de, V> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<'de, V> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<'de, V> {
        visitor.visit_enum(self.variant()?)
    }
}

struct Items<'de>(std::slice::Iter<'de, Value>);

impl<'de> de::SeqAccess<'de> for Items<'de> {
    type Error = Malformed;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Malformed> {
        self.0.next().map(|item| seed.deserialize(Node::Value(item))).transpose()
    }
}

struct Entries<'de> {
    rest: map::Iter<'de>,
    /// Of the key that was read last.
    value: &'de Value,
}

impl<'de> de::MapAccess<'de> for Entries<'de> {
    type Error = Malformed;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Malformed> {
        let Some((key, value)) = self.rest.next() else { return Ok(None) };
        self.value = value;
        seed.deserialize(Node::Key(key)).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Malformed> {
        seed.deserialize(Node::Value(self.value))
    }
}

/// `"name"`, or `{"name": content}`.
struct Variant<'de> {
    name: &'de str,
    content: Option<&'de Value>,
}

impl<'de> Variant<'de> {
    fn content(self) -> Result<Node<'de>, Malformed> {
        self.content.map(Node::Value).ok_or(Malformed)
    }
}

impl<'de> de::EnumAccess<'de> for Variant<'de> {
    type Error = Malformed;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Malformed> {
        Ok((seed.deserialize(BorrowedStrDeserializer::<Malformed>::new(self.name))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'de> {
    type Error = Malformed;

    fn unit_variant(self) -> Result<(), Malformed> {
        if self.content.is_none_or(Value::is_null) { Ok(()) } else { Err(Malformed) }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Malformed> {
        seed.deserialize(self.content()?)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Read<'de, V> {
        de::Deserializer::deserialize_seq(self.content()?, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Read<'de, V> {
        visitor.visit_map(self.content()?.entries()?)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde::Deserialize;

    #[derive(Debug, Default, PartialEq, Deserialize)]
    #[serde(default)]
    struct Sample {
        small: u8,
        signed: i32,
        share: f32,
        maybe: Option<String>,
        pair: (bool, char),
        by_number: BTreeMap<i16, Choice>,
        tagged: Vec<Tagged>,
        any: serde_json::Value,
    }

    #[derive(Debug, PartialEq, Deserialize)]
    enum Choice {
        Plain,
        One(u64),
        Two(u8, u8),
        Named { count: u8 },
    }

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(tag = "kind")]
    enum Tagged {
        Known {
            count: i8,
        },
        #[serde(other)]
        Unknown,
    }

    #[test]
    fn it_takes_and_refuses_what_serde_json_does() {
        let taken = [
            r#"{"small": 255, "signed": -7, "share": 1, "maybe": "é\n", "newer": [{"x": null}]}"#,
            r#"{"share": 0.1, "maybe": null, "pair": [true, "한"], "any": [1.5, -1, 18446744073709551615, {"a": ""}]}"#,
            r#"{"by_number": {"-1": "Plain", "2": {"One": 3}, "3": {"Two": [1, 2]}, "4": {"Named": {"count": 1}}}}"#,
            r#"{"tagged": [{"count": -1, "kind": "Known"}, {"kind": "Later", "with": 1}]}"#,
        ];
        let refused = [
            r#"{"small": 256}"#,
            r#"{"small": -1}"#,
            r#"{"small": 1.5}"#,
            r#"{"small": "1"}"#,
            r#"{"maybe": 1}"#,
            r#"{"pair": [true]}"#,
            r#"{"pair": [true, "a", 1]}"#,
            r#"{"by_number": {"x": "Plain"}}"#,
            r#"{"by_number": {"1": "One"}}"#,
            r#"{"by_number": {"1": {"One": 1, "Plain": null}}}"#,
            r#"{"tagged": [{}]}"#,
            "{} x",
            "null",
        ];
        for json in taken.into_iter().chain(refused) {
            let ours = super::read::<Sample>(json.as_bytes()).ok();
            assert_eq!((ours.is_some(), ours), (taken.contains(&json), serde_json::from_str(json).ok()), "{json}");
        }
    }
}
