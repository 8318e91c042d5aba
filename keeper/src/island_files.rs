//! Taking an island's file from a page. Every checksum is checked, but the keeper does not know what the sections mean.

use isles_save::{FileError, Section};
use isles_signaling::errands::Why;

use crate::records::require;

/// No island opens without these.
const SECTIONS: [&str; 2] = ["cells", "about"];

pub fn read(file: &[u8]) -> Result<Vec<Section>, Why> {
    let sections = isles_save::read(file).map_err(why)?;
    require(SECTIONS.iter().all(|&name| sections.iter().any(|section| section.name == name)), Why::DamagedIsland)?;
    Ok(sections)
}

pub fn why(error: FileError) -> Why {
    match error {
        FileError::Foreign => Why::NotAnIsland,
        FileError::Damaged | FileError::Newer => Why::DamagedIsland,
        FileError::TooBig => Why::TooBig,
    }
}
