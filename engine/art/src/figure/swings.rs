//! A punch, and a swing for each weapon, laid over whatever else a figure is doing.

use isles_catalog::{Gear, Weapon};

use super::mix;
use super::pose::{Joints, Limb};

/// In hundredths of a radian: the right arm forward, out and bent, then the wrist, the twist and the lean.
type Key = [i16; 6];

/// Wound up, striking, and following through.
fn keys(weapon: Option<Gear>) -> [Key; 3] {
    match weapon {
        // A slash from the side.
        Some(Gear::FoamSword) => [[60, 170, 50, 90, -70, 0], [170, 50, 5, 180, 55, 18], [140, -50, 40, 170, 55, 8]],
        // Aim, and a kick.
        Some(Gear::BubbleBlaster) => {
            [[40, 25, 130, 190, -15, -5], [165, 40, 0, 205, 40, 8], [150, 35, 80, 190, 5, -14]]
        }
        // Over the head and down.
        Some(Gear::StarHammer) => [[270, 65, 60, 110, -35, -25], [180, 35, 0, 190, 35, 35], [115, 20, 15, 200, 20, 28]],
        // From low behind, up to the sky.
        Some(Gear::LavaBlade) => [[-70, 70, 20, 170, -60, 15], [175, 50, 0, 195, 50, 22], [265, 60, 15, 170, 15, -12]],
        // Cast from over the shoulder.
        Some(Gear::BombRod) => [[190, 90, 140, 60, -65, -15], [185, 50, 0, 130, 50, 22], [140, 30, 45, 170, 20, 10]],
        _ => [[-50, 30, 190, 0, -45, -5], [172, 60, 0, 0, 60, 16], [90, 35, 110, 0, 25, 6]],
    }
}

/// The share of a swing at which it strikes.
pub(super) fn lands(weapon: Option<Gear>) -> f32 {
    weapon.and_then(|gear| gear.def().weapon).unwrap_or(Weapon::FIST).lands_ms as f32 / Weapon::SWING_MS as f32
}

/// `share` is from 0 up to 1.
pub(super) fn over(pose: Joints, weapon: Option<Gear>, share: f32) -> Joints {
    if share <= 0.0 {
        return pose;
    }
    let ([wound, striking, through], lands) = (keys(weapon).map(|key| keyed(pose, key)), lands(weapon));
    let times = [0.0, 0.55 * lands, lands, 0.4 + 0.6 * lands, 1.0];
    let joints = [pose, wound, striking, through, pose];
    let step = times[1..4].iter().filter(|&&time| share >= time).count();
    let along = (share - times[step]) / (times[step + 1] - times[step]);
    mix(joints[step], joints[step + 1], along * along * (3.0 - 2.0 * along))
}

/// The legs stay as they were, and the eyes stay on what is being bopped.
fn keyed(pose: Joints, key: Key) -> Joints {
    let [forward, out, bend, wrist, twist, lean] = key.map(|angle| f32::from(angle) / 100.0);
    let mut joints = Joints { wrist, twist, glance: -0.8 * twist, lean: pose.lean + lean, ..pose };
    joints.arms[1] = Limb { forward: forward + pose.lean, out, bend, flap: 0.0 };
    joints.legs.iter_mut().for_each(|leg| leg.forward += lean);
    joints
}
