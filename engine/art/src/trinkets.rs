//! Small models: bricks, sparkles, clouds and shadows.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Quat, Vec3, vec2, vec3};
use isles_catalog::rgb;

use crate::bits::{Bit, ball, star};
use crate::colour::WHITE;
use crate::model::{Finish, Lump, Model};

const FLUFF: Finish = Finish { gloss: 20, glow: 130, ..Finish::TINT };
pub(crate) const PUFF: &[Bit] = &[ball([0, 10, 0], 80, FLUFF), ball([0, -12, 52], 54, FLUFF).round(3)];
pub(crate) const STAR: &[Bit] = &[star([0, 0, 0], 100, 40, Finish { glow: 200, ..Finish::TINT })];

pub(crate) fn cube(rounding: f32, facets: u16) -> Model {
    let mut model = Model::default();
    model.add(Lump::slab(Vec3::ZERO, Vec3::ONE, rounding).facets(facets), Finish::TINT);
    model
}

pub(crate) fn brick(rounding: f32, facets: u16) -> Model {
    let mut model = cube(rounding, facets);
    let stud = [vec2(0.25, 0.5), vec2(0.25, 0.6), vec2(0.24, 0.62), vec2(0.22, 0.63), vec2(0.0, 0.63)];
    model.add_turned(&stud, 8 * facets, Affine3A::IDENTITY, Finish::TINT);
    model
}

pub(crate) fn sprout() -> Model {
    let mut model = Model::default();
    let green = Finish::plastic(rgb(0x45bd52));
    model.add(Lump::rod(Vec3::NEG_Y * 0.5, Vec3::ZERO, 0.04), green);
    model.add_pair(Lump::egg(vec3(0.15, -0.32, 0.0), vec3(0.17, 0.06, 0.08)).turned(Quat::from_rotation_z(0.7)), green);
    model.add(Lump::ball(Vec3::Y * 0.12, 0.22), Finish::TINT);
    model
}

pub(crate) fn droplet() -> Model {
    let mut model = Model::default();
    model.add(Lump::ball(Vec3::ZERO, 1.0).facets(2), Finish { gloss: 255, glow: 120, ..Finish::TINT });
    model
}

/// A star with six points, so that it twinkles from any side.
pub(crate) fn sparkle() -> Model {
    let mut model = Model::default();
    let spike = [vec2(0.0, -1.0), vec2(0.09, -0.32), vec2(0.3, 0.0), vec2(0.09, 0.32), vec2(0.0, 1.0)];
    for turn in [Quat::IDENTITY, Quat::from_rotation_x(FRAC_PI_2), Quat::from_rotation_z(FRAC_PI_2)] {
        model.add_turned(&spike, 4, Affine3A::from_quat(turn), Finish { glow: 255, ..Finish::TINT });
    }
    model
}

pub(crate) fn cloud() -> Model {
    let mut model = Model::default();
    let fluff = Finish { gloss: 0, glow: 175, ..Finish::plastic(WHITE) };
    for puff in [
        Lump::ball(vec3(0.1, 0.32, 0.0), 0.62),
        Lump::ball(vec3(-0.55, 0.14, 0.1), 0.46),
        Lump::ball(vec3(0.75, 0.08, -0.05), 0.42),
        Lump::egg(vec3(-1.0, -0.03, 0.0), vec3(0.4, 0.27, 0.35)),
        Lump::egg(vec3(1.15, -0.06, 0.05), vec3(0.36, 0.23, 0.3)),
        Lump::egg(vec3(0.0, -0.06, 0.0), vec3(1.1, 0.3, 0.72)),
    ] {
        model.add(puff.facets(4), fluff);
    }
    model
}

pub(crate) fn blob() -> Model {
    let mut model = Model::default();
    model.add_turned(&[vec2(1.0, 0.0), vec2(0.0, 0.0)], 16, Affine3A::IDENTITY, Finish::TINT);
    for vertex in &mut model.vertices {
        vertex.glow = if Vec3::from(vertex.position) == Vec3::ZERO { 255 } else { 0 };
    }
    model
}
