//! Tower defense: the monsters' gate, the Star Stone, and the towers with their bubbles.
//!
//! Each stands on the origin, round the blocks that the rules have set there, and looks along +z.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Quat, Vec3, vec3};
use isles_catalog::{Rgb, rgb};

use crate::bits::*;
use crate::colour::{WHITE, mix};
use crate::model::Finish;
use crate::{Model, Piece, Placed};

const PLUM: Finish = paint(0x9a72e0);
const DUSK: Finish = paint(0x5b3f9e);
const SLIME: Finish = paint(0x8fe04a);
const GLOWING: Finish = Finish { glow: 190, ..MAIN };

const GATE_TOWER: &[Bit] = &[
    drum([0, 0, 0], [98, 90], 50, DUSK),
    drum([0, 0, 0], [84, 78], 430, PLUM),
    drum([0, 410, 0], [88, 104], 50, DUSK),
    drum([0, 458, 0], [108, 6], 170, SLIME),
    ball([0, 632, 0], 17, GOLD),
    egg([0, 300, 76], [20, 32, 8], lit(0xffe07a)).round(4),
];
/// The arch has the monsters' own sulk, with its teeth over the way out.
const GATE_FACE: &[Bit] = &[
    egg([58, 478, 60], [36, 40, 16], lit(0xffffff)).pair(),
    egg([50, 470, 73], [16, 20, 8], INK).pair(),
    slab([58, 518, 70], [92, 22, 20], 9, INK).turned([0, 0, 20]).pair(),
    drum([78, 392, 48], [24, 4], 52, CREAM).turned([180, 0, 0]).pair(),
    slab([0, 396, 52], [250, 22, 26], 10, DUSK),
];
const GATE: &[Bit] = &[
    group([200, 0, 0], 100, GATE_TOWER).pair(),
    slab([0, 465, 0], [300, 160, 124], 24, PLUM),
    slab([-84, 560, 0], [54, 50, 110], 12, DUSK).row(3, [84, 0, 0]),
    group([0; 3], 100, GATE_FACE).round(2),
    slab([0, 195, -44], [270, 390, 12], 4, lit(0x3b2170)),
];
/// About its hinge. It is alike on both sides, so one serves for left and right.
const DOOR: &[Bit] = &[
    slab([21, 180, 0], [41, 360, 16], 6, paint(0xb57746)).row(3, [41, 0, 0]),
    slab([62, 80, 0], [122, 20, 24], 6, DUSK).row(3, [0, 100, 0]),
    ball([104, 130, 0], 17, GOLD),
];
const SWIRL: &[Bit] = &[
    arc([22, 0, 0], [42, 42], 9, 190, lit(0xff8be0)).fan(3),
    arc([30, 0, 0], [84, 84], 8, 110, lit(0xb58cff)).turned([0, 0, 70]).fan(3),
];
const PEDESTAL: &[Bit] = &[
    drum([0, 0, 0], [112, 104], 22, CREAM),
    spun([0, 20, 0], &[[94, 0], [78, 18], [74, 50], [80, 72], [98, 88], [98, 96], [0, 96]], paint(0x7fd0ff)),
    ring([0, 114, 0], 94, 9, GOLD),
    star([0, 66, 76], 20, 7, lit(0xfff3a8)).round(6),
    drum([0, 114, 0], [74, 70], 6, lit(0xfff3a8)),
];
const STAR_STONE: &[Bit] = &[star([0; 3], 115, 46, GLOWING), group([0, 0, 43], 190, SMILEY).round(2)];
const HEART: &[Bit] = &[heart([0; 3], 100, 45, GLOWING)];
const FOOT: &[Bit] = &[drum([0, 0, 0], [92, 82], 20, CREAM), ring([0, 20, 0], 78, 8, MAIN)];
const TURRET: &[Bit] = &[
    drum([0, -14, 0], [70, 88], 30, CREAM),
    tub([0, 12, 0], [88, 88], 26, 12, MAIN),
    slab([0, 46, 76], [34, 26, 22], 7, MAIN).round(8),
];
/// A round little fellow with puffed cheeks, and a bubble wand before his mouth.
const BLOWER: &[Bit] = &[
    egg([0, 50, 0], [56, 52, 54], paint(0xffffff)),
    egg([21, 68, 46], [8, 11, 5], INK).pair(),
    ball([23, 72, 50], 3, lit(0xffffff)).pair(),
    ball([33, 46, 34], 16, matt(paint(0xff9ab0))).pair(),
    arc([0, 46, 54], [7, 7], 4, 360, paint(0xf0524a)),
    arc([0, 48, 86], [21, 21], 5, 360, GOLD),
    rod([0, 27, 86], [0, 10, 50], 4, GOLD),
    egg([44, 92, 0], [15, 17, 10], MAIN).pair(),
];
const HAT: &[Bit] = &[drum([0, 96, 0], [28, 3], 58, MAIN), ball([0, 156, 0], 10, GOLD), ring([0, 98, 0], 27, 6, CREAM)];
const CROWN: &[Bit] = &[
    tub([0, 96, 0], [26, 32], 20, 12, GOLD),
    drum([0, 112, 26], [10, 2], 24, GOLD).round(6),
    ball([0, 138, 26], 6, lit(0xff5a7a)).round(6),
];
const PLUS: &[Bit] = &[slab([0; 3], [84, 28, 28], 11, GLOWING).fan(4)];
const HOOP: &[Bit] = &[ring([0; 3], 100, 6, GLOWING)];
const BUBBLE: &[Bit] =
    &[ball([0; 3], 100, Finish { gloss: 255, ..GLOWING }), egg([0, 62, 66], [24, 16, 16], lit(0xffffff)).round(3)];

/// For each level, to go with its top block.
const TOWER_COLOURS: [Rgb; 3] = [rgb(0x3fb6f5), rgb(0xff7fb8), rgb(0xffc531)];
const BUBBLE_COLOURS: [Rgb; 3] = [rgb(0x9fe8ff), rgb(0xffc2ee), rgb(0xfff0a0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DefensePart {
    Gate,
    Door,
    Swirl,
    Pedestal,
    StarStone,
    Heart,
    Foot,
    Turret,
    Blower,
    Hat,
    Crown,
    Plus,
    Hoop,
    Bubble,
}

impl DefensePart {
    pub(crate) fn model(self) -> Model {
        let all =
            [GATE, DOOR, SWIRL, PEDESTAL, STAR_STONE, HEART, FOOT, TURRET, BLOWER, HAT, CROWN, PLUS, HOOP, BUBBLE];
        Model::seen_at(all[self as usize], if matches!(self, DefensePart::Heart) { 0.25 } else { 0.6 })
    }

    fn at(self, at: Vec3, yaw: f32, size: f32, tint: Rgb) -> Placed {
        let place = Affine3A::from_scale_rotation_translation(Vec3::splat(size), Quat::from_rotation_y(yaw), at);
        Placed { piece: Piece::Defense(self), place, tint }
    }
}

/// From 1 down to nothing, swinging about 0 on the way.
fn wobble(since_s: f32, lasts_s: f32) -> f32 {
    (1.0 - since_s / lasts_s).max(0.0) * (since_s * 22.0).cos()
}

/// `open` goes from 0 to 1.
pub fn gate(yaw: f32, open: f32, time_s: f32) -> Vec<Placed> {
    let spin = Affine3A::from_rotation_translation(Quat::from_rotation_z(time_s * 3.0), vec3(0.0, 1.9, -0.33));
    let pieces = [
        DefensePart::Gate.at(Vec3::ZERO, 0.0, 1.0, WHITE),
        DefensePart::Swirl.at(Vec3::ZERO, 0.0, 1.0, WHITE).within(spin),
        DefensePart::Door.at(vec3(-1.26, 0.0, 0.5), -1.75 * open, 1.0, WHITE),
        DefensePart::Door.at(vec3(1.26, 0.0, 0.5), PI + 1.75 * open, 1.0, WHITE),
    ];
    pieces.map(|placed| placed.within(Affine3A::from_rotation_y(yaw))).into()
}

/// Its hearts go round it, and it pales as they go. `struck_s` is how long ago a monster reached it.
pub fn star_stone(hearts: u8, of: u8, struck_s: f32, time_s: f32) -> Vec<Placed> {
    let tint = mix(rgb(0xc9c2d6), rgb(0xffd23c), 0.3 + 0.7 * f32::from(hearts) / f32::from(of));
    let (middle, shake) = (Vec3::Y * (2.65 + 0.12 * (time_s * 2.0).sin()), wobble(struck_s, 0.8));
    let mut pieces = vec![
        DefensePart::Pedestal.at(Vec3::ZERO, 0.0, 1.0, WHITE),
        DefensePart::StarStone.at(middle, time_s * 0.8 + shake, 1.0 - 0.25 * shake, tint),
    ];
    for nth in 0..of {
        let turn = f32::from(nth) / f32::from(of) * TAU - time_s * 0.5;
        let round = |radius: f32, up: f32| Quat::from_rotation_y(turn) * vec3(0.0, up, radius);
        if nth < hearts {
            let at = round(1.45, 1.5 + 0.08 * (3.0 * turn).sin());
            pieces.push(DefensePart::Heart.at(at, turn, 0.22, rgb(0xff4f7b)));
        }
        let age = (time_s * 0.3 + f32::from(nth) * 0.37).fract();
        let twinkle = DefensePart::Heart.at(round(1.2, 1.6 + 3.4 * age), turn, 0.2 * (age * PI).sin(), rgb(0xfff3a8));
        pieces.push(Placed { piece: Piece::Sparkle, ..twinkle });
    }
    pieces
}

/// A pad with nothing on it yet. It is livelier while there are bricks enough.
pub fn bare_pad(is_affordable: bool, time_s: f32) -> Vec<Placed> {
    let (tint, hop) = if is_affordable { (rgb(0x5fe070), (time_s * 3.0).sin().abs()) } else { (rgb(0xcfe6f5), 0.0) };
    vec![
        DefensePart::Hoop.at(Vec3::Y * 0.16, 0.0, 1.1 + 0.08 * hop, tint),
        DefensePart::Plus.at(Vec3::Y * (0.9 + 0.35 * hop), time_s * 1.5, if is_affordable { 1.0 } else { 0.6 }, tint),
    ]
}

/// Where a tower's bubbles leave it, above its pad.
pub fn wand_height(level: u8) -> f32 {
    f32::from(level) + 0.8
}

/// `level` is from 1 to 3. It looks along `yaw`, and blew its last bubble `blown_s` ago.
pub fn tower(level: u8, yaw: f32, blown_s: f32, time_s: f32) -> Vec<Placed> {
    let (top, tint) = (Vec3::Y * f32::from(level), of_level(TOWER_COLOURS, level));
    let size = 0.85 + 0.12 * f32::from(level) + 0.18 * wobble(blown_s, 0.4) + 0.02 * (time_s * 3.0).sin();
    let worn = [&[][..], &[DefensePart::Hat], &[DefensePart::Crown]];
    let fellow = [DefensePart::Blower].iter().chain(of_level(worn, level));
    let mut pieces =
        vec![DefensePart::Foot.at(Vec3::ZERO, 0.0, 1.0, tint), DefensePart::Turret.at(top, 0.0, 1.0, tint)];
    pieces.extend(fellow.map(|part| part.at(top + Vec3::Y * 0.34, yaw, size, tint)));
    pieces
}

/// A ring of dots, for how far a tower's bubbles go.
pub fn reach(radius: f32, time_s: f32) -> Vec<Placed> {
    const DOTS: u8 = 40;
    let dot = |nth| {
        let at = Quat::from_rotation_y(f32::from(nth) / f32::from(DOTS) * TAU + time_s * 0.1) * vec3(0.0, 0.5, radius);
        Placed { piece: Piece::Droplet, ..DefensePart::Bubble.at(at, 0.0, 0.11, WHITE) }
    };
    (0..DOTS).map(dot).collect()
}

/// One on its way from the origin to `to`, with two little ones behind it. `share` goes from 0 to 1.
pub fn bubbles(level: u8, to: Vec3, share: f32) -> Vec<Placed> {
    let bubble = |(behind, size): (f32, f32)| {
        let share = (share - behind).max(0.0);
        let at = to * share + Vec3::Y * 0.7 * (share * PI).sin();
        DefensePart::Bubble.at(
            at,
            0.0,
            size * (0.5 + share) * (0.8 + 0.2 * f32::from(level)),
            of_level(BUBBLE_COLOURS, level),
        )
    };
    [(0.0, 0.34), (0.16, 0.18), (0.28, 0.12)].map(bubble).into()
}

fn of_level<T: Copy>(each: [T; 3], level: u8) -> T {
    each[usize::from(level.clamp(1, 3)) - 1]
}
