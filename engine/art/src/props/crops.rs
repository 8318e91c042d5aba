//! Crops at their full size, and fruit. What is eaten takes the tint, which ripens.

use isles_catalog::BlockId;

use super::garden::MOUND;
use crate::bits::*;
use crate::model::Finish;

const RIPE: Finish = Finish { gloss: 255, glow: 40, ..MAIN };
const RIB: Finish = Finish { colour: [236, 214, 200], ..RIPE };
const STALK: Finish = paint(0x8b5a3c);
const FRESH: Finish = paint(0x9be25c);

pub(crate) const SEEDLING: &[Bit] = &[
    MOUND,
    rod([0, 6, 0], [0, 20, 0], 2, FRESH),
    egg([9, 24, 0], [10, 3, 7], FRESH).turned([25, 0, 28]).pair(),
    rod([-27, 2, -18], [-27, 26, -18], 2, CREAM),
    slab([-27, 32, -18], [20, 18, 5], 2, CREAM),
    egg([-27, 32, -18], [6, 6, 4], MAIN),
];

const CARROT_TOP: &[Bit] = &[
    rod([0, 4, 0], [0, 56, 5], 2, MAIN).round(3),
    egg([0, 64, 10], [7, 20, 3], MAIN).turned([24, 0, 0]).round(5),
    egg([0, 74, -4], [6, 20, 3], FRESH).turned([-10, 0, 0]).round(3),
];
const CARROT: &[Bit] = &[
    spun([0, 0, 0], &[[7, 0], [13, 16], [17, 32], [16, 40], [10, 45], [0, 46]], RIPE),
    arc([0, 14, 0], [12, 12], 1, 80, RIB).turned([-90, -20, 0]),
    arc([0, 23, 0], [14, 14], 1, 70, RIB).turned([-90, 50, 0]),
    arc([0, 32, 0], [17, 17], 1, 60, RIB).turned([-90, -10, 0]),
];

const STRAWBERRY_BUSH: &[Bit] = &[
    egg([0, 16, 0], [20, 16, 20], MAIN),
    egg([0, 36, -19], [12, 3, 16], MAIN).turned([14, 0, 0]).round(5),
    egg([0, 43, 8], [9, 3, 13], FRESH).turned([-35, 0, 0]).round(3),
    group([0, 52, 2], 100, &[egg([0, 0, 6], [4, 2, 5], CREAM).round(5), ball([0, 1, 0], 3, GOLD)]).turned([25, 0, 0]),
];
const BERRY: &[Bit] = &[
    spun([0, 0, 0], &[[0, 0], [5, 2], [11, 11], [14, 20], [11, 27], [0, 29]], RIPE),
    egg([0, 28, 6], [3, 2, 7], FRESH).turned([15, 0, 0]).round(5),
    slab([0, 19, 13], [2, 3, 2], 1, paint(0xfff0a0)).round(7),
    slab([4, 11, 10], [2, 3, 2], 1, paint(0xfff0a0)).round(5),
];
const STRAWBERRIES: &[Bit] = &[group([0, 2, 34], 100, BERRY).turned([-14, 0, 0]).round(4)];

const TOMATO_VINE: &[Bit] = &[
    rod([0, 2, -3], [0, 94, -3], 2, paint(0xe6b273)),
    rod([0, 3, 0], [0, 78, 1], 3, MAIN),
    egg([0, 42, -15], [9, 3, 17], MAIN).turned([20, 0, 0]).round(3),
    egg([0, 76, 13], [8, 3, 15], MAIN).turned([-15, 0, 0]).round(4),
    egg([0, 12, 14], [8, 3, 15], MAIN).turned([-20, 0, 0]).round(4),
];
const TOMATO: &[Bit] = &[egg([0, 0, 0], [15, 13, 15], RIPE), star([0, 12, 0], 9, 2, LEAF).turned([-90, 0, 0])];
const TOMATOES: &[Bit] = &[
    group([0, 30, 17], 100, TOMATO).turned([25, 0, 0]).round(3),
    group([13, 60, 6], 85, TOMATO).turned([25, 40, 0]).round(2),
];

const CORN_STALK: &[Bit] = &[
    rod([0, 4, 0], [0, 84, 0], 4, MAIN),
    egg([0, 22, 17], [6, 25, 2], MAIN).turned([48, 0, 0]).round(4),
    egg([0, 70, 14], [5, 21, 2], MAIN).turned([42, 0, 0]).round(2),
    rod([0, 84, 0], [0, 97, 6], 1, paint(0xe6c273)).round(4),
];
const COB: &[Bit] = &[
    egg([0, 24, 0], [9, 24, 9], RIB),
    group([0, 14, 0], 100, &[slab([0, 0, 7], [6, 6, 6], 2, RIPE).round(8)]).row(4, [0, 7, 0]),
    slab([0, 42, 4], [5, 6, 5], 2, RIPE).round(5),
    egg([0, 9, -7], [7, 14, 3], FRESH).turned([-25, 0, 0]).round(3),
];
const COBS: &[Bit] = &[group([5, 32, 2], 105, COB).turned([10, 0, -28]).pair()];

const VINE: &[Bit] = &[
    ring([0, 2, 0], 24, 2, MAIN),
    star([0, 11, -33], 17, 3, MAIN).turned([-60, 0, 0]).round(5),
    arc([30, 24, -26], [6, 6], 1, 280, FRESH),
];
const PUMPKIN: &[Bit] = &[
    egg([0, 27, 17], [16, 26, 20], RIPE).round(8),
    drum([0, 46, 0], [7, 4], 19, paint(0x5c9a3c)).turned([0, 0, -12]),
    egg([-12, 55, 6], [10, 2, 7], LEAF).turned([15, 30, -10]),
];
const STRIPES: &[Bit] = &[
    egg([0, 0, 0], [27, 38, 27], RIPE),
    egg([0, 0, 0], [8, 39, 28], shiny(0xa8e87c)).round(5),
    rod([0, 38, 0], [4, 44, 0], 2, STALK),
];
const WATERMELON: &[Bit] = &[group([0, 28, 0], 100, STRIPES).turned([0, 10, 90])];

const STEM: Bit = rod([0, 18, 0], [-2, 34, 0], 2, STALK);
const STEM_LEAF: Bit = egg([12, 32, 2], [13, 6, 3], FRESH).turned([0, 0, 28]);
const APPLE: &[Bit] = &[
    spun([0, 0, 0], &[[0, -23], [9, -26], [19, -20], [27, -6], [29, 8], [24, 20], [14, 25], [6, 23], [0, 18]], RIPE),
    STEM,
    STEM_LEAF,
];
const ORANGE: &[Bit] = &[
    ball([0, 0, 0], 27, Finish { gloss: 130, ..RIPE }),
    ball([0, 26, 0], 4, LEAF),
    egg([11, 28, 2], [12, 5, 4], FRESH).turned([0, 0, 10]).pair(),
];
const PEACH: &[Bit] = &[
    egg([7, 0, 0], [22, 25, 25], Finish { gloss: 70, ..RIPE }).turned([0, 0, -14]),
    egg([-7, 0, 0], [22, 25, 25], Finish { gloss: 70, colour: [255, 205, 225], ..RIPE }).turned([0, 0, 14]),
    drum([0, -16, 0], [14, 2], 14, RIPE).turned([180, 0, 0]),
    egg([11, 27, 4], [13, 6, 3], LEAF).turned([0, 0, 20]).pair(),
];
const PEAR: &[Bit] = &[
    spun([0, 0, 0], &[[0, -33], [13, -31], [23, -22], [25, -11], [20, 0], [14, 10], [12, 19], [7, 26], [0, 27]], RIPE),
    STEM,
    STEM_LEAF,
];
const CHERRIES: &[Bit] =
    &[ball([17, -14, 4], 16, RIPE).pair(), rod([16, 0, 4], [0, 30, 0], 2, FRESH).pair(), STEM_LEAF];

/// Empty for a block that is no crop.
pub(super) fn leaves(crop: BlockId) -> &'static [Bit] {
    match crop {
        BlockId::CARROT_PLANT => CARROT_TOP,
        BlockId::STRAWBERRY_PLANT => STRAWBERRY_BUSH,
        BlockId::TOMATO_PLANT => TOMATO_VINE,
        BlockId::CORN_PLANT => CORN_STALK,
        BlockId::PUMPKIN_PLANT | BlockId::WATERMELON_PLANT => VINE,
        _ => &[],
    }
}

/// A crop's lies where it grows, and a tree's is about the origin.
pub(crate) fn fruit(bearer: BlockId) -> &'static [Bit] {
    match bearer {
        BlockId::CARROT_PLANT => CARROT,
        BlockId::STRAWBERRY_PLANT => STRAWBERRIES,
        BlockId::TOMATO_PLANT => TOMATOES,
        BlockId::CORN_PLANT => COBS,
        BlockId::PUMPKIN_PLANT => PUMPKIN,
        BlockId::WATERMELON_PLANT => WATERMELON,
        BlockId::ORANGE_LEAVES => ORANGE,
        BlockId::PEACH_LEAVES => PEACH,
        BlockId::PEAR_LEAVES => PEAR,
        BlockId::CHERRY_LEAVES => CHERRIES,
        _ => APPLE,
    }
}
