//! The sparkles and crumbs that fly when a block is placed, removed or painted, and puffs and confetti.

use std::collections::VecDeque;
use std::f32::consts::{PI, TAU};

use glam::{Affine3A, IVec3, Quat, Vec3};
use isles_art::{Piece, Placed};
use isles_catalog::{Cell, Rgb, Shape, rgb};

use crate::Burst;
use crate::cast::{Cast, Pass, Shine, sized};

const MOST_AT_ONCE: usize = 40;
/// A slow frame must not use up a burst before anyone has seen it.
const LONGEST_STEP_S: f32 = 0.15;
/// The share of its life for which a new block bulges.
const POP: f32 = 0.3;
const DUST: Rgb = rgb(0xf5ecdc);
const GOLD: Rgb = rgb(0xfff08a);
const GRASS: [u32; 2] = [0x8fe05a, 0x4fbb43];
const SMOKE: [u32; 4] = [0xffffff, 0xffe9a8, 0xfff6ee, 0xffc9a8];
const PARTY: [u32; 6] = [0xff5a6e, 0xffd23f, 0x4cd97a, 0x4fb4ff, 0xc08aff, 0xff9ad0];

impl Burst {
    /// How many bits fly, and for how many seconds.
    fn extent(self) -> (u8, f32) {
        match self {
            Burst::Boom => (27, 1.1),
            Burst::Sparkles => (14, 1.1),
            Burst::Confetti => (48, 2.2),
            _ => (7, 0.65),
        }
    }
}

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
            burst.age += dt_s.min(LONGEST_STEP_S) / burst.kind.extent().1;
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
            (0..burst.kind.extent().0).for_each(|index| cast.add(Pass::Solid, burst.bit(index), Shine::DAYLIGHT));
        }
    }
}

impl Live {
    fn bit(&self, index: u8) -> Placed {
        let (age, colour) = (self.age, self.cell.def().colour);
        let chance =
            (f32::from(index) * 0.618 + (self.at.x * 3 + self.at.y * 5 + self.at.z * 7) as f32 * 0.137).fract();
        let out = Quat::from_rotation_y((f32::from(index) + chance) / f32::from(self.kind.extent().0) * TAU) * Vec3::Z;
        let slowing = age * (2.0 - age);
        let tossed = (2.4 + 1.6 * chance) * age - 3.4 * age * age;
        let one_of = |colours: &[u32]| rgb(colours[usize::from(index) % colours.len()]);
        // Out at once and then hanging, at a height and a distance that do not go together.
        let (flung, spread) = (1.0 - (1.0 - age).powi(5), (chance * 7.0).fract());
        let ball = (out * (1.1 - chance * chance) + Vec3::Y * (1.3 * chance - 0.2)) * flung;
        let (piece, tint, size, offset) = match self.kind {
            Burst::Boom if index.is_multiple_of(3) => {
                (Piece::Star, rgb(PARTY[1]), 0.42, out * 3.4 * slowing + Vec3::Y * (2.0 * tossed + 2.0 * age))
            }
            Burst::Boom => {
                (Piece::Puff, one_of(&SMOKE), 0.2 + 0.8 * flung, ball * (1.0 + 0.7 * spread) + Vec3::Y * age)
            }
            Burst::Clippings => (Piece::Cube, one_of(&GRASS), 0.34, out * (0.2 + 0.6 * age) + Vec3::Y * (tossed - 0.3)),
            Burst::Sparkles => {
                let tint = [self.cell.def().accent, GOLD, [255; 3]][usize::from(index % 3)];
                (Piece::Sparkle, tint, 0.24 + 0.08 * (age * 30.0 + chance * TAU).sin(), ball + Vec3::Y * 0.7 * age)
            }
            Burst::Confetti => {
                let fall = Vec3::Y * (1.8 * flung - 2.6 * age * age);
                (Piece::Cube, one_of(&PARTY), 0.26, ball * (0.8 + 1.8 * spread) + fall)
            }
            Burst::Placed => {
                let tint = if index.is_multiple_of(2) { GOLD } else { [255; 3] };
                (Piece::Sparkle, tint, 0.26, out * (0.7 + 0.5 * slowing) + Vec3::Y * (0.3 + chance) * slowing)
            }
            Burst::Removed => (Piece::Brick, colour, 0.32, out * (0.25 + 0.9 * age) + Vec3::Y * tossed),
            Burst::Dust => (Piece::Droplet, DUST, 0.2, out * (0.3 + 0.7 * slowing) + Vec3::Y * (0.3 * age - 0.4)),
            Burst::Painted => (Piece::Droplet, colour, 0.14, out * (0.5 + 0.7 * age) + Vec3::Y * (0.45 + tossed)),
        };
        let size = Vec3::splat(size * (0.7 + 0.5 * chance) * (1.0 - age.powi(3)));
        let (size, turns) = match self.kind {
            Burst::Clippings => (size * Vec3::new(0.25, 1.0, 0.1), 6.0),
            Burst::Confetti => (size * Vec3::new(0.6, 1.0, 0.08), 20.0),
            Burst::Boom if piece == Piece::Puff => (size, 1.0),
            _ => (size, 6.0),
        };
        let tumble = Quat::from_axis_angle(out, age * turns + chance);
        let place = Affine3A::from_scale_rotation_translation(size, tumble, self.at.as_vec3() + 0.5 + offset);
        Placed { piece, place, tint }
    }
}

#[cfg(test)]
mod tests {
    use isles_catalog::BlockId;

    use super::*;

    #[test]
    fn a_boom_is_big_and_starry_and_sparkles_are_the_jewels_colour_and_all_shrink_away() {
        let bits = |kind: Burst, age| {
            let burst = Live { at: IVec3::ZERO, cell: Cell::of(BlockId::RUBY_ROCK), kind, age };
            (0..kind.extent().0).map(|index| burst.bit(index)).collect::<Vec<_>>()
        };
        let boom = bits(Burst::Boom, 0.4);
        for piece in [Piece::Puff, Piece::Star] {
            assert!(boom.iter().any(|bit| bit.piece == piece && bit.place.translation.length() > 2.0));
        }
        assert!(bits(Burst::Sparkles, 0.4).iter().any(|bit| bit.tint == BlockId::RUBY_ROCK.def().accent));
        assert!(bits(Burst::Clippings, 0.4).iter().all(|bit| bit.tint[1] > bit.tint[0]));
        assert!(PARTY.iter().all(|&colour| bits(Burst::Confetti, 0.4).iter().any(|bit| bit.tint == rgb(colour))));
        for kind in [Burst::Boom, Burst::Clippings, Burst::Sparkles, Burst::Confetti] {
            assert!(bits(kind, 0.999).iter().all(|bit| bit.place.matrix3.y_axis.length() < 0.01));
        }
    }
}
