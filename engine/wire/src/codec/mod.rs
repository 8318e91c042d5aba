//! The one place that knows bincode, which serves island traffic and file sections.
//!
//! The encoding is positional: a type that has been released in a file is frozen.

mod reader;

use bincode::config::standard;
use serde::Serialize;
use serde::de::DeserializeOwned;

use reader::Reader;

/// Bytes that are not the value asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("malformed bytes")]
pub struct Malformed;

pub fn encode<T: Serialize + ?Sized>(value: &T) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, standard()).expect("our types know their lengths, and a Vec takes every write")
}

/// Fails on bytes left over, too.
pub fn decode<T: DeserializeOwned>(mut bytes: &[u8]) -> Result<T, Malformed> {
    take(&mut bytes).ok().filter(|_| bytes.is_empty()).ok_or(Malformed)
}

/// Decodes the value at the front of `bytes`, and leaves the rest.
pub fn take<T: DeserializeOwned>(bytes: &mut &[u8]) -> Result<T, Malformed> {
    let mut reader = Reader::new(bytes);
    let value = T::deserialize(&mut reader)?;
    *bytes = reader.rest.ok_or(Malformed)?;
    Ok(value)
}

/// FNV-1a, for telling things apart by a number that is the same in every build. It is no defence against forgery.
pub fn digest(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Sample {
        Nested(Box<Sample>),
        Plain,
        Numbers(u8, i16, u32, i64, bool),
        Named { text: String, maybe: Option<char>, pair: [u16; 2] },
        Many(Vec<Sample>, BTreeMap<u8, String>),
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(5_000))]

        #[test]
        fn any_bytes_are_read_or_refused_as_bincode_itself_would(
            bytes in prop::collection::vec(prop_oneof![8 => 0..5u8, 1 => any::<u8>()], 0..24),
        ) {
            let theirs = bincode::serde::decode_from_slice::<Sample, _>(&bytes, standard().with_limit::<1024>());
            let mut rest = &bytes[..];
            let ours = take::<Sample>(&mut rest).map(|value| (value, bytes.len() - rest.len()));
            prop_assert_eq!(ours.ok(), theirs.ok());
        }
    }

    #[test]
    fn small_numbers_may_not_swell_beyond_64_mib() {
        let zeros = |count: usize| [encode(&count), vec![0; count]].concat();
        assert_eq!(decode::<Vec<u128>>(&zeros(1_000)).map(|all| all.len()), Ok(1_000));
        assert_eq!(decode::<Vec<u128>>(&zeros(1 << 22)), Err(Malformed));
    }

    #[test]
    fn a_length_that_lies_is_refused_at_once() {
        assert_eq!(decode::<Vec<u64>>(&encode(&u64::MAX)), Err(Malformed));
        assert_eq!(decode::<String>(&encode(&(u32::MAX, "hello"))), Err(Malformed));
    }
}
