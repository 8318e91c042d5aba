//! The cells that a stamp writes where it is put down.

use glam::IVec3;
use isles_catalog::{BlockId, Cell, Facing, Item, Shape, Sort};
use isles_island::handiwork::is_foliage;
use isles_island::{Island, Refusal, Spot, edits, handiwork};
use isles_terrain::Stamp;
use isles_voxels::Grid;

use super::brushes::gives_way;
use super::{BUILT_THERE, Face, Plan, Stroke};

/// How far earth is heaped under a floor that hangs over a slope.
const FOOTING: i32 = 3;

pub(super) fn put_down(island: &Island, stroke: &Stroke, stamp: Stamp, front: Facing) -> Result<Plan, Refusal> {
    let grid = island.grid();
    let origin = origin(grid, stroke.at, stroke.face);
    let mut plan = Plan::new();
    for (offset, cell) in stamp.cells(front) {
        let at = origin + offset;
        let there = grid.get(at);
        let is_a_floor = offset.y == -1 && there.def().shape == Shape::Cube;
        // Round a neighbour's trunk, but not through a wall, or they would fill the room behind it.
        if is_foliage(cell) && there.block() == BlockId::TRUNK && !is_wild(island, at) {
            continue;
        }
        BUILT_THERE.unless(is_wild(island, at) || is_a_floor)?;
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

pub(super) fn origin(grid: &Grid, aimed: Spot, face: Face) -> IVec3 {
    if grid.get(aimed.cell()).def().shape == Shape::Plant { aimed.cell() } else { aimed.cell() + face.normal() }
}

/// What an island grows by itself. Anything else is somebody's work, and one tap must not wipe that out.
/// Leaves and flowers make way whoever put them there, so that trees can stand close.
pub(super) fn is_wild(island: &Island, at: IVec3) -> bool {
    let (cell, block) = (island.grid().get(at), island.grid().get(at).def());
    let is_a_crop =
        Item::gathered_from(cell.block()).is_some_and(|item| matches!(item.def().sort, Sort::Vegetable { .. }));
    let looks_wild = handiwork::is_landscape(cell) || gives_way(cell) && !is_a_crop && !block.sprouts;
    looks_wild && (block.shape != Shape::Cube || is_foliage(cell) || handiwork::is_wild(island, at))
}
