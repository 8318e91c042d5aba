//! The island file: a header, then named, versioned, checksummed sections whose contents are opaque here.
//!
//! ```text
//! file     "LILISLES"  format:u16  count:u16  section...
//! section  name_len:u8  name  version:u16  packed_len:u32  deflate(bytes)  crc32:u32
//! ```
//!
//! Numbers are little-endian. A checksum covers everything before it in its section.

mod versions;

use crc::{CRC_32_ISO_HDLC, Crc};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

pub use versions::Versions;

const MAGIC: &[u8; 8] = b"LILISLES";
const FORMAT: u16 = 1;
const DEFLATE_LEVEL: u8 = 6;
/// With one table: the sixteen of a faster checksum would add 16 kB to the page.
static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The largest file that is read. A Huge island of nothing but random blocks is smaller.
pub const FILE_BYTES: usize = 16 * 1024 * 1024;
/// What all the sections of one file may unpack to.
pub const UNPACKED_BYTES: usize = 32 * 1024 * 1024;
/// How many sections a file may hold.
pub const SECTIONS: usize = 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    /// At most 255 bytes, and the only one of its name in the file.
    pub name: String,
    pub version: u16,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("not an island file")]
    Foreign,
    #[error("the island file is damaged")]
    Damaged,
    #[error("the island file is too big")]
    TooBig,
    #[error("the island file comes from a newer version of the game")]
    Newer,
}

pub fn write(sections: &[Section]) -> Vec<u8> {
    let count = u16::try_from(sections.len()).expect("sections are the game's own tables and those of one file");
    let mut file = [&MAGIC[..], &FORMAT.to_le_bytes(), &count.to_le_bytes()].concat();
    for section in sections {
        let start = file.len();
        let packed = pack(&section.bytes);
        file.push(u8::try_from(section.name.len()).expect("a name is a short constant, or was read from a file"));
        file.extend_from_slice(section.name.as_bytes());
        file.extend_from_slice(&section.version.to_le_bytes());
        file.extend_from_slice(&(packed.len() as u32).to_le_bytes());
        file.extend_from_slice(&packed);
        let checksum = CRC.checksum(&file[start..]);
        file.extend_from_slice(&checksum.to_le_bytes());
    }
    file
}

pub fn read(file: &[u8]) -> Result<Vec<Section>, FileError> {
    let mut rest = file.strip_prefix(MAGIC).ok_or(FileError::Foreign)?;
    if file.len() > FILE_BYTES {
        return Err(FileError::TooBig);
    }
    match u16::from_le_bytes(take_array(&mut rest)?) {
        FORMAT => {}
        0 => return Err(FileError::Damaged),
        _ => return Err(FileError::Newer),
    }
    let count = usize::from(u16::from_le_bytes(take_array(&mut rest)?));
    if count > SECTIONS {
        return Err(FileError::Damaged);
    }
    let mut sections: Vec<Section> = Vec::with_capacity(count);
    let mut room = UNPACKED_BYTES;
    for _ in 0..count {
        let section = read_section(&mut rest, room)?;
        if sections.iter().any(|earlier| earlier.name == section.name) {
            return Err(FileError::Damaged);
        }
        room -= section.bytes.len();
        sections.push(section);
    }
    if rest.is_empty() { Ok(sections) } else { Err(FileError::Damaged) }
}

/// Compresses as a section is compressed.
pub fn pack(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec(bytes, DEFLATE_LEVEL)
}

/// Undoes [`pack`], making at most `room` bytes.
pub fn unpack(packed: &[u8], room: usize) -> Result<Vec<u8>, FileError> {
    decompress_to_vec_with_limit(packed, room).map_err(|error| match error.status {
        miniz_oxide::inflate::TINFLStatus::HasMoreOutput => FileError::TooBig,
        _ => FileError::Damaged,
    })
}

fn read_section(rest: &mut &[u8], room: usize) -> Result<Section, FileError> {
    let whole = *rest;
    let [name_len] = take_array(rest)?;
    let name = take(rest, usize::from(name_len))?;
    let version = u16::from_le_bytes(take_array(rest)?);
    let packed_len = u32::from_le_bytes(take_array(rest)?);
    let packed = take(rest, packed_len as usize)?;
    let checksum = CRC.checksum(&whole[..whole.len() - rest.len()]);
    if checksum != u32::from_le_bytes(take_array(rest)?) {
        return Err(FileError::Damaged);
    }
    let name = str::from_utf8(name).map_err(|_| FileError::Damaged)?.to_owned();
    Ok(Section { name, version, bytes: unpack(packed, room)? })
}

fn take<'a>(rest: &mut &'a [u8], len: usize) -> Result<&'a [u8], FileError> {
    rest.split_off(..len).ok_or(FileError::Damaged)
}

fn take_array<const N: usize>(rest: &mut &[u8]) -> Result<[u8; N], FileError> {
    take(rest, N)?.try_into().map_err(|_| FileError::Damaged)
}
