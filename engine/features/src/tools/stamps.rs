//! The cells that a stamp writes where it is put down.

use glam::IVec3;
use isles_catalog::{BlockId, Cell, Facing, Shape};
use isles_island::{Island, Refusal, edits};
use isles_terrain::Stamp;

use super::brushes::gives_way;
use super::{Plan, Stroke};

/// How far earth is heaped under a floor that hangs over a slope.
const FOOTING: i32 = 3;

pub(super) fn put_down(island: &Island, stroke: &Stroke, stamp: Stamp, front: Facing) -> Result<Plan, Refusal> {
    let (grid, aimed) = (island.grid(), stroke.at.cell());
    let origin = if grid.get(aimed).def().shape == Shape::Plant { aimed } else { aimed + stroke.face.normal() };
    let mut plan = Plan::new();
    for (offset, cell) in stamp.cells(front) {
        let at = origin + offset;
        plan.push((at, cell));
        if offset.y == -1 {
            let below = (1..=FOOTING).map(|down| at - IVec3::Y * down).take_while(|&at| gives_way(grid.get(at)));
            plan.extend(below.map(|at| (at, Cell::of(BlockId::DIRT))));
        }
    }
    // Whole or not at all: leaving a cell out would leave a hole in a wall.
    edits::IN_A_PLAYER.unless(!plan.iter().any(|&(at, cell)| edits::would_bury(island, at, cell)))?;
    Ok(plan)
}
