//! Doors and furniture. Each stands on the middle of its cell's floor, with its front towards +z.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, IVec3, Quat, Vec3, vec3};
use isles_catalog::{Block, BlockId, Shape, rgb};
use isles_voxels::Grid;

use crate::model::{Finish, Lump, Model};
use crate::{Piece, Placed};

const HINGE: Vec3 = vec3(-0.42, 0.0, 0.0);
const LEAF_WIDTH: f32 = 0.84;
const TRIM: Finish = Finish::plastic(rgb(0xfff6e6));
const BRASS: Finish = Finish { gloss: 255, ..Finish::plastic(rgb(0xffcf3f)) };
const PANE: Finish = Finish { gloss: 255, glow: 90, ..Finish::plastic(rgb(0xaee6ff)) };
const PANEL: Finish = Finish { colour: rgb(0xdcd2cc), ..Finish::TINT };

/// Two doors of one wood, one on the other, make a tall door. A higher stack pairs off from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DoorPart {
    Whole,
    Lower,
    Upper,
}

impl DoorPart {
    pub fn at(grid: &Grid, at: IVec3) -> DoorPart {
        let same_wood =
            |up: i32| grid.contains(at + IVec3::Y * up) && grid.get(at + IVec3::Y * up).block() == grid.get(at).block();
        let below = (1..).take_while(|&down| same_wood(-down)).count();
        match (below % 2 == 1, same_wood(1)) {
            (true, _) => DoorPart::Upper,
            (false, true) => DoorPart::Lower,
            (false, false) => DoorPart::Whole,
        }
    }

    /// The lower half carries the whole of a tall door, so that no seam shows.
    fn height(self) -> f32 {
        if self == DoorPart::Lower { 2.0 } else { 1.0 }
    }
}

/// The pieces of a door or of furniture. `swing` goes from 0 for a shut door to 1 for an open one.
pub fn furniture_pieces(block: BlockId, part: DoorPart, swing: f32) -> Vec<Placed> {
    let placed = |piece, place| Placed { piece, place, tint: block.def().colour };
    match (block.def().shape, part) {
        (Shape::Door, DoorPart::Upper) => Vec::new(),
        (Shape::Door, _) => {
            let swung = Affine3A::from_rotation_translation(Quat::from_rotation_y(swing * FRAC_PI_2), HINGE);
            vec![placed(Piece::DoorFrame(part), Affine3A::IDENTITY), placed(Piece::DoorLeaf(part), swung)]
        }
        _ => vec![placed(Piece::Furniture(block), Affine3A::IDENTITY)],
    }
}

pub(crate) fn door_frame(part: DoorPart) -> Model {
    let mut model = Model::default();
    let height = part.height();
    model.add_pair(Lump::slab(vec3(0.47, height / 2.0, 0.0), vec3(0.12, height, 0.3), 0.035), TRIM);
    model.add(Lump::slab(vec3(0.0, height - 0.035, 0.0), vec3(1.06, 0.11, 0.32), 0.035), TRIM);
    model
}

/// Hinged at the origin.
pub(crate) fn door_leaf(part: DoorPart) -> Model {
    let mut model = Model::default();
    let height = part.height() - 0.08;
    let middle = LEAF_WIDTH / 2.0;
    let tall = part == DoorPart::Lower;
    model.add(Lump::slab(vec3(middle, height / 2.0, 0.0), vec3(LEAF_WIDTH, height, 0.12), 0.035), Finish::TINT);

    let (porthole, radius) = if tall { (vec3(middle, 1.42, 0.0), 0.24) } else { (vec3(middle, 0.64, 0.0), 0.16) };
    let on_rim = |step: u8| porthole + Quat::from_rotation_z(f32::from(step) * FRAC_PI_2 / 4.0) * Vec3::X * radius;
    for side in [-1.0, 1.0] {
        let face = Vec3::Z * 0.06 * side;
        model.add(Lump::egg(porthole + face, vec3(radius, radius, 0.02)).facets(4), PANE);
        for step in 0..16 {
            model.add(Lump::rod(on_rim(step) + face, on_rim(step + 1) + face, 0.03).facets(1), TRIM);
        }
        for step in [0, 4] {
            model.add(Lump::rod(on_rim(step) + face, on_rim(step + 8) + face, 0.026).facets(1), TRIM);
        }
        model.add(Lump::ball(vec3(0.72, if tall { 0.88 } else { 0.42 }, 0.12 * side), 0.065), BRASS);
    }
    let panel_height = if tall { 0.58 } else { 0.22 };
    model.add(Lump::slab(vec3(middle, 0.12 + panel_height / 2.0, 0.0), vec3(0.56, panel_height, 0.17), 0.04), PANEL);
    model
}

pub(crate) fn model(block: &Block) -> Model {
    let mut model = Model::default();
    if block.seat.is_some() {
        chair(&mut model, block);
    }
    model
}

fn chair(model: &mut Model, block: &Block) {
    let (wood, cushion) = (Finish::plastic(block.colour), Finish::plastic(block.accent));
    let seat = block.seat.map_or(0.4, |seat| seat.height);
    model.add_pair(Lump::rod(vec3(0.29, 0.05, 0.26), vec3(0.26, seat - 0.12, 0.22), 0.055), wood);
    model.add_pair(Lump::rod(vec3(0.28, 0.05, -0.28), vec3(0.28, 0.93, -0.32), 0.055), wood);
    model.add_pair(Lump::ball(vec3(0.28, 0.97, -0.32), 0.075), wood);
    model.add(Lump::slab(vec3(0.0, seat - 0.11, -0.02), vec3(0.7, 0.09, 0.66), 0.04), wood);
    model.add(Lump::slab(vec3(0.0, seat - 0.06, 0.0), vec3(0.6, 0.13, 0.58), 0.065), cushion);
    model.add(Lump::slab(vec3(0.0, 0.75, -0.31), vec3(0.54, 0.32, 0.12), 0.06), cushion);
}
