//! Everything that lives on the GPU, and the order of a frame's passes. It is made anew after a lost context.

mod models;
mod programs;
mod terrain;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, Vec3};
use isles_art::{TEXTURE_SIDE, Textures};
use isles_catalog::{BlockId, Shape};
use isles_voxels::{BRIGHTEST, Grid, Layer, SEA_LEVEL, body};

use crate::cast::{Cast, Pass};
use crate::gl::{Buffer, Filter, Gl, Sampler, Style, Texture, Unit};
use crate::landscape::Landscape;
use crate::surface::Surface;
use crate::{Scene, Stats};
use models::Models;
use programs::{DETAIL_REACH, PLANT_REACH, Programs, WATER_DIP};
use terrain::Terrain;

/// The shaders' `Frame` block, field for field.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Frame {
    view_projection: [f32; 16],
    eye: [f32; 3],
    time_s: f32,
    lens_right: [f32; 3],
    island_side: f32,
    lens_up: [f32; 3],
    underwater: f32,
    lens_forward: [f32; 3],
    ripple_layer: f32,
    dissolve_reach: f32,
    /// The ground that the player stands on never dissolves.
    dissolve_floor: f32,
    padding: [f32; 2],
}

impl Frame {
    pub fn new(grid: &Grid, scene: &Scene, viewport: Vec2) -> Frame {
        let camera = scene.camera;
        let [lens_right, lens_up, lens_forward] = camera.lens(viewport).map(Vec3::into);
        let eye_cell = (camera.eye + Vec3::Y * WATER_DIP).floor().as_ivec3();
        let in_open_sea = !grid.contains(eye_cell) && eye_cell.y <= SEA_LEVEL;
        Frame {
            view_projection: camera.view_projection(viewport).to_cols_array(),
            eye: camera.eye.into(),
            time_s: scene.time_s,
            lens_right,
            island_side: grid.side() as f32,
            lens_up,
            underwater: f32::from(in_open_sea || grid.get(eye_cell).def().shape == Shape::Liquid),
            lens_forward,
            ripple_layer: f32::from(Textures::RIPPLES),
            dissolve_reach: camera.dissolve_reach(),
            dissolve_floor: camera.target.y - body::EYES + 0.05,
            padding: [0.0; 2],
        }
    }
}

pub(crate) struct Painter {
    gl: Gl,
    programs: Programs,
    frame: Buffer,
    tiling: Sampler,
    clamped: Sampler,
    terrain: Terrain,
    models: Models,
}

impl Painter {
    pub fn new(surface: &Surface) -> Option<Painter> {
        let gl = Gl::over(&surface.context)?;
        let filter = if surface.is_software { Filter::Quick } else { Filter::Fine };
        load_blocks(&gl)?;
        Some(Painter {
            programs: Programs::new(&gl, surface.is_software)?,
            frame: Buffer::uniforms(&gl)?,
            tiling: Sampler::tiling(&gl, filter)?,
            clamped: Sampler::clamped(&gl, filter)?,
            terrain: Terrain::new(&gl)?,
            models: Models::default(),
            gl,
        })
    }

    /// `None` if the context was lost on the way.
    pub fn paint(&mut self, landscape: &mut Landscape, cast: &Cast, frame: Frame, size: UVec2) -> Option<Stats> {
        self.frame.fill(&self.gl, &[frame]);
        self.terrain.catch_up(&self.gl, landscape, self.programs.shadow)?;
        self.models.load(&self.gl, cast)?;

        let mut in_view: Vec<(f32, usize)> = Vec::new();
        for (index, region) in landscape.regions.iter().enumerate() {
            let ((low, high), away) = (region.bounds(), region.distance(cast.eye));
            if cast.frustum.may_see(low, high) {
                in_view.insert(in_view.partition_point(|&(nearer, _)| nearer < away), (away, index));
            }
        }
        self.gl.begin_picture(size);
        self.paint_opaque(&in_view, cast, frame.dissolve_reach);
        self.paint_translucent(&in_view, cast);
        Some(Stats { draw_calls: self.gl.take_draw_calls(), gpu_bytes: self.gl.bytes_held() })
    }

    /// Nearest first, so that little is shaded only to be covered.
    fn paint_opaque(&self, in_view: &[(f32, usize)], cast: &Cast, dissolve_reach: f32) {
        let Painter { gl, programs, terrain, models, .. } = self;
        let within = |reach: f32| in_view.partition_point(|&(away, _)| away < reach);
        let (close, near) = (within(dissolve_reach), within(DETAIL_REACH));
        self.tiling.bind(gl, Unit::Drawings);
        for (program, regions) in [
            (programs.dissolving_cubes, &in_view[..close]),
            (programs.near_cubes, &in_view[close..near]),
            (programs.far_cubes, &in_view[near..]),
        ] {
            gl.begin_pass(program, Style::Solid);
            regions.iter().for_each(|&(_, region)| terrain.draw(gl, region, Layer::Solid));
        }
        gl.begin_pass(programs.models, Style::Solid);
        models.draw(gl, cast, Pass::Solid);

        self.clamped.bind(gl, Unit::Drawings);
        gl.begin_pass(programs.plants, Style::Cutout);
        in_view[..within(PLANT_REACH)].iter().for_each(|&(_, region)| terrain.draw(gl, region, Layer::Plants));

        self.tiling.bind(gl, Unit::Drawings);
        gl.begin_pass(programs.open_sea, Style::Solid);
        terrain.draw_bare_quads(gl, 4);
        gl.begin_pass(programs.sky, Style::Solid);
        terrain.draw_bare_quads(gl, 1);
    }

    fn paint_translucent(&self, in_view: &[(f32, usize)], cast: &Cast) {
        let Painter { gl, programs, terrain, models, .. } = self;
        gl.begin_pass(programs.blobs, Style::Translucent);
        models.draw(gl, cast, Pass::Blob);
        for (program, style, layer) in [
            (programs.water, Style::Film, Layer::Liquid),
            (programs.dissolving_cubes, Style::Translucent, Layer::Clear),
        ] {
            gl.begin_pass(program, style);
            in_view.iter().rev().for_each(|&(_, region)| terrain.draw(gl, region, layer));
        }
        // Depth first, so that only the outside of a ghost of many cells shows.
        for style in [Style::DepthOnly, Style::Translucent] {
            gl.begin_pass(programs.ghost, style);
            models.draw(gl, cast, Pass::Ghost);
        }
    }
}

/// Every block's drawings, and the two rows of the palette that `corner.glsl` looks a block up in.
fn load_blocks(gl: &Gl) -> Option<()> {
    let textures = Textures::paint();
    let pixels: Vec<_> = textures.layers.iter().flat_map(|layer| &layer.pixels).copied().collect();
    Texture::new(gl, Unit::Drawings)?.fill_layers(gl, TEXTURE_SIDE, &pixels);

    let blocks = || (0..BlockId::LIMIT).map(|id| (BlockId(id).def(), textures.of(BlockId(id))));
    let layers = blocks().map(|(block, drawn)| [drawn.top, drawn.side, drawn.bottom, u8::from(block.studded)]);
    let tints = blocks().map(|(block, drawn)| {
        let [r, g, b] = drawn.tint;
        [r, g, b, block.light * (u8::MAX / BRIGHTEST)]
    });
    Texture::new(gl, Unit::Palette)?.fill(gl, usize::from(BlockId::LIMIT), &layers.chain(tints).collect::<Vec<_>>());
    Some(())
}
