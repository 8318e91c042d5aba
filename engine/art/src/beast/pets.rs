//! The pets' rigs. Stored looks hold places in their lists of coats, so none may move.

use isles_profile::PetKind;
use isles_profile::look::Species;

use super::BeastPart::*;
use super::rig::{Face, Fitting, Gait, Paint, Rig, Role, coat, fit, head, leg};
use super::wild::{self, ORANGE, body};
use crate::sound::Sound;

const COLLAR: Fitting =
    Fitting { paint: Paint::Collar, ..fit(Role::Head, Collar, [0, -80, -12], [100; 3]).turned([14, 0, 0]) };
const PUP_BODY: Fitting = body(Plump, 29, [33, 31, 48]);
const PUP_FORE: Fitting = leg(Role::Fore, Paw, [9, 24, 13], 35);
const PUP_HIND: Fitting = leg(Role::Hind, Paw, [10, 24, -13], 38);

const PUPPY: Rig = Rig {
    fittings: &[PUP_BODY, PUP_FORE, PUP_HIND, COLLAR, fit(Role::Tail, Wagger, [0, 34, -21], [36, 28, 32])],
    neck: [0, 38, 15],
    skull: [0, 56, 20],
    head: [21; 3],
    face: Face::Of(Species::Puppy),
    middle: 29,
    belly: 14,
    stoop: 45,
    gait: Gait::Trots,
    coats: &[
        coat("Golden", 0xf2bd6c, 0),
        coat("Brown", 0xb0733f, 0),
        coat("White", 0xfffaf4, 0),
        coat("Gray", 0xa9aebd, 0),
        coat("Chocolate", 0x7d5238, 0),
        coat("Charcoal", 0x686478, 0),
    ],
    voice: Sound::Woof,
};

const KITTEN: Rig = Rig {
    fittings: &[PUP_BODY, PUP_FORE, PUP_HIND, COLLAR, fit(Role::Tail, Wagger, [0, 33, -21], [34, 52, 42])],
    face: Face::Of(Species::Cat),
    coats: &[
        coat("Ginger", 0xffa24a, 0),
        coat("Gray", 0xa9aebd, 0),
        coat("White", 0xfffaf4, 0),
        coat("Cream", 0xffe6b8, 0),
        coat("Charcoal", 0x686478, 0),
        coat("Lilac", 0xcdb4f5, 0),
    ],
    voice: Sound::Meow,
    ..PUPPY
};

const BUNNY: Rig = Rig {
    fittings: &{
        let [body, fore, hind, tail] = wild::BUNNY_FITTINGS;
        [body, fore, hind, tail, COLLAR]
    },
    ..wild::BUNNY
};

const HAMSTER: Rig = Rig {
    fittings: &[
        body(Plump, 20, [40, 36, 44]),
        head(HamsterHead),
        leg(Role::Fore, Paw, [9, 11, 12], 24).painted(0xffc0c8),
        leg(Role::Hind, Paw, [12, 11, -9], 30).painted(0xffc0c8),
        fit(Role::Tail, Ball, [0, 16, -22], [8; 3]),
        COLLAR,
    ],
    neck: [0, 26, 9],
    skull: [0, 39, 13],
    head: [18; 3],
    face: Face::Stuck([40, 14, -1], 105),
    middle: 20,
    belly: 3,
    coats: &[
        coat("Golden", 0xf5b05c, 0),
        coat("Cream", 0xffe6b8, 0),
        coat("Gray", 0xb4b2c2, 0),
        coat("Brown", 0xb0733f, 0),
        coat("White", 0xfffaf4, 0),
    ],
    voice: Sound::Eek,
    ..PUPPY
};

const PIGLET: Rig = Rig {
    fittings: &[
        body(Ball, 28, [42, 38, 52]),
        leg(Role::Fore, Hoof, [10, 18, 13], 48),
        leg(Role::Hind, Hoof, [10, 18, -13], 48),
        fit(Role::Tail, Curl, [0, 32, -24], [34; 3]),
        COLLAR,
    ],
    skull: [0, 52, 22],
    face: Face::Of(Species::Piggy),
    middle: 28,
    belly: 9,
    coats: &[
        coat("Pink", 0xffb3c4, 0),
        coat("Peach", 0xffcfae, 0),
        coat("Brown", 0xc48a62, 0),
        coat("Gray", 0xb4aec0, 0),
    ],
    voice: Sound::Oink,
    ..PUPPY
};

const DUCKLING: Rig = Rig {
    fittings: &[
        body(Ball, 24, [36, 31, 42]),
        head(DuckHead),
        leg(Role::Hind, Foot, [8, 11, 0], 32).painted(ORANGE),
        fit(Role::Wing, Wing, [16, 28, 8], [32, 50, 44]),
        fit(Role::Tail, Fan, [0, 27, -15], [24; 3]).turned([38, 0, 0]),
        COLLAR,
    ],
    skull: [0, 52, 10],
    head: [17; 3],
    coats: &[
        coat("Yellow", 0xffdf4a, 0),
        coat("White", 0xfffaf4, 0),
        coat("Brown", 0xcfa06a, 0),
        coat("Mint", 0xa4ecd0, 0),
    ],
    voice: Sound::Peep,
    ..wild::CHICK
};

const PARROT: Rig = Rig {
    fittings: &[
        body(Ball, 24, [27, 35, 28]),
        head(ParrotHead),
        leg(Role::Hind, Foot, [6, 10, 2], 22).painted(0x8a8298),
        fit(Role::Wing, Wing, [12, 33, 5], [48, 50, 52]).turned([-28, 0, 0]).trim(),
        fit(Role::Tail, Fan, [0, 16, -8], [34, 40, 52]).turned([-12, 0, 0]).trim(),
        COLLAR,
    ],
    neck: [0, 36, 1],
    skull: [0, 50, 4],
    face: Face::Stuck([50, 8, 3], 105),
    belly: 6,
    coats: &[
        coat("Red", 0xf5483f, 0x3f86f0),
        coat("Green", 0x4fcc5a, 0xffd035),
        coat("Blue", 0x3fa4f5, 0xffd035),
        coat("Yellow", 0xffd83f, 0x4fcc5a),
        coat("Pink", 0xff9cc8, 0xfff4f8),
    ],
    voice: Sound::Squawk,
    ..wild::CHICK
};

const BABY_DRAGON: Rig = Rig {
    fittings: &[
        body(Plump, 27, [37, 37, 46]),
        head(DragonHead),
        leg(Role::Fore, Paw, [10, 19, 12], 34),
        leg(Role::Hind, Paw, [12, 19, -11], 42),
        fit(Role::Flutter, BatWing, [9, 40, -7], [50; 3]).turned([-50, 12, -22]).trim(),
        fit(Role::Tail, Spade, [0, 24, -18], [42; 3]),
        COLLAR,
    ],
    skull: [0, 56, 17],
    face: Face::Stuck([46, 20, -1], 115),
    middle: 27,
    belly: 9,
    coats: &[
        coat("Green", 0x6fd66a, 0xffd866),
        coat("Red", 0xff6a58, 0xffc266),
        coat("Blue", 0x62b4fa, 0xc9ecff),
        coat("Purple", 0xb085f5, 0xffa9d4),
        coat("Pink", 0xff9cc8, 0xfff0a8),
        coat("Gold", 0xffcf4a, 0xff8a4a),
    ],
    voice: Sound::Rawr,
    ..PUPPY
};

pub(super) fn rig(kind: PetKind) -> &'static Rig {
    match kind {
        PetKind::None | PetKind::Puppy => &PUPPY,
        PetKind::Kitten => &KITTEN,
        PetKind::Bunny => &BUNNY,
        PetKind::Hamster => &HAMSTER,
        PetKind::Piglet => &PIGLET,
        PetKind::Duckling => &DUCKLING,
        PetKind::Parrot => &PARROT,
        PetKind::BabyDragon => &BABY_DRAGON,
    }
}
