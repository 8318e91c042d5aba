//! The kid's parts, each modelled around the joint that it turns on.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Quat, Vec3, vec2, vec3};
use isles_catalog::rgb;

use super::HairStyle;
use crate::colour::WHITE;
use crate::model::{Finish, Lump, Model};

pub(super) const SHIN: f32 = 0.3;
pub(super) const THIGH: f32 = 0.23;
pub(super) const UPPER_ARM: f32 = 0.16;
/// These three are from the middle of the hips.
pub(super) const HIP: Vec3 = vec3(0.095, 0.0, 0.0);
pub(super) const SHOULDER: Vec3 = vec3(0.205, 0.345, 0.0);
pub(super) const NECK: Vec3 = vec3(0.0, 0.43, 0.0);
/// These two are from the neck.
pub(super) const EYE_HEIGHT: f32 = 0.235;
const SKULL_CENTRE: Vec3 = vec3(0.0, 0.25, 0.0);
const SKULL: Vec3 = vec3(0.285, 0.255, 0.26);

const SKIN: Finish = Finish { gloss: 90, glow: 45, ..Finish::TINT };
const HAIR: Finish = Finish { gloss: 200, ..Finish::TINT };
const SNOW: Finish = Finish::plastic(WHITE);
const RIBBON: Finish = Finish::plastic(rgb(0xff5c8d));

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum KidPart {
    Head,
    Eyes,
    Hair(HairStyle),
    Chest,
    Hips,
    Sleeve,
    Forearm,
    Thigh,
    Shin,
    Shoe,
}

impl KidPart {
    pub(crate) fn model(self) -> Model {
        let mut model = Model::default();
        let down = |length: f32| Vec3::NEG_Y * length;
        match self {
            KidPart::Head => head(&mut model),
            KidPart::Eyes => eyes(&mut model),
            KidPart::Hair(style) => hair(&mut model, style),
            KidPart::Chest => chest(&mut model),
            KidPart::Hips => model.add(Lump::slab(Vec3::Y * 0.02, vec3(0.37, 0.2, 0.25), 0.1), Finish::TINT),
            KidPart::Sleeve => model.add(Lump::rod(Vec3::ZERO, down(UPPER_ARM - 0.04), 0.072), Finish::TINT),
            KidPart::Forearm => {
                model.add(Lump::rod(Vec3::ZERO, down(0.12), 0.052), SKIN);
                model.add(Lump::ball(down(0.17), 0.07), SKIN);
                model.add(Lump::ball(vec3(0.0, -0.15, 0.06), 0.032), SKIN);
            }
            KidPart::Thigh => model.add(Lump::rod(down(0.02), down(THIGH - 0.05), 0.092), Finish::TINT),
            KidPart::Shin => {
                model.add(Lump::rod(Vec3::ZERO, down(0.14), 0.064), SKIN);
                model.add(Lump::rod(down(0.15), down(0.2), 0.071), SNOW);
            }
            KidPart::Shoe => {
                model.add(Lump::slab(vec3(0.0, 0.075 - SHIN, 0.035), vec3(0.16, 0.13, 0.25), 0.064), Finish::TINT);
                model.add(Lump::slab(vec3(0.0, 0.026 - SHIN, 0.037), vec3(0.17, 0.052, 0.26), 0.026), SNOW);
            }
        }
        model
    }
}

/// The point of the face that is `x` across and `y` up from the neck, sunk in by `depth`.
fn on_face(x: f32, y: f32, depth: f32) -> Vec3 {
    let flat = vec2(x / SKULL.x, (y - SKULL_CENTRE.y) / SKULL.y);
    vec3(x, y, SKULL.z * (1.0 - flat.length_squared()).sqrt() - depth)
}

/// A thin oval lying on the face.
fn decal(x: f32, y: f32, radii: Vec3, depth: f32) -> Lump {
    let centre = on_face(x, y, depth);
    let outward = ((centre - SKULL_CENTRE) / (SKULL * SKULL)).normalize();
    Lump::egg(centre, radii).turned(Quat::from_rotation_arc(Vec3::Z, outward)).facets(4)
}

fn head(model: &mut Model) {
    model.add(Lump::egg(SKULL_CENTRE, SKULL).facets(7), SKIN);
    model.add_pair(Lump::egg(vec3(0.28, 0.21, 0.0), vec3(0.04, 0.058, 0.045)), SKIN);
    model
        .add(Lump::egg(on_face(0.0, 0.185, 0.004), vec3(0.026, 0.02, 0.022)), Finish { colour: rgb(0xffe9e2), ..SKIN });
    model.add_pair(decal(0.175, 0.16, vec3(0.046, 0.033, 0.012), 0.005), Finish { colour: rgb(0xffb0b4), ..SKIN });
    let smile = |step: i8| {
        let along = f32::from(step) / 4.0;
        on_face(0.068 * along, 0.107 + 0.036 * along * along, 0.001)
    };
    for step in -4..4 {
        let lip = Finish { gloss: 0, ..Finish::plastic(rgb(0x8f2f3a)) };
        model.add(Lump::rod(smile(step), smile(step + 1), 0.0105), lip);
    }
}

/// Centred on eye height, so that squashing it makes a blink.
fn eyes(model: &mut Model) {
    let dark = Finish { gloss: 120, ..Finish::plastic(rgb(0x2e2238)) };
    let glint = Finish { glow: 255, ..SNOW };
    model.add_pair(decal(0.105, EYE_HEIGHT, vec3(0.04, 0.054, 0.018), 0.004), dark);
    for x in [-0.105, 0.105] {
        model.add(Lump::ball(on_face(x + 0.012, EYE_HEIGHT + 0.02, -0.008), 0.014), glint);
        model.add(Lump::ball(on_face(x - 0.012, EYE_HEIGHT - 0.022, -0.009), 0.007), glint);
    }
    for vertex in &mut model.vertices {
        vertex.position[1] -= EYE_HEIGHT;
    }
}

fn chest(model: &mut Model) {
    model.add(Lump::slab(Vec3::Y * 0.225, vec3(0.39, 0.42, 0.28), 0.125), Finish::TINT);
    model.add(Lump::egg(NECK, vec3(0.12, 0.035, 0.11)), SNOW);
    let badge = vec3(0.0, 0.24, 0.138);
    for point in 0..5_u8 {
        let turn = Quat::from_rotation_z(f32::from(point) * TAU / 5.0);
        let ray = Lump::egg(badge + turn * Vec3::Y * 0.036, vec3(0.024, 0.044, 0.012)).turned(turn);
        model.add(ray, Finish::plastic(rgb(0xfff3b0)));
    }
}

fn hair(model: &mut Model, style: HairStyle) {
    let lock = |centre, radii, roll: f32| Lump::egg(centre, radii).turned(Quat::from_rotation_z(roll));
    model.add(Lump::egg(vec3(0.0, 0.305, -0.045), vec3(0.305, 0.255, 0.275)), HAIR);
    if style != HairStyle::Curly {
        model.add(lock(vec3(0.075, 0.415, 0.15), vec3(0.18, 0.085, 0.105), -0.42), HAIR);
        model.add(lock(vec3(-0.135, 0.4, 0.14), vec3(0.13, 0.075, 0.095), 0.75), HAIR);
    }
    match style {
        HairStyle::Short => model.add(lock(vec3(0.04, 0.57, -0.03), vec3(0.035, 0.07, 0.05), -0.6), HAIR),
        HairStyle::Spiky => spikes(model),
        HairStyle::Curly => curls(model),
        HairStyle::Bob | HairStyle::Long => {
            let drop = if style == HairStyle::Long { 0.09 } else { 0.0 };
            model.add_pair(lock(vec3(0.245, 0.22 - drop, -0.02), vec3(0.095, 0.19 + drop, 0.16), 0.08), HAIR);
            model.add(Lump::egg(vec3(0.0, 0.2 - drop, -0.15), vec3(0.28, 0.2 + drop, 0.17)), HAIR);
        }
        HairStyle::Ponytail => {
            model.add(Lump::ball(vec3(0.0, 0.43, -0.29), 0.06), RIBBON);
            model.add(
                Lump::egg(vec3(0.0, 0.29, -0.39), vec3(0.1, 0.19, 0.095)).turned(Quat::from_rotation_x(0.3)),
                HAIR,
            );
        }
        HairStyle::Pigtails => {
            model.add_pair(Lump::ball(vec3(0.29, 0.37, -0.06), 0.055), RIBBON);
            model.add_pair(lock(vec3(0.385, 0.25, -0.07), vec3(0.085, 0.16, 0.085), 0.4), HAIR);
        }
        HairStyle::Bun => {
            model.add(Lump::egg(vec3(0.0, 0.545, -0.1), vec3(0.1, 0.035, 0.1)), RIBBON);
            model.add(Lump::ball(vec3(0.0, 0.63, -0.12), 0.115), HAIR);
        }
    }
}

/// Directions spread evenly over the crown, by the golden angle, down to `lowest` (1 is straight up).
fn over_crown(count: u8, lowest: f32) -> impl Iterator<Item = Vec3> {
    (0..count).map(move |index| {
        let height = 1.0 - (1.0 - lowest) * f32::from(index) / f32::from(count);
        let (sin, cos) = (f32::from(index) * PI * 0.763_932).sin_cos();
        let across = (1.0 - height * height).sqrt();
        Quat::from_rotation_x(-0.4) * vec3(sin * across, height, cos * across)
    })
}

fn spikes(model: &mut Model) {
    let cone = [vec2(0.1, 0.0), vec2(0.075, 0.08), vec2(0.025, 0.17), vec2(0.0, 0.185)];
    for out in over_crown(11, 0.45) {
        let turn = Quat::from_rotation_arc(Vec3::Y, out);
        model.add_turned(&cone, 10, Affine3A::from_rotation_translation(turn, vec3(0.0, 0.3, 0.0) + out * 0.2), HAIR);
    }
}

fn curls(model: &mut Model) {
    for out in over_crown(26, 0.0) {
        model.add(Lump::ball(vec3(0.0, 0.3, -0.02) + out * vec3(0.27, 0.23, 0.25), 0.098).facets(3), HAIR);
    }
}
