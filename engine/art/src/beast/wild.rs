//! The rigs of the land animals, and which rig each of the island's animals has.

use isles_catalog::Creature;
use isles_profile::look::Species;

use super::BeastPart::{self, *};
use super::rig::{Face, Fitting, Gait, Rig, Role, coat, fit, head, leg};
use super::{dragon, fliers, swimmers};
use crate::bits::Point;
use crate::sound::Sound;

pub(super) const ORANGE: u32 = 0xffa12e;
pub(super) const WHITE: u32 = 0xfffaf4;

pub(super) const fn body(part: BeastPart, height: i16, percent: Point) -> Fitting {
    fit(Role::Body, part, [0, height, 0], percent)
}

pub(super) const fn saddle(back: i16, percent: Point, colour: u32) -> Fitting {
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
        Creature::Butterfly => &fliers::BUTTERFLY,
        Creature::Bird => &fliers::BIRD,
        Creature::Owl => &fliers::OWL,
        Creature::Bee => &fliers::BEE,
        Creature::Seagull => &fliers::SEAGULL,
        Creature::Fish => &swimmers::FISH,
        Creature::Dolphin => &swimmers::DOLPHIN,
        Creature::Whale => &swimmers::WHALE,
        Creature::Turtle => &swimmers::TURTLE,
        Creature::Crab => &swimmers::CRAB,
        Creature::Octopus => &swimmers::OCTOPUS,
        Creature::Penguin => &swimmers::PENGUIN,
        Creature::Seal => &swimmers::SEAL,
        Creature::Dragon => &dragon::DRAGON,
    }
}
