//! The squares of columns that are meshed as one.

use glam::IVec3;

use crate::{CHUNK, Grid};

/// Counted in chunks, not cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ChunkPos {
    pub x: i32,
    pub z: i32,
}

impl ChunkPos {
    /// Every chunk of a grid, row by row.
    pub fn all(grid: &Grid) -> impl Iterator<Item = ChunkPos> + use<> {
        let across = grid.side().div_ceil(CHUNK as u32) as i32;
        (0..across).flat_map(move |z| (0..across).map(move |x| ChunkPos { x, z }))
    }

    /// Its lowest cell.
    pub fn origin(self) -> IVec3 {
        IVec3::new(self.x * CHUNK, 0, self.z * CHUNK)
    }
}

/// Collects the chunks whose meshes depend on some cells.
pub(crate) struct ChunkSet {
    side: i32,
    across: i32,
    marked: Vec<bool>,
}

impl ChunkSet {
    pub fn new(side: i32) -> ChunkSet {
        let across = (side + CHUNK - 1) / CHUNK;
        ChunkSet { side, across, marked: vec![false; (across * across) as usize] }
    }

    /// A cell shades the faces of its eight neighbouring columns too.
    #[inline]
    pub fn mark(&mut self, cell: IVec3) {
        let either_side = |along: i32| [(along - 1).max(0) / CHUNK, (along + 1).min(self.side - 1) / CHUNK];
        for z in either_side(cell.z) {
            for x in either_side(cell.x) {
                self.marked[(z * self.across + x) as usize] = true;
            }
        }
    }

    pub fn into_chunks(self) -> Vec<ChunkPos> {
        let marked = (0..).zip(&self.marked).filter(|&(_, &marked)| marked);
        marked.map(|(index, _)| ChunkPos { x: index % self.across, z: index / self.across }).collect()
    }
}
