//! Doors: a frame, and a leaf that swings in it.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, IVec3, Quat, Vec3, vec3};
use isles_catalog::{Rgb, rgb};
use isles_voxels::HEIGHT;

use super::Cells;
use crate::model::{Finish, Lump, Model};
use crate::{Piece, Placed};

const HINGE: Vec3 = vec3(-0.42, 0.0, 0.0);
const LEAF_WIDTH: f32 = 0.84;
const TRIM: Finish = Finish::plastic(rgb(0xfff6e6));
const BRASS: Finish = Finish { gloss: 255, ..Finish::plastic(rgb(0xffcf3f)) };
const PANE: Finish = Finish { gloss: 255, glow: 90, ..Finish::plastic(rgb(0xaee6ff)) };
const PANEL: Finish = Finish { colour: rgb(0xdcd2cc), ..Finish::TINT };

/// Two doors of one wood, one on the other, make a tall door. A higher stack pairs off from the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum DoorPart {
    #[default]
    Whole,
    Lower,
    Upper,
}

impl DoorPart {
    pub fn at(cells: Cells, at: IVec3) -> DoorPart {
        let same_wood = |up: i32| cells(at + IVec3::Y * up).block() == cells(at).block();
        let below = (1..HEIGHT).take_while(|&down| same_wood(-down)).count();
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

pub(super) fn pieces(part: DoorPart, swing: f32, tint: Rgb) -> Vec<Placed> {
    if part == DoorPart::Upper {
        return Vec::new();
    }
    let swung = Affine3A::from_rotation_translation(Quat::from_rotation_y(swing * FRAC_PI_2), HINGE);
    vec![
        Placed { piece: Piece::DoorFrame(part), place: Affine3A::IDENTITY, tint },
        Placed { piece: Piece::DoorLeaf(part), place: swung, tint },
    ]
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
