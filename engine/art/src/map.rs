//! The island from straight above, one pixel for each column. Up is +z, the way that a newcomer faces.

use glam::{IVec2, IVec3, Vec2, Vec3, Vec3Swizzles};
use isles_catalog::{Cell, Shape};
use isles_voxels::Grid;

use crate::Image;
use crate::colour::{WHITE, darker, lighter};
use crate::pictures::liquid_colour;

/// The little map shows this many columns across: the whole of a Cozy island.
pub const MAP_WINDOW: u32 = 128;
/// In columns. A shadow runs towards +x and +z, as it does in the picture.
const LONGEST_SHADOW: i32 = 6;

pub struct Map {
    pub image: Image,
}

impl Map {
    pub fn new(grid: &Grid) -> Map {
        let side = grid.side() as i32;
        let mut map = Map { image: Image::filled(side as usize, side as usize, WHITE, 255) };
        let heights: Vec<_> = (0..side * side).map(|index| top(grid, IVec2::new(index % side, index / side))).collect();
        let height = |at: IVec2| if at.min_element() < 0 { 0 } else { heights[(at.y * side + at.x) as usize] };
        (0..side * side).for_each(|index| map.paint(grid, IVec2::new(index % side, index / side), &height));
        map
    }

    /// Catches up with a `grid` that already holds the `changed` cells.
    pub fn repaint(&mut self, grid: &Grid, changed: &[IVec3]) {
        for at in changed {
            (0..=LONGEST_SHADOW).for_each(|along| self.paint(grid, at.xz() + along, &|column| top(grid, column)));
        }
    }

    /// Where a point of an island of `side` columns is, from 0 to 1 across and down its map.
    pub fn place(side: u32, point: Vec3) -> Vec2 {
        1.0 - point.xz() / side as f32
    }

    /// How far clockwise from up someone who faces `yaw` points, in radians.
    pub fn heading(yaw: f32) -> f32 {
        -yaw
    }

    /// The top left of the part that the little map shows of someone at `point`, from 0 to 1.
    pub fn window(side: u32, point: Vec3) -> Vec2 {
        let span = (MAP_WINDOW as f32 / side as f32).min(1.0);
        (Map::place(side, point) - span / 2.0).clamp(Vec2::ZERO, Vec2::splat(1.0 - span))
    }

    fn paint(&mut self, grid: &Grid, at: IVec2, height: &dyn Fn(IVec2) -> i32) {
        let column = grid.column(at.x, at.y);
        if column.is_empty() || grid.side() as usize != self.image.width {
            return;
        }
        let own = height(at);
        let seen = &column[..=own as usize];
        let block = seen[own as usize].def();
        let colour = if block.shape == Shape::Liquid {
            liquid_colour(seen)
        } else {
            match (own - height(at - 1)).clamp(-2, 2) as f32 * 0.09 {
                slope if slope > 0.0 => lighter(block.colour, slope),
                slope => darker(block.colour, -slope),
            }
        };
        let in_shadow = (1..=LONGEST_SHADOW).any(|back| height(at - back) >= own + 2 * back);
        let [red, green, blue] = if in_shadow { darker(colour, 0.3) } else { colour };
        let from_the_end = (at.y * grid.side() as i32 + at.x) as usize;
        let last = self.image.pixels.len() - 1;
        self.image.pixels[last - from_the_end] = [red, green, blue, 255];
    }
}

/// The height of what is seen from above. Plants are too small to show.
fn top(grid: &Grid, at: IVec2) -> i32 {
    let shows = |cell: &Cell| *cell != Cell::AIR && cell.def().shape != Shape::Plant;
    grid.column(at.x, at.y).iter().rposition(shows).unwrap_or(0) as i32
}
