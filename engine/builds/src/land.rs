//! An island for a model to stand on: Flat Land, with the model in the middle, facing the start.

use glam::{IVec2, IVec3, Vec3, Vec3Swizzles};
use isles_catalog::{BlockId, Cell, Facing, Shape};
use isles_terrain::{Kind, Land, Size, generate};
use isles_voxels::{Grid, HEIGHT, SEA_LEVEL};

use crate::model::{turn, turn_cell};
use crate::{Model, Unfit};

pub const KIND: Kind = Kind::Flat;
/// The height of Flat Land's grass.
const LAWN: i32 = SEA_LEVEL + 2;
/// Level ground on each side of the model.
const APRON: i32 = 4;
/// What is wanted beyond that and any slope, for the start, the beach and the sea.
const SHORE: i32 = 24;

/// The smallest that has room round it.
pub fn size_for(model: &Model) -> Result<Size, Unfit> {
    let (_, size) = model.bounds();
    let across = size.xz().max_element();
    Unfit::TooBigForAnIsland.unless(size.y < HEIGHT && across <= Size::Huge.side() as i32)?;
    let wanted = across + 2 * (APRON + LAWN - ground_under(size) + SHORE);
    Ok(Size::ALL.into_iter().find(|size| size.side() as i32 >= wanted).unwrap_or(Size::Huge))
}

/// What is too tall for the sky over the lawn stands in a hollow, with steps all round.
pub fn round(model: &Model, seed: u64) -> Result<Land, Unfit> {
    let Land { mut grid, .. } = generate(KIND, size_for(model)?, seed);
    let ((low, size), side) = (model.bounds(), grid.side() as i32);
    let (near, ground) = ((side - size.xz()) / 2, ground_under(size));
    let far = near + size.xz() - 1;
    for column in (0..side).flat_map(|x| (0..side).map(move |z| IVec2::new(x, z))) {
        let stepped = ground + ((near - column).max(column - far).max_element() - APRON).max(0);
        if stepped <= LAWN {
            level(&mut grid, column, stepped);
        } else {
            fell_trees(&mut grid, column);
        }
    }
    for (at, cell) in model.cells() {
        let at = IVec3::new(far.x, ground + 1, far.y) + turn(at - low, Facing::North);
        grid.set(at, turn_cell(cell, Facing::North));
    }
    let far_enough_to_see = (near.y - (size.y + size.x / 4).clamp(APRON + 2, SHORE)).max(APRON);
    let is_dry = |&z: &i32| grid.get(IVec3::new(side / 2, SEA_LEVEL, z - APRON / 2)).block() != BlockId::WATER;
    let start = IVec2::new(side / 2, (far_enough_to_see..near.y).find(is_dry).unwrap_or(far_enough_to_see));
    let feet = (grid.ground_height(start.x, start.y) + 1).clamp(1, HEIGHT - 1);
    Ok(Land { start: Vec3::new(start.x as f32 + 0.5, feet as f32, start.y as f32 + 0.5), grid })
}

fn ground_under(size: IVec3) -> i32 {
    LAWN.min(HEIGHT - 1 - size.y)
}

/// It leaves the magic floor.
fn level(grid: &mut Grid, column: IVec2, top: i32) {
    for y in 1..HEIGHT {
        let block = match top - y {
            ..0 => BlockId::AIR,
            0 => BlockId::GRASS,
            1..=3 => BlockId::DIRT,
            _ => BlockId::STONE,
        };
        grid.set(IVec3::new(column.x, y, column.y), Cell::of(block));
    }
}

/// Or half of one could hang over the model, or hide it from the start.
fn fell_trees(grid: &mut Grid, column: IVec2) {
    for at in (SEA_LEVEL + 1..HEIGHT).map(|y| IVec3::new(column.x, y, column.y)) {
        if grid.get(at).def().shape == Shape::Cube && !grid.get(at).def().natural {
            grid.set(at, Cell::AIR);
        }
    }
}
