//! Water does not flow, but it fills a hole dug beside it at or below sea level.
//!
//! Only the cells just dug are filled, so a cellar is never flooded through its wall.

use glam::IVec3;
use isles_catalog::{Cell, Shape};
use isles_island::edits::{self, Edited};
use isles_island::{Island, Rules, Spot};
use isles_voxels::SEA_LEVEL;

/// Water comes from the sides and from above.
const SOURCES: [IVec3; 5] = [IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z, IVec3::Y];

pub fn register(rules: &mut Rules) {
    rules.on(fill_new_holes);
}

fn fill_new_holes(island: &mut Island, edited: &Edited) {
    if edited.restored {
        return;
    }
    let mut holes: Vec<Spot> = (edited.changes.iter())
        .filter(|change| change.after == Cell::AIR && change.before.def().shape != Shape::Liquid)
        .map(|change| change.at)
        .filter(|at| at.cell().y <= SEA_LEVEL)
        .collect();
    loop {
        let mut filled = Vec::new();
        holes.retain(|hole| {
            let beside = SOURCES.iter().map(|side| island.grid().get(hole.cell() + side));
            let liquid = beside.into_iter().find(|cell| cell.def().shape == Shape::Liquid);
            filled.extend(liquid.map(|liquid| (hole.cell(), liquid)));
            liquid.is_none()
        });
        if filled.is_empty() {
            return;
        }
        edits::follow_on(island, &filled);
    }
}
