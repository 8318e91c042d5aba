//! Feeds bytes to all that reads a file, a peer or the keeper. Whatever they are, nothing may panic or hang.
//!
//! Each module is a target: `feed` takes one input, and `samples` are sound ones to begin from.

pub mod builds;
pub mod game;
pub mod island_file;
pub mod keeper;
pub mod link;
pub mod media;
#[cfg(test)]
mod mutations;
mod table;
pub mod to_host;
pub mod to_page;
pub mod will;
pub mod world;

use std::path::PathBuf;
use std::{env, fs};

/// Writes the samples into the folder `ISLES_CORPUS`, if that is set.
pub fn sow(samples: fn() -> Vec<Vec<u8>>) {
    let Some(corpus) = env::var_os("ISLES_CORPUS").map(PathBuf::from) else { return };
    for (number, sample) in samples().iter().enumerate() {
        fs::write(corpus.join(format!("sample-{number}")), sample).expect("a folder to write in");
    }
}

/// One input is several messages, each after its length in two bytes. The last may be cut short.
fn messages(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (length, rest) = bytes.split_first_chunk()?;
        let message;
        (message, bytes) = rest.split_at(rest.len().min(u16::from_le_bytes(*length).into()));
        Some(message)
    })
}

fn joined(messages: impl IntoIterator<Item = Vec<u8>>) -> Vec<u8> {
    let with_length =
        |message: Vec<u8>| [u16::try_from(message.len()).expect("a short sample").to_le_bytes().to_vec(), message];
    messages.into_iter().flat_map(with_length).flatten().collect()
}
