//! Everything that lives on the GPU, and the order of a frame's passes. It is made anew after a lost context.

mod frame;
mod models;
mod programs;
mod shadows;
mod terrain;

use std::rc::Rc;

use glam::UVec2;
use isles_art::{TEXTURE_SIDE, Textures};
use isles_catalog::BlockId;
use isles_voxels::{BRIGHTEST, Grid, Layer};

use crate::cast::{Cast, Pass};
use crate::gl::{Buffer, Filter, Gl, Program, Sampler, Studio, Style, Texture, Unit};
use crate::heavens::{SHOWER_SIDE, roofs};
use crate::landscape::Landscape;
use crate::surface::Surface;
use crate::{Hung, Picture, Stats, drawings};
pub(crate) use frame::Frame;
use models::Models;
use programs::{Abilities, DETAIL_REACH, PLANT_REACH, Programs, Shader};
use shadows::Shadows;
use terrain::Terrain;

const DROPS: usize = 3_000;
const DROPS_ON_FAST: usize = 1_200;

pub(crate) struct Painter {
    gl: Gl,
    programs: Programs,
    frame: Buffer,
    tiling: Sampler,
    clamped: Sampler,
    terrain: Terrain,
    models: Models,
    shadows: Shadows,
    roofs: Texture,
    /// With the drawings that it holds.
    artwork: (Texture, Rc<[Hung]>),
    studio: Studio,
    is_software: bool,
    abilities: Abilities,
}

impl Painter {
    pub fn new(surface: &Surface) -> Option<Painter> {
        let gl = Gl::over(&surface.context)?;
        let filter = if surface.is_software { Filter::Quick } else { Filter::Fine };
        load_blocks(&gl)?;
        let painter = Painter {
            programs: Programs::default(),
            frame: Buffer::uniforms(&gl)?,
            tiling: Sampler::tiling(&gl, filter)?,
            clamped: Sampler::clamped(&gl, filter)?,
            terrain: Terrain::new(&gl)?,
            models: Models::default(),
            shadows: Shadows::new(&gl)?,
            roofs: Texture::new(&gl, Unit::Roofs)?,
            artwork: (Texture::new(&gl, Unit::Artwork)?, Rc::default()),
            studio: Studio::new(&gl)?,
            is_software: surface.is_software,
            abilities: Abilities::default(),
            gl,
        };
        // A browser whose shaders do not compile is found out now, while the page can still say so.
        painter.program(Shader::FarCubes).and(Some(painter))
    }

    pub fn hang(&mut self, all: &Rc<[Hung]>) {
        let (texture, held) = &mut self.artwork;
        if !all.is_empty() && !Rc::ptr_eq(held, all) {
            texture.fill(&self.gl, drawings::ATLAS_WIDTH, &drawings::atlas(all));
            *held = Rc::clone(all);
        }
    }

    /// `None` if the context was lost on the way.
    pub fn paint(
        &mut self,
        (grid, landscape): (&Grid, &mut Landscape),
        cast: &Cast,
        frame: &Frame,
        Picture { quality, studs, .. }: Picture,
        size: UVec2,
    ) -> Option<Stats> {
        // Software pays for a branch that it does not take. A GPU does not, and would hitch on compiling at dusk.
        let may_need = |amount: f32| amount > 0.0 || !self.is_software;
        self.abilities = Abilities {
            shadows: quality.is_finished(),
            night: may_need(frame.night),
            rainbow: may_need(frame.rainbow),
        };
        let mut stats = Stats::default();
        self.frame.fill(&self.gl, &[*frame]);
        self.gl.set_clear_colour(frame.depths_colour());
        let changed = self.terrain.catch_up(&self.gl, landscape);
        self.terrain.gather_studs(&self.gl, grid, landscape, (studs && quality.is_finished()).then_some(cast.eye));
        self.models.load(&self.gl, cast)?;
        if frame.wet > 0.0 {
            self.roofs.fill(&self.gl, SHOWER_SIDE as usize, &roofs(grid, frame.shower_corner()));
        }
        if quality.is_finished() {
            let (blocks, models) = (self.program(Shader::BlockShadows)?, self.program(Shader::ModelShadows)?);
            self.shadows.of_blocks(&self.gl, blocks, (landscape, &self.terrain), changed);
            self.shadows.of_models(&self.gl, models, &self.models, cast);
            stats.shadows = true;
            self.studio.resize(&self.gl, size);
            self.studio.begin_picture(&self.gl);
        } else {
            self.shadows.put_away(&self.gl);
            self.studio.resize(&self.gl, UVec2::ONE);
            self.gl.begin_canvas(size);
        }
        let in_view = in_view(landscape, cast);
        self.paint_opaque(&in_view, cast, frame)?;
        self.paint_translucent(&in_view, cast, frame)?;
        if quality.is_finished() {
            (stats.occlusion, stats.depth_blur) = (true, quality.has_depth_blur());
            self.studio.begin_occlusion(&self.gl);
            self.cover(Shader::Occlusion)?;
            self.gl.begin_canvas(size);
            self.cover(if stats.depth_blur { Shader::BlurredFinish } else { Shader::Finish })?;
        }
        let (draw_calls, gpu_bytes) = (self.gl.take_draw_calls(), self.gl.bytes_held());
        Some(Stats { draw_calls, gpu_bytes, modelled_studs: self.terrain.stud_count, ..stats })
    }

    fn program(&self, shader: Shader) -> Option<Program> {
        self.programs.get(&self.gl, shader, self.abilities)
    }

    fn begin(&self, shader: Shader, style: Style) -> Option<()> {
        self.program(shader).map(|program| self.gl.begin_pass(program, style))
    }

    /// Shades every pixel that nothing has been drawn on.
    fn cover(&self, shader: Shader) -> Option<()> {
        self.begin(shader, Style::Solid).map(|()| self.terrain.draw_bare_quads(&self.gl, 1))
    }

    /// Nearest first, so that little is shaded only to be covered.
    fn paint_opaque(&self, in_view: &[(f32, usize)], cast: &Cast, frame: &Frame) -> Option<()> {
        let Painter { gl, terrain, models, .. } = self;
        let within = |reach: f32| in_view.partition_point(|&(away, _)| away < reach);
        let (close, near) = (within(frame.dissolve_reach), within(DETAIL_REACH));
        self.tiling.bind(gl, Unit::Drawings);
        if terrain.stud_count > 0 {
            self.begin(Shader::Studs, Style::Solid)?;
            terrain.draw_studs(gl);
        }
        for (shader, regions) in [
            (Shader::DissolvingCubes, &in_view[..close]),
            (Shader::NearCubes, &in_view[close..near]),
            (Shader::FarCubes, &in_view[near..]),
        ] {
            self.begin(shader, Style::Solid)?;
            terrain.draw_cubes(gl, &mut regions.iter().map(|seen| seen.1));
        }
        for (shader, pass) in [(Shader::Models, Pass::Solid), (Shader::Clouds, Pass::Aloft)] {
            self.begin(shader, Style::Solid)?;
            models.draw(gl, cast, pass);
        }
        // Most islands have none, and need not wait for this shader.
        if !self.artwork.1.is_empty() {
            self.begin(Shader::Artwork, Style::Solid)?;
            models.draw(gl, cast, Pass::Drawing);
        }
        self.clamped.bind(gl, Unit::Drawings);
        self.begin(Shader::Plants, Style::Cutout)?;
        terrain.draw_layer(gl, Layer::Plants, &mut in_view[..within(PLANT_REACH)].iter().map(|seen| seen.1));

        self.tiling.bind(gl, Unit::Drawings);
        self.begin(Shader::Lava, Style::Solid)?;
        terrain.draw_lava(gl);
        self.begin(if frame.lava_sea > 0.0 { Shader::OpenLava } else { Shader::OpenSea }, Style::Solid)?;
        terrain.draw_bare_quads(gl, 4);
        self.cover(Shader::Sky)
    }

    fn paint_translucent(&self, in_view: &[(f32, usize)], cast: &Cast, frame: &Frame) -> Option<()> {
        let Painter { gl, terrain, models, .. } = self;
        self.begin(Shader::Blobs, Style::Translucent)?;
        models.draw(gl, cast, Pass::Blob);
        for (shader, style, layer) in
            [(Shader::Water, Style::Film, Layer::Liquid), (Shader::DissolvingCubes, Style::Translucent, Layer::Clear)]
        {
            self.begin(shader, style)?;
            terrain.draw_layer(gl, layer, &mut in_view.iter().rev().map(|seen| seen.1));
        }
        if frame.wet > 0.0 {
            self.begin(Shader::Shower, Style::Film)?;
            terrain.draw_bare_quads(gl, if self.abilities.shadows { DROPS } else { DROPS_ON_FAST });
        }
        // Depth first, so that only the outside of a ghost of many cells shows.
        for style in [Style::DepthOnly, Style::Translucent] {
            self.begin(Shader::Ghost, style)?;
            models.draw(gl, cast, Pass::Ghost);
        }
        Some(())
    }
}

/// The regions that may be seen, each after its distance, nearest first.
fn in_view(landscape: &Landscape, cast: &Cast) -> Vec<(f32, usize)> {
    let mut in_view: Vec<(f32, usize)> = Vec::new();
    for (index, region) in landscape.regions.iter().enumerate() {
        let ((low, high), away) = (region.bounds(), region.distance(cast.eye));
        if cast.frustum.may_see(low, high) {
            in_view.insert(in_view.partition_point(|&(nearer, _)| nearer < away), (away, index));
        }
    }
    in_view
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
