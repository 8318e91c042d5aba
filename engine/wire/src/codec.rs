//! The one place that knows bincode, which serves island traffic and file sections.
//!
//! The encoding is positional: a type that has been released in a file is frozen.

use bincode::config::standard;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// What one decode may allocate, whatever lengths the bytes claim.
const DECODED_BYTES: usize = 64 * 1024 * 1024;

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
    let decoded = bincode::serde::decode_from_slice(bytes, standard().with_limit::<DECODED_BYTES>());
    let (value, used) = decoded.map_err(|_| Malformed)?;
    *bytes = &bytes[used..];
    Ok(value)
}

/// FNV-1a, for telling things apart by a number that is the same in every build. It is no defence against forgery.
pub fn digest(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3))
}
