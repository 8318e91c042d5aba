//! An island's file. Its checksums would stop nearly every input, so most take the place of one section of a sample.
//!
//! The first byte chooses the sample, and the second the section, or the whole file if there is no such section.

use std::rc::Rc;

use isles_island::file;
use isles_save::{Section, Versions};

use crate::table::{FILES, RULES, Table};

fn sections_of(sample: u8) -> Vec<Section> {
    isles_save::read(FILES[usize::from(sample) % FILES.len()]).expect("a sound sample")
}

pub fn feed(bytes: &[u8]) {
    let [sample, place, bytes @ ..] = bytes else { return };
    let mut sections = sections_of(*sample);
    let altered = match sections.get_mut(usize::from(*place)) {
        Some(section) => {
            section.bytes = bytes.to_vec();
            isles_save::write(&sections)
        }
        None => bytes.to_vec(),
    };
    _ = isles_save::read(&altered).map(|sections| Versions::of(&sections));
    let Ok(island) = file::open(RULES.with(Rc::clone), &altered) else { return };
    let mut table = Table::on(island);
    table.play();
    let saved = file::save(table.host.island());
    assert!(file::open(RULES.with(Rc::clone), &saved).is_ok(), "an island that opened was saved as one that does not");
}

pub fn samples() -> Vec<Vec<u8>> {
    let of = |sample: u8| {
        let sections =
            (0..).zip(sections_of(sample)).map(move |(place, section)| [vec![sample, place], section.bytes].concat());
        sections.chain([[&[sample, u8::MAX], FILES[usize::from(sample)]].concat()])
    };
    (0..FILES.len() as u8).flat_map(of).collect()
}
