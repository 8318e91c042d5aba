//! Each target on its samples, with a few bytes changed, from a fixed seed.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

fn survives(cases: u32, samples: Vec<Vec<u8>>, feed: fn(&[u8])) {
    samples.iter().for_each(|sample| feed(sample));
    let changes = prop::collection::vec((any::<Index>(), any::<u8>()), 1..6);
    let inputs = (select(samples), changes, prop::option::weighted(0.1, any::<Index>()));
    let config = Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&inputs, |(mut bytes, changes, cut)| {
        changes.iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = *byte);
        bytes.truncate(cut.map_or(bytes.len(), |cut| cut.index(bytes.len())));
        feed(&bytes);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn a_garbled_file_is_refused_or_can_be_played_and_saved() {
    survives(200, crate::island_file::samples(), crate::island_file::feed);
}

#[test]
fn no_page_can_crash_its_host_or_spoil_the_file() {
    survives(200, crate::to_host::samples(), crate::to_host::feed);
}

#[test]
fn no_host_can_crash_a_page() {
    survives(200, crate::to_page::samples(), crate::to_page::feed);
}

#[test]
fn no_frame_can_crash_a_link() {
    survives(2000, crate::link::samples(), crate::link::feed);
}

#[test]
fn no_message_errand_or_stun_packet_can_crash_its_reader() {
    survives(2000, crate::keeper::samples(), crate::keeper::feed);
}

#[test]
fn no_song_or_picture_can_crash_its_reader() {
    survives(2000, crate::media::samples(), crate::media::feed);
}

#[test]
fn no_will_can_crash_its_heir() {
    survives(200, crate::will::samples(), crate::will::feed);
}

#[test]
fn no_formula_or_manifest_can_crash_or_hang_a_host() {
    survives(2000, crate::world::samples(), crate::world::feed);
}

#[test]
fn no_game_file_can_crash_a_table() {
    survives(2000, crate::game::samples(), crate::game::feed);
}

#[test]
fn no_vox_file_or_stamp_can_crash_or_hang_its_reader() {
    survives(3_000, crate::builds::samples(), crate::builds::feed);
}
