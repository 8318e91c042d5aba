#![cfg(test)]

mod files;
mod glb;
mod land;
mod stamps;
mod vox;

use glam::IVec3;
use isles_builds::Model;
use isles_catalog::{BlockId, Cell};

fn model_of(size: [i32; 3], cells: &[([i32; 3], BlockId)]) -> Model {
    Model::new(size.into(), &mut cells.iter().map(|&(at, block)| (at.into(), Cell::of(block)))).unwrap()
}

fn places([x, y, z]: [i32; 3]) -> impl Iterator<Item = IVec3> {
    (0..x).flat_map(move |x| (0..y).flat_map(move |y| (0..z).map(move |z| IVec3::new(x, y, z))))
}

fn solid(size: [i32; 3]) -> Model {
    Model::new(size.into(), &mut places(size).map(|at| (at, Cell::of(BlockId::BRICK_RED)))).unwrap()
}

/// No turn of it is like it, or like its mirror image: white at a corner, red to the right, green up, blue in front.
fn tripod() -> Model {
    use BlockId as B;
    let cells = [
        ([0, 0, 0], B::BRICK_WHITE),
        ([1, 0, 0], B::BRICK_RED),
        ([0, 2, 0], B::BRICK_GREEN),
        ([0, 0, 3], B::BRICK_BLUE),
    ];
    model_of([2, 3, 4], &cells)
}
