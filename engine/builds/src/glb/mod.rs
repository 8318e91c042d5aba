//! Binary glTF 2.0: one mesh of the blocks, with a primitive and a plain material for each kind, and a node for each
//! part of a prop.
//!
//! glTF has our axes. A cell is a metre, and the origin is the middle of the model's floor.

mod faces;

use glam::{Affine3A, Vec3};
use isles_catalog::{BlockId, Rgb, Shape};

use crate::colour::linear;
use crate::{Model, Unfit};
use faces::Face;

const VERSION: u32 = 2;
const FLOATS: u32 = 5126;
const WHOLE_NUMBERS: u32 = 5125;
const VERTICES: u32 = 34962;
const INDICES: u32 = 34963;
/// Its colours are the corners'.
const PLASTIC: &str = r#"{"name":"props","pbrMetallicRoughness":{"metallicFactor":0,"roughnessFactor":0.4}}"#;

/// What stands in the cells that are no cubes, such as furniture and flowers.
#[derive(Default)]
pub struct Props {
    pub meshes: Vec<Mesh>,
    /// Which mesh, and where among the cells.
    pub copies: Vec<(usize, Affine3A)>,
}

impl Props {
    pub const MOST_COPIES: usize = 100_000;
}

/// Triangles that wind anticlockwise from outside.
pub struct Mesh {
    pub name: &'static str,
    pub corners: Vec<Corner>,
    pub indices: Vec<u16>,
}

pub struct Corner {
    pub position: Vec3,
    pub normal: Vec3,
    pub colour: Rgb,
}

/// The items of the document's lists, as JSON. No text in them is a player's.
#[derive(Default)]
struct Document {
    nodes: Vec<String>,
    meshes: Vec<String>,
    materials: Vec<String>,
    accessors: Vec<String>,
    views: Vec<String>,
    buffer: Vec<u8>,
}

pub fn write(model: &Model, props: &Props) -> Result<Vec<u8>, Unfit> {
    Unfit::TooManyFaces.unless(props.copies.len() <= Props::MOST_COPIES)?;
    let (faces, origin) = (faces::of(model)?, model.size().with_y(0).as_vec3() / 2.0);
    let mut is_used = [false; BlockId::LIMIT as usize];
    faces.iter().for_each(|face| is_used[usize::from(face.block.0)] = true);
    let mut document = Document::default();
    let used = (0..BlockId::LIMIT).map(BlockId).filter(|block| is_used[usize::from(block.0)]);
    let faces_of = |block| faces.iter().filter(|face| face.block == block).collect::<Vec<_>>();
    let primitives: Vec<String> = used.map(|block| document.add_block(block, &faces_of(block), origin)).collect();
    if !primitives.is_empty() {
        document.nodes.push(r#"{"name":"blocks","mesh":0}"#.to_owned());
        document.meshes.push(format!(r#"{{"name":"blocks","primitives":[{}]}}"#, primitives.join(",")));
    }
    document.add_props(props, origin);
    Ok(document.finish())
}

impl Document {
    fn add_block(&mut self, block: BlockId, faces: &[&Face], origin: Vec3) -> String {
        let corners: Vec<Vec3> = faces.iter().flat_map(|face| face.corners).map(|corner| corner - origin).collect();
        let mut normals = faces.iter().flat_map(|face| [face.normal; 4]);
        let mut order = (0..faces.len() as u32).flat_map(|face| [0, 1, 2, 0, 2, 3].map(|corner| 4 * face + corner));
        self.materials.push(material(block));
        self.add_primitive(&corners, &mut normals, &mut order, "")
    }

    fn add_props(&mut self, props: &Props, origin: Vec3) {
        let first = self.meshes.len();
        self.materials.extend((!props.meshes.is_empty()).then(|| PLASTIC.to_owned()));
        for Mesh { name, corners, indices } in &props.meshes {
            let colours = self.add_vectors(&mut corners.iter().map(|corner| linear(corner.colour)), "");
            let primitive = self.add_primitive(
                &corners.iter().map(|corner| corner.position).collect::<Vec<_>>(),
                &mut corners.iter().map(|corner| corner.normal),
                &mut indices.iter().map(|&index| index.into()),
                &format!(r#","COLOR_0":{colours}"#),
            );
            self.meshes.push(format!(r#"{{"name":"{name}","primitives":[{primitive}]}}"#));
        }
        for &(mesh, place) in &props.copies {
            let (scale, turn, at) = place.to_scale_rotation_translation();
            let (scale, turn, at) = (list(scale), turn.normalize(), list(at - origin));
            let (name, mesh, turn) =
                (props.meshes[mesh].name, first + mesh, format!("{},{}", list(turn.xyz()), turn.w));
            self.nodes.push(format!(
                r#"{{"name":"{name}","mesh":{mesh},"translation":[{at}],"rotation":[{turn}],"scale":[{scale}]}}"#
            ));
        }
    }

    /// In the material that was added last.
    fn add_primitive(
        &mut self,
        corners: &[Vec3],
        normals: &mut dyn Iterator<Item = Vec3>,
        order: &mut dyn Iterator<Item = u32>,
        more_attributes: &str,
    ) -> String {
        let (low, high) = corners.iter().fold((Vec3::MAX, Vec3::MIN), |(low, high), &at| (low.min(at), high.max(at)));
        let bounds = format!(r#","min":[{}],"max":[{}]"#, list(low), list(high));
        let positions = self.add_vectors(&mut corners.iter().copied(), &bounds);
        let normals = self.add_vectors(normals, "");
        let kind = format!(r#""componentType":{WHOLE_NUMBERS},"type":"SCALAR""#);
        let (indices, material) = (self.add_accessor(order, 1, INDICES, &kind), self.materials.len() - 1);
        let attributes = format!(r#"{{"POSITION":{positions},"NORMAL":{normals}{more_attributes}}}"#);
        format!(r#"{{"attributes":{attributes},"indices":{indices},"material":{material}}}"#)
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
        let all = (0..self.nodes.len()).map(|node| node.to_string()).collect();
        let [all, nodes, meshes, materials, accessors, views] =
            [all, self.nodes, self.meshes, self.materials, self.accessors, self.views].map(|items| items.join(","));
        let mut json = format!(
            r#"{{"asset":{{"version":"2.0","generator":"Little Isles"}},"scene":0,"scenes":[{{"nodes":[{all}]}}],
"nodes":[{nodes}],"meshes":[{meshes}],"materials":[{materials}],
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
