//! The digger, the mine cart and the lawn mower.

use super::MachinePart::{Drill, Reel};
use super::design::Role::{Cuts, Drills, Rolls, Steers};
use super::design::{Design, Face, fit, wheel};
use super::parts::*;
use crate::bits::*;

pub(super) const DIGGER: Design = Design {
    body: &[
        slab([66, 27, -10], [36, 54, 186], 18, TYRE).pair(),
        slab([66, 54, -74], [38, 5, 8], 2, TYRE).row(7, [0, 0, 21]).pair(),
        slab([66, 63, -10], [44, 8, 170], 4, MAIN).pair(),
        tub([0, 30, -16], [36, 40], 66, 42, MAIN).stretched([14, 18]),
        slab([0, 72, 54], [108, 88, 58], 22, MAIN),
        slab([0, 70, -78], [108, 68, 62], 18, MAIN),
        slab([0, 60, -109], [64, 5, 4], 2, TYRE).row(3, [0, 11, 0]),
        drum([0, 46, 76], [40, 40], 10, TYRE).turned([90, 0, 0]),
        rod([56, 66, -56], [56, 142, -56], 6, STEEL),
        drum([56, 138, -56], [7, 11], 14, TYRE),
        rod([-56, 66, -56], [-56, 132, -56], 3, STEEL),
        egg([-56, 140, -56], [10, 12, 10], lit(0xff8f33)),
        egg([66, 77, 62], [13, 13, 11], TYRE).pair(),
        ball([66, 77, 68], 10, LAMP).pair(),
    ],
    seat: SEAT,
    fittings: &[
        wheel(Rolls, 80, 52, 24),
        wheel(Rolls, 80, -10, 24),
        wheel(Rolls, 80, -72, 24),
        fit(Drill, Drills, [0, 46, 82], 96),
    ],
    // The drill is its nose, and hides its mouth.
    face: Face { eye: [24, 102, 81], mouth: [0, 46, 60], percent: 66, turn: [-18, 0, 0] },
    exhaust: Some([56, 156, -56]),
    classic: 2,
};

pub(super) const MINE_CART: Design = Design {
    body: &[
        tub([0, 22, 0], [18, 26], 54, 42, MAIN).stretched([20, 58]),
        ring([0, 75, 0], 24, 5, STEEL).stretched([20, 58]),
        slab([0, 20, 0], [50, 10, 116], 4, WOOD),
        ball([45, 62, -42], 3, GOLD).row(5, [0, 0, 21]).pair(),
        slab([0, 62, -52], [70, 34, 50], 8, WOOD),
        ball([27, 82, -70], 8, shiny(0x1fc46f)),
        ball([-27, 82, -68], 8, shiny(0xf0304f)),
        ball([29, 81, -38], 7, GOLD).pair(),
        rod([0, 20, -82], [0, 20, 82], 5, TYRE),
        egg([0, 86, 82], [10, 10, 8], GOLD),
        ball([0, 86, 86], 7, LAMP),
        egg([26, 45, 80], [6, 4, 3], BLUSH).pair(),
    ],
    seat: SEAT,
    fittings: &[wheel(Rolls, 35, 42, 18), wheel(Rolls, 35, -42, 18)],
    face: Face { eye: [13, 56, 84], mouth: [0, 39, 82], percent: 44, turn: [5, 0, 12] },
    exhaust: None,
    classic: 1,
};

pub(super) const MOWER: Design = Design {
    body: &[
        slab([0, 34, -8], [76, 22, 124], 10, MAIN),
        slab([0, 48, -28], [56, 24, 52], 8, MAIN),
        slab([0, 64, 46], [66, 52, 60], 22, MAIN),
        group([46, 32, -40], 62, MUDGUARD).pair(),
        slab([0, 54, -86], [62, 50, 48], 12, WOOD),
        ring([0, 76, -86], 14, 4, SUNNY).stretched([16, 9]),
        ball([25, 81, -102], 7, LEAF).row(3, [0, 0, 15]).pair(),
        rod([36, 32, 46], [56, 19, 78], 4, SUNNY).pair(),
        rod([-56, 19, 78], [56, 19, 78], 3, STEEL),
        ball([30, 66, 66], 7, LAMP).pair(),
        rod([-24, 84, 38], [-28, 108, 38], 2, LEAF),
        egg([-28, 112, 40], [5, 5, 4], SUNNY),
        group([-28, 112, 38], 100, &[egg([0, 8, 0], [4, 6, 2], CREAM).fan(6)]),
    ],
    seat: SEAT,
    fittings: &[
        wheel(Steers, 44, 34, 19),
        wheel(Rolls, 47, -40, 31),
        fit(Reel, Cuts, [0, 19, 78], 38),
        fit(Reel, Cuts, [20, 19, 78], 38),
        fit(Reel, Cuts, [40, 19, 78], 38),
    ],
    face: Face { eye: [12, 74, 74], mouth: [0, 56, 77], percent: 42, turn: [-18, 4, 8] },
    exhaust: Some([-36, 36, -72]),
    classic: 3,
};
