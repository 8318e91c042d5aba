//! Emotes: how the body moves, the face that goes with it, and the charms that float about.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec3, vec3};
use isles_catalog::rgb;
use isles_profile::Emote;

use super::FigurePart;
use super::face::{Expression, Eye, Mouth};
use super::pose::{Joints, Limb, STRAIGHT, each_side, stand};
use crate::bits::*;
use crate::model::Finish;
use crate::{Piece, Placed};

const GLOWING: Finish = Finish { glow: 170, ..MAIN };

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Charm {
    Heart,
    Note,
    Z,
    Star,
    Gasp,
}

impl Charm {
    pub(super) fn bits(self) -> &'static [Bit] {
        const HEART: &[Bit] = &[heart([0, 0, 0], 13, 6, GLOWING)];
        const NOTE: &[Bit] = &[
            egg([-4, -8, 0], [7, 6, 4], GLOWING),
            rod([1, -7, 0], [1, 13, 0], 2, GLOWING),
            egg([6, 10, 0], [7, 3, 2], GLOWING).turned([0, 0, -35]),
        ];
        const Z: &[Bit] = &[rod([-8, 9, 0], [8, 9, 0], 3, GLOWING).fan(2), rod([-8, -9, 0], [8, 9, 0], 3, GLOWING)];
        const STAR: &[Bit] = &[star([0, 0, 0], 12, 5, GLOWING)];
        const GASP: &[Bit] = &[drum([0, -3, 0], [2, 5], 20, GLOWING), ball([0, -9, 0], 4, GLOWING)];
        [HEART, NOTE, Z, STAR, GASP][self as usize]
    }
}

pub(super) fn expression(emote: Emote) -> Expression {
    match emote {
        Emote::Wave | Emote::Clap => (Eye::Open, Mouth::Grin),
        Emote::Dance => (Eye::Happy, Mouth::Smile),
        Emote::Cheer | Emote::Giggle => (Eye::Happy, Mouth::Grin),
        Emote::Love => (Eye::Heart, Mouth::Smile),
        Emote::Sleepy => (Eye::Shut, Mouth::Round),
        Emote::Surprise => (Eye::Wide, Mouth::Round),
    }
}

/// They rise beside the `head`, swelling and shrinking again. `size` is 1 once the emote is under way.
pub(crate) fn charms(emote: Emote, head: Vec3, size: f32, time_s: f32) -> impl Iterator<Item = Placed> {
    let (charm, count, colours): (_, u8, _) = match emote {
        Emote::Wave => (Charm::Star, 0, [0; 2]),
        Emote::Dance => (Charm::Note, 4, [0x9560e6, 0x25c7f7]),
        Emote::Cheer => (Charm::Star, 6, [0xffd035, 0xff7fbe]),
        Emote::Love => (Charm::Heart, 4, [0xff3d6e, 0xff8fc0]),
        Emote::Clap => (Charm::Star, 2, [0xffd035; 2]),
        Emote::Sleepy => (Charm::Z, 2, [0x6f83f0, 0x9fb0ff]),
        Emote::Giggle => (Charm::Note, 2, [0xff9430; 2]),
        Emote::Surprise => (Charm::Gasp, 2, [0xff5a4a, 0xffc020]),
    };
    (0..count).map(move |index| {
        let age = (time_s * 0.6 + (f32::from(index) + 0.5) / f32::from(count)).rem_euclid(1.0);
        let side = if index % 2 == 0 || charm == Charm::Z { 1.0 } else { -1.0 };
        let at = head + vec3(side * (0.48 + 0.16 * age + 0.04 * (age * TAU).sin()), 0.7 * age - 0.2, 0.08);
        let (scale, roll) = (size * (4.0 * age * (1.0 - age)).sqrt(), Quat::from_rotation_z(-side * 0.4 * age));
        let place = Affine3A::from_scale_rotation_translation(Vec3::splat(scale), roll, at);
        Placed { piece: Piece::Figure(FigurePart::Charm(charm)), place, tint: rgb(colours[usize::from(index % 2)]) }
    })
}

/// As it is done standing up.
pub(super) fn joints(emote: Emote, time_s: f32) -> Joints {
    let still = Joints { glance: 0.0, ..stand(time_s) };
    let wave = |pace: f32| (time_s * pace).sin();
    let arms = |forward, out, bend, flap| [Limb { forward, out, bend, flap }; 2];
    match emote {
        Emote::Wave => {
            let waving = Limb { forward: -0.3, out: 1.95, flap: 0.55 + 0.5 * wave(10.0), ..STRAIGHT };
            Joints { tilt: -0.16, sway: -0.05, arms: [still.arms[0], waving], ..still }
        }
        Emote::Dance => dance(wave(6.5), time_s),
        Emote::Cheer => {
            let hop = wave(5.0).abs();
            let legs = [Limb { forward: 0.2 * hop, out: 0.1 + 0.25 * hop, bend: 0.9 * hop, flap: 0.0 }; 2];
            Joints { lift: 0.2 * hop, nod: -0.2, arms: arms(-0.3, 1.85 + 0.4 * hop, 0.0, 0.3), legs, ..still }
        }
        Emote::Love => {
            let legs = [still.legs[0], Limb { forward: -0.2, bend: 1.2, ..STRAIGHT }];
            Joints { sway: 0.08 * wave(3.0), tilt: 0.2 * wave(3.0), arms: arms(0.75, -0.1, 1.1, -0.75), legs, ..still }
        }
        Emote::Clap => {
            let arms = arms(1.15, 0.4 * wave(7.5).abs() - 0.25, 0.35, -0.35);
            Joints { lift: 0.02 * wave(7.5).abs(), tilt: 0.08 * wave(3.75), arms, ..still }
        }
        Emote::Sleepy => {
            let arms = [Limb { out: 0.12, ..STRAIGHT }, Limb { forward: 1.5, out: 0.1, bend: 1.0, flap: -0.6 }];
            Joints { sway: 0.06 * wave(1.3), nod: 0.14 + 0.12 * wave(2.0), tilt: -0.28, arms, ..still }
        }
        Emote::Giggle => {
            let (shake, arms) = (wave(22.0), arms(1.35, 0.0, 1.0, -0.55));
            Joints {
                lift: 0.014 * shake,
                lean: 0.08 + 0.04 * shake,
                twist: 0.2 * wave(4.0),
                tilt: 0.2,
                nod: -0.1,
                arms,
                ..still
            }
        }
        Emote::Surprise => {
            let legs = [Limb { forward: -0.15, out: 0.22, ..STRAIGHT }; 2];
            let lift = 0.12 * wave(4.5).max(0.0).powi(4);
            Joints { lift, lean: -0.16, nod: 0.04, arms: arms(0.3, 1.2, 0.2, 1.3 + 0.1 * wave(25.0)), legs, ..still }
        }
    }
}

/// `beat` swings from one foot, at 1, to the other.
fn dance(beat: f32, time_s: f32) -> Joints {
    Joints {
        lift: 0.06 * beat.abs(),
        spin: 0.55 * (time_s * 1.625).sin(),
        sway: 0.14 * beat,
        twist: 0.25 * beat,
        tilt: -0.22 * beat,
        arms: each_side(|side| Limb { forward: 0.2, out: 1.3 + 0.8 * beat * side, bend: 0.3, flap: 0.7 * beat * side }),
        legs: each_side(|side| {
            let raised = (beat * side).max(0.0);
            Limb { forward: 0.8 * raised, out: 0.16 + 0.2 * raised, bend: 1.1 * raised, flap: 0.0 }
        }),
        ..Joints::default()
    }
}
