//! The rigs of the animals that fly.

use super::BeastPart::*;
use super::rig::{Face, Gait, Rig, Role, coat, fit, head, leg};
use super::wild::{CHICK, ORANGE, WHITE, body};
use crate::sound::Sound;

pub(super) const BUTTERFLY: Rig = Rig {
    fittings: &[head(Butterfly).painted(0xffe0b8), fit(Role::Flutter, PaintedWing, [3, 12, -4], [44; 3])],
    neck: [0, 13, 12],
    skull: [0, 13, 12],
    head: [9; 3],
    face: Face::Stuck([40, 10, -1], 125),
    middle: 12,
    belly: 3,
    gait: Gait::Drifts,
    coats: &[
        coat("Pink", 0xff7fbe, 0),
        coat("Blue", 0x5cb8fa, 0),
        coat("Orange", 0xff9430, 0),
        coat("Violet", 0xb48cf5, 0),
    ],
    voice: Sound::Flitter,
    ..CHICK
};

pub(super) const BEE: Rig = Rig {
    fittings: &[head(Bee), fit(Role::Flutter, Fin, [4, 30, 0], [27, 27, 42]).painted(0xe4f6ff)],
    neck: [0, 17, 0],
    skull: [0, 17, 0],
    head: [16, 17, 22],
    face: Face::Stuck([42, 12, -1], 115),
    middle: 17,
    belly: 1,
    gait: Gait::Buzzes,
    coats: &[coat("Yellow", 0xffd035, 0)],
    voice: Sound::Buzz,
    ..CHICK
};

pub(super) const BIRD: Rig = Rig {
    fittings: &[
        body(Plump, 21, [29, 28, 36]),
        head(ChickHead),
        leg(Role::Hind, Foot, [5, 10, 0], 19).painted(ORANGE),
        fit(Role::Wing, Wing, [12, 26, 7], [46, 50, 50]).trim(),
        fit(Role::Tail, Fan, [0, 22, -12], [36; 3]).turned([15, 0, 0]).trim(),
    ],
    neck: [0, 27, 6],
    skull: [0, 38, 10],
    head: [13; 3],
    middle: 21,
    belly: 7,
    coats: &[coat("Blue", 0x5cb8fa, 0x3f86f0), coat("Red", 0xff6a5a, 0xd8403a), coat("Green", 0x8fdc5a, 0x3fb86a)],
    voice: Sound::Tweet,
    ..CHICK
};

pub(super) const OWL: Rig = Rig {
    fittings: &[
        body(Plump, 29, [46, 48, 42]),
        head(OwlHead),
        leg(Role::Hind, Foot, [9, 9, 4], 30).painted(ORANGE),
        fit(Role::Wing, Wing, [20, 40, 8], [60, 70, 74]).turned([-25, 0, 0]).trim(),
        fit(Role::Tail, Fan, [0, 16, -13], [32; 3]).trim(),
    ],
    neck: [0, 46, 0],
    skull: [0, 60, 2],
    head: [24, 22, 22],
    face: Face::Stuck([42, 2, 8], 115),
    middle: 29,
    belly: 5,
    coats: &[coat("Tawny", 0xb57a4c, 0x8a5636), coat("Gray", 0xb4aec4, 0x857e9c)],
    voice: Sound::Hoot,
    ..CHICK
};

pub(super) const SEAGULL: Rig = Rig {
    fittings: &[
        body(Ball, 29, [33, 30, 54]),
        head(GullHead),
        leg(Role::Hind, Foot, [7, 17, 0], 26).painted(ORANGE),
        fit(Role::Wing, Wing, [14, 35, 12], [85, 60, 60]).trim(),
        fit(Role::Tail, Fan, [0, 31, -20], [38; 3]).turned([8, 0, 0]),
    ],
    neck: [0, 36, 14],
    skull: [0, 50, 20],
    head: [14; 3],
    middle: 29,
    belly: 14,
    coats: &[coat("White", WHITE, 0xb4bfd2)],
    voice: Sound::Mew,
    ..CHICK
};
