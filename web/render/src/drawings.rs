//! Players' drawings. All of them share one texture, and so one draw call.

use glam::IVec3;
use isles_art::{Piece, Placed, drawings, standing_in};
use isles_profile::drawing::{Drawing, HEIGHT, WIDTH};
use isles_voxels::{Grid, Light};

use crate::cast::{Cast, Pass, Shine};

/// How many lie side by side in the texture.
const ACROSS: usize = 8;
pub(crate) const ATLAS_WIDTH: usize = ACROSS * WIDTH;
/// As far as the furniture under it is drawn.
const REACH: f32 = 56.0;

/// A drawing, and the cell of its board or frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hung(pub IVec3, pub Drawing);

/// A copy's tint tells the shader the column and the row of its drawing.
pub(crate) fn cast(cast: &mut Cast, all: &[Hung], grid: &Grid, light: &Light) {
    for (index, &Hung(at, _)) in all.iter().enumerate() {
        let cell = grid.get(at);
        if cast.sees(at.as_vec3() + 0.5, 1.0, REACH) {
            let place = standing_in(at, cell) * drawings::sheet_on(cell.block());
            let tint = [(index % ACROSS) as u8, (index / ACROSS) as u8, 0];
            cast.add(Pass::Drawing, Placed { piece: Piece::Cube, place, tint }, Shine::lit(light.at(at)));
        }
    }
}

pub(crate) fn atlas(all: &[Hung]) -> Vec<[u8; 4]> {
    let mut pixels = vec![[0; 4]; ATLAS_WIDTH * HEIGHT * all.len().div_ceil(ACROSS)];
    for (index, Hung(_, drawing)) in all.iter().enumerate() {
        for (y, row) in drawings::image(drawing, 1).pixels.chunks(WIDTH).enumerate() {
            let start = (index / ACROSS * HEIGHT + y) * ATLAS_WIDTH + index % ACROSS * WIDTH;
            pixels[start..start + WIDTH].copy_from_slice(row);
        }
    }
    pixels
}
