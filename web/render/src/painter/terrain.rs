//! The GPU's copy of a landscape: its quads, its shore, and the shadows that it casts.

use std::ops::Range;

use glam::{IVec2, Vec3Swizzles};
use isles_voxels::{HEIGHT, Layer, Vertex};

use crate::gl::{Attribute, Buffer, DepthTarget, Geometry, Gl, Program, Stream, Style, Texture, Unit};
use crate::landscape::{Landscape, REGION, Region};

/// How far a shadow falls in x and in z for each cell of height.
pub const SUN_SLANT: f32 = 0.5;
const LONGEST_SHADOW: i32 = (SUN_SLANT * HEIGHT as f32) as i32;
/// 2,048 texels, which every WebGL2 has, cover a Huge island.
const SHADOW_TEXELS: i32 = 2048;
const QUAD: [u32; 6] = [0, 1, 2, 0, 2, 3];
const FEWEST_QUADS: usize = 4096;

struct RegionQuads {
    vertices: Buffer,
    geometry: Geometry,
    /// In quads, by layer.
    layers: [Range<usize>; Layer::ALL.len()],
}

pub struct Terrain {
    /// Shared by everything that is made of quads, and as long as the longest needs.
    indices: Buffer,
    indexed_quads: usize,
    /// For shaders that make up their own corners.
    bare: Geometry,
    /// Kept from one island to the next.
    regions: Vec<RegionQuads>,
    shore: Texture,
    shadows: DepthTarget,
    side: u32,
}

impl Terrain {
    pub fn new(gl: &Gl) -> Option<Terrain> {
        let indices = Buffer::indices(gl)?;
        Some(Terrain {
            bare: Geometry::new(gl, &indices, &[])?,
            indices,
            indexed_quads: 0,
            regions: Vec::new(),
            shore: Texture::new(gl, Unit::Shore)?,
            shadows: DepthTarget::new(gl, Unit::Shadows)?,
            side: 0,
        })
    }

    /// Uploads what is stale, and draws again the shadows that it may cast.
    pub fn catch_up(&mut self, gl: &Gl, landscape: &mut Landscape, shadow: Program) -> Option<()> {
        let texels_per_cell = SHADOW_TEXELS / (landscape.side as i32 + LONGEST_SHADOW).max(256);
        if self.side != landscape.side {
            self.side = landscape.side;
            self.shadows.resize(gl, ((landscape.side as i32 + LONGEST_SHADOW) * texels_per_cell) as usize);
            self.regions.iter_mut().for_each(|quads| quads.vertices.fill::<Vertex>(gl, &[]));
        }
        if std::mem::take(&mut landscape.shore_is_stale) {
            self.shore.fill(gl, landscape.shore.width(), &landscape.shore.pixels);
        }
        let (mut low, mut high) = (IVec2::MAX, IVec2::MIN);
        for (index, region) in landscape.regions.iter_mut().enumerate() {
            if std::mem::take(&mut region.stale) {
                self.upload(gl, index, region)?;
                (low, high) = (low.min(region.origin.xz()), high.max(region.origin.xz()));
            }
        }
        if low.x <= high.x {
            let reach = REGION + LONGEST_SHADOW;
            let side = (high - low).max_element() + reach;
            gl.begin_depth(&self.shadows, low * texels_per_cell, side * texels_per_cell);
            gl.begin_pass(shadow, Style::DepthOnly);
            for (index, region) in landscape.regions.iter().enumerate() {
                let origin = region.origin.xz();
                if (origin + reach).cmpgt(low).all() && origin.cmplt(low + side).all() {
                    self.draw(gl, index, Layer::Solid);
                }
            }
        }
        Some(())
    }

    pub fn draw(&self, gl: &Gl, region: usize, layer: Layer) {
        let RegionQuads { geometry, layers, .. } = &self.regions[region];
        let quads = &layers[layer as usize];
        geometry.draw(gl, quads.start * QUAD.len()..quads.end * QUAD.len(), 1);
    }

    pub fn draw_bare_quads(&self, gl: &Gl, quads: usize) {
        self.bare.draw(gl, 0..quads * QUAD.len(), 1);
    }

    fn upload(&mut self, gl: &Gl, index: usize, region: &Region) -> Option<()> {
        while self.regions.len() <= index {
            let vertices = Buffer::vertices(gl)?;
            let stream = Stream { buffer: &vertices, attributes: &[Attribute::TwoWords], per_instance: false };
            let geometry = Geometry::new(gl, &self.indices, &[stream])?;
            self.regions.push(RegionQuads { vertices, geometry, layers: Default::default() });
        }
        let mut vertices: Vec<Vertex> = Vec::new();
        self.regions[index].layers = Layer::ALL.map(|layer| {
            let start = vertices.len() / 4;
            vertices.extend(region.vertices(layer));
            start..vertices.len() / 4
        });
        self.regions[index].vertices.fill(gl, &vertices);

        let quads = (vertices.len() / 4).next_power_of_two().max(FEWEST_QUADS);
        if quads > self.indexed_quads {
            self.indexed_quads = quads;
            let indices: Vec<_> = (0..quads as u32).map(|quad| QUAD.map(|corner| quad * 4 + corner)).collect();
            self.indices.fill(gl, &indices);
        }
        Some(())
    }
}
