//! Every cell becomes one voxel, in its block's colour.

use glam::IVec3;
use isles_catalog::{BlockId, Rgb};

use super::palette::Palette;
use super::{MAGIC, MODEL_SIDE};
use crate::Model;
use crate::model::places;

const VERSION: i32 = 150;
const NONE: i32 = -1;
/// The length of a dictionary with nothing in it.
const NO_NOTES: i32 = 0;

/// What is more than 256 on a side is cut into several models, which a scene puts together again.
pub fn write(model: &Model) -> Vec<u8> {
    let size = IVec3::new(model.size().x, model.size().z, model.size().y);
    let across = (size + MODEL_SIDE - 1) / MODEL_SIDE;
    let mut tiles: Vec<(IVec3, Vec<u8>)> = places(across).map(|tile| (tile * MODEL_SIDE, Vec::new())).collect();
    let (mut colours, mut numbers) = (Vec::new(), [None; BlockId::LIMIT as usize]);
    for (at, cell) in model.cells() {
        let at = IVec3::new(at.x, size.y - 1 - at.z, at.y);
        let number =
            numbers[usize::from(cell.block().0)].get_or_insert_with(|| number(&mut colours, cell.def().colour));
        let (tile, within) = (at / MODEL_SIDE, (at % MODEL_SIDE).as_u8vec3());
        let voxels = &mut tiles[((tile.x * across.y + tile.y) * across.z + tile.z) as usize].1;
        voxels.extend([within.x, within.y, within.z, *number]);
    }
    tiles.retain(|(_, voxels)| !voxels.is_empty());

    let (mut chunks, mut middles) = (Vec::new(), Vec::new());
    for (corner, voxels) in tiles {
        let size = (size - corner).min(IVec3::splat(MODEL_SIDE));
        add(&mut chunks, b"SIZE", &size.to_array(), &[]);
        add(&mut chunks, b"XYZI", &[voxels.len() as i32 / 4], &voxels);
        middles.push(corner + size / 2);
    }
    if middles.len() > 1 {
        // The editor's world has its floor at 0, and reaches as far each way.
        add_scene(&mut chunks, &middles, size.with_z(0) / 2);
    }
    colours.resize(256, [0; 3]);
    let colours: Vec<u8> = colours.into_iter().flat_map(|[red, green, blue]| [red, green, blue, 255]).collect();
    add(&mut chunks, b"RGBA", &[], &colours);
    [MAGIC, &bytes(&[VERSION]), b"MAIN", &bytes(&[0, chunks.len() as i32]), &chunks].concat()
}

fn number(colours: &mut Vec<Rgb>, colour: Rgb) -> u8 {
    if !colours.contains(&colour) && colours.len() < size_of::<Palette>() / size_of::<Rgb>() {
        colours.push(colour);
    }
    colours.iter().position(|&known| known == colour).map_or(1, |place| place as u8 + 1)
}

/// A transform over a group, and under that a transform over a shape for each model.
fn add_scene(chunks: &mut Vec<u8>, middles: &[IVec3], origin: IVec3) {
    let transforms: Vec<i32> = (1..=middles.len() as i32).map(|number| 2 * number).collect();
    add(chunks, b"nTRN", &[0, NO_NOTES, 1, NONE, NONE, 1, NO_NOTES], &[]);
    add(chunks, b"nGRP", &[1, NO_NOTES, transforms.len() as i32], &bytes(&transforms));
    for (model, (&id, middle)) in (0..).zip(transforms.iter().zip(middles)) {
        let IVec3 { x, y, z } = middle - origin;
        let moved = [text("_t"), text(&format!("{x} {y} {z}"))].concat();
        add(chunks, b"nTRN", &[id, NO_NOTES, id + 1, NONE, 0, 1, 1], &moved);
        add(chunks, b"nSHP", &[id + 1, NO_NOTES, 1, model, NO_NOTES], &[]);
    }
    add(chunks, b"LAYR", &[0, NO_NOTES, NONE], &[]);
}

fn add(chunks: &mut Vec<u8>, id: &[u8; 4], numbers: &[i32], rest: &[u8]) {
    let lengths = [(size_of_val(numbers) + rest.len()) as i32, 0];
    [id, &bytes(&lengths)[..], &bytes(numbers), rest].iter().for_each(|part| chunks.extend_from_slice(part));
}

fn text(text: &str) -> Vec<u8> {
    [&bytes(&[text.len() as i32]), text.as_bytes()].concat()
}

fn bytes(numbers: &[i32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}
