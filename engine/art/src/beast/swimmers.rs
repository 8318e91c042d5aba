//! The rigs of the animals of the sea and the shore.

use super::BeastPart::*;
use super::rig::{Face, Fitting, Gait, Rig, Role, coat, fit, head, leg};
use super::wild::{CHICK, ORANGE, body};
use crate::bits::Point;
use crate::sound::Sound;

pub(super) const FISH: Rig = Rig {
    fittings: &[
        head(Fish),
        fit(Role::Tail, Flukes, [0, 29, -25], [50; 3]).turned([0, 0, 90]),
        fit(Role::Fin, Fin, [16, 23, 7], [21, 27, 35]).turned([0, 25, -25]),
    ],
    neck: [0, 29, 6],
    skull: [0, 29, 6],
    head: [19, 27, 36],
    face: Face::Stuck([62, 16, -1], 100),
    middle: 24,
    belly: 0,
    gait: Gait::Glides,
    coats: &[
        coat("Orange", 0xff8a2b, 0),
        coat("Yellow", 0xffd035, 0),
        coat("Pink", 0xff7fbe, 0),
        coat("Red", 0xf5554a, 0),
    ],
    voice: Sound::Blub,
    ..CHICK
};

pub(super) const DOLPHIN: Rig = Rig {
    fittings: &[
        head(Dolphin),
        fit(Role::Flukes, Flukes, [0, 41, -118], [85; 3]),
        fit(Role::Fin, Fin, [30, 27, 26], [52, 60, 66]).turned([0, 20, -28]),
    ],
    neck: [0, 42, 55],
    skull: [0, 42, 55],
    head: [36, 36, 40],
    face: Face::Stuck([56, 8, -1], 95),
    middle: 42,
    coats: &[coat("Blue", 0x7fb0e8, 0), coat("Gray", 0xa4b6d6, 0)],
    voice: Sound::Whistle,
    ..FISH
};

pub(super) const WHALE: Rig = Rig {
    fittings: &[
        head(Whale),
        fit(Role::Flukes, Flukes, [0, 140, -255], [200; 3]).turned([28, 0, 0]),
        fit(Role::Fin, Fin, [108, 72, 30], [115, 140, 150]).turned([0, 15, -18]),
    ],
    neck: [0, 115, 30],
    skull: [0, 115, 30],
    head: [125, 120, 130],
    face: Face::Stuck([54, 8, 0], 55),
    middle: 115,
    gait: Gait::Drifts,
    coats: &[coat("Blue", 0x5a8ae6, 0)],
    voice: Sound::WhaleSong,
    ..FISH
};

pub(super) const TURTLE: Rig = Rig {
    fittings: &[
        body(Shell, 14, [100, 100, 115]).trim(),
        head(TurtleHead),
        fit(Role::Fin, Fin, [26, 13, 22], [44, 55, 58]),
        fit(Role::Fin, Fin, [20, 12, -28], [28, 45, 50]).turned([0, 35, 0]),
    ],
    neck: [0, 17, 34],
    skull: [0, 28, 54],
    head: [17; 3],
    face: Face::Stuck([46, 18, -1], 115),
    middle: 22,
    coats: &[coat("Green", 0x9be07a, 0x3fa868), coat("Brown", 0xb4e08a, 0xb57a3c)],
    voice: Sound::Gulp,
    ..FISH
};

pub(super) const CRAB: Rig = Rig {
    fittings: &[
        head(Crab),
        fit(Role::Arm, Claw, [20, 19, 10], [42; 3]).turned([-28, 32, 0]),
        fit(Role::Fin, Fin, [22, 16, 4], [28, 40, 17]).turned([0, -12, -38]),
        fit(Role::Fin, Fin, [22, 16, -4], [28, 40, 17]).turned([0, 10, -38]),
        fit(Role::Fin, Fin, [18, 16, -11], [28, 40, 17]).turned([0, 34, -38]),
    ],
    neck: [0, 20, 0],
    skull: [0, 20, 0],
    head: [27, 16, 22],
    face: Face::Stalked([38, 160, 76], 125),
    middle: 20,
    belly: 5,
    gait: Gait::Waddles,
    coats: &[coat("Red", 0xff5a48, 0), coat("Orange", 0xff8a4a, 0)],
    voice: Sound::Clack,
    ..FISH
};

const fn tentacle(at: Point, yaw: i16) -> Fitting {
    fit(Role::Arm, Tentacle, at, [58; 3]).turned([0, yaw, 0])
}

pub(super) const OCTOPUS: Rig = Rig {
    fittings: &[
        head(Octopus),
        tentacle([7, 31, 17], 22),
        tentacle([17, 31, 7], 68),
        tentacle([17, 31, -7], 112),
        tentacle([7, 31, -17], 158),
    ],
    neck: [0, 58, 0],
    skull: [0, 58, 0],
    head: [33, 37, 34],
    face: Face::Stuck([40, -2, -1], 105),
    middle: 45,
    gait: Gait::Drifts,
    coats: &[coat("Purple", 0xb47cf0, 0), coat("Coral", 0xff7f8f, 0)],
    voice: Sound::Gurgle,
    ..FISH
};

pub(super) const PENGUIN: Rig = Rig {
    fittings: &[
        body(Plump, 37, [54, 66, 48]),
        head(PenguinHead),
        leg(Role::Hind, Foot, [11, 10, 6], 42).painted(ORANGE),
        fit(Role::Fin, Fin, [22, 52, 2], [40, 50, 48]).turned([0, 0, -58]),
        fit(Role::Tail, Fan, [0, 13, -14], [26; 3]),
    ],
    neck: [0, 58, 0],
    skull: [0, 74, 2],
    head: [21; 3],
    face: Face::Stuck([36, 6, 6], 105),
    middle: 37,
    belly: 4,
    gait: Gait::Toddles,
    coats: &[coat("Black", 0x4a4f70, 0)],
    voice: Sound::Honk,
    ..CHICK
};

pub(super) const SEAL: Rig = Rig {
    fittings: &[
        fit(Role::Body, Ball, [0, 21, -10], [50, 42, 90]),
        fit(Role::Body, Plump, [0, 28, 18], [48, 54, 50]),
        head(SealHead),
        fit(Role::Fin, Fin, [19, 12, 22], [36, 50, 54]).turned([0, 0, -14]),
        fit(Role::Flukes, Flukes, [0, 16, -52], [50; 3]).turned([14, 0, 0]),
    ],
    neck: [0, 40, 22],
    skull: [0, 58, 28],
    head: [22; 3],
    face: Face::Stuck([42, 12, -1], 120),
    middle: 24,
    coats: &[coat("Gray", 0xa9b2c8, 0), coat("Silver", 0xd5d9e6, 0)],
    voice: Sound::Arf,
    ..FISH
};
