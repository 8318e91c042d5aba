//! The cells of an island, stored column by column.

use std::fmt;

use glam::IVec3;
use isles_catalog::{Cell, Facing};

/// A column's cells match the bits of a `u64`, which light and meshing rely on.
pub const HEIGHT: i32 = 64;
/// The sea fills the cells up to and including this height.
pub const SEA_LEVEL: i32 = 20;
/// The side of the square of columns that is meshed as one.
pub const CHUNK: i32 = 16;

/// From a cell to the next one on that side.
pub const fn towards(side: Facing) -> IVec3 {
    IVec3::new(side.step().0, 0, side.step().1)
}

pub(crate) const COLUMN: usize = HEIGHT as usize;

#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    side: u32,
    cells: Vec<Cell>,
}

impl Grid {
    /// All air.
    pub fn new(side: u32) -> Grid {
        Grid { side, cells: vec![Cell::AIR; side as usize * side as usize * COLUMN] }
    }

    /// `None` unless there are exactly enough cells, in the order of [`Grid::cells`].
    pub fn from_cells(side: u32, cells: Vec<Cell>) -> Option<Grid> {
        let wanted = u64::from(side).pow(2).checked_mul(COLUMN as u64)?;
        (cells.len() as u64 == wanted).then_some(Grid { side, cells })
    }

    #[inline]
    pub fn side(&self) -> u32 {
        self.side
    }

    /// Indexed by `(z * side + x) * HEIGHT + y`. Files depend on this order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    #[inline]
    pub fn contains(&self, at: IVec3) -> bool {
        (at.x as u32) < self.side && (at.z as u32) < self.side && (at.y as u32) < HEIGHT as u32
    }

    /// Air outside the grid.
    #[inline]
    pub fn get(&self, at: IVec3) -> Cell {
        if self.contains(at) { self.cells[self.index(at)] } else { Cell::AIR }
    }

    /// Returns what was there. Outside the grid nothing is written.
    #[inline]
    pub fn set(&mut self, at: IVec3, cell: Cell) -> Cell {
        if !self.contains(at) {
            return Cell::AIR;
        }
        let index = self.index(at);
        std::mem::replace(&mut self.cells[index], cell)
    }

    /// A column from the floor up; empty outside the grid.
    #[inline]
    pub fn column(&self, x: i32, z: i32) -> &[Cell] {
        let foot = IVec3::new(x, 0, z);
        if self.contains(foot) { &self.cells[self.index(foot)..][..COLUMN] } else { &[] }
    }

    /// The y of the topmost solid cell, or -1 where there is none.
    pub fn ground_height(&self, x: i32, z: i32) -> i32 {
        self.column(x, z).iter().rposition(|&cell| cell != Cell::AIR && cell.is_solid()).map_or(-1, |y| y as i32)
    }

    /// Where two grids differ, unless that is in size or in more than `most` cells.
    pub fn differences(&self, other: &Grid, most: usize) -> Option<Vec<IVec3>> {
        let side = Some(self.side).filter(|&side| side == other.side)? as i32;
        let mut found = Vec::new();
        for (x, z) in (0..side).flat_map(|x| (0..side).map(move |z| (x, z))) {
            let pairs = (0..).zip(self.column(x, z).iter().zip(other.column(x, z)));
            found.extend(pairs.filter(|(_, (ours, theirs))| ours != theirs).map(|(y, _)| IVec3::new(x, y, z)));
            if found.len() > most {
                return None;
            }
        }
        Some(found)
    }

    /// For telling whether two copies agree; the same on every platform, and no defence against forgery.
    pub fn hash(&self) -> u64 {
        self.hash_as(|cell| cell)
    }

    /// The hash that it would have with each cell as `seen`.
    pub fn hash_as(&self, seen: impl Fn(Cell) -> Cell) -> u64 {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |state: u64, word: u64| (state ^ word).wrapping_mul(ODD).rotate_left(29);
        // Four independent lanes keep the multiplier busy.
        let mut lanes = [1, 2, 3, 4];
        for cells in self.cells.chunks_exact(16) {
            for (lane, four) in lanes.iter_mut().zip(cells.chunks_exact(4)) {
                *lane = mix(*lane, four.iter().rev().fold(0, |word, &cell| word << 16 | u64::from(seen(cell).0)));
            }
        }
        lanes.into_iter().fold(u64::from(self.side), mix)
    }

    #[inline]
    fn index(&self, at: IVec3) -> usize {
        (at.z as usize * self.side as usize + at.x as usize) * COLUMN + at.y as usize
    }
}

/// Millions of cells would bury a failed assertion's message.
impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid {{ side: {}, hash: {:016x} }}", self.side, self.hash())
    }
}
