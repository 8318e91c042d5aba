//! Smooth toy models, put together from rounded boxes and turned shapes.

use std::f32::consts::{FRAC_PI_2, TAU};

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Quat, Vec2, Vec3, vec3};
use isles_catalog::Rgb;

use crate::colour::WHITE;

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct ModelVertex {
    pub position: [f32; 3],
    pub normal: [f32; 3],
    pub colour: Rgb,
    /// 255 where `colour` is multiplied by the tint of each placed copy, and 0 where it is not.
    pub tinted: u8,
    pub gloss: u8,
    /// How far it shines by itself instead of being lit.
    pub glow: u8,
    padding: [u8; 2],
}

/// Triangles that wind anticlockwise from outside.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Model {
    pub vertices: Vec<ModelVertex>,
    pub indices: Vec<u16>,
}

#[derive(Clone, Copy)]
pub(crate) struct Finish {
    pub colour: Rgb,
    pub tinted: bool,
    pub gloss: u8,
    pub glow: u8,
}

impl Finish {
    pub const TINT: Finish = Finish { colour: WHITE, tinted: true, gloss: 170, glow: 0 };

    pub const fn plastic(colour: Rgb) -> Finish {
        Finish { colour, tinted: false, ..Finish::TINT }
    }
}

/// A box with rounded edges, which at the extremes is a ball or a capsule.
#[derive(Clone, Copy)]
pub(crate) struct Lump {
    /// Half the box that the rounding is wrapped around.
    core: Vec3,
    radii: Vec3,
    centre: Vec3,
    turn: Quat,
    /// Facets in a quarter turn.
    facets: u16,
}

impl Lump {
    pub fn egg(centre: Vec3, radii: Vec3) -> Lump {
        let facets = (2.6 + radii.max_element() * 14.0).min(6.0) as u16;
        Lump { core: Vec3::ZERO, radii, centre, turn: Quat::IDENTITY, facets }
    }

    pub fn ball(centre: Vec3, radius: f32) -> Lump {
        Lump::egg(centre, Vec3::splat(radius))
    }

    pub fn slab(centre: Vec3, size: Vec3, rounding: f32) -> Lump {
        Lump { core: (size / 2.0 - rounding).max(Vec3::ZERO), ..Lump::ball(centre, rounding) }
    }

    pub fn rod(from: Vec3, to: Vec3, radius: f32) -> Lump {
        let turn = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize_or(Vec3::Y));
        Lump { core: Vec3::Y * from.distance(to) / 2.0, turn, ..Lump::ball(from.midpoint(to), radius) }
    }

    pub fn turned(self, turn: Quat) -> Lump {
        Lump { turn, ..self }
    }

    pub fn facets(self, facets: u16) -> Lump {
        Lump { facets, ..self }
    }
}

impl Model {
    /// A globe cut into eighths, each pushed out to a corner of the core.
    pub(crate) fn add(&mut self, lump: Lump, finish: Finish) {
        let quarter = |start: f32, gap: bool| {
            let steps = lump.facets + u16::from(gap);
            (0..steps).map(move |step| (start + f32::from(step) / f32::from(lump.facets)) * FRAC_PI_2)
        };
        let wide = lump.core.x > 0.0 || lump.core.z > 0.0;
        let corners = [(0.0, 1.0, 1.0), (1.0, 1.0, -1.0), (2.0, -1.0, -1.0), (3.0, -1.0, 1.0)];
        let around: Vec<_> =
            corners.iter().flat_map(|&(start, x, z)| quarter(start, wide).map(move |yaw| (yaw, x, z))).collect();
        let lower = quarter(-1.0, lump.core.y > 0.0).map(|tilt| (tilt, -1.0, 1.0));
        let upper = quarter(0.0, true).map(|tilt| (tilt, 1.0, 1.0));
        let lid = |y: f32| wide.then_some((y * FRAC_PI_2, y, 0.0));
        let first = self.vertices.len();
        for (tilt, y, spread) in lid(-1.0).into_iter().chain(lower).chain(upper).chain(lid(1.0)) {
            for &(yaw, x, z) in &around {
                let out = vec3(yaw.sin() * tilt.cos(), tilt.sin(), yaw.cos() * tilt.cos());
                let position = lump.core * vec3(x * spread, y, z * spread) + out * lump.radii;
                self.push(lump.centre + lump.turn * position, lump.turn * (out / lump.radii), finish);
            }
        }
        self.stitch(first, around.len());
    }

    /// Adds a lump and its mirror image across x.
    pub(crate) fn add_pair(&mut self, lump: Lump, finish: Finish) {
        let turn = Quat::from_xyzw(lump.turn.x, -lump.turn.y, -lump.turn.z, lump.turn.w);
        self.add(lump, finish);
        self.add(Lump { centre: lump.centre * vec3(-1.0, 1.0, 1.0), turn, ..lump }, finish);
    }

    /// Spins an outline of (radius, height), listed from the bottom up, around the y axis.
    pub(crate) fn add_turned(&mut self, outline: &[Vec2], sides: u16, place: Affine3A, finish: Finish) {
        let first = self.vertices.len();
        for (index, point) in outline.iter().enumerate() {
            let along = outline[(index + 1).min(outline.len() - 1)] - outline[index.saturating_sub(1)];
            for side in 0..sides {
                let (sin, cos) = (f32::from(side) / f32::from(sides) * TAU).sin_cos();
                let position = place.transform_point3(vec3(sin * point.x, point.y, cos * point.x));
                self.push(position, place.transform_vector3(vec3(sin * along.y, -along.x, cos * along.y)), finish);
            }
        }
        self.stitch(first, usize::from(sides));
    }

    fn push(&mut self, position: Vec3, normal: Vec3, finish: Finish) {
        self.vertices.push(ModelVertex {
            position: position.into(),
            normal: normal.normalize_or(Vec3::Y).into(),
            colour: finish.colour,
            tinted: if finish.tinted { 255 } else { 0 },
            gloss: finish.gloss,
            glow: finish.glow,
            padding: [0; 2],
        });
    }

    /// Joins the rings of vertices from `first` on, leaving out triangles with no area.
    fn stitch(&mut self, first: usize, ring: usize) {
        for start in (first..self.vertices.len() - ring).step_by(ring) {
            for step in 0..ring {
                let (here, next) = (start + step, start + (step + 1) % ring);
                for triangle in [[here, next, next + ring], [here, next + ring, here + ring]] {
                    let [a, b, c] = triangle.map(|index| Vec3::from(self.vertices[index].position));
                    if (b - a).cross(c - a).length() > 1e-7 {
                        self.indices.extend(triangle.map(|index| u16::try_from(index).expect("models are small")));
                    }
                }
            }
        }
    }
}
