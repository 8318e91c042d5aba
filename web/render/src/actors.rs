//! Puts the ghost of an edit and clouds into a frame's cast.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec3};
use isles_art::{Fit, Piece, Placed, is_modelled, prop_pieces, standing_in};
use isles_catalog::{Cell, Rgb, Shape, rgb};
use isles_voxels::{Grid, SEA_LEVEL};

use crate::Ghost;
use crate::cast::{Cast, Pass, Shine, sized};

const WHITE: Rgb = [255; 3];
const REMOVAL: Rgb = rgb(0xff6f7d);
const CLOUDS: u8 = 26;
const CLOUD_TURN_S: f32 = 1800.0;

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

/// They wheel slowly round the island, most of them far and low, where a camera that looks down still sees them.
pub(crate) fn clouds(cast: &mut Cast, island_side: u32, time_s: f32) {
    let half = island_side as f32 / 2.0;
    for index in 0..CLOUDS {
        let spread = |step: f32| (f32::from(index) * step).fract();
        let (far, high, big) = (spread(0.618), spread(0.414), spread(0.732));
        let turn = Quat::from_rotation_y((f32::from(index) / f32::from(CLOUDS) + time_s / CLOUD_TURN_S) * TAU);
        let height = SEA_LEVEL as f32 + 30.0 + 40.0 * high + 50.0 * (1.0 - far).powi(3);
        let centre = Vec3::new(half, height, half) + turn * Vec3::Z * (half + 70.0 + 400.0 * far);
        let size = (11.0 + 16.0 * far) * (0.75 + 0.5 * big);
        if cast.sees(centre, 1.6 * size, f32::INFINITY) {
            let flipped = turn * Quat::from_rotation_y(f32::from(index % 2) * TAU / 2.0);
            let place = Affine3A::from_scale_rotation_translation(Vec3::splat(size), flipped, centre);
            cast.add(Pass::Solid, Placed { piece: Piece::Cloud, place, tint: WHITE }, Shine::ALOFT);
        }
    }
}
