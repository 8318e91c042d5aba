//! Desks, boards and frames.

use super::joins::{RIGHT, SIDES};
use crate::bits::*;
use crate::model::Finish;

const STEEL: Finish = shiny(0xd5dbe6);
const WOOD: Finish = paint(0xb9784a);
const CHALK: Finish = Finish { glow: 90, ..matt(paint(0xffffff)) };
const YELLOW_CHALK: Finish = Finish { glow: 90, ..matt(paint(0xffe680)) };
const PINK_CHALK: Finish = Finish { glow: 90, ..matt(paint(0xffb0d4)) };

pub(super) const SCHOOL_DESK: &[Bit] = &[
    rod([21, 3, -40], [20, 76, -42], 3, STEEL).pair(),
    rod([21, 3, -4], [20, 34, -6], 3, STEEL).pair(),
    slab([0, 38, -13], [50, 8, 54], 4, ACCENT),
    slab([0, 70, -38], [52, 24, 7], 3, ACCENT),
    rod([38, 3, 14], [38, 62, 14], 3, ACCENT).pair().row(2, [0, 0, 29]),
    rod([38, 18, 14], [38, 18, 43], 2, ACCENT).pair(),
    slab([0, 65, 28], [90, 7, 42], 3, MAIN),
    slab([0, 55, 46], [76, 14, 3], 1, DEEP),
    slab([-4, 69, 29], [38, 2, 24], 1, paint(0xf2607a)),
    slab([-13, 70, 29], [17, 3, 21], 1, CREAM).row(2, [18, 0, 0]),
    rod([-34, 70, 20], [-30, 70, 38], 2, paint(0xffd035)),
    egg([31, 75, 36], [8, 7, 8], shiny(0xf0382f)),
    egg([34, 83, 36], [4, 2, 2], LEAF).turned([0, 0, 30]),
];

pub(super) const CHALKBOARD: &[Bit] = &[
    slab([0, 54, -48], [92, 80, 4], 1, matt(MAIN)).reaching(SIDES),
    slab([0, 96, -46], [98, 7, 8], 3, ACCENT).reaching(SIDES),
    slab([0, 12, -42], [98, 7, 16], 3, ACCENT).reaching(SIDES),
    slab([46, 54, -46], [7, 88, 8], 3, ACCENT).pair().unless(RIGHT),
    rod([-32, 17, -39], [-22, 17, -39], 2, CHALK).unless(RIGHT),
    slab([24, 19, -40], [18, 7, 9], 2, paint(0x3f86f0)).unless(RIGHT),
];

/// About the middle of a chalkboard's green.
pub(crate) const DOODLES: [&[Bit]; 4] = [
    // 1 + 1 = 2, and a star for it.
    &[
        rod([-32, 2, 0], [-32, 22, 0], 1, CHALK).row(2, [28, 0, 0]),
        rod([-23, 12, 0], [-13, 12, 0], 1, CHALK),
        rod([-18, 7, 0], [-18, 17, 0], 1, CHALK),
        rod([5, 9, 0], [14, 9, 0], 1, CHALK).row(2, [0, 6, 0]),
        arc([27, 16, 0], [6, 6], 1, 220, CHALK).turned([0, 0, 160]),
        rod([32, 12, 0], [21, 2, 0], 1, CHALK),
        rod([21, 2, 0], [34, 2, 0], 1, CHALK),
        star([14, -19, 0], 11, 1, YELLOW_CHALK),
        heart([-16, -19, 0], 8, 1, PINK_CHALK),
    ],
    // The sun.
    &[
        arc([0, 0, 0], [17, 17], 1, 360, YELLOW_CHALK),
        rod([0, 23, 0], [0, 31, 0], 1, YELLOW_CHALK).fan(10),
        egg([6, 4, 0], [2, 3, 1], CHALK).pair(),
        arc([0, -1, 0], [8, 8], 1, 130, CHALK),
    ],
    // A, B, C.
    &[
        rod([-35, -6, 0], [-25, 22, 0], 1, PINK_CHALK),
        rod([-15, -6, 0], [-25, 22, 0], 1, PINK_CHALK),
        rod([-31, 4, 0], [-19, 4, 0], 1, PINK_CHALK),
        rod([-6, -6, 0], [-6, 22, 0], 1, YELLOW_CHALK),
        arc([-6, 1, 0], [7, 14], 1, 180, YELLOW_CHALK).turned([0, 0, 90]).row(2, [0, 14, 0]),
        arc([27, 8, 0], [14, 11], 1, 260, CHALK).turned([0, 0, -90]),
        arc([-24, -16, 0], [8, 6], 1, 170, CHALK).row(4, [16, 0, 0]),
    ],
    // A cat.
    &[
        arc([0, -4, 0], [22, 18], 1, 360, CHALK),
        rod([19, 6, 0], [20, 25, 0], 1, CHALK).pair(),
        rod([6, 14, 0], [20, 25, 0], 1, CHALK).pair(),
        egg([9, 0, 0], [2, 3, 1], YELLOW_CHALK).pair(),
        arc([4, -8, 0], [4, 4], 1, 170, PINK_CHALK).pair(),
        rod([15, -6, 0], [33, -3, 0], 1, CHALK).pair(),
        rod([15, -10, 0], [32, -14, 0], 1, CHALK).pair(),
    ],
];

/// Drawings are laid over x -40..40 and y 34..94, in front of z 4.
pub(super) const DRAWING_BOARD: &[Bit] = &[
    rod([38, 3, 14], [32, 30, 0], 3, MAIN).pair(),
    rod([0, 3, -40], [0, 88, -6], 3, MAIN),
    rod([-35, 14, 8], [35, 14, 8], 2, MAIN),
    slab([0, 64, 3], [84, 64, 2], 1, Finish { glow: 60, ..matt(paint(0xffffff)) }),
    slab([0, 64, 0], [88, 68, 4], 2, MAIN),
    rod([43, 31, 3], [43, 97, 3], 3, ACCENT).pair(),
    rod([-43, 97, 3], [43, 97, 3], 3, ACCENT),
    rod([-43, 31, 3], [43, 31, 3], 3, ACCENT),
    slab([0, 25, 11], [88, 5, 22], 2, MAIN),
    rod([-36, 30, 16], [-24, 30, 14], 3, paint(0xf0524a)),
    rod([-15, 30, 14], [-4, 30, 17], 3, paint(0xffd035)),
    rod([5, 30, 16], [16, 30, 14], 3, LEAF),
    rod([25, 30, 14], [36, 30, 17], 3, paint(0x3f86f0)),
];

/// Drawings are laid over x -36..36 and y 25..79, in front of z -43.
pub(super) const PICTURE_FRAME: &[Bit] = &[
    slab([0, 52, -48], [78, 60, 4], 1, matt(ACCENT)),
    slab([0, 21, -45], [88, 8, 8], 3, MAIN).row(2, [0, 62, 0]),
    slab([40, 52, -45], [8, 70, 8], 3, MAIN).pair(),
    heart([42, 19, -43], 6, 2, CREAM).pair().row(2, [0, 66, 0]),
    ball([-20, 21, -43], 2, CREAM).row(3, [20, 0, 0]),
    ball([-20, 83, -43], 2, CREAM).row(3, [20, 0, 0]),
    arc([4, 38, -46], [27, 28], 2, 180, matt(paint(0xff6b6b))).turned([0, 0, 180]),
    arc([4, 38, -46], [23, 24], 2, 180, matt(paint(0xffe04a))).turned([0, 0, 180]),
    arc([4, 38, -46], [19, 20], 2, 180, matt(paint(0x62a8f5))).turned([0, 0, 180]),
    egg([-26, 69, -46], [6, 6, 1], matt(paint(0xffe04a))),
    egg([-17, 33, -45], [21, 10, 1], matt(paint(0x5fc878))),
    egg([18, 32, -45], [20, 12, 1], matt(paint(0x8fdc55))),
    slab([0, 28, -45], [74, 10, 2], 1, matt(paint(0x8fdc55))),
];

/// Under something that hangs at the back of its cell, where there is no wall.
pub(crate) const STAND: &[Bit] =
    &[rod([30, 3, -47], [30, 24, -47], 3, WOOD).pair(), rod([30, 3, -47], [30, 3, -22], 3, WOOD).pair()];
