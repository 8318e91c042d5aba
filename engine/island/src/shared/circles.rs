//! Who is in each other's company: those gathered at one table, with its displays, or else everybody on the island.

use isles_wire::LinkId;
use serde::{Deserialize, Serialize};

use crate::players::Player;
use crate::{Audience, Island, Row, Rules, Slot, Spot, acting};

pub const DISPLAY_NAMES: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Circle {
    Island,
    Table(Spot),
}

/// A player who is at a table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gathered {
    pub at: Spot,
    pub is_host: bool,
}

impl Row for Gathered {
    type Key = Slot;
    const NAME: &'static str = "gathered";
    const AUDIENCE: Audience = Audience::Everyone;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

/// A display draws it, and keeps it through a reload and a change of host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DisplayId(pub u32);

/// A screen that is showing a table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Display {
    pub at: Spot,
    pub id: DisplayId,
    /// Below [`DISPLAY_NAMES`], and no other's at this table.
    pub name: u8,
    /// By its own account.
    pub can_sound: bool,
}

impl Row for Display {
    type Key = LinkId;
    const NAME: &'static str = "table-displays";
    const AUDIENCE: Audience = Audience::Everyone;

    fn is_sound(&self) -> bool {
        self.name < DISPLAY_NAMES
    }
}

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<Gathered>();
    rules.table::<Display>();
}

pub fn of(island: &Island, slot: Slot) -> Circle {
    island.get::<Gathered>(&slot).map_or(Circle::Island, |gathered| Circle::Table(gathered.at))
}

pub fn members(island: &Island, circle: Circle) -> impl Iterator<Item = Slot> {
    island.rows::<Player>().iter().map(|&(slot, _)| slot).filter(move |&slot| of(island, slot) == circle)
}

pub fn displays(island: &Island, circle: Circle) -> impl Iterator<Item = (LinkId, Display)> {
    island.rows::<Display>().iter().copied().filter(move |(_, display)| Circle::Table(display.at) == circle)
}

/// Whether a player has the say in the circle that they are in.
pub fn is_host(island: &Island, slot: Slot) -> bool {
    island.get::<Gathered>(&slot).map_or_else(|| acting::keeps_order(island, slot), |gathered| gathered.is_host)
}

/// Everybody else is in the island's circle.
pub fn gather(island: &mut Island, all: &[(Slot, Gathered)]) {
    let gone = island.rows::<Gathered>().iter().filter(|row| !all.contains(row));
    gone.map(|&(slot, _)| slot).collect::<Vec<_>>().into_iter().for_each(|slot| island.remove::<Gathered>(slot));
    for &(slot, gathered) in all {
        if island.get(&slot) != Some(&gathered) {
            island.put(slot, gathered);
        }
    }
}

/// Asked before a circle's host switches Voice or Image on.
pub struct MayGoLive(pub Slot);
