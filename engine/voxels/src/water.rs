//! How deep the water is.

use glam::{IVec3, Vec3};
use isles_catalog::Shape;

use crate::{Grid, HEIGHT};

/// A column of water or lava, by the heights of its two ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Water {
    pub bed: f32,
    pub surface: f32,
    pub is_lava: bool,
}

impl Water {
    /// The one that `point` is in, or over with nothing solid between.
    pub fn under(grid: &Grid, point: Vec3) -> Option<Water> {
        let at = point.floor().as_ivec3();
        let cell = |y: i32| grid.get(IVec3::new(at.x, y, at.z));
        let is_liquid = |y: &i32| cell(*y).def().shape == Shape::Liquid;
        let wet = (0..=at.y.min(HEIGHT)).rev().take_while(|&y| !cell(y).is_solid()).find(is_liquid)?;
        let (bed, top) = ((0..=wet).rev().take_while(is_liquid).last()?, (wet..HEIGHT).take_while(is_liquid).last()?);
        Some(Water { bed: bed as f32, surface: top as f32 + 1.0, is_lava: cell(top).def().thick })
    }

    pub fn depth(&self) -> f32 {
        self.surface - self.bed
    }

    /// Whether something that needs `depth` cells of water can live in it.
    pub fn holds(&self, depth: u8) -> bool {
        !self.is_lava && self.depth() >= f32::from(depth)
    }
}
