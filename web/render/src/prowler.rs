//! A monster, as the page asks to have it drawn.

use glam::{Affine3A, Quat, Vec3};
use isles_art::Grump;
use isles_voxels::{Grid, Light};

use crate::cast::{Cast, Pass, Shine};
use crate::figure::cast_blob;

/// Further than one ever is from some player.
const REACH: f32 = 70.0;
/// Room for its flames.
const EXTENT: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prowler {
    pub feet: Vec3,
    pub yaw: f32,
    pub grump: Grump,
    /// Added to the time, so that a pack does not hop in step.
    pub head_start_s: f32,
}

impl Prowler {
    pub(crate) fn cast(&self, cast: &mut Cast, grid: &Grid, light: &Light, time_s: f32) {
        let middle = self.feet + Vec3::Y * 0.5;
        if cast.sees(middle, EXTENT, REACH) {
            let place = Affine3A::from_rotation_translation(Quat::from_rotation_y(self.yaw), self.feet);
            let shine = Shine::lit(light.at(middle.floor().as_ivec3()));
            cast.add_all(Pass::Solid, place, self.grump.pieces(time_s + self.head_start_s), shine);
            cast_blob(cast, grid, middle, self.grump.kind.def().radius);
        }
    }
}
