//! Hair, in the head's own scale. Whatever would be in a hat's way is left out, or tied lower.

use std::f32::consts::PI;

use glam::{Affine3A, Quat, Vec3, vec3};
use isles_profile::look::HairStyle;

use super::Cover;
use crate::bits::*;
use crate::model::{Finish, Model};

pub(super) const HAIR: Finish = Finish { gloss: 200, ..Finish::TINT };
const RIBBON: Finish = paint(0xff5c8d);

const SCALP: Bit = egg([0, 20, -16], [111, 93, 100], HAIR);
const LOCKS: &[Bit] = &[
    egg([27, 60, 55], [65, 31, 38], HAIR).turned([0, 0, -24]),
    egg([-49, 55, 51], [47, 27, 35], HAIR).turned([0, 0, 43]),
];
const FRINGE: Bit = group([0, 0, 0], 100, LOCKS);
const TUFT: &[Bit] = &[egg([15, 116, -11], [13, 25, 18], HAIR).turned([0, 0, -34])];
const BOB: &[Bit] =
    &[egg([89, -14, -7], [33, 66, 58], HAIR).turned([0, 0, 5]).pair(), egg([0, -22, -53], [102, 68, 62], HAIR)];
const LONG: &[Bit] =
    &[egg([89, -46, -7], [33, 100, 56], HAIR).turned([0, 0, 5]).pair(), egg([0, -55, -55], [102, 104, 60], HAIR)];
const TAIL: &[Bit] = &[ball([0, 0, 0], 21, RIBBON), egg([0, -46, -34], [34, 64, 33], HAIR).turned([20, 0, 0])];
const BUN: &[Bit] = &[egg([0, 0, 0], [37, 13, 37], RIBBON), ball([0, 31, 0], 42, HAIR)];
const HIGH_PONYTAIL: &[Bit] = &[group([46, 88, -78], 125, TAIL).turned([22, -52, 0])];
const LOW_PONYTAIL: &[Bit] = &[group([40, -26, -100], 115, TAIL).turned([4, -55, 0])];
const HIGH_PIGTAILS: &[Bit] = &[group([106, 42, -22], 95, TAIL).turned([0, -84, 0]).pair()];
const LOW_PIGTAILS: &[Bit] = &[group([86, -34, -58], 95, TAIL).turned([0, -70, 0]).pair()];
const HIGH_BUN: &[Bit] = &[group([0, 108, -36], 100, BUN).turned([-12, 0, 0])];
const LOW_BUN: &[Bit] = &[group([48, -32, -80], 95, BUN).turned([-112, -45, 0])];
const SPIKE: &[Bit] = &[spun([0, 72, 0], &[[36, 0], [27, 29], [9, 62], [0, 67]], HAIR)];
const CURL: &[Bit] = &[ball([0, 97, 0], 16, HAIR).squashed([215, 215, 215])];

pub(super) fn model(style: HairStyle, cover: Cover) -> Model {
    let is_up = is_up(cover);
    let mut model = Model::of(if style == HairStyle::Curly && is_up { &[SCALP] } else { &[SCALP, FRINGE] });
    let extra = match style {
        HairStyle::Short if is_up => TUFT,
        HairStyle::Short | HairStyle::Spiky | HairStyle::Curly => &[],
        HairStyle::Bob => BOB,
        HairStyle::Long => LONG,
        HairStyle::Ponytail if !is_up => LOW_PONYTAIL,
        HairStyle::Ponytail => HIGH_PONYTAIL,
        HairStyle::Pigtails if matches!(cover, Cover::Dome | Cover::Band) => LOW_PIGTAILS,
        HairStyle::Pigtails => HIGH_PIGTAILS,
        HairStyle::Bun if is_up => HIGH_BUN,
        HairStyle::Bun => LOW_BUN,
    };
    model.append(&Model::of(extra), Affine3A::IDENTITY);
    match style {
        HairStyle::Spiky => strew(&mut model, SPIKE, 30, cover),
        HairStyle::Curly => strew(&mut model, CURL, 52, cover),
        _ => {}
    }
    model
}

/// How high it is over the middle of the skull.
pub(super) fn top(style: HairStyle, cover: Cover) -> f32 {
    match style {
        HairStyle::Spiky if is_up(cover) => 1.55,
        HairStyle::Bun if is_up(cover) => 1.8,
        HairStyle::Short | HairStyle::Curly if is_up(cover) => 1.42,
        HairStyle::Ponytail if is_up(cover) => 1.2,
        HairStyle::Spiky | HairStyle::Curly if cover == Cover::Band => 1.4,
        _ => 1.13,
    }
}

/// Whether the top of the head is free.
fn is_up(cover: Cover) -> bool {
    matches!(cover, Cover::Bare | Cover::Side)
}

/// Spreads copies of something upright evenly over the scalp, by the golden angle.
fn strew(model: &mut Model, bits: &[Bit], count: u8, cover: Cover) {
    let one = Model::of(bits);
    for index in 0..count {
        let height = 1.0 - 1.4 * f32::from(index) / f32::from(count);
        let (sin, cos) = (f32::from(index) * PI * 0.763_932).sin_cos();
        let across = (1.0 - height * height).sqrt();
        let out = vec3(sin * across, height, cos * across);
        let is_over_the_face = out.z > 0.3 && out.y < 0.5;
        if !is_over_the_face && !cover.hides(out) {
            let turn = Quat::from_rotation_arc(Vec3::Y, out);
            model.append(&one, Affine3A::from_rotation_translation(turn, vec3(0.0, 0.15, -0.08)));
        }
    }
}
