//! Rails, and the mining bomb.

use std::f32::consts::PI;

use glam::{Affine3A, Vec3, vec3};
use isles_catalog::{BlockId, Facing, rgb};
use isles_voxels::Track;

use super::{Joins, posed};
use crate::bits::*;
use crate::{Model, Piece, Placed};

const SPARKS: u8 = 6;
const FUSE_END: Point = [10, 84, 0];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RailPart {
    /// Along z.
    Straight,
    /// From +z round to +x.
    Corner,
    /// Rising towards +z, on a trestle.
    Slope,
}

const STRAIGHT: &[Bit] =
    &[slab([33, 4, 0], [7, 6, 102], 2, MAIN).pair(), slab([0, 2, -33], [90, 4, 18], 1, ACCENT).row(3, [0, 0, 33])];
const CORNER: &[Bit] = &[
    arc([50, 4, 50], [17, 17], 3, 90, MAIN).turned([90, 45, 0]),
    arc([50, 4, 50], [83, 83], 3, 90, MAIN).turned([90, 45, 0]),
    slab([37, 2, 0], [16, 4, 84], 1, ACCENT).turned([0, 15, 0]),
    slab([13, 2, 13], [16, 4, 84], 1, ACCENT).turned([0, 45, 0]),
    slab([0, 2, 37], [16, 4, 84], 1, ACCENT).turned([0, 75, 0]),
];
const SLOPE: &[Bit] = &[
    slab([33, 54, 0], [7, 6, 144], 2, MAIN).turned([-45, 0, 0]).pair(),
    slab([0, 13, -38], [90, 4, 18], 1, ACCENT).turned([-45, 0, 0]).row(4, [0, 25, 25]),
    slab([33, 43, 38], [8, 86, 8], 1, ACCENT).pair(),
    slab([33, 19, -12], [8, 38, 8], 1, ACCENT).pair(),
];

pub(super) const BOMB: &[Bit] = &[
    ball([0, 35, 0], 33, MAIN),
    ring([0, 5, 0], 19, 5, paint(0xff86bd)),
    drum([0, 64, 0], [11, 11], 9, ACCENT),
    rod([0, 70, 0], [2, 79, 0], 3, CREAM),
    rod([2, 79, 0], FUSE_END, 3, CREAM),
    egg([11, 42, 29], [8, 10, 4], paint(0xffffff)).turned([-12, 20, 0]).pair(),
    egg([11, 42, 32], [5, 6, 2], INK).turned([-12, 20, 0]).pair(),
    ball([12, 45, 33], 2, lit(0xffffff)).pair(),
    egg([21, 29, 24], [5, 4, 2], matt(paint(0xff8fa0))).turned([10, 40, 0]).pair(),
    arc([0, 31, 33], [8, 7], 2, 130, CREAM).turned([14, 0, 0]),
    star([0, 36, -32], 12, 3, ACCENT),
];

impl RailPart {
    pub(crate) fn model(self) -> Model {
        Model::joined([STRAIGHT, CORNER, SLOPE][self as usize], Joins::default(), BlockId::RAILS.def().accent)
    }
}

pub(super) fn rails(track: Option<Track>) -> Placed {
    let (part, facing) = match track {
        Some(track) if track.is_corner() => {
            let [one, other] = track.ends;
            (RailPart::Corner, if (one as u8 + 1) % 4 == other as u8 { one } else { other })
        }
        Some(track) => (if track.rises { RailPart::Slope } else { RailPart::Straight }, track.ends[1]),
        None => (RailPart::Straight, Facing::South),
    };
    let place = Affine3A::from_rotation_y(facing.yaw());
    Placed { piece: Piece::Rails(part), place, tint: BlockId::RAILS.def().colour }
}

/// It puffs in and out, and its fuse throws sparks.
pub(super) fn bomb(time_s: f32) -> Vec<Placed> {
    let (block, swell) = (BlockId::MINING_BOMB, 0.04 * (time_s * 9.0).sin());
    let scale = vec3(1.0 + swell, 1.0 - swell, 1.0 + swell);
    let end = vector(FUSE_END) * scale;
    let mut pieces = vec![
        posed(Piece::Prop(block, Joins::default()), Vec3::ZERO, 0.0, scale, block.def().colour),
        posed(Piece::Sparkle, end, time_s * 11.0, Vec3::splat(0.12 + 0.025 * (time_s * 31.0).sin()), rgb(0xffa62e)),
    ];
    pieces.extend((0..SPARKS).map(|index| {
        let age = (time_s * 2.3 + f32::from(index) / f32::from(SPARKS)).rem_euclid(1.0);
        let (sin, cos) = (f32::from(index) * 2.4).sin_cos();
        let at = end + vec3(0.32 * sin, 0.42 - 0.45 * age, 0.32 * cos) * age;
        posed(Piece::Sparkle, at, age * 5.0, Vec3::splat(0.01 + 0.05 * (age * PI).sin()), rgb(0xfff08a))
    }));
    pieces
}
