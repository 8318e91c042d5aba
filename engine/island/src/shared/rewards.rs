//! Counts and basket things that a player earns on this visit.
//!
//! Each is a running total, and the player's page adds to their profile only what is new in the host's word. So nothing
//! is given twice, whatever is guessed, sent again or handed over.

use isles_catalog::{Count, Item};
use isles_profile::Tally;
use serde::{Deserialize, Serialize};

use crate::{Audience, Island, Row, Rules, Slot};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Earned(pub u32);

impl Row for Earned {
    type Key = (Slot, Tally);
    const NAME: &'static str = "earned";
    const AUDIENCE: Audience = Audience::Player;

    fn player(key: &Self::Key) -> Option<Slot> {
        Some(key.0)
    }
}

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<Earned>();
}

pub fn count(island: &mut Island, by: Slot, count: Count, amount: u32) {
    add(island, by, Tally::Did(count), amount);
}

pub fn give(island: &mut Island, to: Slot, item: Item, amount: u32) {
    add(island, to, Tally::Gained(item), amount);
}

/// The basket is in the player's own profile, so it is their page that makes sure they have one.
pub fn take(island: &mut Island, from: Slot, item: Item) {
    add(island, from, Tally::Spent(item), 1);
}

pub fn total(island: &Island, slot: Slot, tally: Tally) -> u32 {
    island.get::<Earned>(&(slot, tally)).map_or(0, |earned| earned.0)
}

/// Every running total of one player's.
pub fn totals(island: &Island, slot: Slot) -> impl Iterator<Item = (Tally, u32)> {
    let theirs = island.rows::<Earned>().iter().filter(move |((earner, _), _)| *earner == slot);
    theirs.map(|&((_, tally), Earned(total))| (tally, total))
}

pub fn add(island: &mut Island, slot: Slot, tally: Tally, amount: u32) {
    if amount > 0 {
        island.put((slot, tally), Earned(total(island, slot, tally).saturating_add(amount)));
    }
}
