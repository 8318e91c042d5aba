//! The island as it is drawn: its light, meshes and props. It outlives a lost WebGL context.

use glam::{IVec3, Vec3};
use isles_voxels::{CHUNK, ChunkMesh, ChunkPos, Grid, Layer, Light, Mesher, Vertex};

use crate::props::Prop;
use crate::shore::Shore;

/// Chunks are meshed one by one but drawn four at a time, to save draw calls.
const CHUNKS_ACROSS: i32 = 2;
pub(crate) const REGION: i32 = CHUNKS_ACROSS * CHUNK;

pub(crate) struct Region {
    pub origin: IVec3,
    /// Of its highest vertex or prop.
    top: i32,
    meshes: [ChunkMesh; (CHUNKS_ACROSS * CHUNKS_ACROSS) as usize],
    pub props: Vec<Prop>,
    /// Whether the GPU's copy is out of date.
    pub stale: bool,
}

impl Region {
    pub fn vertices(&self, layer: Layer) -> impl Iterator<Item = &Vertex> {
        self.meshes.iter().flat_map(move |mesh| mesh.layer(layer))
    }

    /// With a cell to spare for whatever sways or swings.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        (self.origin.as_vec3() - 1.0, (self.origin + IVec3::new(REGION, self.top, REGION)).as_vec3() + 1.0)
    }

    pub fn distance(&self, point: Vec3) -> f32 {
        let (low, high) = self.bounds();
        point.distance(point.clamp(low, high))
    }

    fn take_stock(&mut self, grid: &Grid) {
        let cells = self.meshes.iter().flat_map(|mesh| &mesh.props);
        self.props = Prop::furnish(grid, cells.copied().collect(), &self.props);
        let corners = Layer::ALL.into_iter().flat_map(|layer| self.vertices(layer)).map(|vertex| vertex.position().y);
        self.top = corners.chain(self.props.iter().map(|prop| prop.at.y + 1)).max().unwrap_or(0);
        self.stale = true;
    }
}

pub(crate) struct Landscape {
    pub side: u32,
    pub light: Light,
    pub regions: Vec<Region>,
    pub crater: Option<Vec3>,
    pub shore: Shore,
    pub shore_is_stale: bool,
    mesher: Mesher,
}

impl Landscape {
    pub fn new(grid: &Grid) -> Landscape {
        let across = grid.side().div_ceil(REGION as u32) as i32;
        let regions = (0..across * across).map(|index| Region {
            origin: IVec3::new(index % across, 0, index / across) * REGION,
            top: 0,
            meshes: Default::default(),
            props: Vec::new(),
            stale: true,
        });
        let mut landscape = Landscape {
            side: grid.side(),
            light: Light::new(grid),
            regions: regions.collect(),
            crater: isles_terrain::crater(grid),
            shore: Shore::new(grid),
            shore_is_stale: true,
            mesher: Mesher::default(),
        };
        landscape.remesh(grid, ChunkPos::all(grid).collect());
        landscape
    }

    pub fn cells_changed(&mut self, grid: &Grid, changed: &[IVec3]) {
        let chunks = self.light.relight(grid, changed);
        self.remesh(grid, chunks);
        self.shore_is_stale |= self.shore.update(grid, changed);
    }

    /// For a GPU that has forgotten it all.
    pub fn mark_stale(&mut self) {
        self.shore_is_stale = true;
        self.regions.iter_mut().for_each(|region| region.stale = true);
    }

    fn remesh(&mut self, grid: &Grid, chunks: Vec<ChunkPos>) {
        let across = self.side.div_ceil(REGION as u32) as i32;
        let mut touched = vec![false; self.regions.len()];
        for chunk in chunks {
            let index = (chunk.z / CHUNKS_ACROSS * across + chunk.x / CHUNKS_ACROSS) as usize;
            let within = (chunk.z % CHUNKS_ACROSS * CHUNKS_ACROSS + chunk.x % CHUNKS_ACROSS) as usize;
            self.regions[index].meshes[within] = self.mesher.mesh(grid, &self.light, chunk);
            touched[index] = true;
        }
        for (region, _) in self.regions.iter_mut().zip(touched).filter(|&(_, touched)| touched) {
            region.take_stock(grid);
        }
    }
}
