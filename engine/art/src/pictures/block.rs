//! A block seen from a corner, for the hotbar and the toy box.

use glam::{Affine3A, IVec3, Mat3, Vec3, vec2};
use isles_catalog::{Block, BlockId, Cell, Shape};

use super::easel::{Easel, Faces, Moulds, View};
use crate::{DoorPart, Fit, Image, Piece, Placed, fruit_on, is_modelled, prop_pieces, textures, trinkets};

const SIDE: usize = 96;

pub fn block_image(id: BlockId) -> Image {
    let block = id.def();
    let easel = match block.shape {
        _ if is_modelled(Cell::of(id)) => model(id),
        Shape::Plant => sprite(block),
        Shape::Cube | Shape::Liquid => cube(id),
        _ => Easel::new(SIDE, View::around(Mat3::IDENTITY, &[Vec3::ZERO], 1.0)),
    };
    easel.finish()
}

/// What a plant bears, ripe and picked.
pub fn crop_image(plant: BlockId) -> Image {
    still_life(&[Placed { piece: Piece::Fruit(plant), place: Affine3A::IDENTITY, tint: plant.def().accent }], 0.38)
        .finish()
}

/// Anything that is no block, such as a world's pickup.
pub fn model_image(pieces: &[Placed]) -> Image {
    still_life(pieces, 0.5).finish()
}

/// A door is shown tall, and a crop ripe.
fn model(id: BlockId) -> Easel {
    let block = id.def();
    let cell = Cell::of(id).with_state(block.states - 1);
    let pieces = prop_pieces(cell, Fit { part: DoorPart::Lower, ..Fit::default() }, 0.0, 0.0);
    still_life(&pieces, if block.flat && block.joins && !block.hangs() { 0.85 } else { 0.38 })
}

fn still_life(pieces: &[Placed], pitch: f32) -> Easel {
    let mut moulds = Moulds::default();
    let mut points = Vec::new();
    for Placed { piece, place, .. } in pieces {
        points.extend(moulds.get(*piece).vertices.iter().map(|vertex| place.transform_point3(vertex.position.into())));
    }
    let mut easel = Easel::new(SIDE, View::around(View::turn(pitch, 0.48), &points, 0.04));
    easel.pieces(&mut moulds, Affine3A::IDENTITY, pieces);
    easel
}

/// Cropped to the plant, so that a shell is as easy to see as a sunflower.
fn sprite(block: &Block) -> Easel {
    let sprite = textures::side(block);
    let bare_rows = sprite.pixels.iter().take_while(|pixel| pixel[3] == 0).count() / sprite.width;
    let span = (1.04 - bare_rows as f32 / sprite.height as f32).clamp(0.78, 1.0);
    let mut easel = Easel::new(SIDE, View { turn: Mat3::IDENTITY, centre: vec2(0.0, span / 2.0), span });
    easel.sprite(&sprite, Vec3::ZERO);
    easel
}

fn cube(id: BlockId) -> Easel {
    let mut easel = Easel::new(SIDE, View { turn: View::turn(0.46, 0.62), centre: vec2(0.0, 0.01), span: 1.64 });
    let model = if id.def().studded { trinkets::brick(0.07, 3) } else { trinkets::cube(0.07, 3) };
    easel.cube(&model, Affine3A::IDENTITY, &Faces::of(id.def()));
    if let Some((_, fruit)) = fruit_on(&|at| if at == IVec3::ZERO { Cell::of(id) } else { Cell::AIR }, IVec3::ZERO, 0.0)
    {
        easel.pieces(&mut Moulds::default(), Affine3A::from_translation(Vec3::splat(-0.5)), &[fruit]);
    }
    easel
}
