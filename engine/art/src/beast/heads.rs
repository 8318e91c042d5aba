//! Each breed's head, about a figure's skull. A sea creature or an insect is all head. Eyes are added, since they change.

use super::parts::{FUR, PALE, PINK, SHADE};
use crate::bits::*;
use crate::model::Finish;

const BEAK: Finish = paint(0xffa12e);
const SOOT: Finish = paint(0x463f55);
const BROWN: Finish = paint(0xb0692f);
const ANTLER: Finish = paint(0xf0d9a8);

const HEAD: Bit = egg([0, 0, 0], SKULL, FUR);
const CHEEKS: Bit = egg([68, -28, -2], [17, 12, 5], PINK).stuck().pair();
const CONE: &[[i16; 2]] = &[[0, 0], [30, 0], [27, 20], [14, 48], [5, 62], [0, 65]];

const fn smile(at: Point, width: i16) -> Bit {
    arc(at, [width, width * 2 / 3], 4, 120, INK)
}

/// With its pink inside towards +z.
const LEAF_EAR: &[Bit] = &[egg([0, 34, 0], [24, 42, 15], FUR), egg([0, 36, 8], [13, 28, 9], PINK)];
const NOSTRIL: Finish = matt(paint(0x8a5560));

pub(super) const SHEEP: &[Bit] = &[
    HEAD,
    CHEEKS,
    group([88, 30, 0], 120, LEAF_EAR).turned([0, 0, -108]).pair(),
    heart([0, -24, 2], 13, 7, paint(0xff7f9f)).stuck(),
    smile([0, -32, 84], 22),
];
pub(super) const CHICK: &[Bit] = &[
    HEAD,
    CHEEKS,
    spun([0, -18, 82], CONE, BEAK).turned([90, 0, 0]).squashed([90, 80, 65]),
    egg([0, 104, 10], [10, 26, 12], FUR),
    egg([17, 98, 6], [9, 20, 10], FUR).turned([0, 0, -35]).pair(),
];
pub(super) const DUCK: &[Bit] = &[
    HEAD,
    CHEEKS,
    rod([0, -40, -10], [0, -130, -25], 58, FUR),
    egg([0, -24, 108], [52, 16, 58], BEAK),
    egg([0, -42, 98], [42, 11, 48], paint(0xf0861c)),
];
pub(super) const GULL: &[Bit] = &[
    HEAD,
    CHEEKS,
    spun([0, -16, 78], CONE, paint(0xffd035)).turned([94, 0, 0]).squashed([95, 170, 80]),
    ball([0, -33, 150], 10, paint(0xf04a42)),
];
pub(super) const PARROT: &[Bit] = &[
    HEAD,
    egg([50, 6, -9], [34, 38, 12], PALE).stuck().pair(),
    egg([0, -14, 100], [30, 36, 40], paint(0xffe08a)),
    spun([0, -26, 118], CONE, paint(0xffe08a)).turned([172, 0, 0]).squashed([66, 75, 66]),
    egg([0, -52, 84], [20, 16, 22], SOOT),
    egg([0, 108, 18], [10, 38, 14], FUR).turned([-14, 0, 0]).row(3, [0, -8, -28]),
];
pub(super) const OWL: &[Bit] = &[
    HEAD,
    egg([42, 2, -10], [46, 50, 16], PALE).stuck().pair(),
    egg([42, 2, 2], [29, 31, 7], paint(0xffc933)).stuck().pair(),
    spun([0, -8, 98], CONE, BEAK).turned([160, 0, 0]).squashed([52, 70, 52]),
    spun([62, 58, 8], CONE, SHADE).turned([0, 0, -30]).squashed([105, 105, 60]).pair(),
];
pub(super) const PENGUIN: &[Bit] = &[
    HEAD,
    egg([32, -6, 34], [52, 62, 62], PALE).pair(),
    egg([0, -38, 30], [66, 48, 62], PALE),
    egg([60, -32, 3], [15, 11, 5], PINK).stuck().pair(),
    spun([0, -22, 86], CONE, BEAK).turned([90, 0, 0]).squashed([95, 80, 60]),
];
const WHISKERS: &[Bit] = &[rod([0, 4, 0], [56, 12, -10], 2, SOOT), rod([0, -6, 0], [54, -14, -10], 2, SOOT)];
pub(super) const SEAL: &[Bit] = &[
    HEAD,
    CHEEKS,
    egg([20, -32, 82], [28, 22, 22], PALE).pair(),
    egg([0, -14, 100], [15, 11, 10], INK),
    group([40, -30, 92], 100, WHISKERS).pair(),
];
pub(super) const TURTLE: &[Bit] = &[HEAD, CHEEKS, rod([0, -25, -30], [0, -55, -130], 58, FUR), smile([0, -18, 88], 34)];
pub(super) const HAMSTER: &[Bit] = &[
    HEAD,
    egg([48, -38, 40], [56, 46, 50], PALE).pair(),
    egg([76, -26, 72], [16, 11, 8], PINK).turned([0, 35, 0]).pair(),
    egg([62, 82, -4], [28, 30, 14], FUR).pair(),
    egg([62, 83, 5], [16, 18, 8], PINK).pair(),
    heart([0, -16, 3], 11, 7, paint(0xff7f9f)).stuck(),
    slab([0, -46, 88], [17, 18, 6], 2, paint(0xffffff)),
    group([52, -28, 86], 90, WHISKERS).pair(),
];
pub(super) const DRAGON: &[Bit] = &[
    HEAD,
    CHEEKS,
    egg([0, -34, 76], [56, 40, 52], FUR),
    egg([18, -12, 116], [7, 6, 6], NOSTRIL).pair(),
    smile([0, -32, 122], 28),
    spun([46, 70, -10], CONE, paint(0xffe9a8)).turned([-20, 0, -18]).squashed([66, 105, 66]).pair(),
    spun([96, 12, -14], CONE, SHADE).turned([0, 25, -70]).squashed([80, 75, 35]).pair(),
    spun([0, 82, -16], CONE, GOLD).turned([-15, 0, 0]).squashed([35, 62, 80]),
    spun([0, 50, -68], CONE, GOLD).turned([-60, 0, 0]).squashed([35, 62, 80]),
];

const LONG_MUZZLE: &[Bit] = &[
    egg([0, -32, 62], [72, 60, 76], FUR),
    egg([0, -44, 102], [62, 48, 52], paint(0xffe3d0)),
    egg([24, -24, 143], [8, 10, 6], NOSTRIL).turned([-20, 20, 0]).pair(),
    smile([0, -44, 147], 28),
];
pub(super) const PONY: &[Bit] = &[
    HEAD,
    rod([0, -30, -25], [0, -190, -105], 68, FUR),
    group([0, 0, 0], 100, LONG_MUZZLE),
    group([52, 66, -16], 105, LEAF_EAR).turned([0, 15, -14]).pair(),
];
pub(super) const MANE: &[Bit] = &[
    egg([0, 84, 34], [36, 24, 46], FUR).turned([28, 0, 0]),
    egg([0, 82, -36], [30, 42, 52], FUR),
    egg([0, 22, -98], [32, 56, 42], FUR),
    egg([0, -55, -116], [32, 56, 42], SHADE),
    egg([0, -125, -148], [30, 52, 40], FUR),
];
pub(super) const HORN: &[Bit] = &[
    group(
        [0, 80, 44],
        100,
        &[
            spun([0, 0, 0], CONE, GOLD).squashed([78, 215, 78]),
            ring([0, 36, 0], 21, 4, PALE),
            ring([0, 70, 0], 16, 4, PALE),
        ],
    )
    .turned([24, 0, 0]),
    egg([0, 58, -84], [34, 26, 44], paint(0x7fd8ff)).turned([-40, 0, 0]),
    egg([0, -18, -116], [35, 22, 44], paint(0xffe66e)).turned([-15, 0, 0]),
    egg([0, -92, -140], [34, 22, 42], paint(0x9cf0b8)).turned([-20, 0, 0]),
];
const ANTLER_BRANCH: &[Bit] = &[
    rod([0, 0, 0], [34, 80, -14], 12, ANTLER),
    rod([34, 80, -14], [92, 150, -26], 11, ANTLER),
    rod([20, 48, -8], [82, 66, 14], 10, ANTLER),
    rod([42, 92, -16], [22, 156, 4], 10, ANTLER),
    rod([70, 122, -22], [126, 124, -14], 9, ANTLER),
];
pub(super) const ANTLERS: &[Bit] = &[
    group([26, 78, 4], 100, ANTLER_BRANCH).pair(),
    ball([0, -14, 150], 23, shiny(0xf0382f)),
    egg([0, -140, -36], [68, 70, 52], PALE),
];
pub(super) const COW: &[Bit] = &[
    HEAD,
    egg([0, -46, 66], [80, 50, 54], PINK),
    egg([28, -32, 113], [9, 11, 6], NOSTRIL).pair(),
    smile([0, -48, 116], 32),
    group([90, 36, -6], 105, LEAF_EAR).turned([0, 0, -84]).pair(),
    spun([50, 70, 0], CONE, ANTLER).turned([0, 0, -24]).squashed([60, 90, 60]).pair(),
    egg([0, 88, 22], [32, 16, 30], paint(0x6a4f5c)),
    spun([0, -152, 6], &[[0, 0], [30, 0], [24, 14], [20, 40], [0, 50]], GOLD),
];
pub(super) const GIRAFFE: &[Bit] = &[
    HEAD,
    rod([0, -30, -20], [0, -600, -180], 60, FUR),
    rod([0, 0, -78], [0, -520, -218], 20, BROWN),
    egg([40, -150, -44], [25, 36, 30], BROWN).turned([16, 0, 0]).row(4, [0, -120, -34]).pair(),
    egg([0, -215, -34], [30, 34, 26], BROWN).turned([16, 0, 0]).row(3, [0, -120, -34]),
    group([0, 0, 0], 100, LONG_MUZZLE),
    group([84, 42, -16], 110, LEAF_EAR).turned([0, 10, -68]).pair(),
    rod([32, 76, -6], [40, 140, -14], 11, FUR).pair(),
    ball([40, 148, -14], 20, BROWN).pair(),
];
pub(super) const ELEPHANT: &[Bit] =
    &[HEAD, CHEEKS, spun([42, -50, 64], CONE, paint(0xfffdf5)).turned([104, 14, 0]).squashed([42, 100, 42]).pair()];
pub(super) const TRUNK_TIP: Point = [0, -140, 92];
pub(super) const TRUNK: &[Bit] = &[
    rod([0, 0, 0], [0, -36, 30], 31, FUR),
    rod([0, -36, 30], [0, -88, 42], 26, FUR),
    rod([0, -88, 42], [0, -130, 56], 21, FUR),
    rod([0, -130, 56], [0, -138, 82], 19, FUR),
    egg([0, -141, 96], [13, 13, 7], PINK),
];

pub(super) const FISH: &[Bit] = &[
    HEAD,
    arc([0, 0, 4], [94, 86], 12, 360, PALE),
    arc([0, 0, -52], [78, 71], 12, 360, PALE),
    egg([0, 86, -22], [10, 46, 52], SHADE).turned([-25, 0, 0]),
    egg([0, -22, 92], [26, 14, 14], paint(0xff7f9f)),
];
pub(super) const DOLPHIN: &[Bit] = &[
    HEAD,
    CHEEKS,
    egg([0, 0, -130], [106, 100, 230], FUR),
    egg([0, -4, -330], [52, 52, 125], FUR),
    egg([0, -34, -90], [88, 72, 190], PALE),
    egg([0, -34, 108], [42, 24, 66], FUR),
    egg([0, -50, 100], [38, 17, 60], PALE),
    spun([0, 70, -215], CONE, FUR).turned([-34, 0, 0]).squashed([50, 175, 150]),
];
pub(super) const WHALE: &[Bit] = &[
    HEAD,
    egg([72, -14, -1], [11, 7, 3], PINK).stuck().pair(),
    egg([0, -8, -62], [90, 80, 116], FUR),
    egg([0, 0, -168], [38, 38, 66], FUR).turned([22, 0, 0]),
    egg([0, -34, -8], [92, 61, 96], PALE),
    arc([0, 16, 94], [24, 22], 3, 110, INK),
    egg([0, 81, 44], [8, 3, 6], SHADE).turned([28, 0, 0]),
];
pub(super) const CRAB: &[Bit] = &[
    HEAD,
    CHEEKS,
    smile([0, 8, 93], 30),
    rod([32, 60, 40], [38, 140, 48], 9, FUR).pair(),
    egg([38, 160, 48], [25, 41, 30], PALE).pair(),
];
pub(super) const OCTOPUS: &[Bit] = &[
    HEAD,
    CHEEKS,
    smile([0, -26, 87], 22),
    egg([30, 66, -3], [15, 12, 6], PINK).stuck(),
    egg([-14, 76, -3], [10, 8, 6], PINK).stuck(),
    egg([-46, 56, -3], [12, 10, 6], PINK).stuck(),
];
const FEELER: &[Bit] = &[rod([0, 0, 0], [26, 76, 24], 5, SOOT), ball([28, 84, 26], 14, SOOT)];
pub(super) const BEE: &[Bit] = &[
    HEAD,
    CHEEKS,
    smile([0, -22, 88], 24),
    arc([0, 0, 0], [91, 81], 17, 360, SOOT),
    arc([0, 0, -54], [72, 64], 16, 360, SOOT),
    spun([0, 0, -88], CONE, SOOT).turned([-90, 0, 0]).squashed([55, 55, 55]),
    group([26, 66, 50], 80, FEELER).pair(),
];
pub(super) const BUTTERFLY: &[Bit] = &[
    HEAD,
    CHEEKS,
    smile([0, -26, 87], 26),
    egg([0, -20, -190], [56, 56, 150], paint(0x7d5bb5)),
    group([30, 78, 10], 150, FEELER).pair(),
];
