//! A plant goes with the ground under it.

use glam::IVec3;
use isles_catalog::{Cell, Shape};
use isles_island::edits::{self, Edited};
use isles_island::{Island, Rules};

pub fn register(rules: &mut Rules) {
    rules.on(clear_unsupported);
}

fn clear_unsupported(island: &mut Island, edited: &Edited) {
    let unsupported: Vec<_> = (edited.changes.iter())
        .flat_map(|change| [change.at.cell(), change.at.cell() + IVec3::Y])
        .filter(|&at| island.grid().get(at).def().shape == Shape::Plant && !edits::has_ground_under(island, at))
        .map(|at| (at, Cell::AIR))
        .collect();
    edits::follow_on(island, &unsupported);
}
