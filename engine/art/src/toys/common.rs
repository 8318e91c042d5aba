//! The eight common toys.

use super::*;

const GREEN: Finish = paint(0x5fd0a0);
pub(super) const DINO: &[Bit] = &[
    egg([0, 28, -2], [23, 26, 22], GREEN),
    egg([0, 26, 9], [16, 19, 13], CREAM),
    egg([15, 7, 8], [10, 7, 14], GREEN).pair(),
    rod([18, 38, 8], [25, 33, 19], 5, GREEN).pair(),
    cone([0, 17, -12], 15, 44, GREEN).turned([-78, -40, 0]),
    head([0, 68, 2], 26, GREEN),
    group([0, 70, 2], 26, EYES),
    egg([0, 58, 19], [18, 11, 15], GREEN),
    ball([5, 64, 30], 2, paint(0x2f9a72)).pair(),
    arc([0, 60, 33], [9, 5], 1, 130, INK),
    cone([0, 87, 8], 7, 14, ORANGE).turned([15, 0, 0]),
    cone([0, 87, -6], 8, 16, ORANGE).turned([-20, 0, 0]),
    cone([0, 77, -17], 8, 16, ORANGE).turned([-60, 0, 0]),
    cone([12, 26, -28], 6, 13, ORANGE).row(2, [9, -1, -11]),
];

const CORAL: Finish = paint(0xff7f9f);
pub(super) const OCTOPUS: &[Bit] = &[
    head([0, 50, 0], 35, CORAL),
    group([0, 48, 0], 35, FACE),
    arc([0, 20, 30], [15, 13], 7, 200, CORAL).turned([0, 90, 0]).round(8),
    ball([0, 22, 51], 3, CREAM).round(8),
    group(
        [5, 79, 0],
        100,
        &[
            drum([0, 0, 0], [17, 21], 10, WHITE),
            egg([0, 10, 0], [14, 8, 14], WHITE),
            ring([0, 2, 0], 17, 2, paint(0x3f86f0)),
            ball([0, 19, 0], 4, RED),
        ],
    )
    .turned([0, 0, -10]),
];

const LIME: Finish = paint(0x86d94a);
pub(super) const FROG: &[Bit] = &[
    drum([0, 0, 0], [44, 46], 4, paint(0x2fa868)),
    egg([0, 26, 0], [25, 23, 22], LIME),
    egg([0, 25, 10], [17, 17, 14], paint(0xf4ffc8)),
    egg([26, 15, 0], [12, 12, 17], LIME).pair(),
    rod([16, 32, 13], [15, 9, 22], 5, LIME).pair(),
    ball([10, 7, 27], 3, LIME).row(3, [5, 0, 0]).pair(),
    egg([0, 58, 2], [35, 22, 26], LIME),
    ball([20, 77, 6], 13, LIME).pair(),
    egg([20, 78, 13], [9, 9, 7], WHITE).pair(),
    egg([19, 78, 18], [5, 6, 3], INK).pair(),
    ball([21, 80, 20], 2, lit(0xffffff)).pair(),
    arc([0, 64, 27], [14, 9], 1, 130, INK),
    egg([23, 56, 20], [6, 4, 3], BLUSH).turned([0, 35, 0]).pair(),
    drum([0, 78, -3], [8, 10], 12, GOLD),
    group([0, 89, -3], 100, &[cone([0, 0, 7], 3, 9, GOLD).round(5), ball([0, 9, 7], 2, RED).round(5)]),
];

const TIN: Finish = shiny(0x8fc4f5);
const STEEL: Finish = shiny(0xd5dbe6);
pub(super) const ROBOT: &[Bit] = &[
    slab([12, 5, 3], [19, 10, 26], 4, RED).pair(),
    rod([11, 10, 0], [11, 20, 0], 5, STEEL).pair(),
    slab([0, 33, 0], [42, 32, 30], 8, TIN),
    heart([0, 34, 15], 9, 3, lit(0xff6f91)),
    rod([22, 40, 0], [34, 48, 4], 4, STEEL).pair(),
    arc([38, 56, 5], [6, 6], 3, 220, RED).turned([0, 0, -25]).pair(),
    slab([0, 68, 0], [52, 36, 38], 10, TIN),
    slab([0, 68, 17], [40, 25, 8], 4, paint(0x352a7a)),
    egg([10, 71, 21], [4, 5, 2], lit(0x9ff0ff)).pair(),
    arc([0, 66, 21], [6, 5], 1, 130, lit(0x9ff0ff)),
    egg([27, 68, 0], [4, 8, 8], GOLD).pair(),
    rod([0, 85, 0], [0, 93, 0], 2, STEEL),
    ball([0, 96, 0], 5, GOLD),
];

pub(super) const ROCKET: &[Bit] = &[
    spun([0, 16, 0], &[[0, 0], [14, 0], [20, 9], [24, 22], [25, 34], [23, 47], [19, 58], [0, 58]], WHITE),
    spun([0, 72, 0], &[[0, 0], [20, 0], [20, 2], [15, 13], [8, 23], [3, 28], [0, 29]], RED),
    drum([0, 12, 0], [15, 12], 6, STEEL),
    cone([0, 13, 0], 10, 13, lit(0xffc23e)).turned([180, 0, 0]),
    egg([0, 20, -27], [4, 21, 10], RED).turned([14, 0, 0]).round(3),
    arc([0, 52, 23], [14, 14], 3, 360, GOLD),
    head([0, 52, 16], 14, paint(0x9fe2ff)),
    group([0, 53, 16], 14, FACE),
    star([0, 28, 22], 5, 2, paint(0x3f86f0)).turned([15, 0, 0]),
];

const FUR: Finish = matt(paint(0xcf9358));
const PAD: Finish = matt(paint(0xffe2b8));
pub(super) const TEDDY: &[Bit] = &[
    egg([0, 24, 0], [23, 24, 20], FUR),
    rod([13, 11, 4], [23, 11, 21], 10, FUR).pair(),
    egg([27, 11, 28], [6, 7, 3], PAD).turned([0, 30, 0]).pair(),
    rod([21, 37, 4], [15, 29, 21], 7, FUR).pair(),
    heart([0, 28, 22], 14, 7, RED),
    head([0, 67, 0], 28, FUR),
    group([0, 69, 0], 28, EYES),
    egg([0, 60, 22], [11, 9, 8], PAD),
    group([0, 60, 29], 100, NOSE),
    egg([22, 88, 0], [11, 11, 6], FUR).pair(),
    egg([22, 88, 4], [6, 6, 3], PAD).pair(),
];

const SHEET: Finish = Finish { glow: 90, ..paint(0xf2eeff) };
const VIOLET: Finish = paint(0x9765e0);
pub(super) const GHOST: &[Bit] = &[
    spun([0, 8, 0], &[[0, 0], [30, 0], [33, 5], [32, 20], [31, 44], [29, 55], [22, 65], [12, 71], [0, 73]], SHEET)
        .squashed([100, 100, 91]),
    egg([0, 10, 23], [10, 10, 10], SHEET).round(9),
    group([0, 52, 1], 31, EYES),
    egg([0, 41, 28], [4, 5, 2], INK),
    rod([28, 34, 6], [42, 44, 10], 6, SHEET).pair(),
    group(
        [-7, 76, 0],
        100,
        &[drum([0, 0, 0], [23, 21], 3, VIOLET), cone([0, 2, 0], 13, 26, VIOLET), star([0, 10, 11], 5, 2, GOLD)],
    )
    .turned([0, 0, 15]),
];

const YELLOW: Finish = paint(0xffdf4a);
pub(super) const CHICK: &[Bit] = &[
    spun([0, 0, 0], &[[0, 0], [14, 1], [26, 8], [33, 18], [35, 30], [0, 30]], CREAM),
    cone([0, 27, 32], 10, 13, CREAM).squashed([52, 32, 16]).round(10),
    egg([0, 36, 0], [28, 22, 27], YELLOW),
    head([0, 63, 0], 27, YELLOW),
    group([0, 64, 0], 27, BEAKED),
    egg([33, 49, 0], [13, 6, 9], YELLOW).turned([0, 0, 35]).pair(),
    egg([0, 92, 0], [3, 8, 3], YELLOW),
    egg([5, 90, 0], [3, 7, 3], YELLOW).turned([0, 0, -35]).pair(),
    egg([0, 17, 31], [5, 5, 2], paint(0x8fd8ff)).turned([25, 0, 0]).round(7),
];
