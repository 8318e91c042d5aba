//! The stamps that a player has made or been given.
//!
//! Changes are numbered as the [gallery](crate::gallery)'s are, and merge in the same way: for each stamp the last wins.

use isles_wire::codec::{self, digest};
use isles_wire::limits::{NAME_CHARS, STAMP_BYTES};
use serde::{Deserialize, Serialize};

use crate::changes;

pub const MOST_STAMPS: usize = 48;
pub const MOST_CHARACTERS: usize = 120_000;

/// The digest of a stamp's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct StampId(pub u64);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StampBox {
    /// The newest first.
    changes: Vec<KeptStamp>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptStamp {
    number: u32,
    pub id: StampId,
    pub name: String,
    /// Its packed cells, which are not looked into here. Empty once it has been thrown away.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoxIsFull;

impl KeptStamp {
    fn order(&self) -> (u32, StampId, bool, &str) {
        (self.number, self.id, !self.text.is_empty(), &self.name)
    }
}

impl changes::Change for KeptStamp {
    const MOST_KEPT: usize = MOST_STAMPS;
    const MOST_CHARACTERS: usize = MOST_CHARACTERS;
    const MOST_REMOVED: usize = 400;

    fn subject(&self) -> u64 {
        self.id.0
    }

    fn text(&self) -> &str {
        &self.text
    }

    fn is_after(&self, other: &KeptStamp) -> bool {
        self.order() > other.order()
    }

    fn is_sound(&self) -> bool {
        let fits = self.name.chars().count() <= NAME_CHARS && self.text.len() <= STAMP_BYTES.div_ceil(3) * 4;
        fits && (self.text.is_empty() || self.text.is_ascii() && StampId(digest(self.text.as_bytes())) == self.id)
    }
}

impl StampBox {
    /// The newest first.
    pub fn stamps(&self) -> impl Iterator<Item = &KeptStamp> {
        self.changes.iter().filter(|change| !change.text.is_empty())
    }

    pub fn get(&self, id: StampId) -> Option<&KeptStamp> {
        self.stamps().find(|stamp| stamp.id == id)
    }

    /// Puts it first. One that is here already takes the new name. Nothing is ever pushed out for it.
    pub fn keep(&mut self, name: &str, text: &str) -> Result<StampId, BoxIsFull> {
        let id = StampId(digest(text.as_bytes()));
        let characters = self.stamps().map(|stamp| stamp.text.len()).sum::<usize>() + text.len();
        if self.get(id).is_none() && (self.stamps().count() >= MOST_STAMPS || characters > MOST_CHARACTERS) {
            return Err(BoxIsFull);
        }
        self.change(id, name, text);
        Ok(id)
    }

    pub fn throw_away(&mut self, id: StampId) {
        self.change(id, "", "");
    }

    /// Either way round it comes out the same. Whatever is beyond a stamp's limits is left out.
    pub fn merge(&mut self, other: &StampBox) {
        self.changes = changes::merged(&self.changes, &other.changes);
    }

    /// Equal for two copies that have nothing to tell each other.
    pub fn digest(&self) -> u64 {
        digest(&codec::encode(&self.changes.iter().map(KeptStamp::order).collect::<Vec<_>>()))
    }

    fn change(&mut self, id: StampId, name: &str, text: &str) {
        let number = self.changes.first().map_or(0, |newest| newest.number).saturating_add(1);
        let name = name.chars().take(NAME_CHARS).collect();
        self.merge(&StampBox { changes: vec![KeptStamp { number, id, name, text: text.to_owned() }] });
    }
}
