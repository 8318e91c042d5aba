//! A map of the sea, from which water takes its colour and its foam.

use glam::{IVec2, IVec3};
use isles_catalog::Shape;
use isles_voxels::{Grid, SEA_LEVEL};

/// Any deeper looks the same.
const DEEPEST: usize = 8;
/// How far from land there is foam, in cells.
const SURF: i32 = 3;

/// One pixel for each corner between columns: how deep the sea is, and how far away land is.
pub(crate) struct Shore {
    side: i32,
    /// Of the water that reaches up to sea level, by column; 0 on land.
    depths: Vec<u8>,
    pub pixels: Vec<[u8; 4]>,
}

impl Shore {
    pub fn new(grid: &Grid) -> Shore {
        let side = grid.side() as i32;
        let count = |side: i32| (side * side) as usize;
        let mut shore = Shore { side, depths: vec![0; count(side)], pixels: vec![[0; 4]; count(side + 1)] };
        shore.survey(grid, IVec2::ZERO, IVec2::splat(side - 1));
        shore
    }

    pub fn width(&self) -> usize {
        self.side as usize + 1
    }

    /// Returns whether any of the cells could matter.
    pub fn update(&mut self, grid: &Grid, changed: &[IVec3]) -> bool {
        let sunken = changed.iter().filter(|at| at.y <= SEA_LEVEL && grid.contains(**at));
        let columns = sunken.map(|at| (IVec2::new(at.x, at.z), IVec2::new(at.x, at.z)));
        let bounds = columns.reduce(|(low, high), (column, _)| (low.min(column), high.max(column)));
        bounds.map(|(low, high)| self.survey(grid, low, high)).is_some()
    }

    fn survey(&mut self, grid: &Grid, low: IVec2, high: IVec2) {
        for column in square(low, high) {
            let from_the_top = grid.column(column.x, column.y)[..=SEA_LEVEL as usize].iter().rev().take(DEEPEST);
            let depth = from_the_top.take_while(|cell| cell.def().shape == Shape::Liquid).count();
            self.depths[(column.y * self.side + column.x) as usize] = depth as u8;
        }
        for corner in square((low - SURF).max(IVec2::ZERO), (high + SURF).min(IVec2::splat(self.side))) {
            self.pixels[(corner.y * (self.side + 1) + corner.x) as usize] = self.pixel(corner);
        }
    }

    fn pixel(&self, corner: IVec2) -> [u8; 4] {
        let (mut depths, mut nearest_land) = (0, SURF * SURF);
        for column in square(corner - SURF, corner + SURF - 1) {
            let gap = (column - corner).max(corner - column - 1);
            let depth = self.depth(column);
            depths += if gap.max_element() < 2 { depth } else { 0 };
            if depth == 0 {
                nearest_land = nearest_land.min(gap.length_squared());
            }
        }
        [(depths * 255 / (16 * DEEPEST)) as u8, ((nearest_land as f32).sqrt() * 255.0 / SURF as f32) as u8, 0, 0]
    }

    fn depth(&self, column: IVec2) -> usize {
        let inside = column.min_element() >= 0 && column.max_element() < self.side;
        if inside { usize::from(self.depths[(column.y * self.side + column.x) as usize]) } else { DEEPEST }
    }
}

fn square(low: IVec2, high: IVec2) -> impl Iterator<Item = IVec2> {
    (low.y..high.y + 1).flat_map(move |z| (low.x..high.x + 1).map(move |x| IVec2::new(x, z)))
}

#[cfg(test)]
mod tests {
    use isles_catalog::{BlockId, Cell};

    use super::*;

    #[test]
    fn a_rock_put_in_the_sea_gets_the_same_surf_as_on_a_fresh_map() {
        let mut grid = Grid::new(32);
        for column in square(IVec2::ZERO, IVec2::splat(31)) {
            (0..=SEA_LEVEL).for_each(|y| _ = grid.set(IVec3::new(column.x, y, column.y), Cell::of(BlockId::WATER)));
        }
        let mut shore = Shore::new(&grid);
        for rock in [IVec3::new(9, SEA_LEVEL, 9), IVec3::new(31, SEA_LEVEL, 0)] {
            grid.set(rock, Cell::of(BlockId::STONE));
            assert!(shore.update(&grid, &[rock]));
            assert!(shore.pixels == Shore::new(&grid).pixels);
        }
        assert_eq!([9, 10, 11, 13].map(|x| shore.pixels[9 * shore.width() + x][1]), [0, 0, 85, 255]);
        assert!(!shore.update(&grid, &[IVec3::new(9, SEA_LEVEL + 1, 9)]));
    }
}
