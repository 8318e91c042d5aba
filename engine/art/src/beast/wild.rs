//! The rigs of the island's animals.

use isles_catalog::Creature;
use isles_profile::look::Species;

use super::BeastPart::{self, *};
use super::rig::{Face, Fitting, Gait, Rig, Role, coat, fit, head, leg};
use crate::bits::Point;
use crate::sound::Sound;

pub(super) const ORANGE: u32 = 0xffa12e;
const WHITE: u32 = 0xfffaf4;

pub(super) const fn body(part: BeastPart, height: i16, percent: Point) -> Fitting {
    fit(Role::Body, part, [0, height, 0], percent)
}

const fn saddle(back: i16, percent: Point, colour: u32) -> Fitting {
    body(Saddle, back, percent).painted(colour)
}

pub(super) const BUNNY_FITTINGS: [Fitting; 4] = [
    body(Plump, 22, [40, 38, 48]),
    leg(Role::Fore, Paw, [9, 14, 13], 30),
    leg(Role::Hind, Paw, [15, 13, -8], 44),
    fit(Role::Tail, Ball, [0, 22, -26], [17; 3]).painted(WHITE),
];

pub(super) const BUNNY: Rig = Rig {
    fittings: &BUNNY_FITTINGS,
    neck: [0, 32, 12],
    skull: [0, 46, 16],
    head: [19; 3],
    face: Face::Of(Species::Bunny),
    middle: 22,
    belly: 4,
    stoop: 45,
    gait: Gait::Hops,
    coats: &[
        coat("White", WHITE, 0),
        coat("Caramel", 0xe0a868, 0),
        coat("Gray", 0xb9b6c6, 0),
        coat("Cocoa", 0x9a6a4a, 0),
        coat("Pink", 0xffc9d6, 0),
    ],
    voice: Sound::Snuffle,
};

pub(super) const CHICK: Rig = Rig {
    fittings: &[
        body(Ball, 24, [36, 32, 38]),
        head(ChickHead),
        leg(Role::Hind, Foot, [7, 11, 0], 26).painted(ORANGE),
        fit(Role::Wing, Wing, [16, 28, 7], [30, 50, 42]),
        fit(Role::Tail, Fan, [0, 27, -13], [24; 3]).turned([35, 0, 0]),
    ],
    neck: [0, 32, 5],
    skull: [0, 46, 7],
    head: [15; 3],
    face: Face::Stuck([42, 8, -1], 110),
    middle: 24,
    belly: 8,
    stoop: 60,
    gait: Gait::Waddles,
    coats: &[coat("Yellow", 0xffdf4a, 0), coat("Cream", 0xffefa0, 0)],
    voice: Sound::Cheep,
};

const SHEEP: Rig = Rig {
    fittings: &[
        body(Wool, 56, [92, 92, 112]),
        head(SheepHead).trim(),
        fit(Role::Head, Wool, [0, 72, -8], [170, 120, 160]),
        leg(Role::Fore, Hoof, [16, 36, 22], 62).trim(),
        leg(Role::Hind, Hoof, [16, 36, -22], 62).trim(),
        fit(Role::Tail, Ball, [0, 62, -52], [19; 3]),
    ],
    neck: [0, 58, 30],
    skull: [0, 80, 52],
    head: [23; 3],
    middle: 56,
    belly: 26,
    stoop: 70,
    gait: Gait::Trots,
    coats: &[coat("White", WHITE, 0xf5d5b8), coat("Cream", 0xfff0d2, 0xb89a8c)],
    voice: Sound::Baa,
    ..CHICK
};

const DUCK: Rig = Rig {
    fittings: &[
        body(Ball, 29, [44, 36, 58]),
        head(DuckHead).trim(),
        leg(Role::Hind, Foot, [9, 14, 0], 36).painted(ORANGE),
        fit(Role::Wing, Wing, [20, 35, 14], [55, 70, 66]),
        fit(Role::Tail, Fan, [0, 33, -21], [34; 3]).turned([35, 0, 0]),
    ],
    neck: [0, 38, 15],
    skull: [0, 63, 20],
    head: [17; 3],
    middle: 29,
    belly: 11,
    coats: &[coat("White", WHITE, WHITE), coat("Mallard", 0xc9a27c, 0x2fb070)],
    voice: Sound::Quack,
    ..CHICK
};

const PONY_BODY: Fitting = body(Barrel, 84, [100; 3]);
const PONY_FORE: Fitting = leg(Role::Fore, Hoof, [17, 68, 40], 105);
const PONY_HIND: Fitting = leg(Role::Hind, Hoof, [17, 68, -40], 110);
const PONY_TAIL: Fitting = fit(Role::Tail, Flowing, [0, 98, -60], [115; 3]).trim();

const PONY: Rig = Rig {
    fittings: &[
        PONY_BODY,
        PONY_FORE,
        PONY_HIND,
        PONY_TAIL,
        head(PonyHead),
        head(Mane).trim(),
        saddle(114, [100; 3], 0xf04a42),
    ],
    neck: [0, 95, 48],
    skull: [0, 152, 80],
    head: [30; 3],
    face: Face::Stuck([52, 26, -1], 115),
    middle: 84,
    belly: 53,
    stoop: 80,
    gait: Gait::Trots,
    coats: &[
        coat("Chestnut", 0xcf8548, 0x6e4028),
        coat("Palomino", 0xf2c77e, 0xfff6e0),
        coat("Gray", 0xd9d6e2, 0x77708c),
    ],
    voice: Sound::Neigh,
};

const UNICORN: Rig = Rig {
    fittings: &[
        PONY_BODY,
        PONY_FORE,
        PONY_HIND,
        PONY_TAIL,
        head(PonyHead),
        head(Mane).trim(),
        head(Horn),
        saddle(114, [100; 3], 0xb48cf5),
    ],
    coats: &[coat("White", WHITE, 0xff8fc8), coat("Lilac", 0xf0e2ff, 0xb48cf5)],
    voice: Sound::Whinny,
    ..PONY
};

const REINDEER: Rig = Rig {
    fittings: &[
        PONY_BODY,
        PONY_FORE,
        PONY_HIND,
        fit(Role::Tail, Ball, [0, 102, -63], [20, 24, 20]).painted(WHITE),
        head(PonyHead),
        head(Antlers),
        saddle(114, [100; 3], 0x2fae57),
    ],
    coats: &[coat("Brown", 0xb07a4c, 0), coat("Fawn", 0xcb9c6c, 0)],
    voice: Sound::Jingle,
    ..PONY
};

const COW: Rig = Rig {
    fittings: &[
        body(Barrel, 81, [125, 115, 108]),
        body(Patches, 81, [125, 115, 108]).trim(),
        leg(Role::Fore, Hoof, [21, 60, 42], 125),
        leg(Role::Hind, Hoof, [21, 60, -42], 125),
        fit(Role::Body, Ball, [0, 48, -16], [30, 24, 30]).painted(0xffa9bd),
        fit(Role::Tail, Tuft, [0, 100, -66], [110; 3]),
        head(CowHead),
        saddle(116, [124, 115, 100], 0x3f86f0),
    ],
    neck: [0, 85, 52],
    skull: [0, 122, 88],
    head: [36; 3],
    face: Face::Stuck([44, 24, -1], 105),
    middle: 81,
    belly: 46,
    stoop: 62,
    coats: &[coat("Black and white", WHITE, 0x524a60), coat("Brown and white", WHITE, 0xb9733f)],
    voice: Sound::Moo,
    ..PONY
};

const ELEPHANT: Rig = Rig {
    fittings: &[
        body(Barrel, 132, [230, 205, 145]),
        leg(Role::Fore, Paw, [38, 96, 50], 175),
        leg(Role::Hind, Paw, [38, 96, -50], 175),
        fit(Role::Tail, Tuft, [0, 155, -90], [150; 3]),
        head(ElephantHead),
        fit(Role::Ear, Ear, [82, 12, -8], [112; 3]).turned([0, 16, 6]),
        fit(Role::Trunk, Trunk, [0, -16, 76], [100; 3]),
        saddle(192, [226, 200, 150], 0xd8327f),
    ],
    neck: [0, 150, 75],
    skull: [0, 168, 122],
    head: [56; 3],
    face: Face::Stuck([48, 16, -1], 85),
    middle: 132,
    belly: 70,
    stoop: 25,
    coats: &[coat("Gray", 0xa9b4d0, 0)],
    voice: Sound::Trumpet,
    ..PONY
};

const GIRAFFE: Rig = Rig {
    fittings: &[
        body(Barrel, 142, [105, 105, 100]),
        body(Patches, 142, [105, 105, 100]).trim(),
        leg(Role::Fore, Hoof, [18, 128, 42], 95),
        leg(Role::Hind, Hoof, [18, 128, -42], 95),
        fit(Role::Tail, Tuft, [0, 158, -61], [125; 3]),
        head(GiraffeHead),
        saddle(174, [105, 105, 100], 0x25c7b7),
    ],
    neck: [0, 155, 48],
    skull: [0, 312, 96],
    head: [27; 3],
    middle: 142,
    belly: 110,
    stoop: 55,
    coats: &[coat("Golden", 0xffd066, 0xb0692f)],
    voice: Sound::Hum,
    ..PONY
};

const POLAR_BEAR: Rig = Rig {
    fittings: &[
        body(Barrel, 75, [150, 135, 108]),
        leg(Role::Fore, Paw, [26, 56, 42], 125),
        leg(Role::Hind, Paw, [26, 56, -42], 130),
        fit(Role::Tail, Ball, [0, 88, -71], [22; 3]),
        saddle(115, [148, 135, 100], 0x3f86f0),
    ],
    neck: [0, 85, 55],
    skull: [0, 108, 88],
    head: [40; 3],
    face: Face::Of(Species::Bear),
    middle: 75,
    belly: 34,
    coats: &[coat("White", 0xf6f4ee, 0)],
    voice: Sound::Grumble,
    ..PONY
};

const BUTTERFLY: Rig = Rig {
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

const BEE: Rig = Rig {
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

const BIRD: Rig = Rig {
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

const OWL: Rig = Rig {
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

const SEAGULL: Rig = Rig {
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

const FISH: Rig = Rig {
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

const DOLPHIN: Rig = Rig {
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

const WHALE: Rig = Rig {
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

const TURTLE: Rig = Rig {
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

const CRAB: Rig = Rig {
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

const OCTOPUS: Rig = Rig {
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

const PENGUIN: Rig = Rig {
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

const SEAL: Rig = Rig {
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

pub(super) fn rig(kind: Creature) -> &'static Rig {
    match kind {
        Creature::Bunny => &BUNNY,
        Creature::Chick => &CHICK,
        Creature::Sheep => &SHEEP,
        Creature::Duck => &DUCK,
        Creature::Pony => &PONY,
        Creature::Cow => &COW,
        Creature::Elephant => &ELEPHANT,
        Creature::Giraffe => &GIRAFFE,
        Creature::Reindeer => &REINDEER,
        Creature::PolarBear => &POLAR_BEAR,
        Creature::Unicorn => &UNICORN,
        Creature::Butterfly => &BUTTERFLY,
        Creature::Bird => &BIRD,
        Creature::Owl => &OWL,
        Creature::Bee => &BEE,
        Creature::Seagull => &SEAGULL,
        Creature::Fish => &FISH,
        Creature::Dolphin => &DOLPHIN,
        Creature::Whale => &WHALE,
        Creature::Turtle => &TURTLE,
        Creature::Crab => &CRAB,
        Creature::Octopus => &OCTOPUS,
        Creature::Penguin => &PENGUIN,
        Creature::Seal => &SEAL,
    }
}
