//! Binary glTF 2.0: one mesh, with a primitive and a plain material for each block.
//!
//! glTF has our axes. A cell is a metre, and the origin is the middle of the model's floor.

mod faces;

use glam::Vec3;
use isles_catalog::{BlockId, Shape};

use crate::colour::linear;
use crate::{Model, Unfit};
use faces::Face;

const VERSION: u32 = 2;
const FLOATS: u32 = 5126;
const WHOLE_NUMBERS: u32 = 5125;
const VERTICES: u32 = 34962;
const INDICES: u32 = 34963;

/// The items of the document's lists, as JSON. No text in them is a player's.
#[derive(Default)]
struct Document {
    primitives: Vec<String>,
    materials: Vec<String>,
    accessors: Vec<String>,
    views: Vec<String>,
    buffer: Vec<u8>,
}

pub fn write(model: &Model) -> Result<Vec<u8>, Unfit> {
    let (faces, origin) = (faces::of(model)?, model.size().with_y(0).as_vec3() / 2.0);
    let mut is_used = [false; BlockId::LIMIT as usize];
    faces.iter().for_each(|face| is_used[usize::from(face.block.0)] = true);
    let mut document = Document::default();
    for block in (0..BlockId::LIMIT).map(BlockId).filter(|block| is_used[usize::from(block.0)]) {
        document.add_primitive(block, &faces.iter().filter(|face| face.block == block).collect::<Vec<_>>(), origin);
    }
    Ok(document.finish())
}

impl Document {
    fn add_primitive(&mut self, block: BlockId, faces: &[&Face], origin: Vec3) {
        let corners = || faces.iter().flat_map(|face| face.corners).map(|corner| corner - origin);
        let (low, high) = corners().fold((Vec3::MAX, Vec3::MIN), |(low, high), at| (low.min(at), high.max(at)));
        let bounds = format!(r#","min":[{}],"max":[{}]"#, list(low), list(high));
        let positions = self.add_vectors(&mut corners(), &bounds);
        let normals = self.add_vectors(&mut faces.iter().flat_map(|face| [face.normal; 4]), "");
        let mut order = (0..faces.len() as u32).flat_map(|face| [0, 1, 2, 0, 2, 3].map(|corner| 4 * face + corner));
        let kind = format!(r#""componentType":{WHOLE_NUMBERS},"type":"SCALAR""#);
        let indices = self.add_accessor(&mut order, 1, INDICES, &kind);
        self.primitives.push(format!(
            r#"{{"attributes":{{"POSITION":{positions},"NORMAL":{normals}}},"indices":{indices},"material":{}}}"#,
            self.materials.len()
        ));
        self.materials.push(material(block));
    }

    fn add_vectors(&mut self, vectors: &mut dyn Iterator<Item = Vec3>, bounds: &str) -> usize {
        let mut words = vectors.flat_map(|vector| vector.to_array().map(f32::to_bits));
        self.add_accessor(&mut words, 3, VERTICES, &format!(r#""componentType":{FLOATS},"type":"VEC3"{bounds}"#))
    }

    /// Each has a view of its own, with the same number.
    fn add_accessor(&mut self, words: &mut dyn Iterator<Item = u32>, each: usize, target: u32, kind: &str) -> usize {
        let (number, start) = (self.views.len(), self.buffer.len());
        words.for_each(|word| self.buffer.extend(word.to_le_bytes()));
        let length = self.buffer.len() - start;
        self.views.push(format!(r#"{{"buffer":0,"byteOffset":{start},"byteLength":{length},"target":{target}}}"#));
        self.accessors.push(format!(r#"{{"bufferView":{number},"count":{},{kind}}}"#, length / 4 / each));
        number
    }

    fn finish(self) -> Vec<u8> {
        let [primitives, materials, accessors, views] =
            [self.primitives, self.materials, self.accessors, self.views].map(|items| items.join(","));
        let mut json = format!(
            r#"{{"asset":{{"version":"2.0","generator":"Little Isles"}},"scene":0,"scenes":[{{"nodes":[0]}}],
"nodes":[{{"mesh":0}}],"meshes":[{{"primitives":[{primitives}]}}],"materials":[{materials}],
"accessors":[{accessors}],"bufferViews":[{views}],"buffers":[{{"byteLength":{}}}]}}"#,
            self.buffer.len()
        )
        .into_bytes();
        json.resize(json.len().next_multiple_of(4), b' ');
        let length = |bytes: usize| (bytes as u32).to_le_bytes();
        let chunks = [&length(json.len())[..], b"JSON", &json, &length(self.buffer.len()), b"BIN\0", &self.buffer];
        let whole = length(12 + chunks.iter().map(|part| part.len()).sum::<usize>());
        [&[&b"glTF"[..], &VERSION.to_le_bytes(), &whole][..], &chunks].concat().concat()
    }
}

fn material(block: BlockId) -> String {
    let block = block.def();
    let is_clear = block.clear || block.shape == Shape::Liquid && !block.thick;
    let (mode, opacity) = if is_clear { ("BLEND", "0.6") } else { ("OPAQUE", "1") };
    let colour = linear(block.colour);
    format!(
        r#"{{"name":"{}","alphaMode":"{mode}","emissiveFactor":[{}],
"pbrMetallicRoughness":{{"baseColorFactor":[{},{opacity}],"metallicFactor":0,"roughnessFactor":0.5}}}}"#,
        block.key,
        list(colour * f32::from(block.light) / 30.0),
        list(colour)
    )
}

fn list(Vec3 { x, y, z }: Vec3) -> String {
    format!("{x},{y},{z}")
}
