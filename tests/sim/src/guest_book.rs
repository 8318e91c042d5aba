//! A feature that the game has never heard of, whose every use can be traced: a cell, and a secret count.

use std::collections::BTreeMap;

use glam::IVec3;
use isles_catalog::{BlockId, Cell};
use isles_island::{Audience, Command, Island, Row, Rules, edits};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Signature(pub u32);

impl Command for Signature {
    const NAME: &'static str = "sign";
    const SHOWS_AT_ONCE: bool = true;
}

impl Signature {
    /// High in the sky, where nothing else happens.
    pub fn cell(self) -> IVec3 {
        IVec3::new(self.0 as i32 % 128, 60, self.0 as i32 / 128)
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Times(u32);

impl Row for Times {
    type Key = Signature;
    const NAME: &'static str = "guest-book";
    const AUDIENCE: Audience = Audience::Host;
    const SAVED: bool = true;
}

/// How often each signature has been written.
pub type Book = BTreeMap<Signature, u32>;

pub fn register(rules: &mut Rules) {
    rules.table::<Times>();
    rules.command(|island, _, signature: Signature| {
        sign(island, signature);
        Ok(())
    });
}

pub fn sign(island: &mut Island, signature: Signature) {
    island.put(signature, Times(island.get::<Times>(&signature).map_or(0, |times| times.0) + 1));
    edits::follow_on(island, &[(signature.cell(), Cell::of(BlockId::BRICK_BLUE))]);
}

pub fn read(island: &Island) -> Book {
    island.rows::<Times>().iter().map(|&(signature, Times(times))| (signature, times)).collect()
}
