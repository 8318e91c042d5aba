//! What the ratios are measured against: block-mesh-bgm's `ao_safe` meshing, in padded chunks of 32 cells a side.

use std::hint::black_box;

use block_mesh::ndshape::ConstShape3u32;
use block_mesh::{MergeVoxel, RIGHT_HANDED_Y_UP_CONFIG, Voxel, VoxelVisibility};
use block_mesh_bgm::{BinaryGreedyQuadsBuffer, binary_greedy_quads_ao_safe};
use isles_catalog::{BlockId, Cell};
use isles_voxels::{Grid, HEIGHT};

const SIDE: usize = 32;
const PADDED: usize = SIDE + 2;
const SHAPE: ConstShape3u32<{ PADDED as u32 }, { PADDED as u32 }, { PADDED as u32 }> = ConstShape3u32;

#[derive(Clone, Copy)]
struct Block(Cell);

impl Voxel for Block {
    /// By comparing ids, which is quicker than the table. A new island has no glass, doors or furniture.
    fn get_visibility(&self) -> VoxelVisibility {
        match self.0.0 {
            id if id == BlockId::AIR.0 || id >= BlockId::TULIP.0 => VoxelVisibility::Empty,
            id if id == BlockId::WATER.0 => VoxelVisibility::Translucent,
            _ => VoxelVisibility::Opaque,
        }
    }
}

impl MergeVoxel for Block {
    type MergeValue = Cell;

    fn merge_value(&self) -> Cell {
        self.0
    }
}

pub fn mesh(grid: &Grid) {
    let mut padded = vec![Block(Cell::AIR); PADDED.pow(3)];
    let mut buffer = BinaryGreedyQuadsBuffer::default();
    let starts = |length: usize| (0..length).step_by(SIDE);
    for z in starts(grid.side() as usize) {
        for x in starts(grid.side() as usize) {
            for y in starts(HEIGHT as usize) {
                copy(grid, [x, y, z], &mut padded);
                let faces = &RIGHT_HANDED_Y_UP_CONFIG.faces;
                binary_greedy_quads_ao_safe(&padded, &SHAPE, [0; 3], [PADDED as u32 - 1; 3], faces, &mut buffer);
                black_box(buffer.quads.num_quads());
            }
        }
    }
}

/// Our columns become its rows, so that copying is as cheap as it can be.
fn copy(grid: &Grid, [x, y, z]: [usize; 3], padded: &mut [Block]) {
    padded.fill(Block(Cell::AIR));
    for (index, row) in padded.chunks_exact_mut(PADDED).enumerate() {
        let column = grid.column((x + index % PADDED) as i32 - 1, (z + index / PADDED) as i32 - 1);
        let cells = column.get(y.saturating_sub(1)..).unwrap_or_default();
        row[usize::from(y == 0)..].iter_mut().zip(cells).for_each(|(block, &cell)| *block = Block(cell));
    }
}
