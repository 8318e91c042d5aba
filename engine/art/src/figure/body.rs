//! The body's parts, each modelled around the joint that it turns on.

use glam::{Vec3, vec3};
use isles_profile::look::Species;

use crate::bits::*;
use crate::colour::WHITE;
use crate::model::{Finish, Lump, Model};

/// A kid's lengths.
pub(super) const SHIN: f32 = 0.3;
pub(super) const THIGH: f32 = 0.23;
pub(super) const UPPER_ARM: f32 = 0.16;
/// To the middle of the hand.
pub(super) const FOREARM: f32 = 0.17;
/// These three are from the middle of the hips.
pub(super) const HIP: Vec3 = vec3(0.095, 0.0, 0.0);
pub(super) const SHOULDER: Vec3 = vec3(0.205, 0.345, 0.0);
pub(super) const NECK: Vec3 = vec3(0.0, 0.43, 0.0);

pub(super) const SKIN: Finish = Finish { gloss: 90, glow: 45, ..Finish::TINT };
const SNOW: Finish = Finish::plastic(WHITE);

const T_SHIRT: &[Bit] = &[
    slab([0, 22, 0], [39, 42, 28], 12, MAIN),
    egg([0, 43, 0], [12, 4, 11], SNOW),
    star([0, 24, 14], 8, 2, paint(0xfff3b0)),
];
const SHIRT: &[Bit] = &[
    slab([0, 30, 0], [41, 56, 29], 12, MAIN),
    egg([0, 57, 0], [13, 4, 12], SNOW),
    egg([6, 51, 12], [7, 4, 3], SNOW).turned([-25, 10, 35]).pair(),
    egg([0, 19, 14], [2, 2, 2], SNOW).row(3, [0, 11, 0]),
];

/// How many times as long as a kid's.
#[derive(Clone, Copy)]
pub(super) struct Build {
    pub legs: f32,
    pub torso: f32,
}

impl Build {
    pub fn of(species: Species) -> Build {
        let (legs, torso) = if species == Species::GrownUp { (0.18, 0.14) } else { (0.0, 0.0) };
        Build { legs: 1.0 + legs / (THIGH + SHIN), torso: 1.0 + torso / NECK.y }
    }

    pub fn hips_height(self) -> f32 {
        (THIGH + SHIN) * self.legs
    }

    /// How far from the middle of a long bed, so that every head is on the pillow.
    pub fn hips_in_bed(self) -> f32 {
        NECK.y * self.torso - 0.35
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BodyPart {
    Chest,
    ButtonedChest,
    Hips,
    Sleeve,
    Forearm,
    Thigh,
    Shin,
    Shoe,
}

impl BodyPart {
    pub(super) fn model(self) -> Model {
        let mut model = Model::default();
        let down = |length: f32| Vec3::NEG_Y * length;
        match self {
            BodyPart::Chest => model = Model::of(T_SHIRT),
            BodyPart::ButtonedChest => model = Model::of(SHIRT),
            BodyPart::Hips => model.add(Lump::slab(Vec3::Y * 0.02, vec3(0.37, 0.2, 0.25), 0.1), Finish::TINT),
            BodyPart::Sleeve => model.add(Lump::rod(Vec3::ZERO, down(UPPER_ARM - 0.04), 0.072), Finish::TINT),
            BodyPart::Forearm => {
                model.add(Lump::rod(Vec3::ZERO, down(0.12), 0.052), SKIN);
                model.add(Lump::ball(down(FOREARM), 0.07), SKIN);
                model.add(Lump::ball(vec3(0.0, -0.15, 0.06), 0.032), SKIN);
            }
            BodyPart::Thigh => model.add(Lump::rod(down(0.02), down(THIGH - 0.05), 0.092), Finish::TINT),
            BodyPart::Shin => {
                model.add(Lump::rod(Vec3::ZERO, down(0.14), 0.064), SKIN);
                model.add(Lump::rod(down(0.15), down(0.2), 0.071), SNOW);
            }
            BodyPart::Shoe => {
                model.add(Lump::slab(vec3(0.0, 0.075 - SHIN, 0.035), vec3(0.16, 0.13, 0.25), 0.064), Finish::TINT);
                model.add(Lump::slab(vec3(0.0, 0.026 - SHIN, 0.037), vec3(0.17, 0.052, 0.26), 0.026), SNOW);
            }
        }
        model
    }
}
