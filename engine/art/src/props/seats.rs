//! Furniture to sit and lie on.

use super::joins::{ALL_ROUND, BACK, FRONT, RIGHT, SIDES};
use crate::bits::*;
use crate::model::Finish;

const STEEL: Finish = shiny(0xd5dbe6);
const SHEET: Finish = matt(paint(0xffffff));
const PLUSH: Finish = Finish { gloss: 80, ..MAIN };

pub(super) const CHAIR: &[Bit] = &[
    rod([29, 5, 26], [26, 30, 22], 5, MAIN).pair(),
    rod([28, 5, -28], [28, 90, -32], 5, MAIN).pair(),
    ball([28, 93, -32], 7, MAIN).pair(),
    slab([0, 31, -2], [70, 9, 66], 4, MAIN),
    slab([0, 36, 0], [60, 12, 58], 6, ACCENT),
    slab([0, 72, -31], [54, 32, 12], 6, ACCENT),
    heart([0, 72, -25], 9, 2, CREAM),
];

pub(super) const ROCKING_CHAIR: &[Bit] = &[
    arc([30, 64, 0], [64, 60], 4, 90, MAIN).turned([0, 90, 0]).pair(),
    rod([30, 9, 22], [30, 56, 22], 4, MAIN).pair(),
    rod([30, 9, -22], [28, 88, -38], 4, MAIN).pair(),
    slab([31, 58, -2], [11, 6, 62], 3, MAIN).pair(),
    slab([0, 31, 0], [64, 8, 60], 4, MAIN),
    slab([0, 36, 2], [54, 12, 54], 6, ACCENT),
    rod([-16, 34, -27], [-16, 88, -38], 3, DEEP).row(3, [16, 0, 0]),
    slab([0, 90, -38], [68, 17, 8], 4, MAIN).turned([-11, 0, 0]),
    heart([0, 64, -27], 16, 6, ACCENT).turned([-11, 0, 0]),
];

pub(super) const DESK_CHAIR: &[Bit] = &[
    rod([0, 15, 0], [0, 12, 33], 4, ACCENT).round(5),
    egg([0, 6, 34], [5, 6, 6], GOLD).round(5),
    drum([0, 12, 0], [6, 5], 20, STEEL),
    slab([0, 34, 2], [62, 16, 60], 8, MAIN),
    rod([0, 30, -30], [0, 66, -35], 4, ACCENT),
    slab([0, 73, -28], [56, 48, 15], 7, MAIN).turned([-6, 0, 0]),
    slab([0, 74, -22], [38, 30, 8], 4, paint(0x9fd0ff)).turned([-6, 0, 0]),
    rod([30, 34, -4], [36, 55, -4], 3, ACCENT).pair(),
    slab([36, 57, 0], [10, 7, 36], 3, ACCENT).pair(),
];

pub(super) const SOFA: &[Bit] = &[
    drum([38, 0, -32], [4, 6], 10, paint(0xb9784a)).pair().row(2, [0, 0, 64]).unless(RIGHT),
    slab([0, 19, 0], [92, 22, 84], 7, DEEP).reaching(SIDES),
    slab([0, 52, -35], [92, 72, 24], 12, PLUSH).reaching(SIDES),
    slab([0, 33, 8], [98, 18, 76], 9, PLUSH),
    slab([0, 64, -25], [84, 46, 20], 10, PLUSH).turned([-7, 0, 0]),
    ball([17, 68, -16], 3, ACCENT).pair(),
    slab([41, 31, 1], [17, 46, 88], 8, PLUSH).pair().unless(RIGHT),
    rod([39, 53, -30], [39, 53, 36], 11, PLUSH).pair().unless(RIGHT),
    egg([39, 53, 46], [5, 5, 2], ACCENT).pair().unless(RIGHT),
    star([20, 55, -9], 16, 7, matt(ACCENT)).turned([-20, -25, 10]).unless(RIGHT),
];

pub(super) const BENCH: &[Bit] = &[
    slab([0, 38, -16], [96, 8, 17], 3, MAIN).row(3, [0, 0, 19]).reaching(SIDES),
    slab([0, 58, -29], [96, 15, 7], 3, MAIN).row(2, [0, 19, -3]).reaching(SIDES),
    rod([42, 4, -30], [42, 82, -37], 4, ACCENT).pair().unless(RIGHT),
    rod([42, 4, 26], [42, 52, 24], 4, ACCENT).pair().unless(RIGHT),
    rod([42, 57, -32], [42, 57, 24], 4, ACCENT).pair().unless(RIGHT),
    ball([42, 56, 26], 7, ACCENT).pair().unless(RIGHT),
    rod([42, 31, -30], [42, 31, 24], 3, ACCENT).pair().unless(RIGHT),
    slab([50, 17, -24], [8, 34, 8], 3, ACCENT).pair().row(2, [0, 0, 48]).when(RIGHT),
    slab([50, 56, -36], [8, 52, 7], 3, ACCENT).pair().when(RIGHT),
];

pub(super) const BED: &[Bit] = &[
    slab([0, 19, 0], [92, 16, 92], 4, ACCENT).reaching(ALL_ROUND),
    slab([0, 33, 0], [86, 20, 88], 8, SHEET).reaching(ALL_ROUND),
    slab([0, 34, 19], [92, 22, 50], 9, PLUSH).reaching(ALL_ROUND),
    slab([0, 36, -4], [94, 22, 14], 7, paint(0xd8eeff)).reaching(SIDES).unless(BACK),
    star([22, 45, 14], 9, 2, paint(0xffe36e)).turned([-90, 20, 0]).pair(),
    star([0, 45, 30], 7, 2, CREAM).turned([-90, 0, 0]),
    star([8, 45, -24], 9, 2, CREAM).turned([-90, 40, 0]).when(BACK),
    egg([0, 47, -27], [30, 9, 15], SHEET).unless(BACK),
    slab([0, 47, -27], [56, 11, 26], 5, SHEET).unless(BACK),
    slab([0, 47, -46], [88, 62, 7], 3, ACCENT).reaching(SIDES).unless(BACK),
    egg([0, 76, -46], [34, 17, 4], ACCENT).unless(BACK),
    heart([0, 74, -42], 10, 3, paint(0xf2708a)).unless(BACK),
    slab([0, 31, 46], [88, 34, 7], 3, ACCENT).reaching(SIDES).unless(FRONT),
    rod([44, 5, -44], [44, 80, -44], 5, ACCENT).pair().unless(BACK | RIGHT),
    ball([44, 87, -44], 6, CREAM).pair().unless(BACK | RIGHT),
    rod([44, 5, 44], [44, 48, 44], 5, ACCENT).pair().unless(FRONT | RIGHT),
    ball([44, 55, 44], 6, CREAM).pair().unless(FRONT | RIGHT),
];

/// The quilt over a sleeper, in the sleeper's own space: from the chin as far as a short bed goes.
pub(crate) const QUILT: &[Bit] = &[
    slab([0, 3, 3], [76, 42, 62], 20, PLUSH),
    egg([0, -2, 1], [54, 17, 33], PLUSH),
    slab([0, 3, -21], [84, 46, 20], 10, paint(0xd8eeff)),
    star([0, 24, 8], 11, 2, paint(0xffe36e)).turned([-90, 0, 0]),
];

/// With a second pillow, under the neck.
pub(crate) const LONG_QUILT: &[Bit] = &[
    group([0, 0, 0], 100, QUILT).squashed([86, 100, 100]),
    slab([0, 5, -52], [66, 18, 46], 9, SHEET),
    slab([0, 1, 48], [58, 38, 80], 18, PLUSH),
    egg([10, 13, 74], [12, 14, 12], PLUSH).pair(),
    star([0, 20, 48], 9, 2, CREAM).turned([-90, 30, 0]),
];

const STRIPE: Finish = Finish { gloss: 80, ..paint(0xffd35c) };
const LINING: Finish = matt(paint(0x7fd6c2));

/// Round the head, with a pillow in it.
const HOOD: &[Bit] = &[
    egg([0, 12, -4], [40, 12, 39], PLUSH),
    ring([0, 25, -4], 31, 9, PLUSH).turned([106, 0, 0]),
    ring([0, 31, -2], 28, 5, LINING).turned([106, 0, 0]),
    egg([0, 23, -8], [27, 9, 24], matt(ACCENT)).turned([16, 0, 0]),
];

/// Deep enough to hold a sleeper, so it needs no quilt.
pub(super) const SLEEPING_BAG: &[Bit] = &[
    slab([0, 9, 0], [54, 18, 84], 9, DEEP).reaching(ALL_ROUND),
    // One cell long.
    group([0, 0, -16], 76, HOOD).unless(FRONT | BACK),
    egg([0, 16, 4], [34, 16, 10], LINING).unless(FRONT | BACK),
    egg([0, 15, 14], [34, 15, 14], PLUSH).unless(FRONT | BACK),
    egg([0, 14, 25], [31, 14, 13], STRIPE).unless(FRONT | BACK),
    egg([0, 13, 35], [28, 13, 14], PLUSH).unless(FRONT | BACK),
    star([0, 30, 15], 6, 2, CREAM).turned([-90, 0, 0]).unless(FRONT | BACK),
    // The head of a long one.
    group([0, 0, -4], 100, HOOD).when(FRONT),
    egg([0, 18, 26], [41, 18, 12], LINING).when(FRONT),
    egg([0, 18, 42], [42, 18, 22], PLUSH).when(FRONT),
    star([0, 36, 41], 8, 2, CREAM).turned([-90, 0, 0]).when(FRONT),
    // Its foot.
    egg([0, 18, -58], [42, 18, 22], PLUSH).when(BACK),
    egg([0, 17, -35], [41, 17, 20], STRIPE).when(BACK),
    egg([0, 16, -14], [39, 16, 21], PLUSH).when(BACK),
    egg([0, 15, 6], [36, 15, 20], STRIPE).when(BACK),
    egg([0, 14, 26], [32, 14, 22], PLUSH).when(BACK),
];
