//! The pieces of a world: the blocks that stand for them, and the pickups, zones and markers that are no blocks.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, Quat, Vec3, vec3};
use isles_catalog::{BlockId, Cell, Rgb, rgb};
use isles_wire::Millis;

use crate::bits::*;
use crate::colour::WHITE;
use crate::model::{Finish, Model};
use crate::{DoorPart, Joins, Piece, Placed};

const SUNNY: Rgb = rgb(0xffd23f);
const TWINKLE: Rgb = rgb(0xfffbd6);
const HINGE: Vec3 = vec3(-0.4, 0.0, 0.0);
const GLOWING: Finish = Finish { glow: 150, ..MAIN };
const BLUSH: Finish = matt(paint(0xff8fa0));

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WorldPart {
    DoorFrame,
    /// Hinged at the origin.
    DoorLeaf,
    /// In a gate, about the origin.
    Swirl,
    Gift,
    /// One cell across, and stretched over a zone.
    Plate,
    Stud,
    /// Its tip is at the origin.
    Pointer,
    /// Where players come in, with an arrow towards +z.
    Spawn,
}

impl WorldPart {
    pub(crate) fn model(self) -> Model {
        Model::of([DOOR_FRAME, DOOR_LEAF, SWIRL, GIFT, PLATE, STUD, POINTER, SPAWN][self as usize])
    }
}

const BUTTON: &[Bit] = &[
    drum([0; 3], [40, 36], 10, paint(0x6f83e0)),
    drum([0, 9, 0], [27, 24], 40, ACCENT),
    group([0, 30, 25], 85, SMILEY),
    drum([0, 47, 0], [34, 44], 14, paint(0x6f83e0)),
    ring([0, 62, 0], 38, 5, GOLD),
    drum([0, 60, 0], [33, 33], 14, Finish { gloss: 255, ..GLOWING }),
    egg([0, 73, 0], [33, 15, 33], Finish { gloss: 255, ..GLOWING }),
    star([0, 87, 0], 15, 3, lit(0xfff6e6)).turned([-90, 0, 0]),
    ball([0, 54, 40], 4, lit(0xffe066)).round(8),
];
const WRITING: &[Bit] = &[
    slab([0, 0, 0], [78, 42, 4], 2, ACCENT),
    star([-24, 4, 2], 10, 3, paint(0xff8a3d)),
    rod([-8, 10, 2], [29, 10, 2], 2, paint(0x6b5a82)),
    rod([-8, 0, 2], [22, 0, 2], 2, paint(0x6b5a82)),
    rod([-29, -11, 2], [12, -11, 2], 2, paint(0x6b5a82)),
];
const SIGN: &[Bit] = &[
    egg([0, 4, 0], [22, 6, 18], LEAF),
    rod([0, 6, 0], [0, 90, 0], 5, DEEP),
    slab([0, 64, 0], [94, 56, 13], 6, MAIN),
    group([0, 64, 6], 100, WRITING),
    group([0, 64, -6], 100, WRITING).turned([0, 180, 0]),
    ball([0, 94, 0], 6, GOLD),
    ball([14, 12, 9], 5, paint(0xff86bd)),
    ball([-13, 11, 8], 4, paint(0xffe066)),
];
const LAMP_STAND: &[Bit] = &[
    drum([0; 3], [28, 22], 9, paint(0x6f83e0)),
    drum([0, 8, 0], [11, 9], 18, CREAM),
    drum([0, 24, 0], [12, 22], 10, paint(0x6f83e0)),
    ring([0, 35, 0], 20, 4, GOLD),
    drum([0, 85, 0], [15, 5], 8, paint(0x6f83e0)),
    ball([0, 95, 0], 5, GOLD),
];
/// It sleeps until it is lit.
const LAMP: &[Bit] = &[
    group([0; 3], 100, LAMP_STAND),
    ball([0, 60, 0], 30, Finish { gloss: 255, ..MAIN }),
    arc([11, 64, 28], [5, 5], 1, 140, INK).turned([0, 20, 0]).pair(),
    egg([0, 52, 29], [3, 3, 2], INK),
    egg([19, 55, 22], [4, 3, 2], BLUSH).turned([0, 40, 0]).pair(),
];
const LAMP_LIT: &[Bit] = &[
    group([0; 3], 100, LAMP_STAND),
    ball([0, 60, 0], 30, Finish { glow: 255, ..MAIN }),
    egg([10, 64, 27], [3, 5, 2], INK).turned([0, 20, 0]).pair(),
    arc([0, 58, 29], [7, 8], 1, 130, INK),
    egg([19, 55, 22], [4, 3, 2], BLUSH).turned([0, 40, 0]).pair(),
];
const GATE: &[Bit] = &[
    drum([0; 3], [49, 45], 9, CREAM),
    drum([0, 8, 0], [38, 32], 8, MAIN),
    arc([0, 104, 0], [54, 84], 10, 360, Finish { gloss: 255, ..MAIN }),
    arc([0, 104, 0], [45, 75], 5, 360, ACCENT),
    egg([0, 104, 0], [46, 76, 3], lit(0x8f6bf0)),
    egg([0, 104, 0], [32, 54, 5], lit(0xb9a0ff)),
    ball([58, 104, 0], 12, GOLD).pair(),
    ball([43, 158, 0], 11, shiny(0xff86bd)).squashed([100, 100, 120]).pair(),
    ball([43, 50, 0], 11, shiny(0xff86bd)).squashed([100, 100, 120]).pair(),
    star([0, 196, 0], 23, 13, lit(0xffe066)),
];
const SWIRL: &[Bit] = &[
    arc([0, 14, 0], [20, 22], 4, 130, lit(0xffffff)).turned([0, 0, 75]).squashed([100, 100, 220]).fan(3),
    ball([0; 3], 8, lit(0xfffbd6)),
];
const DOOR_FRAME: &[Bit] = &[
    slab([46, 94, 0], [14, 188, 30], 6, CREAM).pair(),
    slab([46, 9, 0], [18, 18, 36], 5, GOLD).pair(),
    slab([0, 192, 0], [108, 18, 34], 7, CREAM),
    ball([46, 50, 14], 5, lit(0x7fe6ff)).row(3, [0, 48, 0]).pair(),
    ball([46, 50, -14], 5, lit(0x7fe6ff)).row(3, [0, 48, 0]).pair(),
    star([0, 190, 0], 17, 26, lit(0xffe066)),
];
const DOOR_FACE: &[Bit] = &[
    arc([0, 132, 0], [25, 25], 3, 360, GOLD),
    egg([0, 132, 0], [24, 24, 2], paint(0x4a3a9a)),
    star([0, 132, 2], 18, 4, lit(0xffe066)),
    egg([0, 74, 0], [14, 19, 3], GOLD),
    egg([0, 79, 2], [5, 5, 2], INK),
    slab([0, 70, 2], [5, 14, 3], 1, INK),
    star([-20, 30, 0], 7, 3, lit(0xffb3dc)).row(3, [20, 0, 0]),
];
const DOOR_LEAF: &[Bit] = &[
    slab([40, 92, 0], [80, 182, 12], 4, GLOWING),
    group([40, 0, 6], 100, DOOR_FACE),
    group([40, 0, -6], 100, DOOR_FACE).turned([0, 180, 0]),
];
const GIFT: &[Bit] = &[
    slab([0, -3, 0], [42, 36, 42], 5, GLOWING),
    slab([0, 17, 0], [49, 12, 49], 4, GLOWING),
    slab([0, 1, 0], [11, 46, 51], 3, GOLD),
    slab([0, 1, 0], [51, 46, 11], 3, GOLD),
    arc([12, 32, 0], [10, 6], 4, 360, GOLD).turned([0, 0, 30]).pair(),
    ball([0, 27, 0], 6, GOLD),
];
const PLATE: &[Bit] = &[slab([0, 3, 0], [100, 6, 100], 2, GLOWING)];
const STUD: &[Bit] = &[drum([0; 3], [11, 10], 9, CREAM), ball([0, 10, 0], 7, lit(0xffe066))];
const POINTER: &[Bit] = &[drum([0; 3], [2, 24], 30, GLOWING), drum([0, 28, 0], [10, 10], 24, GLOWING)];
const SPAWN: &[Bit] = &[
    drum([0; 3], [48, 46], 4, GLOWING),
    ring([0, 4, 0], 46, 4, CREAM),
    rod([0, 5, -24], [0, 5, 26], 5, lit(0xffffff)),
    rod([19, 5, 7], [0, 5, 26], 5, lit(0xffffff)).pair(),
];

/// The model of a piece's block. It is empty for any other block.
pub(crate) fn bits(block: BlockId) -> &'static [Bit] {
    match block {
        BlockId::WORLD_BUTTON => BUTTON,
        BlockId::WORLD_SIGN => SIGN,
        BlockId::WORLD_LAMP => LAMP,
        BlockId::WORLD_LAMP_LIT => LAMP_LIT,
        BlockId::WORLD_GATE => GATE,
        _ => &[],
    }
}

fn placed(piece: Piece, at: Vec3, turn: Quat, size: Vec3, tint: Rgb) -> Placed {
    Placed { piece, place: Affine3A::from_scale_rotation_translation(size, turn, at), tint }
}

fn part(part: WorldPart, at: Vec3, yaw: f32, tint: Rgb) -> Placed {
    placed(Piece::World(part), at, Quat::from_rotation_y(yaw), Vec3::ONE, tint)
}

/// Three that circle the y axis, each winking in its turn.
fn twinkles(out: Vec3, time_s: f32) -> impl Iterator<Item = Placed> {
    (0..3u8).map(move |nth| {
        let share = f32::from(nth) / 3.0 * TAU;
        let (turn, wink) = (Quat::from_rotation_y(share - time_s), (time_s * 3.0 + share).sin());
        placed(Piece::Sparkle, turn * out + Vec3::Y * 0.12 * wink, turn, Vec3::splat(0.08 + 0.04 * wink), TWINKLE)
    })
}

/// The lower cell carries it all.
pub(crate) fn door(half: DoorPart, swing: f32, tint: Rgb) -> Vec<Placed> {
    let whole =
        [part(WorldPart::DoorFrame, Vec3::ZERO, 0.0, tint), part(WorldPart::DoorLeaf, HINGE, swing * FRAC_PI_2, tint)];
    let fitted = Affine3A::from_scale(vec3(1.0, if half == DoorPart::Whole { 0.5 } else { 1.0 }, 1.0));
    whole.into_iter().filter(|_| half != DoorPart::Upper).map(|it| it.within(fitted)).collect()
}

/// It is two cells tall, to be seen from afar.
pub(crate) fn gate(cell: Cell, time_s: f32) -> Vec<Placed> {
    let arch = Piece::Prop(cell.block(), Joins::default());
    let oval = Affine3A::from_translation(Vec3::Y * 1.04) * Affine3A::from_scale(vec3(1.0, 1.6, 1.0));
    let swirl =
        placed(Piece::World(WorldPart::Swirl), Vec3::ZERO, Quat::from_rotation_z(time_s * 1.8), Vec3::ONE, WHITE);
    let still = Placed { piece: arch, place: Affine3A::IDENTITY, tint: cell.def().colour };
    [still, swirl.within(oval)].into_iter().chain(twinkles(vec3(0.0, 1.1, 0.7), time_s)).collect()
}

/// A present that bobs and turns over the middle of its cell's floor. It stays under 0.95.
pub fn pickup(clock: Millis) -> Vec<Placed> {
    let time_s = clock.seconds();
    let gift = part(WorldPart::Gift, Vec3::Y * (0.42 + 0.07 * (time_s * 2.4).sin()), time_s * 1.3, rgb(0xff6fa8));
    [gift].into_iter().chain(twinkles(vec3(0.0, 0.5, 0.46), time_s)).collect()
}

/// A plate over the floor of a box of this size, from the middle of that floor.
pub fn zone(size: [u8; 3], clock: Millis) -> Vec<Placed> {
    let (time_s, floor) = (clock.seconds(), vec3(size[0].into(), 0.0, size[2].into()));
    let plate = |inset: f32, thick: f32, tint| {
        placed(Piece::World(WorldPart::Plate), Vec3::ZERO, Quat::IDENTITY, (floor - inset).with_y(thick), tint)
    };
    let reach = floor.x.min(floor.z).min(3.0) * (0.25 + 0.02 * (time_s * 3.0).sin());
    let lying = Quat::from_rotation_y(time_s * 0.6) * Quat::from_rotation_x(-FRAC_PI_2);
    let star = placed(Piece::Star, Vec3::Y * 0.08, lying, vec3(reach, reach, 0.12), SUNNY);
    let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)];
    let studs = corners.map(|(x, z)| part(WorldPart::Stud, (floor / 2.0 - 0.13) * vec3(x, 0.0, z), 0.0, WHITE));
    let mut pieces = vec![plate(0.06, 1.0, rgb(0x3d97d6)), plate(0.26, 1.3, rgb(0x9fe4ff)), star];
    pieces.extend(studs.into_iter().chain(twinkles(vec3(0.0, 0.4, reach * 1.4), time_s)));
    pieces
}

/// For an author: the arrow that bounces on the piece in hand, whose top is the origin.
pub fn pointer(clock: Millis) -> Vec<Placed> {
    vec![part(WorldPart::Pointer, Vec3::Y * (0.1 + 0.2 * (clock.seconds() * 4.0).sin().abs()), 0.0, SUNNY)]
}

/// For an author: the mat where players come in, facing this way.
pub fn spawn_point(yaw: f32) -> Vec<Placed> {
    vec![part(WorldPart::Spawn, Vec3::ZERO, yaw, rgb(0xff8a3d))]
}
