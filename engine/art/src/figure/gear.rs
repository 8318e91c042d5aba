//! The models of what the shop sells.
//!
//! A shoe stands on the origin. A wing reaches along +x from it, and a jet pack hangs behind it. A weapon is gripped
//! there and points along +y, with its leading edge towards +z.

use isles_catalog::Gear;

use super::hats::{DOME, pulled_on};
use crate::bits::*;
use crate::model::Finish;

const SNOW: Finish = paint(0xffffff);
const RED: Finish = paint(0xf5484f);
const SUNNY: Finish = paint(0xffd23f);
const SKY: Finish = paint(0x4fb4ff);
const PINK: Finish = paint(0xff86bd);
const LILAC: Finish = paint(0xa578f0);
const MINT: Finish = paint(0x3fdcae);
const STEEL: Finish = paint(0xd5dcea);
const BASALT: Finish = paint(0x54425e);
const LIGHTS: Finish = Finish { glow: 255, ..MAIN };

const fn upper(finish: Finish) -> Bit {
    slab([0, 9, 4], [18, 14, 28], 7, finish)
}

const fn ankle(finish: Finish) -> Bit {
    drum([0, 10, 0], [9, 10], 14, finish)
}

const LACES: Bit = rod([-4, 16, 11], [4, 16, 11], 1, SNOW).row(2, [0, -1, 4]);
const SOLE: Bit = slab([0, 3, 4], [19, 6, 30], 3, SNOW);
const BOLT: &[Bit] =
    &[rod([0, 14, -4], [0, 9, 3], 2, RED), rod([0, 9, 3], [0, 13, 4], 2, RED), rod([0, 13, 4], [0, 8, 11], 2, RED)];

const BOUNCY_SNEAKERS: &[Bit] = &[
    upper(MINT),
    LACES,
    slab([0, 4, 4], [20, 5, 30], 2, SNOW),
    ball([6, 3, -6], 4, shiny(0xff86bd)).row(4, [0, 0, 7]).pair(),
    ring([0, 16, 0], 8, 2, PINK),
    star([9, 11, 2], 4, 1, SUNNY).turned([0, 90, 0]).pair(),
];
const ZOOMY_SNEAKERS: &[Bit] = &[
    upper(SUNNY),
    LACES,
    SOLE,
    group([8, 0, 0], 100, BOLT).pair(),
    ring([0, 16, 0], 8, 2, RED),
    egg([10, 19, -9], [1, 3, 9], SNOW).turned([35, -15, 0]).row(2, [0, -4, -1]).pair(),
];
const ROCKET_BOOTS: &[Bit] = &[
    upper(RED),
    ankle(RED),
    slab([0, 3, 4], [19, 6, 30], 3, STEEL),
    ring([0, 23, 0], 9, 2, SUNNY),
    egg([0, 9, 14], [8, 6, 6], SNOW),
    drum([0, 11, -7], [4, 7], 11, STEEL).turned([-90, 0, 0]),
    egg([0, 11, -18], [5, 5, 1], lit(0xffa62e)),
    egg([10, 15, -6], [1, 9, 4], SUNNY).turned([-40, -20, 0]).pair(),
];
const ROLLER_SKATES: &[Bit] = &[
    upper(PINK),
    ankle(PINK),
    LACES,
    SOLE,
    ring([0, 23, 0], 9, 2, SNOW),
    drum([11, -5, -5], [5, 5], 7, SKY).turned([0, 0, 90]).row(2, [0, 0, 17]).pair(),
    ball([0, -1, 19], 3, SUNNY),
    heart([9, 15, 0], 4, 2, SNOW).turned([0, 90, 0]).pair(),
];
const LIGHT_UP_SKATES: &[Bit] = &[
    upper(LILAC),
    ankle(LILAC),
    LACES,
    slab([0, 3, 4], [19, 6, 30], 3, lit(0x9ff5ff)),
    ring([0, 23, 0], 9, 2, LIGHTS),
    egg([0, -5, -7], [5, 5, 5], LIGHTS).row(3, [0, 0, 11]),
    star([9, 15, 0], 5, 2, lit(0xfff08a)).turned([0, 90, 0]).pair(),
];

const FEATHER_WING: &[Bit] = &[
    egg([20, 10, 0], [23, 10, 5], SNOW).turned([0, 0, 30]),
    egg([44, 21, 0], [25, 7, 3], SNOW).turned([0, 0, 22]),
    egg([42, 8, 0], [24, 7, 3], paint(0xeaf6ff)).turned([0, 0, -2]),
    egg([34, -3, 0], [21, 7, 3], paint(0xd2ecff)).turned([0, 0, -24]),
    egg([22, -8, 0], [17, 7, 3], paint(0xb9e2ff)).turned([0, 0, -48]),
    ball([2, 0, 0], 6, GOLD),
];
const FAIRY_WING: &[Bit] = &[
    egg([33, 19, 0], [35, 19, 2], Finish { glow: 130, ..shiny(0xffa6de) }).turned([0, 0, 35]),
    egg([37, 22, 0], [22, 11, 3], lit(0xffe6f7)).turned([0, 0, 35]),
    egg([23, -15, 0], [25, 13, 2], Finish { glow: 130, ..shiny(0xb99aff) }).turned([0, 0, -38]),
    egg([26, -17, 0], [14, 7, 3], lit(0xc8f6ff)).turned([0, 0, -38]),
    star([42, 26, 0], 8, 5, GOLD),
    ball([2, 0, 0], 5, GOLD),
];
const JET_PACK: &[Bit] = &[
    slab([0, 0, -3], [28, 28, 10], 4, SKY),
    rod([10, -10, -11], [10, 6, -11], 9, STEEL).pair(),
    drum([10, 8, -11], [9, 2], 14, RED).pair(),
    ring([10, -8, -11], 9, 2, RED).pair(),
    drum([10, -25, -11], [8, 4], 9, BASALT).pair(),
    egg([21, -13, -11], [4, 11, 2], RED).turned([0, 0, 28]).pair(),
    star([10, 1, -20], 5, 2, SUNNY).pair(),
];

/// Over a chest that is tinted to match.
const FIRE_SUIT: &[Bit] = &[
    slab([0, 21, 0], [43, 46, 34], 13, paint(0xff7a2e)),
    ring([0, 11, 0], 13, 3, lit(0xfff3a8)).stretched([7, 3]),
    ring([0, 43, 0], 13, 4, SUNNY),
    rod([0, 14, 17], [0, 38, 15], 2, STEEL),
    heart([10, 29, 16], 5, 2, GOLD).pair(),
    rod([10, 12, -17], [10, 34, -16], 2, lit(0xfff3a8)).pair(),
];
/// About a skull of radius 100, like a hat.
pub(super) const HELMET: &[Bit] = &[pulled_on(&[
    spun([0, 0, 0], DOME, RED),
    egg([0, 4, -8], [134, 10, 152], RED),
    egg([0, 34, 0], [15, 60, 110], SUNNY),
    egg([0, 46, 104], [30, 32, 12], GOLD).turned([-20, 0, 0]),
    star([0, 49, 114], 20, 6, SNOW).turned([-20, 0, 0]),
])];

const FOAM_SWORD: &[Bit] = &[
    rod([0, -8, 0], [0, 10, 0], 3, RED),
    ball([0, -12, 0], 5, SUNNY),
    rod([0, 11, -12], [0, 11, 12], 4, SUNNY),
    rod([0, 18, 0], [0, 64, 0], 8, matt(SKY)).squashed([55, 100, 100]),
    rod([0, 22, 0], [0, 60, 0], 2, SNOW).squashed([250, 100, 100]),
    star([4, 11, 0], 5, 2, RED).turned([0, 90, 0]).pair(),
];
const BUBBLE_BLASTER: &[Bit] = &[
    rod([0, -2, 7], [0, 2, -8], 4, LILAC),
    egg([0, 10, -11], [9, 19, 9], MINT),
    ring([0, 20, -11], 8, 2, SUNNY),
    drum([0, 24, -11], [4, 9], 13, PINK),
    ring([0, 37, -11], 9, 2, SUNNY),
    ball([0, 6, -23], 8, shiny(0x9fe0ff)),
    ball([0, 42, -11], 8, Finish { glow: 150, ..shiny(0xdff6ff) }),
    star([8, 8, -11], 5, 2, SNOW).turned([0, 90, 0]).pair(),
];
const STAR_HAMMER: &[Bit] = &[
    rod([0, -10, 0], [0, 44, 0], 3, SNOW),
    ring([0, 12, 0], 3, 1, RED).row(4, [0, 7, 0]),
    ball([0, -12, 0], 5, SUNNY),
    drum([0, 52, -19], [15, 15], 38, LILAC).turned([90, 0, 0]),
    egg([0, 52, -20], [17, 17, 7], SUNNY).row(2, [0, 0, 40]),
    star([14, 52, 0], 12, 4, lit(0xfff08a)).turned([0, 90, 0]).pair(),
];
const LAVA_BLADE: &[Bit] = &[
    rod([0, -8, 0], [0, 10, 0], 3, BASALT),
    ball([0, -12, 0], 5, lit(0xff8624)),
    rod([0, 11, 0], [0, 16, 14], 4, BASALT).round(2),
    egg([0, 46, 0], [4, 37, 10], lit(0xff5a24)),
    egg([0, 40, 0], [5, 27, 5], lit(0xffd84a)),
    egg([0, 32, 9], [2, 10, 4], lit(0xff8624)).turned([28, 0, 0]).row(3, [0, 14, -1]),
    egg([0, 32, -9], [2, 10, 4], lit(0xff8624)).turned([-28, 0, 0]).row(3, [0, 14, 1]),
    egg([0, 12, 0], [6, 5, 5], GOLD),
];
const BOMB_ROD: &[Bit] = &[
    rod([0, -12, 0], [0, 46, 0], 3, paint(0xd99a5b)),
    ring([0, -10, 0], 3, 2, RED).row(2, [0, 20, 0]),
    drum([0, 40, 0], [4, 10], 8, GOLD),
    ball([0, 58, 0], 14, paint(0x5a55a8)),
    drum([0, 70, 0], [5, 5], 5, GOLD),
    rod([0, 74, 0], [0, 80, 3], 1, CREAM),
    star([0, 83, 4], 6, 3, lit(0xffc23a)).turned([0, 90, 0]),
    egg([13, 61, -5], [2, 4, 3], SNOW).row(2, [0, 0, 10]).pair(),
    egg([14, 61, -5], [2, 2, 2], INK).row(2, [0, 0, 10]).pair(),
    arc([13, 57, 0], [5, 4], 1, 130, SNOW).turned([0, 90, 0]).pair(),
];

pub(super) fn bits(gear: Gear) -> &'static [Bit] {
    match gear {
        Gear::BouncySneakers => BOUNCY_SNEAKERS,
        Gear::ZoomySneakers => ZOOMY_SNEAKERS,
        Gear::RocketBoots => ROCKET_BOOTS,
        Gear::RollerSkates => ROLLER_SKATES,
        Gear::LightUpSkates => LIGHT_UP_SKATES,
        Gear::FeatherWings => FEATHER_WING,
        Gear::FairyWings => FAIRY_WING,
        Gear::JetPack => JET_PACK,
        Gear::FireSuit => FIRE_SUIT,
        Gear::FoamSword => FOAM_SWORD,
        Gear::BubbleBlaster => BUBBLE_BLASTER,
        Gear::StarHammer => STAR_HAMMER,
        Gear::LavaBlade => LAVA_BLADE,
        Gear::BombRod => BOMB_ROD,
    }
}
