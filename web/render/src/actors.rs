//! Puts the ghost of an edit into a frame's cast.

use isles_art::{Fit, Piece, is_modelled, prop_pieces, standing_in};
use isles_catalog::{Cell, Rgb, Shape, rgb};
use isles_voxels::Grid;

use crate::Ghost;
use crate::cast::{Cast, Pass, Shine, sized};

const REMOVAL: Rgb = rgb(0xff6f7d);

pub(crate) fn ghost(cast: &mut Cast, ghost: Ghost, grid: &Grid, time_s: f32) {
    // Any fainter, and a red ghost over grass looks brown.
    let shine = Shine::faint(0.78 + 0.08 * (time_s * 5.0).sin());
    let props: Vec<_> = ghost.cells.iter().filter(|(_, cell)| is_modelled(*cell)).collect();
    let cells = &|at| props.iter().find(|prop| prop.0 == at).map_or(grid.get(at), |prop| prop.1);
    for &(at, cell) in ghost.cells {
        let (block, centre) = (cell.def(), at.as_vec3() + 0.5);
        // A little larger than a cell, so that it shows over a block that is already there.
        let filling = |piece, tint| sized(piece, centre, 1.04, tint);
        match block.shape {
            Shape::Empty if grid.get(at) == Cell::AIR => {}
            Shape::Empty => cast.add(Pass::Ghost, filling(Piece::Cube, REMOVAL), shine.outlined()),
            Shape::Cube if block.studded => {
                cast.add(Pass::Ghost, filling(Piece::Brick, block.colour), shine.outlined())
            }
            Shape::Cube | Shape::Liquid => cast.add(Pass::Ghost, filling(Piece::Cube, block.colour), shine.outlined()),
            Shape::Plant if !block.modelled => {
                cast.add(Pass::Ghost, sized(Piece::Sprout, centre, 1.0, block.colour), shine)
            }
            Shape::Plant | Shape::Door | Shape::Furniture => {
                let pieces = prop_pieces(cell, Fit::at(cells, at), 0.0, time_s);
                cast.add_all(Pass::Ghost, standing_in(at, cell), pieces, shine);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::{IVec3, Vec2, Vec3, ivec3};
    use isles_art::{Joins, RailPart};
    use isles_catalog::BlockId;

    use super::*;
    use crate::Camera;
    use crate::camera::Frustum;

    #[test]
    fn a_ghost_of_rails_slopes_up_to_those_already_laid_and_a_ghost_of_a_bomb_is_a_bomb() {
        let (mut grid, rails) = (Grid::new(16), Cell::of(BlockId::RAILS));
        grid.set(ivec3(5, 6, 6), rails);
        let camera = Camera::new(Vec3::ZERO, Vec3::ONE);
        let mut cast = Cast::new(camera.eye, Frustum::of(camera.view_projection(Vec2::ONE)));
        let cells = [(IVec3::splat(5), rails), (IVec3::splat(9), Cell::of(BlockId::MINING_BOMB))];
        ghost(&mut cast, Ghost { cells: &cells }, &grid, 0.0);
        for piece in [Piece::Rails(RailPart::Slope), Piece::Prop(BlockId::MINING_BOMB, Joins::default())] {
            assert!(cast.batches.contains_key(&(Pass::Ghost, piece)), "{piece:?}");
        }
    }
}
