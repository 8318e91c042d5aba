//! The player's figure: rigid, rounded parts on joints. It stands on the origin and looks along +z.

mod look;
mod parts;
mod pose;

use glam::{Affine3A, EulerRot, Quat, Vec3, vec3};

use crate::{Piece, Placed};
use isles_profile::Look;
pub use isles_profile::look::HairStyle;
use look::Colours;
pub use look::shirt_colour;
pub use parts::KidPart;
use parts::{EYE_HEIGHT, HIP, NECK, SHIN, SHOULDER, THIGH, UPPER_ARM};
pub use pose::Pose;

/// Every part of a kid in a pose. `stride` is the distance travelled, which moves the legs.
pub fn kid_pieces(look: Look, pose: Pose, stride: f32, time_s: f32) -> Vec<Placed> {
    // Friends side by side should not breathe and blink in step.
    let time_s = time_s + f32::from(look.shirt) * 0.37;
    let (hair_style, look) = (look.hair, Colours::of(look));
    let stance = pose.stance(stride, time_s);
    let mut pieces = Vec::with_capacity(13);
    let mut put = |part, place, tint| pieces.push(Placed { piece: Piece::Kid(part), place, tint });

    let hips = joint(Vec3::Y * (THIGH + SHIN + stance.lift), stance.lean, 0.0, stance.sway);
    let chest = hips * joint(Vec3::ZERO, 0.0, stance.twist, 0.0);
    let head = chest * joint(NECK, stance.nod, stance.glance, stance.tilt);
    let lids = if time_s.rem_euclid(3.7) < 0.12 { 0.12 } else { 1.0 };
    put(KidPart::Hips, hips, look.shorts);
    put(KidPart::Chest, chest, look.shirt);
    put(KidPart::Head, head, look.skin);
    put(KidPart::Hair(hair_style), head, look.hair);
    let eyes = Affine3A::from_scale_rotation_translation(vec3(1.0, lids, 1.0), Quat::IDENTITY, Vec3::Y * EYE_HEIGHT);
    put(KidPart::Eyes, head * eyes, look.hair);

    for ((side, arm), leg) in [1.0, -1.0].into_iter().zip(stance.arms).zip(stance.legs) {
        let mirror = vec3(side, 1.0, 1.0);
        let shoulder = chest * joint(SHOULDER * mirror, -arm.forward, 0.0, arm.out * side);
        put(KidPart::Sleeve, shoulder, look.shirt);
        put(KidPart::Forearm, shoulder * joint(Vec3::NEG_Y * UPPER_ARM, -arm.bend, 0.0, arm.flap * side), look.skin);
        let hip = hips * joint(HIP * mirror, -leg.forward, 0.0, leg.out * side);
        put(KidPart::Thigh, hip, look.shorts);
        let knee = hip * joint(Vec3::NEG_Y * THIGH, leg.bend, 0.0, 0.0);
        put(KidPart::Shin, knee, look.skin);
        put(KidPart::Shoe, knee, look.shirt);
    }
    pieces
}

fn joint(at: Vec3, pitch: f32, yaw: f32, roll: f32) -> Affine3A {
    Affine3A::from_rotation_translation(Quat::from_euler(EulerRot::YXZ, yaw, pitch, roll), at)
}
