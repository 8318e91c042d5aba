//! The file's container.

use isles_save::{FILE_BYTES, FileError, Section, UNPACKED_BYTES, read, write};

fn section(name: &str, bytes: &[u8]) -> Section {
    Section { name: name.to_owned(), version: 3, bytes: bytes.to_vec() }
}

fn sample() -> Vec<Section> {
    vec![section("cells", &[7; 500]), section("empty", &[]), section("섬", b"hello")]
}

#[test]
fn sections_come_back_as_they_were_written() {
    assert_eq!(read(&write(&sample())).unwrap(), sample());
}

#[test]
fn any_one_flipped_bit_is_noticed() {
    let file = write(&sample());
    for bit in 0..file.len() * 8 {
        let mut flipped = file.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert!(read(&flipped).is_err(), "bit {bit}");
    }
}

#[test]
fn a_file_cut_off_anywhere_is_damaged() {
    let file = write(&sample());
    for length in 8..file.len() {
        assert_eq!(read(&file[..length]), Err(FileError::Damaged), "at {length}");
    }
}

#[test]
fn other_kinds_of_file_are_foreign() {
    for file in [&b""[..], b"\x89PNG\r\n\x1a\n....", b"{\"island\": 1}"] {
        assert_eq!(read(file), Err(FileError::Foreign));
    }
}

#[test]
fn a_later_container_is_called_newer_not_damaged() {
    let mut file = write(&sample());
    file[8] = 2;
    assert_eq!(read(&file), Err(FileError::Newer));
}

#[test]
fn two_sections_of_one_name_are_damage() {
    assert_eq!(read(&write(&[section("a", b"1"), section("a", b"2")])), Err(FileError::Damaged));
}

#[test]
fn a_file_is_limited_in_size_and_in_what_it_unpacks_to() {
    let mut long = write(&sample());
    long.resize(FILE_BYTES + 1, 0);
    assert_eq!(read(&long), Err(FileError::TooBig));
    let half = vec![0; UNPACKED_BYTES / 2 + 1];
    assert_eq!(read(&write(&[section("a", &half), section("b", &half)])), Err(FileError::TooBig));
}
