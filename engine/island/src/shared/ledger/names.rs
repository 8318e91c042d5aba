//! The short numbers by which marks name players and blocks.

use isles_catalog::{BlockId, Cell};
use isles_profile::Look;
use isles_profile::look::{Face, HairStyle, Hat, Species};
use isles_wire::PlayerId;
use isles_wire::limits::NAME_CHARS;
use serde::{Deserialize, Serialize};

use super::{farewells, marks, room, strokes};
use crate::players::{self, Player};
use crate::{Audience, Island, Row, Rules, Slot, file};

/// Whose a mark is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Hand(pub u8);

impl Hand {
    /// Whoever owns the island, since a copy can change hands.
    pub const OWNER: Hand = Hand(0);
    /// For what only followed from a step, like a flower that lost its ground.
    pub const NOBODY: Hand = Hand(u8::MAX);

    pub fn is_a_visitors(self) -> bool {
        self != Hand::OWNER && self != Hand::NOBODY
    }

    fn of_visitors() -> impl Iterator<Item = Hand> {
        (Hand::OWNER.0 + 1..Hand::NOBODY.0).map(Hand)
    }
}

/// A visitor, as they were when they last changed something.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(from = "SavedBuilder", into = "SavedBuilder")]
pub(super) struct Builder(pub Player);

/// A file's layout is frozen and a look's is not, so only these parts of it are kept.
#[derive(Serialize, Deserialize)]
struct SavedBuilder(PlayerId, String, (Species, u8, HairStyle, u8, u8, Face, Hat, u8, u8));

impl From<Builder> for SavedBuilder {
    fn from(Builder(Player { id, name, look }): Builder) -> SavedBuilder {
        let Look { species, skin, hair, hair_colour, fur, face, hat, shirt, shorts, .. } = look;
        SavedBuilder(id, name, (species, skin, hair, hair_colour, fur, face, hat, shirt, shorts))
    }
}

impl From<SavedBuilder> for Builder {
    fn from(SavedBuilder(id, name, look): SavedBuilder) -> Builder {
        let (species, skin, hair, hair_colour, fur, face, hat, shirt, shorts) = look;
        let look = Look { species, skin, hair, hair_colour, fur, face, hat, shirt, shorts, ..Look::default() };
        Builder(Player { id, name, look })
    }
}

impl Row for Builder {
    type Key = Hand;
    const NAME: &'static str = "ledger-builders";
    const AUDIENCE: Audience = Audience::Host;
    const SAVED: bool = true;

    fn is_sound(&self) -> bool {
        self.0.name.chars().count() <= NAME_CHARS
    }
}

/// A cell whose block is numbered by the palette, since a block's own number changes as the toy box grows.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Coded(Cell);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct BlockKey(String);

impl Row for BlockKey {
    type Key = u16;
    const NAME: &'static str = "ledger-blocks";
    const AUDIENCE: Audience = Audience::Host;
    const SAVED: bool = true;
}

pub(super) fn register(rules: &mut Rules) {
    rules.table::<Builder>();
    rules.table::<BlockKey>();
}

/// With no number left, the visitor who has changed least gives up theirs, and is forgotten.
pub(super) fn sign(island: &mut Island, slot: Slot) -> Option<Hand> {
    if players::is_owner(island, slot) {
        return Some(Hand::OWNER);
    }
    let player = island.get::<Player>(&slot)?.clone();
    let known = island.rows::<Builder>().iter().find(|(_, builder)| builder.0.id == player.id).map(|&(hand, _)| hand);
    let hand =
        known.or_else(|| Hand::of_visitors().find(|hand| island.get::<Builder>(hand).is_none())).or_else(|| {
            let held = room::held_by_each(island);
            let least = Hand::of_visitors().min_by_key(|hand| held[usize::from(hand.0)])?;
            marks::forget(island, &|stack, index| stack[index].hand == least);
            strokes::disown(island, least);
            farewells::forget(island, least);
            Some(least)
        })?;
    // As an heir or a file will have it.
    island.put(hand, Builder::from(SavedBuilder::from(Builder(player))));
    Some(hand)
}

pub(super) struct Palette {
    /// `None` for a later build's block of which the island has none left.
    blocks: Vec<Option<BlockId>>,
    stored: usize,
}

impl Palette {
    pub fn of(island: &Island) -> Palette {
        let keys = (0..BlockId::LIMIT).map_while(|number| island.get::<BlockKey>(&number));
        let blocks: Vec<_> = keys.map(|key| file::block_by_key(island, &key.0)).collect();
        Palette { stored: blocks.len(), blocks }
    }

    pub fn cell(&self, Coded(coded): Coded) -> Option<Cell> {
        Some(coded.with_block((*self.blocks.get(usize::from(coded.block().0))?)?))
    }

    /// It may add to the palette, which must then be stored.
    pub fn code(&mut self, cell: Cell) -> Option<Coded> {
        let block = Some(cell.block());
        let number = self.blocks.iter().position(|&other| other == block).unwrap_or(self.blocks.len());
        if number == usize::from(BlockId::LIMIT) {
            return None;
        }
        if number == self.blocks.len() {
            self.blocks.push(block);
        }
        Some(Coded(cell.with_block(BlockId(number as u16))))
    }

    pub fn store(self, island: &mut Island) {
        for (number, block) in (0..).zip(self.blocks).skip(self.stored) {
            if let Some(block) = block {
                island.put(number, BlockKey(file::key_of(island, block).to_owned()));
            }
        }
    }
}
