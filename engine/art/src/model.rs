//! Smooth toy models, put together from rounded boxes and turned shapes.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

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
    /// In a table of bits, whether `colour` is multiplied by the block's accent.
    pub accented: bool,
    pub gloss: u8,
    pub glow: u8,
}

impl Finish {
    pub const TINT: Finish = Finish { colour: WHITE, tinted: true, accented: false, gloss: 170, glow: 0 };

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

    /// The lowest `span` of a hoop that faces +z, with round ends. A whole one would have `sides`.
    pub(crate) fn add_arc(&mut self, radii: Vec2, thickness: f32, span: f32, sides: u16, finish: Finish) {
        let (steps, around) = (((f32::from(sides) * span / TAU) as u16).max(6), if thickness > 0.035 { 8 } else { 5 });
        let out = |step: u16| Vec2::from_angle((f32::from(step) / f32::from(steps) - 0.5) * span - FRAC_PI_2);
        let first = self.vertices.len();
        for out in (0..=steps).map(out) {
            for side in 0..around {
                let (sin, cos) = (f32::from(side) / f32::from(around) * TAU).sin_cos();
                let normal = ((out / radii).normalize() * sin).extend(cos);
                self.push((out * radii).extend(0.0) + normal * thickness, normal, finish);
            }
        }
        self.stitch(first, usize::from(around));
        if span < 6.0 {
            self.add_pair(Lump::ball((out(0) * radii).extend(0.0), thickness).facets(around / 4), finish);
        }
    }

    /// A flat shape that faces +z, puffed up. `outline` goes clockwise from its top, about 1 from its middle.
    pub(crate) fn add_cushion(&mut self, outline: fn(f32) -> Vec2, radii: Vec3, finish: Finish) {
        const AROUND: u8 = 30;
        let point = |tilt: f32, angle: f32| (outline(-angle) * tilt.cos()).extend(tilt.sin()) * radii;
        let first = self.vertices.len();
        for tilt in [-1.0, -0.6, -0.25, 0.0, 0.25, 0.6, 1.0].map(|share| share * FRAC_PI_2) {
            for angle in (0..AROUND).map(|side| f32::from(side) / f32::from(AROUND) * TAU - PI) {
                let along = point(tilt, angle + 0.1) - point(tilt, angle - 0.1);
                let over = point(tilt + 0.1, angle) - point(tilt - 0.1, angle);
                let normal = if tilt.abs() > 1.5 { Vec3::Z * tilt } else { along.cross(over) };
                self.push(point(tilt, angle), normal, finish);
            }
        }
        self.stitch(first, usize::from(AROUND));
    }

    /// `place` may squash and mirror.
    pub(crate) fn append(&mut self, other: &Model, place: Affine3A) {
        let first = self.vertices.len();
        let turn = place.matrix3.inverse().transpose();
        self.vertices.extend(other.vertices.iter().map(|vertex| ModelVertex {
            position: place.transform_point3(vertex.position.into()).into(),
            normal: turn.mul_vec3(vertex.normal.into()).normalize().into(),
            ..*vertex
        }));
        let is_mirrored = place.matrix3.determinant() < 0.0;
        for &[a, b, c] in other.indices.as_chunks().0 {
            self.add_triangle(if is_mirrored { [a, c, b] } else { [a, b, c] }.map(|index| first + usize::from(index)));
        }
    }

    /// Moves everything away from the planes through `middle`.
    pub(crate) fn pull_apart(&mut self, middle: Vec3, by: Vec3) {
        for vertex in &mut self.vertices {
            let position = Vec3::from(vertex.position);
            vertex.position =
                (position + ((position - middle) * 200.0).round().clamp(-Vec3::ONE, Vec3::ONE) * by).into();
        }
    }

    /// Flattens whatever is outside a box against it.
    pub(crate) fn trim(&mut self, low: Vec3, high: Vec3) {
        for vertex in &mut self.vertices {
            vertex.position = Vec3::from(vertex.position).clamp(low, high).into();
        }
        for triangle in std::mem::take(&mut self.indices).as_chunks().0 {
            self.add_triangle(triangle.map(usize::from));
        }
    }

    /// Unless it has no area.
    fn add_triangle(&mut self, triangle: [usize; 3]) {
        let [a, b, c] = triangle.map(|index| Vec3::from(self.vertices[index].position));
        if (b - a).cross(c - a).length() > 1e-7 {
            self.indices.extend(triangle.map(|index| u16::try_from(index).expect("models are small")));
        }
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

    /// Joins the rings of vertices from `first` on.
    fn stitch(&mut self, first: usize, ring: usize) {
        for start in (first..self.vertices.len() - ring).step_by(ring) {
            for step in 0..ring {
                let (here, next) = (start + step, start + (step + 1) % ring);
                self.add_triangle([here, next, next + ring]);
                self.add_triangle([here, next + ring, here + ring]);
            }
        }
    }
}
