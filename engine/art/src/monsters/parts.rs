//! The monsters' own pieces. Each kind in view is one draw call, so a body holds all that does not move.

use isles_catalog::rgb;

use crate::bits::*;
use crate::model::{Finish, Model};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MonsterPart {
    Blob,
    Bruiser,
    Spiky,
    Mosquito,
    Spider,
    Mole,
    Ghost,
    /// The spider's disguise.
    Burger,
    /// The mosquito's.
    Plane,
    Mound,
    /// An arm in a boxing glove, hanging down.
    Glove,
    /// A bug's, in a boot. It reaches out along +z.
    Leg,
    Key,
    /// A flame in the tint, 1 tall. Flattened, it is a wing.
    Wisp,
    Knight,
    Golem,
    King,
    /// The golem's arm or leg, hanging down.
    Boulders,
    Queen,
    /// Her disguise.
    RoyalPlane,
}

impl MonsterPart {
    pub(crate) fn model(self) -> Model {
        const ALL: &[&[Bit]] = &[
            BLOB,
            BRUISER,
            SPIKY,
            MOSQUITO,
            SPIDER,
            MOLE,
            GHOST,
            BURGER,
            PLANE,
            MOUND,
            GLOVE,
            LEG,
            KEY,
            WISP,
            KNIGHT,
            GOLEM,
            KING,
            BOULDERS,
            QUEEN,
            ROYAL_PLANE,
        ];
        Model::of(ALL[self as usize])
    }
}

const SKIN: Finish = Finish { glow: 40, ..MAIN };
const JELLY: Finish = Finish { gloss: 255, glow: 60, ..MAIN };
const SHEET: Finish = Finish { gloss: 60, glow: 150, ..MAIN };
const BLUSH: Finish = matt(paint(0xff8fb0));
const RED: Finish = shiny(0xf5484f);
const SUNNY: Finish = paint(0xffd23f);
const PINK: Finish = paint(0xff5fa2);
const BLUE: Finish = paint(0x3f7df0);
const LAVA: Finish = lit(0xff6a2b);
const DIRT: Finish = matt(paint(0x9a6238));

const BLOB: &[Bit] = &[
    egg([0, 36, 0], [41, 36, 39], JELLY),
    egg([0, 9, 28], [18, 9, 17], JELLY).round(7),
    drum([0, 66, 0], [11, 4], 13, JELLY),
    rod([0, 77, 0], [7, 81, 0], 4, JELLY),
    ball([13, 79, 0], 6, JELLY),
    egg([29, 29, 26], [7, 5, 3], BLUSH).turned([0, 46, 0]).pair(),
    egg([17, 52, -30], [7, 7, 3], CREAM).turned([28, -28, 0]),
    egg([-14, 36, -35], [9, 9, 3], CREAM).turned([0, 20, 0]),
];

const HORN: &[Bit] = &[drum([0, 0, 0], [9, 4], 15, CREAM), ball([0, 14, 0], 4, CREAM)];
const BRUISER: &[Bit] = &[
    egg([0, 74, 0], [48, 43, 42], SKIN),
    egg([0, 36, 0], [40, 22, 36], BLUE),
    ring([0, 44, 0], 37, 6, RED).squashed([100, 90, 100]),
    egg([0, 43, 37], [13, 11, 4], GOLD),
    star([0, 43, 41], 8, 2, CREAM),
    group([28, 105, 2], 115, HORN).turned([0, 0, -30]).pair(),
    egg([0, 117, 12], [5, 9, 6], paint(0xff8a3d)).row(3, [0, 0, -11]),
    egg([0, 75, 42], [9, 6, 6], PINK),
    // A plaster, from his last match.
    slab([33, 68, 30], [16, 6, 3], 1, CREAM).turned([0, 44, 35]),
    slab([33, 68, 30], [16, 6, 3], 1, CREAM).turned([0, 44, -45]),
    ball([0, 34, -38], 9, SKIN),
];

const SPIKE: &[Bit] = &[drum([0, 32, 0], [10, 3], 16, PINK), ball([0, 47, 0], 3, PINK)];
const SPIKES: &[Bit] = &[
    group([0; 3], 100, SPIKE).fan(11),
    group([0; 3], 100, SPIKE).turned([-38, 0, 0]).fan(7),
    group([0; 3], 100, SPIKE).turned([-72, 0, 0]).fan(3),
    group([0; 3], 100, SPIKE).turned([34, 0, 0]),
    group([0; 3], 100, SPIKE).turned([42, 0, 38]).pair(),
];
const SPIKY: &[Bit] = &[
    ball([0, 50, 0], 37, SKIN),
    group([0, 50, 0], 100, SPIKES),
    egg([25, 41, 25], [6, 4, 3], BLUSH).turned([12, 44, 0]).pair(),
];

const TAIL: &[Bit] = &[
    egg([0, 0, 0], [20, 30, 20], SKIN),
    ring([0, 2, 0], 17, 4, SUNNY),
    ring([0, -12, 0], 15, 4, SUNNY),
    ball([0, -28, 0], 6, SUNNY),
];
const MOSQUITO: &[Bit] = &[
    egg([0, 74, 12], [33, 30, 28], SKIN),
    ball([0, 48, -6], 20, SKIN),
    group([0, 42, -35], 100, TAIL).turned([68, 0, 0]),
    // Its nose is a bendy drinking straw.
    rod([0, 69, 38], [0, 72, 55], 4, CREAM),
    rod([0, 72, 55], [0, 80, 61], 4, CREAM),
    ball([0, 69, 42], 5, RED).row(2, [0, 2, 10]),
    ball([0, 82, 62], 6, RED),
    rod([9, 100, 10], [17, 113, 12], 2, INK).pair(),
    ball([18, 114, 12], 6, SUNNY).pair(),
];

const SPOTS: &[Bit] =
    &[egg([0, 27, 0], [8, 3, 8], CREAM), egg([0, 17, 25], [8, 3, 7], CREAM).turned([42, 0, 0]).round(6)];
const SPIDER: &[Bit] = &[
    egg([0, 34, 16], [38, 29, 32], SKIN),
    egg([0, 38, -30], [33, 29, 33], SKIN),
    group([0, 38, -30], 100, SPOTS),
    drum([0, 60, 12], [14, 14], 3, INK),
    egg([0, 63, 12], [9, 9, 9], INK),
    ring([0, 64, 12], 8, 2, SUNNY),
    egg([27, 26, 36], [6, 4, 3], BLUSH).turned([15, 40, 0]).pair(),
];

const MOLE: &[Bit] = &[
    egg([0, 40, 0], [33, 39, 30], SKIN),
    egg([0, 46, 31], [7, 5, 7], shiny(0xff8fb0)),
    rod([15, 42, 27], [33, 45, 24], 1, CREAM).pair(),
    rod([15, 41, 27], [32, 37, 24], 1, CREAM).pair(),
    egg([0, 71, -3], [23, 15, 22], SUNNY),
    drum([0, 68, -3], [28, 27], 4, SUNNY),
    egg([0, 79, 15], [7, 7, 5], RED),
    egg([0, 79, 18], [5, 5, 3], lit(0xfffbe0)),
    egg([7, 23, 28], [7, 5, 3], RED).pair(),
    ball([0, 23, 30], 3, RED),
];

const GHOST: &[Bit] = &[
    egg([0, 51, 0], [36, 39, 35], SHEET),
    drum([0, 12, 0], [38, 26], 28, SHEET),
    egg([0, 14, 31], [13, 10, 12], LAVA).round(9),
    egg([11, 6, 29], [5, 6, 5], lit(0xffc233)).round(5),
    egg([0, 84, 0], [19, 8, 18], LAVA),
    egg([0, 81, -17], [6, 7, 5], LAVA).round(5),
    egg([26, 45, 23], [6, 4, 3], BLUSH).turned([0, 46, 0]).pair(),
];

const BURGER: &[Bit] = &[
    drum([0, 4, 0], [54, 62], 13, SKIN),
    rod([0, 16, -26], [68, 16, -26], 3, CREAM).row(2, [0, 0, 52]).pair(),
    ring([0, 19, 0], 58, 7, matt(paint(0x7a4128))),
    slab([0, 25, 0], [102, 3, 102], 1, SUNNY),
    egg([0, 27, 56], [15, 3, 12], LEAF).turned([10, 0, 0]).round(12),
    egg([0, 36, 0], [59, 33, 56], SKIN),
    egg([0, 67, 15], [2, 2, 4], CREAM).round(5),
    egg([32, 62, -8], [4, 2, 2], CREAM).pair(),
    egg([20, 59, -33], [2, 2, 4], CREAM).row(3, [-20, 0, 0]),
];

const PLANE: &[Bit] = &[
    egg([0, 60, 14], [36, 36, 38], SKIN),
    drum([0, 60, 0], [31, 9], 58, SKIN).turned([-80, 0, 0]),
    slab([0, 42, 4], [130, 8, 36], 4, SUNNY),
    slab([0, 108, 4], [130, 8, 36], 4, SUNNY),
    slab([52, 108, 4], [10, 10, 38], 4, BLUE).pair(),
    rod([46, 44, 0], [46, 106, 0], 3, CREAM).pair(),
    star([0, 113, 4], 13, 3, RED).turned([-90, 0, 0]),
    egg([46, 42, 12], [9, 9, 16], BLUE).pair(),
    egg([0, 92, -50], [4, 27, 13], BLUE).turned([-18, 0, 0]),
    slab([0, 70, -52], [58, 6, 20], 3, SUNNY),
    rod([14, 34, 12], [22, 13, 12], 3, CREAM).pair(),
    ball([0, 56, 52], 6, SUNNY),
];

const DAISY: &[Bit] =
    &[egg([0, 6, 0], [3, 4, 2], CREAM).fan(6), ball([0; 3], 4, SUNNY), rod([0, 0, -2], [0, -20, -2], 1, LEAF)];
const MOUND: &[Bit] = &[
    spun([0; 3], &[[0, 0], [42, 0], [38, 9], [27, 19], [13, 26], [0, 28]], DIRT),
    egg([0, 7, 34], [12, 7, 11], Finish { colour: rgb(0xb97d4b), ..DIRT }).round(7),
    ball([12, 14, 26], 6, Finish { colour: rgb(0x7d4c2a), ..DIRT }).round(5),
    group([-30, 32, -22], 100, DAISY).turned([-15, 0, 20]),
];

const GLOVE: &[Bit] = &[
    rod([0; 3], [0, -22, 0], 10, SKIN),
    ring([0, -23, 0], 10, 4, CREAM),
    egg([0, -39, 0], [17, 18, 18], RED),
    egg([0, -34, 15], [7, 9, 7], RED),
];

const LEG: &[Bit] = &[
    rod([0; 3], [0, 15, 26], 5, SKIN),
    rod([0, 15, 26], [0, -18, 42], 5, SKIN),
    ring([0, -17, 42], 5, 3, CREAM),
    egg([0, -25, 46], [8, 7, 11], SUNNY),
];

const KEY: &[Bit] = &[rod([0; 3], [0, 26, 0], 4, GOLD), arc([13, 28, 0], [9, 9], 4, 360, GOLD).pair()];

const WISP: &[Bit] = &[spun(
    [0; 3],
    &[[0, 0], [15, 3], [26, 14], [30, 30], [26, 48], [16, 68], [7, 88], [0, 100]],
    Finish { gloss: 40, glow: 215, ..MAIN },
)];

const STEEL: Finish = shiny(0xcfd8ea);
const KNIGHT: &[Bit] = &[
    egg([0, 62, 0], [39, 35, 37], SKIN),
    egg([0, 36, 0], [35, 22, 33], STEEL),
    ring([0, 40, 0], 33, 4, GOLD),
    // His helmet is a saucepan, handle and all.
    drum([0, 79, -3], [38, 33], 21, STEEL),
    ring([0, 81, -3], 37, 4, GOLD),
    rod([0, 88, -34], [0, 84, -58], 5, INK),
    egg([0, 110, -2], [7, 12, 9], RED),
    egg([0, 113, -14], [7, 9, 13], RED),
    egg([0, 105, -27], [6, 9, 9], RED),
    // Its lid is his shield, and his lance is a spoon.
    egg([42, 46, 26], [23, 23, 6], BLUE).turned([0, 35, 0]),
    star([45, 46, 31], 14, 3, SUNNY).turned([0, 35, 0]),
    rod([-48, 24, 14], [-52, 88, 26], 3, paint(0xd9a066)),
    egg([-53, 97, 28], [10, 14, 4], paint(0xd9a066)),
];

const ROCK: Finish = Finish { gloss: 20, ..SKIN };
const MOSS: Finish = matt(paint(0x6cc24a));
const GOLEM: &[Bit] = &[
    slab([0, 100, 0], [100, 76, 88], 22, ROCK),
    slab([0, 58, 0], [76, 32, 62], 14, ROCK),
    egg([0, 135, 0], [44, 9, 38], MOSS),
    egg([26, 130, 30], [13, 9, 11], MOSS),
    egg([-34, 127, 22], [12, 11, 14], MOSS),
    group([14, 156, 6], 130, DAISY).turned([-10, 0, -15]),
    drum([-20, 140, -6], [3, 3], 8, CREAM),
    egg([-20, 149, -6], [10, 6, 10], RED),
    slab([0, 97, 46], [16, 14, 12], 5, ROCK),
    egg([0, 56, 31], [9, 9, 5], lit(0x5ff0e0)),
    egg([20, 96, -44], [14, 10, 4], MOSS),
];
const BOULDERS: &[Bit] = &[
    slab([0, -10, 0], [32, 34, 34], 12, ROCK),
    slab([0, -50, 3], [42, 46, 46], 15, ROCK),
    egg([0, 6, 0], [14, 5, 14], MOSS),
];

const ERMINE: Finish = matt(CREAM);
const KING: &[Bit] = &[
    egg([0, 62, 0], [52, 46, 48], JELLY),
    egg([0, 28, 0], [46, 20, 43], RED),
    ring([0, 31, 0], 42, 6, GOLD),
    ball([0, 30, 47], 7, shiny(0x3fd0f0)),
    // His cape, with its fur round the back of his neck.
    spun([0, 8, -22], &[[0, 0], [41, 0], [39, 22], [32, 50], [0, 58]], RED),
    ring([0, 9, -22], 38, 5, ERMINE),
    egg([0, 60, -38], [42, 11, 16], ERMINE),
    egg([0, 68, 48], [9, 7, 7], PINK),
    egg([15, 61, 46], [15, 6, 6], CREAM).turned([0, 18, -8]).pair(),
    ball([30, 64, 40], 5, CREAM).pair(),
    group([0, 101, 0], 92, CROWN),
];
const CROWN: &[Bit] = &[
    drum([0; 3], [22, 26], 12, GOLD),
    drum([0, 10, 21], [8, 1], 15, GOLD).round(6),
    ball([0, 26, 21], 4, CREAM).round(6),
    ball([0, 6, 24], 4, RED).round(6),
    egg([0, 12, 0], [19, 10, 19], RED),
];
const PEARLS: &[Bit] = &[ball([0, 0, 22], 4, CREAM).round(16)];
const QUEEN: &[Bit] = &[
    group([0; 3], 100, MOSQUITO),
    group([0, 99, 14], 62, CROWN),
    group([0, 48, 0], 100, PEARLS).turned([22, 0, 0]),
    heart([0, 34, 21], 7, 4, RED),
];
const ROYAL_PLANE: &[Bit] = &[group([0; 3], 100, PLANE), group([0, 111, 4], 62, CROWN)];
