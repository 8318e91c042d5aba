//! A stamp being drawn. What is drawn later covers what was drawn before.

use std::collections::BTreeMap;

use glam::IVec3;
use isles_catalog::{BlockId, Cell, Facing};

pub(super) type At = [i32; 3];

#[derive(Default)]
pub(super) struct Sketch(BTreeMap<At, Cell>);

impl Sketch {
    pub fn cells(self) -> impl Iterator<Item = (IVec3, Cell)> {
        self.0.into_iter().map(|(at, cell)| (at.into(), cell))
    }

    pub fn put_cell(&mut self, at: At, cell: Cell) {
        self.0.insert(at, cell);
    }

    pub fn put(&mut self, at: At, block: BlockId) {
        self.put_cell(at, Cell::of(block));
    }

    /// At `at` and at its mirror image across x.
    pub fn pair(&mut self, [x, y, z]: At, block: BlockId) {
        self.put([x, y, z], block);
        self.put([-x, y, z], block);
    }

    pub fn furnish(&mut self, at: At, block: BlockId, front: Facing) {
        self.put_cell(at, Cell::of(block).with_facing(front));
    }

    pub fn fill(&mut self, low: At, high: At, block: BlockId) {
        self.shape(low, high, &|_, _, _| Some(block));
    }

    /// Asks `block` about each x, y and z in a box.
    pub fn shape(&mut self, low: At, high: At, block: &dyn Fn(i32, i32, i32) -> Option<BlockId>) {
        for x in low[0]..=high[0] {
            for y in low[1]..=high[1] {
                for z in low[2]..=high[2] {
                    if let Some(block) = block(x, y, z) {
                        self.put([x, y, z], block);
                    }
                }
            }
        }
    }

    /// A ball of cells no further from `centre` than the root of `radius_squared`.
    pub fn ball(&mut self, centre: At, radius_squared: i32, block: BlockId) {
        let (centre, reach) = (IVec3::from(centre), radius_squared.isqrt());
        self.shape((centre - reach).into(), (centre + reach).into(), &|x, y, z| {
            (IVec3::new(x, y, z).distance_squared(centre) <= radius_squared && y >= 0).then_some(block)
        });
    }

    /// An upright picture, centred across x, with its last row on the ground. A letter with no ink is left out.
    pub fn picture(&mut self, z: i32, rows: &[&str], inks: &[(u8, BlockId)]) {
        for (y, row) in (0..).zip(rows.iter().rev()) {
            for (x, letter) in (-(row.len() as i32) / 2..).zip(row.bytes()) {
                if let Some(&(_, block)) = inks.iter().find(|(ink, _)| *ink == letter) {
                    self.put([x, y, z], block);
                }
            }
        }
    }

    /// Makes room, and lays a floor in the ground.
    pub fn plot(&mut self, half_width: i32, half_depth: i32, height: i32, floor: BlockId) {
        self.fill([-half_width, 0, -half_depth], [half_width, height - 1, half_depth], BlockId::AIR);
        self.fill([-half_width, -1, -half_depth], [half_width, -1, half_depth], floor);
    }
}

/// How far a column is from the middle, to the nearest cell.
pub(super) fn ring(x: i32, z: i32) -> i32 {
    ((4 * (x * x + z * z)).isqrt() + 1) / 2
}

pub(super) fn either(first: bool, one: BlockId, other: BlockId) -> Option<BlockId> {
    Some(if first { one } else { other })
}
