//! A model that a feature stands on the island, and that is no block, figure or vehicle.

use glam::{Affine3A, Vec3};
use isles_art::Placed;
use isles_voxels::{Grid, Light};

use crate::cast::{Cast, Pass, Shine};

/// Far enough for a flag to be a landmark.
const REACH: f32 = 120.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Ornament {
    /// Where the pieces' origin is. The light there falls on them all.
    pub at: Vec3,
    pub pieces: Vec<Placed>,
    /// No piece is further than this from the origin.
    pub extent: f32,
    /// Below 1 it is see-through, as a bubble is.
    pub opacity: f32,
}

impl Ornament {
    pub fn solid(at: Vec3, extent: f32, pieces: Vec<Placed>) -> Ornament {
        Ornament { at, pieces, extent, opacity: 1.0 }
    }

    pub(crate) fn cast(&self, cast: &mut Cast, grid: &Grid, light: &Light) {
        if cast.sees(self.at, self.extent, REACH) {
            let open = (0..3).map(|up| (self.at + Vec3::Y * (0.5 + up as f32)).floor().as_ivec3());
            let glow = open.into_iter().find(|&cell| !grid.get(cell).is_solid()).map(|cell| light.at(cell));
            let (pass, shine) = match self.opacity {
                1.0.. => (Pass::Solid, glow.map_or(Shine::DAYLIGHT, Shine::lit)),
                opacity => (Pass::Ghost, Shine::faint(opacity)),
            };
            self.pieces.iter().for_each(|it| cast.add(pass, it.within(Affine3A::from_translation(self.at)), shine));
        }
    }
}
