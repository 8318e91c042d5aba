//! Small worlds to test in.

use glam::{IVec3, ivec3};
use isles_catalog::{BlockId, Cell};
use isles_voxels::{Grid, HEIGHT};
use proptest::prelude::*;

/// Two chunks and a half, so that borders and a ragged edge are both met.
pub const SIDE: i32 = 40;
/// The height that feet stand at on a [`meadow`].
pub const GROUND: i32 = 25;

pub fn meadow() -> Grid {
    let mut grid = Grid::new(SIDE as u32);
    fill(&mut grid, IVec3::ZERO, ivec3(SIDE - 1, GROUND - 1, SIDE - 1), BlockId::STONE);
    grid
}

pub fn cells(low: IVec3, high: IVec3) -> impl Iterator<Item = IVec3> {
    (low.z..=high.z)
        .flat_map(move |z| (low.x..=high.x).flat_map(move |x| (low.y..=high.y).map(move |y| ivec3(x, y, z))))
}

pub fn all_cells() -> impl Iterator<Item = IVec3> {
    cells(IVec3::ZERO, ivec3(SIDE, HEIGHT, SIDE) - 1)
}

/// Returns the cells written.
pub fn fill(grid: &mut Grid, low: IVec3, high: IVec3, block: BlockId) -> Vec<IVec3> {
    let written: Vec<_> = cells(low, high).collect();
    for &at in &written {
        grid.set(at, Cell::of(block));
    }
    written
}

#[derive(Clone, Debug)]
pub struct Edit {
    low: IVec3,
    size: IVec3,
    block: BlockId,
}

impl Edit {
    pub fn apply(&self, grid: &mut Grid) -> Vec<IVec3> {
        fill(grid, self.low, self.low + self.size, self.block)
    }
}

/// Boxes of every sort of block: most crowded round a chunk's corner, and some across the grid's edges.
pub fn edits() -> impl Strategy<Value = Vec<Edit>> {
    use BlockId as B;
    let blocks = [
        B::AIR,
        B::AIR,
        B::AIR,
        B::STONE,
        B::BRICK_RED,
        B::LAMP,
        B::STAR_BLOCK,
        B::GLASS,
        B::WATER,
        B::DAISY,
        B::CHAIR,
    ];
    let low = prop_oneof![
        3 => [10..20, GROUND - 5..GROUND + 5, 10..20],
        1 => [-3..SIDE, -3..HEIGHT, -3..SIDE],
    ];
    let size = prop_oneof![Just([0; 3]), [0..9, 0..4, 0..9]];
    let edit = (low, size, prop::sample::select(blocks.to_vec()));
    prop::collection::vec(edit.prop_map(|(low, size, block)| Edit { low: low.into(), size: size.into(), block }), 1..20)
}

pub fn edited_meadow(edits: &[Edit]) -> Grid {
    let mut grid = meadow();
    for edit in edits {
        edit.apply(&mut grid);
    }
    grid
}
