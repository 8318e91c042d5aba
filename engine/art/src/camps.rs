//! What an adventure adds to its blocks: flags, King Grumble's bubble and stomp, and a dizzy player's stars.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Quat, Vec3, vec3};
use isles_catalog::{Rgb, rgb};

use crate::bits::*;
use crate::colour::WHITE;
use crate::model::{Finish, Model};
use crate::{Piece, Placed};

/// In cells: where a flag hangs at its lowest and its highest.
const HOIST: (f32, f32) = (0.9, 5.2);
const SUNNY: Rgb = rgb(0xffd23f);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CampPart {
    Pole,
    /// The players' and the monsters'. Each flies along +x.
    SunnyFlag,
    GloomyFlag,
    /// Of radius 1.
    Bubble,
}

impl CampPart {
    pub(crate) fn model(self) -> Model {
        Model::of([POLE, SUNNY_FLAG, GLOOMY_FLAG, BUBBLE][self as usize])
    }
}

const CLOTH: Finish = Finish { glow: 90, ..matt(paint(0xff5f6d)) };
const POLE: &[Bit] = &[
    drum([0; 3], [46, 38], 16, paint(0xd9dce8)),
    drum([0, 16, 0], [26, 16], 18, GOLD),
    rod([0, 20, 0], [0, 590, 0], 7, CREAM),
    ball([0, 602, 0], 17, GOLD),
];
const SUNNY_FLAG: &[Bit] = &[
    slab([92, 0, 0], [170, 116, 8], 4, CLOTH),
    star([92, 0, 0], 46, 14, lit(0xffe066)),
    slab([14, 0, 0], [14, 120, 12], 5, CREAM),
];
const SCOWL: &[Bit] = &[
    egg([22, 10, 0], [13, 16, 7], CREAM).pair(),
    egg([20, 7, 0], [6, 8, 9], INK).pair(),
    rod([8, 24, 0], [38, 37, 0], 7, INK).pair(),
    rod([0, -24, 0], [20, -32, 0], 7, INK).pair(),
];
const GLOOMY_FLAG: &[Bit] =
    &[slab([82, 0, 0], [150, 104, 8], 4, Finish { colour: rgb(0x8f5fe0), ..CLOTH }), group([82, 0, 0], 100, SCOWL)];
const BUBBLE: &[Bit] = &[ball([0; 3], 100, Finish { gloss: 255, ..MAIN }), group([0; 3], 100, GLINT).round(4)];
const GLINT: &[Bit] =
    &[egg([0, 62, 78], [20, 10, 3], lit(0xffffff)).turned([-38, 0, 0]), ball([27, 46, 82], 5, lit(0xffffff))];

fn placed(piece: Piece, at: Vec3, turn: Quat, size: f32, tint: Rgb) -> Placed {
    Placed { piece, place: Affine3A::from_scale_rotation_translation(Vec3::splat(size), turn, at), tint }
}

fn ring_of(piece: Piece, count: u8, out: Vec3, spun: f32, size: f32, tint: Rgb) -> impl Iterator<Item = Placed> {
    let turns = (0..count).map(move |nth| Quat::from_rotation_y(spun + f32::from(nth) / f32::from(count) * TAU));
    turns.map(move |turn| placed(piece, turn * out, turn, size, tint))
}

/// The monsters' flag comes down as the players' goes up, from 0 to 1. `stand_within` is ringed with sparkles.
pub fn flag_pieces(raised: f32, stand_within: Option<f32>, time_s: f32) -> Vec<Placed> {
    let flag = |part, share: f32, yaw: f32| {
        let turn = Quat::from_rotation_y(yaw + 0.3 * (time_s * 1.7 + yaw).sin() + 0.07 * (time_s * 6.0).sin());
        placed(Piece::Camp(part), Vec3::Y * (HOIST.0 + (HOIST.1 - HOIST.0) * share), turn, 1.0, WHITE)
    };
    let mut pieces = vec![placed(Piece::Camp(CampPart::Pole), Vec3::ZERO, Quat::IDENTITY, 1.0, WHITE)];
    pieces.extend((raised > 0.0).then(|| flag(CampPart::SunnyFlag, raised, 0.6)));
    pieces.extend((raised < 1.0).then(|| flag(CampPart::GloomyFlag, 1.0 - raised, 0.6 + PI)));
    if let Some(radius) = stand_within {
        let out = vec3(0.0, 0.25 + 0.06 * (time_s * 4.0).sin(), radius);
        pieces.extend(ring_of(Piece::Star, 18, out, time_s * 0.4, 0.2, SUNNY));
    }
    pieces
}

/// Round the King, who stands on the origin.
pub fn bubble_pieces(time_s: f32) -> Vec<Placed> {
    let (middle, wobble) = (Vec3::Y * (1.75 + 0.12 * (time_s * 1.5).sin()), 0.05 * (time_s * 3.0).sin());
    let place = Affine3A::from_translation(middle) * Affine3A::from_scale(vec3(wobble, -wobble, wobble) + 1.9);
    vec![Placed { piece: Piece::Camp(CampPart::Bubble), place, tint: rgb(0x9fe4ff) }]
}

/// How far his stomp will reach, before he has landed, and then the dust that flies out to there.
pub fn stomp_pieces(reach: f32, landed_s: Option<f32>, time_s: f32) -> Vec<Placed> {
    match landed_s.map(|since_s| since_s / 0.45) {
        None => {
            let size = 0.24 + 0.05 * (time_s * 20.0).sin();
            ring_of(Piece::Puff, 48, vec3(0.0, 0.05, reach), 0.0, size, rgb(0xff3345)).collect()
        }
        Some(age @ ..1.0) => {
            ring_of(Piece::Puff, 32, vec3(0.0, 0.25, reach * age.sqrt()), age, 0.6 * (1.0 - age * age), WHITE).collect()
        }
        Some(_) => Vec::new(),
    }
}

/// Round a head of this radius, whose top is the origin.
pub fn dizzy_pieces(radius: f32, time_s: f32) -> Vec<Placed> {
    ring_of(Piece::Star, 5, Vec3::Z * radius, time_s * 4.0, 0.26 * radius, SUNNY).collect()
}
