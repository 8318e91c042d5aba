//! The GPU's copy of a landscape: its quads, its shore, and the studs near the camera.

use std::ops::Range;

use glam::{IVec2, IVec3, Vec3, Vec3Swizzles};
use isles_voxels::{Grid, Layer, Vertex, studs_near};

use crate::gl::{Attribute, Buffer, Geometry, Gl, Stream, Texture, Unit};
use crate::landscape::{Landscape, REGION};

const QUAD: [u32; 6] = [0, 1, 2, 0, 2, 3];
const FEWEST_QUADS: usize = 4096;
/// Four regions share a buffer.
const DISTRICT: i32 = 2 * REGION;
/// Studs are modelled this far from the camera.
pub const STUD_REACH: f32 = 24.0;
/// They are gathered anew each time that the camera has gone this far.
const STUD_STEP: i32 = 4;
/// The sides of a modelled stud, each of three quads: wall, rim and lid.
pub const STUD_SIDES: usize = 14;

/// A district, and some quads in its buffer.
type Run = (usize, Range<usize>);

struct Quads {
    vertices: Buffer,
    geometry: Geometry,
    /// In quads, by layer.
    layers: [Range<usize>; Layer::ALL.len()],
}

impl Quads {
    fn new(gl: &Gl, indices: &Buffer, per_instance: bool) -> Option<Quads> {
        let vertices = Buffer::vertices(gl)?;
        let stream = Stream { buffer: &vertices, attributes: &[Attribute::TwoWords], per_instance };
        Some(Quads { geometry: Geometry::new(gl, indices, &[stream])?, vertices, layers: Default::default() })
    }

    fn draw(&self, gl: &Gl, quads: &Range<usize>, copies: usize) {
        self.geometry.draw(gl, quads.start * QUAD.len()..quads.end * QUAD.len(), copies);
    }
}

pub struct Terrain {
    /// Shared by everything that is made of quads, and as long as the longest needs.
    indices: Buffer,
    indexed_quads: usize,
    /// For shaders that make up their own corners.
    bare: Geometry,
    /// Kept from one island to the next.
    districts: Vec<Quads>,
    /// Where each region's cubes are.
    regions: Vec<Run>,
    /// The whole island's, since it is opaque and has few quads.
    lava: Quads,
    shore: Texture,
    studs: Quads,
    pub stud_count: usize,
    studs_around: Option<IVec3>,
}

impl Terrain {
    pub fn new(gl: &Gl) -> Option<Terrain> {
        let indices = Buffer::indices(gl)?;
        Some(Terrain {
            bare: Geometry::new(gl, &indices, &[])?,
            studs: Quads::new(gl, &indices, true)?,
            lava: Quads::new(gl, &indices, false)?,
            indices,
            indexed_quads: 0,
            districts: Vec::new(),
            regions: Vec::new(),
            shore: Texture::new(gl, Unit::Shore)?,
            stud_count: 0,
            studs_around: None,
        })
    }

    /// Uploads what is stale. Gives the lowest and highest origins of the regions that were, if any.
    pub fn catch_up(&mut self, gl: &Gl, landscape: &mut Landscape) -> Option<(IVec2, IVec2)> {
        let across = landscape.side.div_ceil(DISTRICT as u32) as i32;
        if self.regions.len() != landscape.regions.len() {
            let district = |origin: IVec3| (origin.z / DISTRICT * across + origin.x / DISTRICT) as usize;
            self.regions = landscape.regions.iter().map(|region| (district(region.origin), 0..0)).collect();
            self.districts.iter_mut().for_each(|quads| quads.vertices.fill::<Vertex>(gl, &[]));
        }
        if std::mem::take(&mut landscape.shore_is_stale) {
            self.shore.fill(gl, landscape.shore.width(), &landscape.shore.pixels);
        }
        let (mut low, mut high) = (IVec2::MAX, IVec2::MIN);
        let mut stale = vec![false; (across * across) as usize];
        for (region, &(district, _)) in landscape.regions.iter_mut().zip(&self.regions) {
            if std::mem::take(&mut region.stale) {
                (stale[district], self.studs_around) = (true, None);
                (low, high) = (low.min(region.origin.xz()), high.max(region.origin.xz()));
            }
        }
        for district in (0..stale.len()).filter(|&district| stale[district]) {
            self.upload(gl, district, landscape)?;
        }
        (low.x <= high.x).then(|| {
            self.upload_lava(gl, landscape);
            (low, high)
        })
    }

    /// With no `eye`, none are modelled.
    pub fn gather_studs(&mut self, gl: &Gl, grid: &Grid, landscape: &Landscape, eye: Option<Vec3>) {
        let around = eye.map(|eye| (eye / STUD_STEP as f32).round().as_ivec3() * STUD_STEP);
        match (around, std::mem::replace(&mut self.studs_around, around)) {
            (None, _) => self.stud_count = 0,
            (Some(centre), before) if before != around => {
                let studs = studs_near(grid, &landscape.light, centre, STUD_REACH as i32 + STUD_STEP);
                self.studs.vertices.fill(gl, &studs);
                self.stud_count = studs.len();
            }
            _ => {}
        }
    }

    /// Regions that follow each other in a district's buffer share a draw call, in the place of the first to come up.
    pub fn draw_cubes(&self, gl: &Gl, regions: &mut dyn Iterator<Item = usize>) {
        for (district, quads) in joined(&mut regions.map(|region| self.regions[region].clone())) {
            self.districts.get(district).into_iter().for_each(|district| district.draw(gl, &quads, 1));
        }
    }

    /// Draws a layer of each district that any of `regions` is in, in the order that they first come up.
    pub fn draw_layer(&self, gl: &Gl, layer: Layer, regions: &mut dyn Iterator<Item = usize>) {
        let mut waiting: Vec<_> = self.districts.iter().map(Some).collect();
        for quads in regions.filter_map(|region| waiting.get_mut(self.regions[region].0)?.take()) {
            quads.draw(gl, &quads.layers[layer as usize], 1);
        }
    }

    pub fn draw_lava(&self, gl: &Gl) {
        self.lava.draw(gl, &self.lava.layers[Layer::Lava as usize], 1);
    }

    pub fn draw_studs(&self, gl: &Gl) {
        self.studs.draw(gl, &(0..STUD_SIDES * 3), self.stud_count);
    }

    /// At most [`FEWEST_QUADS`].
    pub fn draw_bare_quads(&self, gl: &Gl, quads: usize) {
        self.bare.draw(gl, 0..quads * QUAD.len(), 1);
    }

    fn upload(&mut self, gl: &Gl, district: usize, landscape: &Landscape) -> Option<()> {
        while self.districts.len() <= district {
            self.districts.push(Quads::new(gl, &self.indices, false)?);
        }
        let mut vertices: Vec<Vertex> = Vec::new();
        self.districts[district].layers = Layer::ALL.map(|layer| {
            let start = vertices.len() / 4;
            let regions = landscape.regions.iter().zip(&mut self.regions);
            for (region, (_, cubes)) in regions.filter(|(_, place)| place.0 == district && layer != Layer::Lava) {
                let first = vertices.len() / 4;
                vertices.extend(region.vertices(layer));
                if layer == Layer::Solid {
                    *cubes = first..vertices.len() / 4;
                }
            }
            start..vertices.len() / 4
        });
        self.districts[district].vertices.fill(gl, &vertices);
        self.index(gl, vertices.len() / 4);
        Some(())
    }

    fn upload_lava(&mut self, gl: &Gl, landscape: &Landscape) {
        let vertices: Vec<Vertex> =
            landscape.regions.iter().flat_map(|region| region.vertices(Layer::Lava)).copied().collect();
        self.lava.layers[Layer::Lava as usize] = 0..vertices.len() / 4;
        self.lava.vertices.fill(gl, &vertices);
        self.index(gl, vertices.len() / 4);
    }

    /// Makes the shared indices long enough.
    fn index(&mut self, gl: &Gl, quads: usize) {
        let quads = quads.next_power_of_two().max(FEWEST_QUADS);
        if quads > self.indexed_quads {
            self.indexed_quads = quads;
            let indices: Vec<_> = (0..quads as u32).map(|quad| QUAD.map(|corner| quad * 4 + corner)).collect();
            self.indices.fill(gl, &indices);
        }
    }
}

/// The same quads in as few runs as they can be.
fn joined(runs: &mut dyn Iterator<Item = Run>) -> Vec<Run> {
    let mut joined: Vec<Run> = Vec::new();
    for (district, mut quads) in runs {
        let mut place = joined.len();
        for index in (0..joined.len()).rev() {
            let (other_district, other) = &joined[index];
            if *other_district == district && (other.end == quads.start || other.start == quads.end) {
                quads = quads.start.min(other.start)..quads.end.max(other.end);
                joined.remove(index);
                place = index;
            }
        }
        joined.insert(place, (district, quads));
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_in_a_buffer_are_drawn_together_and_a_region_left_out_is_not_drawn() {
        let runs = [(0, 20..30), (1, 10..20), (0, 0..10), (1, 30..40), (0, 10..20), (1, 0..10)];
        assert_eq!(joined(&mut runs.into_iter()), [(0, 0..30), (1, 0..20), (1, 30..40)]);
    }
}
