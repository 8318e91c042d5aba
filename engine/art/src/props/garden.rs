//! What stands and grows out of doors.

use super::joins::FRONT;
use crate::bits::*;
use crate::model::Finish;

const JELLY: Finish = Finish { gloss: 255, glow: 50, ..MAIN };
const TWIG: Finish = paint(0xb57746);

pub(super) const WATERING_CAN: &[Bit] = &[
    drum([-6, 0, 0], [25, 22], 48, MAIN),
    ring([-6, 47, 0], 20, 3, ACCENT),
    ring([-6, 3, 0], 24, 3, ACCENT),
    drum([-6, 46, 0], [18, 18], 3, shiny(0x1f74c0)),
    rod([12, 14, 0], [36, 48, 0], 5, MAIN),
    drum([34, 45, 0], [4, 12], 11, ACCENT).turned([0, 0, -42]),
    arc([-27, 27, 0], [15, 18], 4, 200, ACCENT).turned([0, 0, -90]),
    arc([-6, 47, 0], [19, 24], 3, 180, ACCENT).turned([0, 0, 180]),
    group([-6, 25, 23], 75, SMILEY),
];

const STRAW: &[Bit] = &[drum([0, 0, 0], [3, 1], 12, MAIN).turned([32, 0, 0]).round(4)];

pub(super) const SCARECROW: &[Bit] = &[
    rod([0, 3, 0], [0, 40, 0], 3, TWIG),
    drum([0, 22, 0], [17, 12], 32, ACCENT).squashed([100, 100, 75]),
    rod([-32, 48, 0], [32, 48, 0], 7, paint(0xf0524a)),
    group([36, 48, 0], 100, STRAW).turned([0, 0, -90]).pair(),
    group([7, 25, 0], 110, STRAW).turned([0, 0, 195]).pair(),
    ball([5, 46, 9], 2, GOLD).pair(),
    slab([5, 31, 11], [9, 9, 3], 1, paint(0xffd98a)).turned([0, 0, 14]),
    egg([0, 68, 0], [17, 16, 16], matt(paint(0xffe3b0))),
    group([0, 67, 15], 70, SMILEY),
    drum([0, 67, 15], [2, 1], 7, paint(0xff8a24)).turned([90, 0, 0]),
    drum([0, 78, -1], [29, 24], 4, MAIN).turned([-10, 0, 0]),
    drum([0, 80, -1], [15, 9], 18, MAIN).turned([-10, 0, 0]),
    ring([0, 84, -2], 14, 2, paint(0xf0524a)).turned([80, 0, 0]),
];

pub(super) const FENCE: &[Bit] = &[
    slab([0, 40, 0], [18, 80, 18], 3, MAIN),
    ball([0, 86, 0], 9, MAIN),
    slab([0, 24, 25], [6, 10, 50], 2, ACCENT).round(4).when(FRONT).reaching(FRONT),
    slab([0, 54, 25], [6, 10, 50], 2, ACCENT).round(4).when(FRONT).reaching(FRONT),
    slab([0, 40, 33], [17, 70, 17], 8, MAIN).squashed([60, 100, 100]).round(4).when(FRONT),
];

pub(crate) const POLE: &[Bit] = &[drum([0, 0, 0], [12, 12], 100, MAIN), ring([0, 4, 0], 12, 4, GOLD)];

pub(super) const GUMDROP: &[Bit] = &[
    spun([0, 0, 0], &[[0, 0], [26, 0], [30, 5], [28, 20], [23, 37], [16, 47], [8, 52], [0, 53]], JELLY),
    slab([0, 43, 19], [4, 4, 4], 1, ACCENT).round(3),
    slab([20, 12, 21], [4, 4, 4], 1, ACCENT).round(4),
    group([0, 24, 27], 80, SMILEY).turned([-14, 0, 0]).round(2),
];

/// Half hoops about two centres in turn make a spiral.
const SWIRL: &[Bit] = &[
    arc([2, 0, 0], [5, 5], 3, 180, ACCENT),
    arc([-3, 0, 0], [10, 10], 3, 180, ACCENT).turned([0, 0, 180]),
    arc([2, 0, 0], [15, 15], 3, 180, ACCENT),
    arc([-3, 0, 0], [20, 20], 3, 180, ACCENT).turned([0, 0, 180]),
];

pub(super) const LOLLIPOP: &[Bit] = &[
    rod([0, 3, 0], [0, 50, 0], 3, CREAM),
    drum([0, 70, -6], [28, 28], 12, JELLY).turned([90, 0, 0]),
    group([0, 70, 5], 100, SWIRL),
    group([0, 70, -5], 100, SWIRL).turned([0, 180, 0]),
    drum([14, 34, 0], [7, 2], 14, paint(0x6fcdf7)).squashed([100, 100, 60]).turned([0, 0, 90]).pair(),
    ball([0, 34, 1], 4, paint(0x6fcdf7)),
];

pub(super) const MOUND: Bit = spun([0, 0, 0], &[[22, 0], [16, 5], [8, 8], [0, 9]], matt(paint(0x9c663b)));

pub(super) const TREE_SPROUT: &[Bit] = &[
    MOUND,
    rod([0, 5, 0], [0, 46, 0], 4, TWIG),
    egg([12, 26, 0], [11, 3, 6], MAIN).turned([30, 0, 30]).pair(),
    ball([0, 62, 0], 19, MAIN),
    ball([0, 53, -13], 13, MAIN).round(3),
];

pub(super) const PINE_SPROUT: &[Bit] = &[
    MOUND,
    rod([0, 5, 0], [0, 24, 0], 4, TWIG),
    drum([0, 20, 0], [25, 8], 22, MAIN),
    drum([0, 38, 0], [19, 5], 20, MAIN),
    drum([0, 54, 0], [13, 1], 21, MAIN),
];

pub(super) const CANDY_SPROUT: &[Bit] = &[
    MOUND,
    rod([0, 5, 0], [0, 46, 0], 4, CREAM),
    ring([0, 14, 0], 3, 2, ACCENT).turned([70, 0, 0]).row(3, [0, 10, 0]),
    ball([0, 63, 0], 18, matt(MAIN)),
    ball([0, 53, -13], 13, matt(paint(0xb9d9ff))).round(3),
    ball([0, 53, 13], 11, matt(MAIN)).round(3),
];

pub(super) const STAR_PIECE: &[Bit] =
    &[star([0, 42, 0], 36, 13, Finish { glow: 190, gloss: 255, ..MAIN }), group([0, 43, 12], 70, SMILEY).round(2)];
