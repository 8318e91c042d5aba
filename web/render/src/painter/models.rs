//! The GPU's copy of each piece, made the first time that it is drawn.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use isles_art::Piece;

use crate::Material;
use crate::cast::{Cast, Pass};
use crate::gl::Attribute::{FourBytes, ThreeFloats};
use crate::gl::{Attribute, Buffer, Geometry, Gl, Stream};

const VERTEX: [Attribute; 4] = [ThreeFloats, ThreeFloats, FourBytes, FourBytes];
const INSTANCE: [Attribute; 6] = [ThreeFloats, ThreeFloats, ThreeFloats, ThreeFloats, FourBytes, FourBytes];

struct Mould {
    geometry: Geometry,
    indices: usize,
    instances: Buffer,
}

impl Mould {
    fn new(gl: &Gl, piece: Piece) -> Option<Mould> {
        let mut model = piece.model();
        model.vertices.iter_mut().for_each(Material::apply);
        let (mut vertices, mut indices, instances) =
            (Buffer::vertices(gl)?, Buffer::indices(gl)?, Buffer::instances(gl)?);
        vertices.fill(gl, &model.vertices);
        indices.fill(gl, &model.indices.iter().copied().map(u32::from).collect::<Vec<_>>());
        let streams = [
            Stream { buffer: &vertices, attributes: &VERTEX, per_instance: false },
            Stream { buffer: &instances, attributes: &INSTANCE, per_instance: true },
        ];
        Some(Mould { geometry: Geometry::new(gl, &indices, &streams)?, indices: model.indices.len(), instances })
    }
}

/// By pass too, so that no buffer is refilled while the GPU may still be reading it for this frame.
#[derive(Default)]
pub struct Models(BTreeMap<(Pass, Piece), Mould>);

impl Models {
    pub fn load(&mut self, gl: &Gl, cast: &Cast) -> Option<()> {
        for (&key, instances) in &cast.batches {
            let mould = match self.0.entry(key) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(Mould::new(gl, key.1)?),
            };
            mould.instances.fill(gl, instances);
        }
        Some(())
    }

    /// The cast must have been loaded.
    pub fn draw(&self, gl: &Gl, cast: &Cast, pass: Pass) {
        for (key, instances) in cast.batches.iter().filter(|(key, _)| key.0 == pass) {
            let mould = &self.0[key];
            mould.geometry.draw(gl, 0..mould.indices, instances.len());
        }
    }
}
