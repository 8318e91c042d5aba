//! Where players have built with what could pass for wild: a wall of stone, a bed of tulips.
//!
//! A place is never unmarked, so a block that Undo or a rewind puts back is still known for somebody's work.

use glam::IVec3;
use isles_catalog::{Cell, Pattern, Shape, Tab};
use serde::{Deserialize, Serialize};

use crate::{Audience, Island, Row, Rules, Spot};

/// The biggest island has just as many of these as a table has room for.
const PATCH: i32 = 4;

/// A bit for each cell of a patch.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Built(u64);

impl Row for Built {
    /// Its lowest corner.
    type Key = Spot;
    const NAME: &'static str = "handiwork";
    const AUDIENCE: Audience = Audience::Everyone;
    const SAVED: bool = true;
}

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<Built>();
}

/// A player is about to build these cells, which are on the island. A stamp's trunk or candy in place of a wild one
/// is left unmarked, or that would pass for somebody's work after an Undo.
pub fn note(island: &mut Island, cells: &[(IVec3, Cell)]) {
    for &(at, cell) in cells {
        let there = island.grid().get(at);
        let takes_a_wild_place = is_landscape(there) && there.def().shape == Shape::Cube && !is_foliage(there);
        let is_new_landscape = is_landscape(cell) && !takes_a_wild_place;
        if !(cell.def().natural || cell.def().shape == Shape::Plant || is_new_landscape) {
            continue;
        }
        let (corner, bit) = locate(at);
        island.put(corner, Built(island.get::<Built>(&corner).map_or(0, |built| built.0) | bit));
    }
}

/// Of a kind that islands are made of.
pub fn is_landscape(cell: Cell) -> bool {
    let block = cell.def();
    block.fruit || block.natural || matches!(block.tab, Some(Tab::Nature | Tab::Candy))
}

pub fn is_foliage(cell: Cell) -> bool {
    // Clouds and cotton candy are drawn like leaves, but have no studs.
    cell.def().studded && matches!(cell.def().pattern, Pattern::Leaves | Pattern::Needles | Pattern::SnowyNeedles)
}

/// Whether nobody has built with landscape or plants here.
pub fn is_wild(island: &Island, at: IVec3) -> bool {
    let (corner, bit) = locate(at);
    island.get::<Built>(&corner).is_none_or(|built| built.0 & bit == 0)
}

fn locate(at: IVec3) -> (Spot, u64) {
    let within = at.rem_euclid(IVec3::splat(PATCH));
    (Spot::of(at - within), 1 << (within.x + PATCH * (within.z + PATCH * within.y)))
}
