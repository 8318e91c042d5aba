//! Smooth gradient noise over the ground.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::Vec2;

use crate::dice::Dice;

const SLOPES: [Vec2; 8] = [
    Vec2::X,
    Vec2::Y,
    Vec2::NEG_X,
    Vec2::NEG_Y,
    Vec2::new(FRAC_1_SQRT_2, FRAC_1_SQRT_2),
    Vec2::new(FRAC_1_SQRT_2, -FRAC_1_SQRT_2),
    Vec2::new(-FRAC_1_SQRT_2, FRAC_1_SQRT_2),
    Vec2::new(-FRAC_1_SQRT_2, -FRAC_1_SQRT_2),
];

pub(crate) struct Noise {
    seed: u32,
    per_cell: f32,
    /// Keeps the lattice, where the noise is always zero, from lining up between layers.
    offset: Vec2,
}

impl Noise {
    pub fn new(dice: &mut Dice, wavelength: f32) -> Noise {
        let offset = Vec2::new(dice.between(1.0, 2.0), dice.between(1.0, 2.0));
        Noise { seed: dice.roll(), per_cell: 1.0 / wavelength, offset }
    }

    /// Roughly -1 to 1, for a `place` that is not negative.
    pub fn at(&self, place: Vec2) -> f32 {
        let place = place * self.per_cell + self.offset;
        let corner = place.as_uvec2();
        let within = place - corner.as_vec2();
        let rise = |dx: u32, dz: u32| {
            let mixed =
                (corner.x + dx).wrapping_mul(0x85eb_ca6b) ^ (corner.y + dz).wrapping_mul(0xc2b2_ae35) ^ self.seed;
            let slope = SLOPES[((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 29) as usize];
            slope.dot(within - Vec2::new(dx as f32, dz as f32))
        };
        let (across, down) = (ease(within.x), ease(within.y));
        1.7 * mix(mix(rise(0, 0), rise(1, 0), across), mix(rise(0, 1), rise(1, 1), across), down)
    }
}

/// 0 up to 0, 1 from 1 on, and an S between.
pub(crate) fn ease(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

pub(crate) fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}
