//! The dragon, made wholly of other beasts' parts, and its temper.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine3A, Quat, Vec3, vec3};
use isles_catalog::{Act, Rgb, rgb};

use super::BeastPart::*;
use super::motion::Joints;
use super::rig::{Face, Fitting, Gait, Rig, Role, coat, fit, head, leg};
use super::wild::{body, saddle};
use crate::sound::Sound;
use crate::{Charm, FigurePart, MonsterPart, Piece, Placed};

const FLAMES: [Rgb; 4] = [rgb(0xff7a1a), rgb(0xffc21f), rgb(0xff5a24), rgb(0xffe680)];
const WISP: Piece = Piece::Monster(MonsterPart::Wisp);

const fn plate(height: i16, along: i16, size: i16, lean: i16) -> Fitting {
    fit(Role::Body, Ball, [0, height, along], [14, size * 3 / 2, size]).turned([lean, 0, 0]).trim()
}

pub(super) const DRAGON: Rig = Rig {
    fittings: &[
        body(Barrel, 108, [190, 180, 160]),
        fit(Role::Body, Ball, [0, 88, 14], [118, 104, 190]).painted(0xfff0c8),
        fit(Role::Body, Plump, [0, 152, 84], [92, 150, 92]).turned([18, 0, 0]),
        head(DragonHead),
        leg(Role::Fore, Paw, [40, 76, 58], 150),
        leg(Role::Hind, Paw, [44, 76, -58], 175),
        fit(Role::Body, Ball, [44, 88, -58], [56, 84, 84]),
        fit(Role::Flutter, BatWing, [48, 146, 22], [250; 3]).turned([-32, 14, -26]).trim(),
        fit(Role::Tail, Spade, [0, 98, -84], [210; 3]),
        plate(154, -88, 32, -35),
        plate(132, -114, 28, -45),
        plate(192, 56, 26, -50),
        saddle(162, [190, 180, 110], 0xffd23f),
    ],
    neck: [0, 165, 88],
    skull: [0, 232, 122],
    head: [62; 3],
    face: Face::Stuck([46, 22, -1], 120),
    middle: 108,
    belly: 40,
    stoop: 50,
    gait: Gait::Trots,
    coats: &[coat("Green", 0x4fcf6a, 0xff9d3c)],
    voice: Sound::DragonRumble,
};

/// What shows over whatever else a dragon is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Temper {
    /// It frowns, and has no saddle.
    pub is_wild: bool,
    /// These two are from 0 to 1.
    pub rearing: f32,
    pub reeling: f32,
    /// How far its flames have got from its middle, in cells.
    pub fire: f32,
}

impl Temper {
    pub(super) fn bend(self, joints: Joints, time_s: f32) -> Joints {
        let (up, out) = (self.rearing, self.fire.min(3.0) / 3.0);
        let (fuss, wobble) = (up.max(out), self.reeling * (time_s * 22.0).sin());
        Joints {
            pitch: joints.pitch + 0.7 * up - 0.08 * out,
            lift: joints.lift + 0.42 * up,
            nod: joints.nod + 0.3 * up + 0.25 * out,
            glance: joints.glance * (1.0 - fuss),
            tilt: joints.tilt + 0.3 * wobble,
            roll: joints.roll + 0.07 * wobble,
            fore: [0, 1].map(|side| joints.fore[side] + up * (0.5 + 0.4 * (time_s * 16.0 + PI * side as f32).sin())),
            hind: joints.hind.map(|swing| swing - 0.7 * up),
            spread: joints.spread.max(0.8 * fuss),
            flap: joints.flap + 0.35 * up * (1.0 + (time_s * 14.0).sin()),
            ..joints
        }
    }

    pub(super) fn add(self, pieces: &mut Vec<Placed>, head: Affine3A, act: Act, time_s: f32) {
        let place =
            |at, turn, size: Vec3| Affine3A::from_scale_rotation_translation(size.max(Vec3::splat(0.001)), turn, at);
        let mut add = |piece, place, tint| pieces.push(Placed { piece, place, tint });
        for side in [1.0, -1.0].into_iter().filter(|_| self.is_wild) {
            let slant = if act == Act::Sleep || self.reeling > 0.0 { -0.2 } else { 0.45 };
            let turn = Quat::from_rotation_y(0.45 * side) * Quat::from_rotation_z(slant * side);
            add(
                Piece::Beast(Ball),
                head * place(vec3(0.42 * side, 0.52, 0.74), turn, vec3(0.58, 0.19, 0.2)),
                rgb(0x1f6b45),
            );
            for nth in 0..2_u8 {
                let age = (time_s * 0.7 + f32::from(nth) * 0.5).fract();
                let (at, size) =
                    (vec3(side * (0.2 + 0.8 * age), 0.5 * age * age - 0.1, 1.25 + 0.4 * age), (age * PI).sin());
                add(Piece::Puff, head * place(at, Quat::IDENTITY, Vec3::splat(0.16 * size)), rgb(0xfff6ee));
            }
        }
        let over = head.transform_point3(Vec3::ZERO) + Vec3::Y * 0.85;
        // Beside its head: above it is off the top of the screen of anyone who is near.
        for side in [1.0, -1.0].into_iter().filter(|_| self.is_wild && self.rearing > 0.0 && self.fire == 0.0) {
            let size = Vec3::splat(3.6 * self.rearing * (1.0 + 0.08 * (time_s * 25.0).sin()));
            add(
                Piece::Figure(FigurePart::Charm(Charm::Gasp)),
                place(over + vec3(1.25 * side, -1.3, 0.0), Quat::from_rotation_z(-0.3 * side), size),
                rgb(0xff3345),
            );
        }
        for nth in 0..5 * u8::from(self.reeling > 0.0) {
            let turn = Quat::from_rotation_y(time_s * 8.0 + f32::from(nth) * 0.4 * PI);
            add(Piece::Star, place(over + turn * Vec3::Z * 0.8, turn, Vec3::splat(0.25 * self.reeling)), rgb(0xffd23f));
        }
        // A rider's must show over its head, from behind.
        let row = if self.is_wild { 0.35 } else { 1.4 };
        let mouth = head.transform_point3(vec3(0.0, -0.45, 1.15));
        for nth in 0..54 * u8::from(self.fire > mouth.z + 1.0) {
            let (lane, age) = (f32::from(nth % 9) / 4.0 - 1.0, (time_s * 2.2 + f32::from(nth) * 0.618).fract());
            // They come down to the ground, and are as wide there as what they burn.
            let end = vec3(lane * (0.3 + 0.19 * self.fire), 0.2 + row * f32::from(nth / 9 % 3), self.fire - 0.8);
            let at = mouth.lerp(end, age).with_y(mouth.y + (end.y - mouth.y) * age * (2.0 - age));
            let turn = Quat::from_rotation_y(0.25 * lane) * Quat::from_rotation_x(FRAC_PI_2 + 0.4 - 1.3 * age);
            let size = (0.45 + 1.3 * age) * (1.0 - age.powi(10));
            add(WISP, place(at, turn, Vec3::splat(size)), FLAMES[usize::from(nth % 4)]);
        }
    }
}
