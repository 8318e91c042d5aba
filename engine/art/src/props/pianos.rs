//! Pianos, whose white keys' tops are at 0.6.

use crate::bits::*;
use crate::model::Finish;

const IVORY: Finish = paint(0xffffff);
const LACQUER: Finish = Finish { gloss: 255, ..MAIN };

const BLACK_KEYS: &[Bit] =
    &[slab([0, 0, 0], [4, 5, 12], 1, INK).row(2, [6, 0, 0]), slab([18, 0, 0], [4, 5, 12], 1, INK).row(3, [6, 0, 0])];

/// Two octaves, about the middle of their tops.
const KEYBOARD: &[Bit] = &[
    slab([0, -7, -1], [94, 8, 24], 3, LACQUER),
    slab([45, -1, -1], [6, 12, 24], 3, LACQUER).pair(),
    slab([0, -3, 0], [84, 4, 18], 1, paint(0xb9b3c4)),
    slab([-39, -2, 0], [5, 4, 20], 1, IVORY).row(14, [6, 0, 0]),
    group([-36, 1, -4], 100, BLACK_KEYS).row(2, [42, 0, 0]),
    slab([0, 1, -11], [84, 4, 3], 1, matt(ACCENT)),
];

const NOTE: &[Bit] = &[egg([0, 0, 0], [3, 2, 1], INK), rod([2, 0, 0], [2, 8, 0], 1, INK)];
const MUSIC: &[Bit] = &[
    slab([9, 0, 0], [18, 22, 2], 1, CREAM).turned([0, -8, 0]).pair(),
    group([-12, -5, 2], 90, NOTE).row(2, [7, 3, 0]),
    group([5, -1, 2], 90, NOTE).row(2, [7, -4, 0]),
];
const PEDALS: Bit = egg([-9, 5, 0], [3, 2, 8], GOLD).row(3, [9, 0, 0]);

pub(super) const PIANO: &[Bit] = &[
    slab([0, 47, -16], [94, 94, 48], 4, MAIN),
    slab([0, 96, -15], [98, 7, 54], 3, MAIN),
    slab([0, 28, 8], [70, 32, 3], 1, DEEP),
    heart([0, 29, 10], 8, 2, ACCENT),
    drum([42, 4, 24], [3, 5], 46, MAIN).pair(),
    slab([42, 3, 16], [10, 6, 30], 3, MAIN).pair(),
    group([0, 60, 20], 100, KEYBOARD),
    group([0, 78, 11], 100, MUSIC).turned([-8, 0, 0]),
    star([33, 79, 8], 6, 2, GOLD).pair(),
    group([0, 0, 12], 100, &[PEDALS]),
];

/// The case from above: straight along the bass side, and curved round the treble.
const WING: &[Bit] = &[
    slab([0, 0, 10], [94, 20, 34], 5, LACQUER),
    drum([-20, -10, -8], [27, 27], 20, LACQUER).stretched([0, 13]),
    drum([12, -10, 0], [34, 34], 20, LACQUER).squashed([100, 100, 76]),
];

pub(super) const GRAND_PIANO: &[Bit] = &[
    drum([39, 5, 28], [3, 6], 42, LACQUER).pair(),
    drum([-20, 5, -34], [3, 6], 42, LACQUER),
    ball([39, 4, 28], 4, GOLD).pair(),
    ball([-20, 4, -34], 4, GOLD),
    group([0, 55, 0], 100, WING),
    drum([-20, 63, -10], [21, 21], 3, GOLD).stretched([0, 11]),
    drum([8, 63, -2], [30, 30], 3, GOLD).squashed([100, 100, 58]),
    rod([-32, 66, 8], [-32, 66, -34], 1, CREAM).row(4, [8, 0, 0]),
    rod([2, 66, 8], [2, 66, -13], 1, CREAM).row(4, [8, 0, 0]),
    // The lid, hinged along the bass side.
    group([-46, 67, -4], 100, &[group([45, 0, 0], 100, WING).squashed([96, 16, 90])]).turned([0, 0, 20]),
    rod([38, 64, 2], [32, 94, 2], 1, GOLD),
    group([0, 60, 38], 100, KEYBOARD),
    group([0, 73, 24], 80, MUSIC).turned([-14, 0, 0]),
    rod([5, 7, 20], [5, 46, 20], 2, LACQUER).pair(),
    slab([0, 7, 20], [28, 8, 8], 3, LACQUER),
    group([0, 0, 27], 100, &[PEDALS]),
];

/// Its frame is in the tint.
pub(crate) const PIANO_BENCH: &[Bit] = &[
    drum([25, 0, -12], [3, 5], 30, MAIN).pair().row(2, [0, 0, 24]),
    slab([0, 30, 0], [64, 7, 38], 3, MAIN),
    slab([0, 36, 0], [60, 12, 35], 6, matt(paint(0xf2607a))),
    ball([-18, 30, -19], 2, GOLD).row(3, [18, 0, 0]),
];
