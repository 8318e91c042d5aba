//! The boat and the ferry. Their floors are above the waterline, so that the sea does not show inside.

use super::MachinePart::{Reel, Rotor};
use super::design::Role::{Pushes, Rolls};
use super::design::{Design, Face, fit};
use super::parts::*;
use crate::bits::*;

pub(super) const BOAT: Design = Design {
    body: &[
        tub([0, 4, 6], [48, 68], 70, 36, MAIN).squashed([100, 100, 150]).stretched([0, 26]),
        ring([0, 73, 6], 65, 6, CREAM).squashed([100, 152, 100]).stretched([0, 26]),
        drum([0, 34, 6], [50, 50], 3, WOOD).squashed([100, 100, 150]).stretched([0, 26]),
        egg([0, 71, 76], [54, 15, 54], CREAM),
        slab([0, 92, 50], [70, 24, 5], 2, GLASS).turned([-25, 0, 0]),
        rod([-35, 103, 45], [35, 103, 45], 3, MAIN),
        rod([36, 78, 56], [35, 103, 45], 3, MAIN).pair(),
        slab([0, 56, -80], [56, 26, 48], 8, WOOD),
        slab([0, 78, -128], [32, 34, 28], 11, RED),
        rod([0, 66, -130], [0, 24, -130], 5, STEEL),
        group([70, 52, -14], 90, LIFE_RING).turned([0, 90, 0]).pair(),
        group([0, 80, 112], 65, FLAG),
    ],
    seat: SEAT,
    fittings: &[fit(Rotor, Pushes, [0, 26, -138], 22)],
    face: Face { eye: [19, 55, 127], mouth: [0, 38, 131], percent: 52, turn: [8, 24, 18] },
    exhaust: Some([0, 90, -140]),
    classic: 1,
};

pub(super) const FERRY: Design = Design {
    body: &[
        tub([0, 4, 0], [66, 88], 112, 44, MAIN).stretched([28, 200]),
        ring([0, 115, 0], 84, 8, CREAM).stretched([28, 200]),
        ring([0, 46, 0], 80, 5, CREAM).stretched([28, 200]),
        drum([0, 72, 0], [72, 72], 3, WOOD).stretched([28, 200]),
        egg([0, 113, 232], [84, 18, 50], CREAM),
        slab([0, 140, 206], [110, 30, 5], 2, GLASS).turned([-20, 0, 0]),
        rod([-56, 155, 200], [56, 155, 200], 4, RED),
        rod([57, 118, 213], [56, 155, 200], 4, RED).pair(),
        egg([114, 86, 96], [5, 14, 14], GOLD).row(3, [0, 0, 46]).pair(),
        egg([117, 86, 96], [4, 10, 10], GLASS).row(3, [0, 0, 46]).pair(),
        group([118, 86, -170], 120, LIFE_RING).turned([0, 90, 0]).pair(),
        group([126, 58, -40], 100, MUDGUARD).pair(),
        drum([0, 74, -262], [22, 25], 130, RED),
        drum([0, 164, -262], [26, 26], 18, CREAM),
        drum([0, 200, -262], [28, 28], 12, TYRE),
        group([0, 124, 262], 100, FLAG),
    ],
    seat: SHELVED_SEAT,
    fittings: &[fit(Reel, Rolls, [130, 58, -40], 96)],
    face: Face { eye: [30, 87, 286], mouth: [0, 60, 287], percent: 80, turn: [4, 4, 10] },
    exhaust: Some([0, 218, -262]),
    classic: 7,
};
