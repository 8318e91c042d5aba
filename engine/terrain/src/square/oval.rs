//! Places on the race track. Nothing that is generated depends on the sines here.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{FLOOR, origin};
use crate::kind::Kind;

pub(super) const HALF_STRAIGHT: f32 = 9.0;
/// Of the centre line.
const BEND_RADIUS: f32 = 10.0;
const BEND: f32 = PI * BEND_RADIUS;
const POLE: f32 = -3.0;
const ROW_GAP: f32 = 2.5;

/// A place on it is `along`, in cells from the finish line the way that it is driven, and `aside`, in cells outwards
/// from the centre line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Oval {
    centre: Vec2,
}

impl Oval {
    /// Of the centre line.
    pub const LENGTH: f32 = 4.0 * HALF_STRAIGHT + 2.0 * BEND;
    pub const HALF_WIDTH: f32 = 3.5;
    /// The y that wheels stand at.
    pub const FLOOR: f32 = FLOOR as f32;

    pub fn of(kind: Kind, side: u32) -> Option<Oval> {
        (kind == Kind::Racing).then(|| Oval::on(side))
    }

    pub(super) fn on(side: u32) -> Oval {
        Oval { centre: origin(side).xz().as_vec2() + 0.5 }
    }

    /// The place, and the yaw of whoever drives through it. `along` wraps round.
    pub fn at(self, along: f32, aside: f32) -> (Vec3, f32) {
        // Each half is a straight and then a bend, and the far half is the near one turned about the centre.
        let round = (along + HALF_STRAIGHT).rem_euclid(Oval::LENGTH);
        let is_far = round >= Oval::LENGTH / 2.0;
        let (into, sign, yaw) =
            if is_far { (round - Oval::LENGTH / 2.0, -1.0, -FRAC_PI_2) } else { (round, 1.0, FRAC_PI_2) };
        let turned = (into - 2.0 * HALF_STRAIGHT).max(0.0) / BEND_RADIUS;
        let (sin, cos) = turned.sin_cos();
        let spine = Vec2::X * (into - HALF_STRAIGHT).min(HALF_STRAIGHT);
        let place = self.centre + (spine + Vec2::new(sin, -cos) * (BEND_RADIUS + aside)) * sign;
        (Vec3::new(place.x, Oval::FLOOR, place.y), (yaw - turned + PI).rem_euclid(TAU) - PI)
    }

    /// `along`, from 0 up to [`Oval::LENGTH`], and `aside`, however far from the track the place is.
    pub fn locate(self, place: Vec3) -> (f32, f32) {
        let offset = place.xz() - self.centre;
        let is_far = if offset.x.abs() > HALF_STRAIGHT { offset.x < 0.0 } else { offset.y > 0.0 };
        let (near, before) = if is_far { (-offset, Oval::LENGTH / 2.0) } else { (offset, 0.0) };
        let into = match near.x - HALF_STRAIGHT {
            past if past > 0.0 => HALF_STRAIGHT + past.atan2(-near.y) * BEND_RADIUS,
            _ => near.x,
        };
        // Rounding can make a hair less than nothing into a whole lap.
        ((before + into).rem_euclid(Oval::LENGTH) % Oval::LENGTH, aside(offset))
    }

    /// Where a kart lines up: `along`, which is negative, and `aside`. They go two abreast, with pole on the inside.
    pub fn grid_place(self, place: usize) -> (f32, f32) {
        (POLE - (place / 2) as f32 * ROW_GAP, [-1.5, 1.5][place % 2])
    }
}

pub(super) fn aside(from_centre: Vec2) -> f32 {
    Vec2::new((from_centre.x.abs() - HALF_STRAIGHT).max(0.0), from_centre.y).length() - BEND_RADIUS
}
