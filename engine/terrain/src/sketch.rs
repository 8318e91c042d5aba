//! A build being drawn, with its front towards +z and `y` 0 just above the ground.
//! What is drawn later covers what was drawn before.

use std::collections::BTreeMap;

use glam::IVec3;
use isles_catalog::{BlockId, Cell, Facing};
use isles_voxels::Grid;

pub(crate) type At = [i32; 3];

#[derive(Default)]
pub(crate) struct Sketch(BTreeMap<At, Cell>);

impl Sketch {
    pub fn turned(self, front: Facing) -> impl Iterator<Item = (IVec3, Cell)> {
        self.0.into_iter().map(move |(at, cell)| {
            let facing = Facing::ALL[(cell.facing() as usize + front as usize) % 4];
            (turn(at, front), if cell.def().turns { cell.with_facing(facing) } else { cell })
        })
    }

    pub fn build(self, grid: &mut Grid, origin: IVec3, front: Facing) {
        self.turned(front).for_each(|(at, cell)| _ = grid.set(origin + at, cell));
    }

    /// Draws something else, with its middle on this column.
    pub fn add(&mut self, [x, z]: [i32; 2], front: Facing, draw: &dyn Fn(&mut Sketch)) {
        let mut part = Sketch::default();
        draw(&mut part);
        part.turned(front).for_each(|(at, cell)| self.put_cell([at.x + x, at.y, at.z + z], cell));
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

/// Where a place in a sketch goes when the sketch is turned to face `front`.
pub(crate) fn turn([x, y, z]: At, front: Facing) -> IVec3 {
    let (sin, cos) = front.step();
    IVec3::new(x * cos + z * sin, y, z * cos - x * sin)
}

/// How far a column is from the middle, to the nearest cell.
pub(crate) fn ring(x: i32, z: i32) -> i32 {
    ((4 * (x * x + z * z)).isqrt() + 1) / 2
}

pub(crate) fn either(first: bool, one: BlockId, other: BlockId) -> Option<BlockId> {
    Some(if first { one } else { other })
}
