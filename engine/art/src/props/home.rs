//! The living room.

use super::joins::{ALL_ROUND, FRONT, SIDES};
use crate::bits::*;
use crate::model::Finish;

const WOOD: Finish = paint(0xb9784a);

const BOOKS: &[Bit] = &[
    slab([-33, 16, 0], [10, 32, 28], 2, paint(0xf0524a)),
    slab([-23, 14, 0], [9, 28, 28], 2, paint(0xffd035)),
    slab([-12, 17, 0], [12, 34, 28], 2, paint(0x3f86f0)),
    slab([-1, 14, 0], [9, 28, 28], 2, paint(0x5fc878)),
    slab([11, 15, 0], [8, 30, 28], 2, paint(0xb48cf5)).turned([0, 0, 16]),
    slab([-33, 21, 14], [7, 3, 2], 1, CREAM).row(4, [11, 0, 0]),
];

pub(super) const BOOKSHELF: &[Bit] = &[
    slab([0, 50, -46], [90, 96, 6], 2, DEEP),
    slab([44, 50, -26], [8, 100, 46], 3, MAIN).pair(),
    slab([0, 5, -26], [94, 8, 46], 3, MAIN).row(3, [0, 45, 0]),
    group([0, 54, -22], 100, BOOKS),
    group([14, 9, -22], 100, BOOKS).squashed([100, 100, 96]),
    slab([-30, 13, -20], [17, 7, 26], 2, paint(0xf78cc0)).row(2, [0, 8, 0]),
    star([29, 66, -14], 11, 5, GOLD),
];

pub(super) const COMPUTER: &[Bit] = &[
    slab([0, 52, -4], [98, 8, 84], 4, MAIN),
    rod([-41, 4, -36], [-41, 48, -36], 4, MAIN).row(2, [0, 0, 64]),
    slab([32, 25, -4], [30, 50, 74], 4, DEEP),
    slab([32, 14, 33], [24, 17, 4], 2, CREAM).row(2, [0, 21, 0]),
    ball([32, 14, 36], 3, paint(0xf2607a)).row(2, [0, 21, 0]),
    drum([0, 56, -24], [13, 4], 8, CREAM),
    slab([0, 81, -22], [64, 38, 10], 5, CREAM),
    slab([0, 81, -17], [54, 29, 2], 1, Finish { glow: 255, ..matt(ACCENT) }),
    group([0, 82, -16], 105, SMILEY),
    slab([-6, 57, 16], [50, 4, 20], 2, CREAM),
    slab([-24, 59, 12], [7, 3, 6], 1, paint(0x9fb0d8)).row(5, [9, 0, 0]),
    slab([-6, 59, 21], [28, 3, 5], 1, paint(0xf78cc0)),
    egg([32, 57, 16], [6, 4, 8], CREAM),
];

pub(super) const FIREPLACE: &[Bit] = &[
    slab([0, 4, -2], [98, 8, 94], 3, paint(0xbfc3cf)),
    slab([0, 44, -30], [84, 76, 36], 3, matt(paint(0x53303a))),
    slab([0, 28, -12], [50, 40, 2], 1, Finish { glow: 200, ..matt(paint(0x9a4230)) }),
    slab([37, 44, -14], [17, 76, 62], 2, CREAM).pair(),
    slab([37, 15, -14], [22, 13, 68], 3, MAIN).pair().row(5, [0, 15, 0]),
    slab([-17, 73, 2], [16, 18, 36], 3, MAIN).row(3, [17, 0, 0]),
    slab([0, 86, -12], [100, 9, 76], 4, CREAM),
    rod([-20, 13, 22], [18, 14, 8], 5, WOOD),
    rod([20, 13, 24], [-14, 16, 6], 5, paint(0x8b5a3c)),
    drum([34, 90, 6], [4, 4], 5, paint(0x7fd6c2)).pair(),
    egg([34, 97, 6], [2, 3, 2], lit(0xffd23e)).pair(),
];

const TONGUE: &[[i16; 2]] = &[[0, 0], [9, 2], [13, 9], [12, 17], [7, 27], [2, 36], [0, 42]];

pub(crate) const FLAME: &[Bit] =
    &[spun([0, 0, 0], TONGUE, lit(0xff8624)), spun([0, 1, 8], TONGUE, lit(0xffe45c)).squashed([62, 62, 62])];

pub(super) const PICTURE: &[Bit] = &[
    slab([0, 52, -48], [78, 62, 3], 1, matt(ACCENT)),
    slab([0, 20, -46], [88, 8, 8], 3, MAIN).row(2, [0, 64, 0]),
    slab([40, 52, -46], [8, 70, 8], 3, MAIN).pair(),
    ball([40, 20, -44], 6, MAIN).pair().row(2, [0, 64, 0]),
    egg([21, 68, -46], [8, 8, 1], matt(paint(0xffe04a))),
    egg([-17, 70, -46], [11, 4, 1], matt(CREAM)),
    egg([-14, 73, -46], [6, 4, 1], matt(CREAM)),
    egg([14, 36, -47], [25, 15, 2], matt(paint(0x35a852))),
    egg([-13, 33, -46], [26, 12, 2], matt(paint(0x8fdc55))),
    slab([0, 27, -46], [74, 12, 3], 1, matt(paint(0x8fdc55))),
    slab([-15, 45, -44], [15, 12, 2], 1, CREAM),
    drum([-15, 50, -44], [12, 1], 11, paint(0xf0524a)).squashed([100, 100, 12]),
    slab([-15, 43, -43], [4, 7, 2], 1, WOOD),
    slab([17, 46, -44], [3, 10, 2], 1, WOOD),
    egg([17, 54, -44], [7, 7, 1], paint(0x1f8f55)),
];

pub(crate) const EASEL: &[Bit] = &[
    rod([27, 3, 22], [5, 96, -2], 3, WOOD).pair(),
    rod([0, 3, -36], [0, 90, -4], 3, WOOD),
    slab([0, 30, 21], [76, 5, 16], 2, WOOD),
    ball([0, 95, -2], 5, paint(0xf2708a)),
];

pub(crate) const BALLOONS: &[Bit] = &[
    rod([22, 46, 0], [27, 66, 0], 1, CREAM).pair(),
    egg([28, 82, 0], [15, 18, 15], shiny(0xff5a7a)),
    egg([-28, 82, 0], [15, 18, 15], shiny(0x3fb6f5)),
];

pub(super) const FLOOR_LAMP: &[Bit] = &[
    drum([0, 0, 0], [21, 16], 7, ACCENT),
    rod([0, 6, 0], [0, 66, 0], 3, ACCENT),
    ball([0, 32, 0], 6, GOLD),
    drum([0, 64, 0], [30, 17], 33, Finish { glow: 255, ..MAIN }),
    ring([0, 97, 0], 16, 2, paint(0xf78cc0)),
    ring([0, 66, 0], 29, 2, paint(0xf78cc0)),
    ball([0, 61, 29], 3, paint(0xf78cc0)).round(10),
    rod([11, 64, 6], [11, 48, 6], 1, GOLD),
];

pub(super) const POTTED_PLANT: &[Bit] = &[
    drum([0, 0, 0], [19, 25], 34, MAIN),
    drum([0, 30, 0], [28, 28], 10, MAIN),
    drum([0, 38, 0], [23, 23], 3, matt(paint(0x6e4028))),
    group([0, 18, 22], 75, SMILEY).turned([10, 0, 0]),
    egg([0, 54, 22], [11, 23, 3], ACCENT).turned([55, 0, 0]).round(5),
    egg([0, 66, -12], [10, 26, 3], paint(0x74d65e)).turned([-24, 0, 0]).round(3),
    rod([0, 40, 0], [0, 84, 6], 2, ACCENT),
    group([0, 86, 8], 100, &[egg([0, 8, 0], [5, 6, 3], paint(0xff85c0)).fan(5), ball([0, 0, 2], 4, GOLD)])
        .turned([-25, 0, 0]),
];

pub(super) const CARPET: &[Bit] = &[
    slab([0, 1, 0], [94, 3, 94], 1, matt(MAIN)).reaching(ALL_ROUND),
    slab([0, 2, 38], [80, 3, 5], 1, matt(CREAM)).round(4).unless(FRONT).reaching(SIDES),
    slab([0, 2, 0], [36, 3, 36], 1, matt(CREAM)).turned([0, 45, 0]),
    slab([0, 3, 0], [22, 2, 22], 1, matt(DEEP)).turned([0, 45, 0]),
];
