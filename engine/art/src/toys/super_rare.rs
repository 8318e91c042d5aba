//! The three toys that hardly ever come.

use super::*;

const AMBER: Finish = shiny(0xffa02e);
const RUBY: Finish = shiny(0xf0304f);
const SPARK: Finish = lit(0xfff3a8);

/// From the shoulder, out along +x.
const DRAGON_WING: &[Bit] = &[
    rod([0, 0, 0], [22, 30, 0], 3, GOLD),
    rod([22, 30, 0], [42, 14, 0], 2, GOLD),
    egg([31, 15, 0], [9, 15, 2], RUBY).turned([0, 0, 25]),
    egg([21, 11, 0], [9, 18, 2], RUBY),
    egg([12, 5, 0], [8, 15, 2], RUBY).turned([0, 0, -25]),
    ball([22, 32, 0], 4, CREAM),
];

pub(super) const GOLDEN_DRAGON: &[Bit] = &[
    egg([0, 26, 0], [22, 25, 20], GOLD),
    egg([0, 25, 9], [15, 19, 13], CREAM),
    egg([16, 7, 10], [10, 7, 14], GOLD).pair(),
    ball([12, 5, 23], 3, CREAM).row(3, [5, 0, -1]).pair(),
    rod([18, 37, 8], [11, 30, 23], 5, GOLD).pair(),
    ball([0, 29, 26], 9, shiny(0x4fd8ff)),
    group([13, 34, -12], 100, DRAGON_WING).turned([0, 12, 0]).pair(),
    cone([6, 10, -10], 11, 40, GOLD).turned([0, 20, -84]),
    heart([44, 16, -23], 8, 4, RUBY).turned([0, 20, 105]),
    head([0, 66, 2], 25, GOLD),
    group([0, 68, 2], 25, EYES),
    egg([0, 57, 20], [15, 10, 13], GOLD),
    ball([5, 62, 30], 2, AMBER).pair(),
    arc([0, 59, 32], [8, 5], 1, 130, INK),
    cone([13, 82, 0], 6, 21, CREAM).turned([-8, 0, -20]).pair(),
    cone([0, 85, 10], 5, 12, RUBY).row(2, [0, 2, -12]),
    cone([23, 68, 0], 7, 15, AMBER).turned([0, 0, -65]).pair(),
];

const SCARLET: Finish = shiny(0xff5a3c);
/// From its quill, up.
const FEATHER: &[Bit] = &[
    egg([0, 17, 0], [7, 18, 3], SCARLET),
    egg([0, 27, -1], [7, 14, 3], lit(0xff9a2e)),
    egg([0, 36, -2], [5, 11, 2], lit(0xffe04a)),
];
const PLUME: &[Bit] = &[group([0; 3], 100, FEATHER), group([0; 3], 86, FEATHER).turned([0, 0, 27]).pair()];

pub(super) const PHOENIX: &[Bit] = &[
    cone([0, 0, 15], 9, 19, lit(0xff9a2e)).turned([22, 0, 0]).round(8),
    cone([0, 0, -20], 6, 12, lit(0xffe04a)).turned([-30, 0, 0]).round(7),
    egg([0, 31, 0], [19, 22, 18], SCARLET),
    heart([0, 32, 15], 11, 5, GOLD),
    group([12, 36, -3], 105, PLUME).turned([0, 0, -55]).pair(),
    group([10, 22, -12], 80, FEATHER).turned([-25, 0, -108]).pair(),
    head([0, 63, 2], 21, SCARLET),
    group([0, 64, 2], 21, EYES),
    egg([0, 59, 22], [5, 4, 7], GOLD),
    group([0, 76, 2], 58, PLUME),
    star([34, 86, 0], 5, 2, SPARK).pair(),
];

const JELLY: Finish = Finish { glow: 110, ..shiny(0xc9a0ff) };
const fn tendril(at: Point, finish: Finish) -> Bit {
    spun(at, &[[0, 0], [4, 2], [5, 6], [2, 11], [5, 17], [2, 23], [4, 29], [2, 35], [4, 41], [0, 48]], finish)
}

pub(super) const JELLYFISH: &[Bit] = &[
    tendril([0, 1, 27], lit(0xff9ad0)).turned([-12, 0, 0]).round(3),
    tendril([0, 1, -27], lit(0x8fe4ff)).turned([12, 0, 0]).round(3),
    tendril([0, 0, 0], lit(0xffe98a)),
    spun([0, 46, 0], &[[0, 0], [33, 0], [37, 7], [36, 18], [31, 29], [22, 37], [11, 42], [0, 43]], JELLY),
    ball([0, 46, 32], 7, Finish { glow: 110, ..shiny(0xffc4ea) }).round(14),
    group([0, 65, 7], 30, FACE).turned([-8, 0, 0]),
    egg([20, 57, 30], [5, 3, 2], BLUSH).turned([0, 33, 0]).pair(),
    egg([0, 83, 21], [4, 2, 4], lit(0xffffff)).turned([35, 0, 0]).round(6),
    star([0, 95, 0], 10, 4, GOLD),
    star([43, 24, 0], 5, 2, SPARK).pair(),
];
