//! Depth as the sun sees it: of the whole island's blocks, kept between edits, and of the models close by.

use glam::{IVec2, Vec3Swizzles};
use isles_voxels::HEIGHT;

use super::models::Models;
use super::terrain::Terrain;
use crate::cast::{Cast, Pass};
use crate::gl::{DepthTarget, Gl, Program, Style, Unit};
use crate::landscape::{Landscape, REGION};

/// How far a shadow falls in x and in z for each cell of height.
pub const SUN_SLANT: f32 = 0.5;
const LONGEST_SHADOW: i32 = (SUN_SLANT * HEIGHT as f32) as i32;
/// 2,048 texels, which every WebGL2 has, cover a Huge island.
const ISLAND_TEXELS: i32 = 2048;
/// Models cast shadows within a square of this many cells.
pub const CLOSE_SIDE: f32 = 48.0;
const CLOSE_TEXELS: i32 = CLOSE_SIDE as i32 * 32;

pub struct Shadows {
    island: DepthTarget,
    close: DepthTarget,
    /// Of the island that they were drawn for; 0 while they are put away.
    side: u32,
}

impl Shadows {
    pub fn new(gl: &Gl) -> Option<Shadows> {
        let (island, close) = (DepthTarget::new(gl, Unit::Shadows)?, DepthTarget::new(gl, Unit::CloseShadows)?);
        Some(Shadows { island, close, side: 0 })
    }

    /// Gives their memory back.
    pub fn put_away(&mut self, gl: &Gl) {
        if std::mem::take(&mut self.side) != 0 {
            self.island.resize(gl, 1);
            self.close.resize(gl, 1);
        }
    }

    /// Draws again what may have been changed by the regions whose origins lie within `changed`.
    pub fn of_blocks(
        &mut self,
        gl: &Gl,
        program: Program,
        (landscape, terrain): (&Landscape, &Terrain),
        mut changed: Option<(IVec2, IVec2)>,
    ) {
        let across = landscape.side as i32 + LONGEST_SHADOW;
        let texels_per_cell = ISLAND_TEXELS / across.max(256);
        if std::mem::replace(&mut self.side, landscape.side) != landscape.side {
            self.island.resize(gl, across * texels_per_cell);
            self.close.resize(gl, CLOSE_TEXELS);
            changed = Some((IVec2::ZERO, IVec2::splat(landscape.side as i32)));
        }
        let Some((low, high)) = changed else { return };
        let reach = REGION + LONGEST_SHADOW;
        let side = (high - low).max_element() + reach;
        gl.begin_depth(&self.island, low * texels_per_cell, side * texels_per_cell);
        gl.begin_pass(program, Style::DepthOnly);
        let may_shade = |&region: &usize| {
            let origin = landscape.regions[region].origin.xz();
            (origin + reach).cmpgt(low).all() && origin.cmplt(low + side).all()
        };
        terrain.draw_cubes(gl, &mut (0..landscape.regions.len()).filter(may_shade));
    }

    pub fn of_models(&self, gl: &Gl, program: Program, models: &Models, cast: &Cast) {
        gl.begin_depth(&self.close, IVec2::ZERO, CLOSE_TEXELS);
        gl.begin_pass(program, Style::DepthOnly);
        models.draw(gl, cast, Pass::Solid);
    }
}
