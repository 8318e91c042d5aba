//! An animal or a pet, as the page asks to have it drawn.

use glam::{Affine3A, Quat, Vec3};
use isles_art::{Beast, Piece};
use isles_voxels::{Grid, Light};

use crate::cast::{Cast, Pass, Shine};
use crate::figure::cast_blob;

/// How far off one is still drawn, and its face: so much, and so much more for each cell of its size.
const REACH: (f32, f32) = (24.0, 36.0);
const DETAIL_REACH: (f32, f32) = (16.0, 14.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Critter {
    pub feet: Vec3,
    pub yaw: f32,
    pub beast: Beast,
}

impl Critter {
    pub(crate) fn cast(&self, cast: &mut Cast, grid: &Grid, light: &Light, time_s: f32) {
        let (length, height) = self.beast.breed.extent();
        let (size, middle) = (length.max(height), self.feet + Vec3::Y * height.min(1.0) / 2.0);
        // A spout goes well over its head.
        if !cast.sees(middle, 1.5 * size + 0.5 + self.beast.temper.fire, REACH.0 + REACH.1 * size) {
            return;
        }
        let mut pieces = self.beast.pieces(time_s);
        if cast.eye.distance(middle) > DETAIL_REACH.0 + DETAIL_REACH.1 * size {
            pieces.retain(|placed| !matches!(placed.piece, Piece::Figure(part) if part.is_detail()));
        }
        let shine = Shine::lit(light.at(middle.floor().as_ivec3()));
        let place = Affine3A::from_rotation_translation(Quat::from_rotation_y(self.yaw), self.feet);
        cast.add_all(Pass::Solid, place, pieces, shine);
        cast_blob(cast, grid, middle, length);
    }
}
