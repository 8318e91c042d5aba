//! A scene's file, and a world's files as one run of bytes.

use isles_save::FileError;
use isles_wire::codec::Malformed;

use crate::limits;

/// All else, such as the passcode, the visitors and who built what, is the author's own business.
const PUBLISHED: [&str; 13] = [
    "cells",
    "about",
    "time",
    "timers",
    "animals",
    "animal-haunts",
    "dragon-lair",
    "vehicles",
    "jewels-buried",
    "drawings",
    "monsters-on",
    "talk-rule",
    "handiwork",
];

/// An island's file as a world holds it. Doing it again changes nothing.
pub fn from_island(file: &[u8]) -> Result<Vec<u8>, FileError> {
    let mut sections = isles_save::read(file)?;
    sections.retain(|section| PUBLISHED.contains(&section.name.as_str()));
    Ok(isles_save::write(&sections))
}

/// Each file after its length, in four little-endian bytes.
pub fn pack(files: &[Vec<u8>]) -> Vec<u8> {
    files.iter().flat_map(|file| (file.len() as u32).to_le_bytes().into_iter().chain(file.iter().copied())).collect()
}

pub fn unpack(mut packed: &[u8]) -> Result<Vec<Vec<u8>>, Malformed> {
    let mut files = Vec::new();
    while !packed.is_empty() && files.len() < limits::SCENES {
        let (length, rest) = packed.split_first_chunk().ok_or(Malformed)?;
        let (file, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize).ok_or(Malformed)?;
        files.push(file.to_vec());
        packed = rest;
    }
    if packed.is_empty() { Ok(files) } else { Err(Malformed) }
}
