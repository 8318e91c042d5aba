//! The sparkles and crumbs that fly when a block is placed, removed or painted.

use std::collections::VecDeque;
use std::f32::consts::{PI, TAU};

use glam::{Affine3A, IVec3, Quat, Vec3};
use isles_art::{Piece, Placed};
use isles_catalog::{Cell, Rgb, Shape, rgb};

use crate::Burst;
use crate::cast::{Cast, Pass, Shine, sized};

const MOST_AT_ONCE: usize = 40;
const LIFE_S: f32 = 0.65;
/// A slow frame must not use up a burst before anyone has seen it.
const LONGEST_STEP_S: f32 = 0.15;
/// The share of its life for which a new block bulges.
const POP: f32 = 0.3;
const BITS: u8 = 7;
const DUST: Rgb = rgb(0xf5ecdc);
const GOLD: Rgb = rgb(0xfff08a);

struct Live {
    at: IVec3,
    cell: Cell,
    kind: Burst,
    /// From 0 to 1.
    age: f32,
}

#[derive(Default)]
pub(crate) struct Bursts(VecDeque<Live>);

impl Bursts {
    pub fn start(&mut self, at: IVec3, cell: Cell, kind: Burst) {
        if self.0.len() == MOST_AT_ONCE {
            self.0.pop_front();
        }
        self.0.push_back(Live { at, cell, kind, age: 0.0 });
    }

    pub fn count(&self, kind: Burst) -> usize {
        self.0.iter().filter(|burst| burst.kind == kind).count()
    }

    pub fn pass_time(&mut self, dt_s: f32) {
        self.0.retain_mut(|burst| {
            burst.age += dt_s.min(LONGEST_STEP_S) / LIFE_S;
            burst.age < 1.0
        });
    }

    pub fn cast(&self, cast: &mut Cast) {
        for burst in &self.0 {
            let block = burst.cell.def();
            if burst.kind == Burst::Placed && block.shape == Shape::Cube && burst.age < POP {
                let size = 1.02 + 0.2 * (burst.age / POP * PI).sin();
                let piece = if block.studded { Piece::Brick } else { Piece::Cube };
                cast.add(Pass::Solid, sized(piece, burst.at.as_vec3() + 0.5, size, block.colour), Shine::DAYLIGHT);
            }
            (0..BITS).for_each(|index| cast.add(Pass::Solid, burst.bit(index), Shine::DAYLIGHT));
        }
    }
}

impl Live {
    fn bit(&self, index: u8) -> Placed {
        let (age, colour) = (self.age, self.cell.def().colour);
        let chance =
            (f32::from(index) * 0.618 + (self.at.x * 3 + self.at.y * 5 + self.at.z * 7) as f32 * 0.137).fract();
        let out = Quat::from_rotation_y((f32::from(index) + chance) / f32::from(BITS) * TAU) * Vec3::Z;
        let slowing = age * (2.0 - age);
        let tossed = (2.4 + 1.6 * chance) * age - 3.4 * age * age;
        let (piece, tint, size, offset) = match self.kind {
            Burst::Placed => {
                let tint = if index.is_multiple_of(2) { GOLD } else { [255; 3] };
                (Piece::Sparkle, tint, 0.26, out * (0.7 + 0.5 * slowing) + Vec3::Y * (0.3 + chance) * slowing)
            }
            Burst::Removed => (Piece::Brick, colour, 0.32, out * (0.25 + 0.9 * age) + Vec3::Y * tossed),
            Burst::Dust => (Piece::Droplet, DUST, 0.2, out * (0.3 + 0.7 * slowing) + Vec3::Y * (0.3 * age - 0.4)),
            Burst::Painted => (Piece::Droplet, colour, 0.14, out * (0.5 + 0.7 * age) + Vec3::Y * (0.45 + tossed)),
        };
        let size = Vec3::splat(size * (0.7 + 0.5 * chance) * (1.0 - age.powi(3)));
        let tumble = Quat::from_axis_angle(out, age * 6.0 + chance);
        let place = Affine3A::from_scale_rotation_translation(size, tumble, self.at.as_vec3() + 0.5 + offset);
        Placed { piece, place, tint }
    }
}
