//! Reads bincode through serde, in far less code for each type than bincode's own reader makes.
//!
//! A number that cannot be read comes out as zero and spoils the reader, so a run of fields needs no branches. Whatever
//! loops or recurses looks for that first.

use bincode::Decode;
use bincode::config::standard;
use serde::de::value::U32Deserializer;
use serde::de::{self, Deserialize, DeserializeSeed, Visitor};

use super::Malformed;

/// What the numbers of one decode may come to in memory, however few bytes they were written in.
const DECODED_BYTES: usize = 64 * 1024 * 1024;

pub(super) struct Reader<'de> {
    /// `None` once it is spoilt.
    pub rest: Option<&'de [u8]>,
    /// What is left of [`DECODED_BYTES`].
    allowance: usize,
}

impl de::Error for Malformed {
    fn custom<T>(_: T) -> Malformed {
        Malformed
    }
}

impl<'de> Reader<'de> {
    pub fn new(bytes: &'de [u8]) -> Reader<'de> {
        Reader { rest: Some(bytes), allowance: DECODED_BYTES }
    }

    #[inline(never)]
    fn number<T: Decode<()> + Default>(&mut self) -> T {
        let read = self.rest.take().and_then(|rest| Some((rest, bincode::decode_from_slice(rest, standard()).ok()?)));
        let Some((rest, (number, used))) = read else { return T::default() };
        self.allowance = self.allowance.saturating_sub(size_of::<T>());
        self.rest = (self.allowance > 0).then(|| &rest[used..]);
        number
    }

    /// Every item takes a byte or more, so a length beyond what is left is a lie.
    fn length(&mut self) -> usize {
        let length: u64 = self.number();
        self.rest = self.rest.filter(|rest| length <= rest.len() as u64);
        if self.rest.is_some() { length as usize } else { 0 }
    }

    fn bytes(&mut self) -> &'de [u8] {
        let length = self.length();
        self.rest.as_mut().and_then(|rest| rest.split_off(..length)).unwrap_or_default()
    }

    fn text(&mut self) -> &'de str {
        let text = str::from_utf8(self.bytes());
        self.rest = self.rest.filter(|_| text.is_ok());
        text.unwrap_or_default()
    }
}

macro_rules! numbers {
    ($($method:ident $visit:ident),+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Malformed> {
            visitor.$visit(self.number())
        }
    )+};
}

impl<'de> de::Deserializer<'de> for &mut Reader<'de> {
    type Error = Malformed;

    numbers!(deserialize_bool visit_bool, deserialize_char visit_char);
    numbers!(deserialize_f32 visit_f32, deserialize_f64 visit_f64);
    numbers!(deserialize_i8 visit_i8, deserialize_i16 visit_i16, deserialize_i32 visit_i32, deserialize_i64 visit_i64);
    numbers!(deserialize_u8 visit_u8, deserialize_u16 visit_u16, deserialize_u32 visit_u32, deserialize_u64 visit_u64);
    numbers!(deserialize_i128 visit_i128, deserialize_u128 visit_u128);
    serde::forward_to_deserialize_any!(identifier ignored_any);

    /// The bytes do not say what they are.
    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Malformed> {
        Err(Malformed)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Malformed> {
        visitor.visit_borrowed_str(self.text())
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Malformed> {
        self.deserialize_str(visitor)
    }

    fn deserialize_bytes<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Malformed> {
        visitor.visit_borrowed_bytes(self.bytes())
    }

    fn deserialize_byte_buf<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Malformed> {
        self.deserialize_bytes(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Malformed> {
        if self.number() { visitor.visit_some(self) } else { visitor.visit_none() }
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Malformed> {
        visitor.visit_unit()
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Malformed> {
        visitor.visit_unit()
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Malformed> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Malformed> {
        visitor.visit_seq(Items { left: self.length(), reader: self })
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Malformed> {
        visitor.visit_map(Items { left: self.length(), reader: self })
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, count: usize, visitor: V) -> Result<V::Value, Malformed> {
        visitor.visit_seq(Fields { left: count, reader: self })
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, count: usize, visitor: V) -> Read<'de, V> {
        self.deserialize_tuple(count, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, fields: &[&str], visitor: V) -> Read<'de, V> {
        self.deserialize_tuple(fields.len(), visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<'de, V> {
        visitor.visit_enum(self)
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

type Read<'de, V> = Result<<V as Visitor<'de>>::Value, Malformed>;

/// Of a struct or a tuple. They are inlined, so that the counting folds away.
struct Fields<'a, 'de> {
    reader: &'a mut Reader<'de>,
    left: usize,
}

impl<'de> de::SeqAccess<'de> for Fields<'_, 'de> {
    type Error = Malformed;

    #[inline(always)]
    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Malformed> {
        let Some(left) = self.left.checked_sub(1) else { return Ok(None) };
        self.left = left;
        match seed.deserialize(&mut *self.reader) {
            Ok(field) => Ok(Some(field)),
            Err(Malformed) => Err(Malformed),
        }
    }

    #[inline(always)]
    fn next_element<T: Deserialize<'de>>(&mut self) -> Result<Option<T>, Malformed> {
        self.next_element_seed(std::marker::PhantomData)
    }
}

/// Of a list or a map.
struct Items<'a, 'de> {
    reader: &'a mut Reader<'de>,
    left: usize,
}

impl<'de> de::SeqAccess<'de> for Items<'_, 'de> {
    type Error = Malformed;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Malformed> {
        if self.left == 0 || self.reader.rest.is_none() {
            return Ok(None);
        }
        self.left -= 1;
        seed.deserialize(&mut *self.reader).map(Some)
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.left)
    }
}

impl<'de> de::MapAccess<'de> for Items<'_, 'de> {
    type Error = Malformed;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Malformed> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Malformed> {
        seed.deserialize(&mut *self.reader)
    }
}

impl<'de> de::EnumAccess<'de> for &mut Reader<'de> {
    type Error = Malformed;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Malformed> {
        let variant = self.number();
        self.rest.ok_or(Malformed)?;
        Ok((seed.deserialize(U32Deserializer::<Malformed>::new(variant))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for &mut Reader<'de> {
    type Error = Malformed;

    fn unit_variant(self) -> Result<(), Malformed> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Malformed> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, count: usize, visitor: V) -> Read<'de, V> {
        visitor.visit_seq(Fields { left: count, reader: self })
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: &[&str], visitor: V) -> Read<'de, V> {
        self.tuple_variant(fields.len(), visitor)
    }
}
