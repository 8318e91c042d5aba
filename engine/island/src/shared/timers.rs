//! One timer for a cell, which goes with its block. Crops, soil, fruit and sprouts wait on them.
//!
//! Set one on hearing [`edits::Edited`], so that a cell starts its wait however it came to be there.

use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use crate::edits::{self, Cause};
use crate::{Audience, Island, Phase, Row, Rules, Spot};

/// Beyond this many, new things wait for ever. It is well under what a file may hold.
pub const MOST_TIMERS: usize = 32_768;
/// For a cell that only needs to be found again.
pub const NEVER: Millis = Millis(u64::MAX);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timer {
    pub due: Millis,
}

impl Row for Timer {
    type Key = Spot;
    const NAME: &'static str = "timers";
    const AUDIENCE: Audience = Audience::Host;
    const SAVED: bool = true;
}

/// A fact: this cell's timer has run out, and is gone.
pub struct Due(pub Spot);

pub(crate) fn register(rules: &mut Rules) {
    rules.cell_table::<Timer>();
    rules.tick(Phase::Decide, ring);
}

pub fn set(island: &mut Island, at: Spot, wait: Millis) {
    if island.rows::<Timer>().len() < MOST_TIMERS || island.get::<Timer>(&at).is_some() {
        island.put(at, Timer { due: island.clock() + wait });
    }
}

pub fn left(island: &Island, at: Spot) -> Option<Millis> {
    island.get::<Timer>(&at).map(|timer| timer.due.since(island.clock()))
}

fn ring(island: &mut Island) {
    /// The rest wait for the next tick, so that a forest does not grow in one.
    const AT_ONCE: usize = 16;
    let due = island.rows::<Timer>().iter().filter(|(_, timer)| timer.due <= island.clock());
    for at in due.map(|&(at, _)| at).take(AT_ONCE).collect::<Vec<_>>() {
        island.remove::<Timer>(at);
        edits::because_of(island, Cause::Cell(at), |island| island.announce(Due(at)));
    }
}
