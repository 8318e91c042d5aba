//! Hats, in the head's own scale and sized to go over hair. The tint is the shirt's colour.

use glam::{Affine3A, Quat, Vec3, vec3};
use isles_profile::Look;
use isles_profile::look::{HairStyle, Hat, Species};

use crate::bits::*;
use crate::model::Finish;

const STRAW: Finish = matt(paint(0xffdf8a));
const ROSE: Finish = paint(0xff5c8d);

/// The part of the head that a hat takes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cover {
    Bare,
    Side,
    Top,
    Band,
    Dome,
}

impl Cover {
    pub(super) fn of(hat: Hat) -> Cover {
        match hat {
            Hat::None => Cover::Bare,
            Hat::Flower | Hat::Bow => Cover::Side,
            Hat::Party | Hat::Crown | Hat::Leaf => Cover::Top,
            Hat::Headphones => Cover::Band,
            Hat::Cap | Hat::Beanie | Hat::Sun => Cover::Dome,
        }
    }

    /// Whether a curl or a spike that points this way would touch the hat.
    pub(super) fn hides(self, out: Vec3) -> bool {
        match self {
            Cover::Bare => false,
            Cover::Side => out.dot(vec3(0.58, 0.66, 0.48)) > 0.8,
            Cover::Top => out.y > 0.58,
            Cover::Band => out.z.abs() < 0.3 + 0.35 * out.x.powi(4),
            Cover::Dome => out.dot(vec3(0.0, 0.966, -0.259)) > 0.02,
        }
    }
}

pub(super) const DOME: &[[i16; 2]] = &[[0, 0], [112, 0], [117, 6], [114, 24], [101, 48], [76, 68], [42, 80], [0, 84]];

/// Pushed back from the brow.
pub(super) const fn pulled_on(bits: &'static [Bit]) -> Bit {
    group([0, 46, -10], 100, bits).turned([-15, 0, 0])
}

const fn clipped_on(bits: &'static [Bit]) -> Bit {
    group([68, 88, 56], 100, bits).turned([-32, 32, -18])
}

const CAP: &[Bit] = &[pulled_on(&[
    spun([0, 0, 0], DOME, MAIN),
    egg([0, 6, 108], [86, 12, 86], CREAM).turned([22, 0, 0]),
    egg([0, 84, 0], [14, 8, 14], CREAM),
    star([0, 44, 104], 23, 7, GOLD).turned([-30, 0, 0]),
])];
const BEANIE: &[Bit] = &[pulled_on(&[
    spun([0, 0, 0], DOME, matt(MAIN)).squashed([100, 118, 100]),
    ring([0, 10, 0], 108, 19, matt(CREAM)),
    ring([0, 58, 0], 96, 7, matt(CREAM)),
    ball([0, 118, 0], 29, matt(CREAM)),
])];
const DAISY: &[Bit] = &[egg([0, 27, 0], [15, 22, 9], CREAM).fan(7), egg([0, 0, 6], [16, 16, 11], GOLD)];
const SUN_HAT: &[Bit] = &[pulled_on(&[
    spun([0, 0, 0], DOME, STRAW),
    spun([0, 0, 0], &[[0, -2], [110, -2], [176, -10], [184, -4], [176, 3], [110, 12]], STRAW),
    ring([0, 20, 0], 110, 12, ROSE),
    group([72, 32, 96], 62, DAISY).turned([-15, 36, 0]),
])];
const FLOWER: &[Bit] = &[clipped_on(&[
    egg([0, 30, 0], [22, 26, 11], paint(0xff85c0)).fan(5),
    egg([0, 0, 8], [17, 17, 12], GOLD),
    egg([44, -34, -8], [26, 13, 6], LEAF).turned([0, 0, -38]),
])];
const BOW: &[Bit] = &[clipped_on(&[
    heart([36, 0, 0], 38, 18, ROSE).turned([0, 0, -90]).pair(),
    ball([0, 0, 6], 17, paint(0xff9fc0)),
    egg([42, 14, 15], [6, 6, 3], CREAM).row(2, [0, -28, 0]).pair(),
])];
const PARTY: &[Bit] = &[
    drum([0, 98, -10], [54, 3], 122, paint(0x5cc8fa)),
    ring([0, 104, -10], 52, 10, ROSE),
    ring([0, 140, -10], 35, 6, GOLD),
    ring([0, 174, -10], 21, 5, ROSE),
    ball([0, 222, -10], 17, GOLD),
];
const CIRCLET: &[Bit] = &[
    drum([0, 0, 0], [58, 63], 36, GOLD),
    ring([0, 5, 0], 58, 9, CREAM),
    egg([0, 34, 0], [50, 20, 50], matt(paint(0xe0355c))),
    drum([0, 28, 54], [25, 3], 44, GOLD).squashed([100, 100, 36]).turned([12, 0, 0]).round(6),
    ball([0, 74, 63], 9, GOLD).round(6),
    egg([0, 25, 61], [9, 10, 6], shiny(0x3fb5ff)).round(6),
];
const CROWN: &[Bit] = &[group([0, 94, -10], 100, CIRCLET)];
const SPRIG: &[Bit] = &[
    rod([0, 100, -8], [0, 142, -8], 6, LEAF),
    egg([38, 156, -8], [44, 22, 9], paint(0x74d65e)).turned([-25, 0, 24]).pair(),
    rod([6, 143, 0], [58, 165, -4], 3, LEAF).pair(),
];
const HEADPHONES: &[Bit] = &[
    arc([0, 4, -8], [128, 124], 11, 180, CREAM).turned([0, 0, 180]),
    egg([116, -10, -8], [18, 46, 44], matt(paint(0x463f55))).pair(),
    egg([132, -10, -8], [21, 40, 38], MAIN).pair(),
    star([151, -10, -8], 19, 6, GOLD).turned([0, 90, 0]).pair(),
];

pub(super) fn bits(hat: Hat) -> &'static [Bit] {
    [&[], CAP, FLOWER, BOW, PARTY, CROWN, BEANIE, SPRIG, SUN_HAT, HEADPHONES][hat as usize]
}

/// Lower on a head with no hair, further out on curls, and behind a frog's eyes.
pub(super) fn fit(look: Look) -> Affine3A {
    let (size, at) = match (look.species, Cover::of(look.hat)) {
        (_, Cover::Side) if look.hair == HairStyle::Curly => (1.08, Vec3::ZERO),
        (Species::Kid | Species::GrownUp, _) => (1.0, Vec3::ZERO),
        (_, Cover::Band) => (0.92, vec3(0.0, -0.1, 0.0)),
        (Species::Frog, Cover::Dome) => (0.62, vec3(0.0, 0.68, -0.08)),
        (Species::Frog, Cover::Side) => (0.8, vec3(0.34, 0.26, -0.1)),
        (Species::Frog, _) => (0.9, vec3(0.0, -0.08, -0.14)),
        (_, Cover::Dome) => (0.8, vec3(0.0, 0.2, 0.06)),
        _ => (0.9, vec3(0.0, -0.08, 0.08)),
    };
    Affine3A::from_scale_rotation_translation(Vec3::splat(size), Quat::IDENTITY, at)
}

/// How high it is over the middle of the skull.
pub(super) fn top(look: Look) -> f32 {
    let unfitted = [0.0, 1.36, 1.36, 1.36, 2.39, 1.77, 1.89, 1.82, 1.3, 1.39][look.hat as usize];
    fit(look).transform_point3(Vec3::Y * unfitted).y
}
