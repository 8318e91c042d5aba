//! The seven rare toys.

use super::*;

const PINK: Finish = paint(0xff8fc8);
const LILAC: Finish = paint(0xb99af5);
const SKY: Finish = paint(0x7fd0ff);

pub(super) const UNICORN: &[Bit] = &[
    rod([11, 8, 8], [10, 26, 6], 7, WHITE).row(2, [0, 0, -28]).pair(),
    drum([11, 0, 8], [8, 8], 7, GOLD).row(2, [0, 0, -28]).pair(),
    egg([0, 31, -6], [19, 17, 27], WHITE),
    star([18, 32, -13], 7, 2, PINK).turned([0, 95, 0]).pair(),
    head([0, 61, 10], 24, WHITE),
    group([0, 63, 10], 24, EYES),
    egg([0, 52, 28], [14, 10, 11], paint(0xffdcea)),
    ball([5, 54, 37], 2, PINK).pair(),
    cone([0, 78, 18], 6, 25, GOLD).turned([15, 0, 0]),
    cone([15, 76, 6], 6, 15, WHITE).turned([0, 0, -25]).pair(),
    egg([7, 79, 19], [10, 6, 8], PINK).turned([0, 0, -25]),
    ball([0, 80, 0], 11, LILAC),
    ball([3, 68, -13], 11, SKY),
    ball([5, 54, -13], 10, PINK),
    ball([2, 42, -34], 9, PINK),
    ball([6, 32, -41], 9, LILAC),
    ball([10, 21, -41], 8, SKY),
];

const BLUE: Finish = paint(0x4f9cf5);
const SPRAY: Finish = shiny(0xa8ecff);
pub(super) const WHALE: &[Bit] = &[
    head([0, 35, 4], 37, BLUE),
    group([0, 37, 4], 37, FACE),
    egg([0, 19, 8], [32, 19, 30], paint(0xe2f4ff)),
    egg([41, 20, 8], [14, 4, 9], BLUE).turned([0, 0, -25]).pair(),
    rod([8, 22, -14], [26, 30, -24], 14, BLUE),
    rod([30, 32, -25], [36, 50, -25], 8, BLUE),
    heart([37, 62, -25], 16, 6, BLUE).turned([0, 0, -10]),
    rod([0, 66, 4], [0, 86, 4], 4, SPRAY),
    arc([10, 86, 4], [10, 10], 4, 180, SPRAY).turned([0, 0, 180]).pair(),
    egg([22, 77, 4], [3, 4, 3], SPRAY).pair(),
];

const ALIEN: Finish = paint(0x9be86a);
pub(super) const SAUCER: &[Bit] = &[
    drum([0, 0, 0], [27, 12], 28, lit(0xfff3a8)),
    star([-7, 11, 21], 5, 2, ORANGE).row(2, [14, 7, -4]),
    egg([0, 36, 0], [48, 12, 48], shiny(0xb99af5)),
    ring([0, 46, 0], 25, 4, shiny(0xd5dbe6)),
    ball([0, 40, 42], 5, lit(0xffe04a)).round(5),
    ball([0, 40, -42], 5, lit(0xff7fb0)).round(5),
    head([0, 66, 0], 22, ALIEN),
    group([0, 67, 0], 22, FACE),
    ball([15, 51, 20], 5, ALIEN).pair(),
    rod([8, 82, 0], [15, 94, 0], 2, ALIEN).pair(),
    ball([16, 96, 0], 4, PINK).pair(),
];

const NAVY: Finish = paint(0x46548f);
pub(super) const PENGUIN: &[Bit] = &[
    egg([13, 4, 14], [10, 4, 13], ORANGE).pair(),
    egg([0, 28, 0], [28, 27, 25], NAVY),
    egg([0, 26, 9], [21, 21, 19], WHITE),
    egg([32, 31, 0], [5, 17, 10], NAVY).turned([0, 0, 38]).pair(),
    head([0, 64, 0], 26, NAVY),
    egg([8, 63, 12], [14, 15, 13], WHITE).pair(),
    group([0, 63, 2], 26, BEAKED).squashed([24, 26, 26]),
    ring([0, 45, 0], 21, 5, RED),
    slab([14, 34, 24], [10, 20, 5], 2, RED).turned([-8, 25, 10]),
    egg([0, 81, 0], [19, 12, 18], SKY),
    ring([0, 81, 0], 19, 4, WHITE),
    ball([0, 96, 0], 6, WHITE),
];

pub(super) const LUCKY_CAT: &[Bit] = &[
    slab([0, 4, 0], [64, 9, 56], 4, RED),
    egg([0, 28, 0], [24, 23, 21], WHITE),
    egg([16, 13, 16], [9, 6, 10], WHITE).pair(),
    head([0, 66, 0], 27, WHITE),
    group([0, 68, 0], 27, EYES),
    group([0, 61, 25], 85, NOSE),
    rod([21, 61, 19], [33, 63, 17], 1, INK).row(2, [0, -4, 0]).pair(),
    cone([16, 81, 0], 11, 20, WHITE).turned([0, 0, -22]),
    cone([-16, 81, 0], 11, 20, ORANGE).turned([0, 0, 22]),
    cone([17, 84, 5], 6, 13, BLUSH).turned([0, 0, -22]).pair(),
    ring([0, 44, 0], 18, 3, RED),
    ball([0, 41, 22], 5, GOLD),
    rod([-22, 38, 6], [-35, 56, 12], 7, WHITE),
    egg([-35, 57, 18], [4, 4, 2], BLUSH),
    egg([7, 24, 22], [10, 13, 4], GOLD),
    star([7, 24, 25], 6, 2, ORANGE),
    rod([22, 36, 8], [17, 31, 21], 6, WHITE),
    arc([26, 26, -12], [11, 12], 4, 170, ORANGE).turned([0, 0, 50]),
];

const MINT: Finish = paint(0x9fe68a);
const SHELL: Finish = shiny(0x25a88e);
pub(super) const TURTLE: &[Bit] = &[
    egg([26, 8, 14], [12, 8, 12], MINT).row(2, [0, 0, -44]).pair(),
    group(
        [0, 18, -10],
        100,
        &[
            spun([0, 0, 0], &[[0, -6], [33, -4], [35, 4], [33, 16], [25, 28], [13, 35], [0, 37]], SHELL),
            ring([0, 0, 0], 34, 5, paint(0xffe9a8)),
            egg([0, 18, 30], [10, 9, 4], paint(0x7fe0b8)).turned([-28, 0, 0]).round(7),
        ],
    ),
    head([-4, 36, 31], 22, MINT),
    group([-4, 37, 31], 22, FACE),
    rod([0, 52, -12], [2, 78, -12], 2, LEAF),
    egg([11, 66, -12], [9, 4, 3], LEAF).turned([0, 0, 30]),
    group([2, 84, -10], 100, &[egg([0, 10, 0], [6, 7, 3], PINK).fan(6), ball([0, 0, 2], 6, GOLD)]),
];

const RUST: Finish = paint(0xff8a3c);
const SOOT: Finish = paint(0x6b4535);
pub(super) const FOX: &[Bit] = &[
    egg([0, 22, 0], [20, 22, 18], RUST),
    egg([0, 29, 9], [12, 14, 11], WHITE),
    rod([9, 24, 13], [9, 8, 17], 5, RUST).pair(),
    egg([9, 4, 19], [6, 4, 7], SOOT).pair(),
    egg([17, 9, 3], [9, 9, 13], RUST).pair(),
    group([20, 8, -14], 100, &[egg([0, 23, 0], [15, 24, 14], RUST), cone([0, 35, 0], 13, 22, WHITE)])
        .turned([0, 0, -32]),
    head([0, 61, 0], 26, RUST),
    egg([14, 51, 10], [16, 10, 13], WHITE).turned([0, 0, 18]).pair(),
    group([0, 64, 1], 26, EYES),
    egg([0, 53, 22], [8, 6, 9], WHITE),
    group([0, 53, 30], 90, NOSE),
    cone([14, 75, 0], 12, 27, RUST).turned([0, 0, -18]).pair(),
    cone([15, 79, 6], 7, 18, SOOT).turned([-6, 0, -18]).pair(),
];
