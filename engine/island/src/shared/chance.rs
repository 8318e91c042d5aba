//! Seeded randomness. Its state is a row, so it rolls back and is handed over like any other.

use std::ops::RangeInclusive;

use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use crate::{Audience, Island, Row, Rules};

pub(crate) const STEP: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Chance(u64);

impl Row for Chance {
    type Key = ();
    const NAME: &'static str = "chance";
    const AUDIENCE: Audience = Audience::Host;
}

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<Chance>();
}

pub fn seed(island: &mut Island, seed: u64) {
    island.put((), Chance(seed));
}

/// The next number of the island's SplitMix64 sequence.
pub fn draw(island: &mut Island) -> u64 {
    let state = island.get::<Chance>(&()).map_or(0, |chance| chance.0).wrapping_add(STEP);
    seed(island, state);
    mix(state)
}

pub(crate) fn mix(state: u64) -> u64 {
    let mixed = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}

pub fn among(island: &mut Island, range: RangeInclusive<i32>) -> i32 {
    range.start() + (draw(island) % u64::from(range.end().abs_diff(*range.start()) + 1)) as i32
}

pub fn shuffle<T>(island: &mut Island, things: &mut [T]) {
    for last in (1..things.len()).rev() {
        things.swap(last, among(island, 0..=last as i32) as usize);
    }
}

pub fn wait(island: &mut Island, seconds: RangeInclusive<i32>) -> Millis {
    Millis(among(island, seconds.start() * 1000..=seconds.end() * 1000) as u64)
}
