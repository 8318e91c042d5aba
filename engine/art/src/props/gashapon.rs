//! The capsule machine.

use glam::{Affine3A, EulerRot, Quat};
use isles_catalog::{BlockId, rgb};

use crate::bits::*;
use crate::model::Finish;
use crate::{Joins, Piece, Placed};

/// From the top down, which turns it inside out: only its far side is drawn, so it looks like glass round the capsules.
const GLOBE: &[[i16; 2]] =
    &[[0, 31], [10, 29], [18, 25], [25, 18], [29, 10], [31, 0], [29, -10], [25, -18], [18, -25], [10, -29], [0, -31]];
const DOME: &[[i16; 2]] = &[[9, 0], [8, 4], [6, 7], [3, 8], [0, 9]];

pub(super) const GASHAPON: &[Bit] = &[
    slab([0, 3, 0], [62, 6, 58], 3, ACCENT),
    slab([0, 20, 0], [56, 36, 52], 8, MAIN),
    drum([0, 36, 0], [24, 22], 5, GOLD),
    spun([0, 65, 0], GLOBE, Finish { glow: 150, ..shiny(0xcdefff) }),
    arc([0, 65, 16], [22, 22], 1, 40, lit(0xffffff)).turned([0, 0, -135]),
    drum([0, 91, 0], [18, 11], 6, MAIN),
    egg([0, 97, 0], [5, 3, 5], GOLD),
    drum([-9, 23, 25], [11, 11], 3, ACCENT).turned([90, 0, 0]),
    slab([-9, 23, 30], [19, 6, 7], 3, GOLD).turned([0, 0, 25]),
    slab([14, 29, 26], [10, 3, 2], 1, INK),
    slab([14, 15, 26], [15, 15, 3], 1, INK),
    slab([14, 8, 29], [18, 3, 10], 1, GOLD),
    star([28, 21, 0], 10, 2, ACCENT).turned([0, 90, 0]).pair(),
];

/// The same, with horns, a cross look, feet and little wings.
pub(super) const MONSTER_GASHAPON: &[Bit] = &[
    group([0; 3], 100, GASHAPON),
    drum([21, 83, 0], [8, 1], 19, CREAM).turned([0, 0, -38]).pair(),
    egg([11, 84, 25], [9, 9, 5], lit(0xffffff)).pair(),
    egg([9, 83, 29], [4, 5, 2], INK).pair(),
    slab([11, 92, 28], [20, 4, 5], 2, INK).turned([0, 0, 20]).pair(),
    drum([12, 41, 23], [4, 1], 9, CREAM).pair(),
    egg([20, 5, 32], [11, 6, 11], ACCENT).pair(),
    egg([37, 34, -14], [12, 7, 2], ACCENT).turned([0, 0, 40]).pair(),
    egg([37, 27, -14], [10, 5, 2], ACCENT).pair(),
];

/// Its top half is in the tint.
pub(crate) const CAPSULE: &[Bit] = &[spun([0, 0, 0], DOME, MAIN), spun([0, 0, 0], DOME, CREAM).turned([180, 0, 0])];

const CAPSULES: [Point; 12] = [
    [0, 50, 11],
    [10, 50, -6],
    [-10, 50, -6],
    [0, 66, 0],
    [19, 65, 0],
    [-19, 65, 0],
    [10, 65, 17],
    [-10, 65, 17],
    [10, 65, -17],
    [-10, 65, -17],
    [10, 81, 5],
    [-10, 81, -5],
];
const COLOURS: [u32; 6] = [0xff5a7a, 0xffd035, 0x3fb6f5, 0x9765e0, 0x5fd068, 0xff9430];

pub(super) fn pieces(block: BlockId) -> Vec<Placed> {
    let (piece, tint) = (Piece::Prop(block, Joins::default()), block.def().colour);
    let mut pieces = vec![Placed { piece, place: Affine3A::IDENTITY, tint }];
    for (nth, at) in CAPSULES.into_iter().enumerate() {
        let tumbled = Quat::from_euler(EulerRot::YXZ, nth as f32 * 2.4, 0.7, 0.0);
        let place = Affine3A::from_rotation_translation(tumbled, vector(at));
        pieces.push(Placed { piece: Piece::Capsule, place, tint: rgb(COLOURS[nth % COLOURS.len()]) });
    }
    pieces
}
