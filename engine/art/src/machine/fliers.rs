//! The helicopter and the hot-air balloon.

use super::MachinePart::Rotor;
use super::design::Role::{Lifts, Steadies};
use super::design::{Design, Face, fit};
use super::parts::*;
use crate::bits::*;

pub(super) const HELICOPTER: Design = Design {
    body: &[
        tub([0, 22, 0], [62, 88], 72, 48, MAIN).stretched([0, 40]),
        ring([0, 93, 0], 84, 6, CREAM).stretched([0, 40]),
        egg([0, 68, 116], [56, 42, 36], MAIN),
        egg([0, 108, 114], [40, 20, 4], GLASS).turned([-25, 0, 0]),
        arc([0, 94, -46], [86, 122], 5, 180, CREAM).turned([0, 0, 180]),
        rod([0, 86, -128], [0, 176, -120], 7, MAIN),
        rod([0, 176, -120], [0, 216, -66], 7, MAIN),
        egg([0, 218, -34], [27, 17, 44], MAIN),
        rod([0, 220, -20], [0, 244, -20], 5, STEEL),
        drum([0, 70, -112], [30, 10], 135, MAIN).turned([-74, 0, 0]),
        egg([0, 128, -244], [6, 36, 17], CREAM).turned([-22, 0, 0]),
        egg([0, 100, -208], [42, 4, 13], CREAM),
        ball([0, 164, -258], 6, lit(0xff5a5a)),
        rod([66, 6, -80], [66, 6, 84], 6, STEEL).pair(),
        rod([66, 6, 84], [66, 20, 106], 6, STEEL).pair(),
        rod([66, 6, -46], [48, 34, -46], 4, STEEL).row(2, [0, 0, 96]).pair(),
        star([86, 64, 0], 17, 4, CREAM).turned([12, 90, 0]).pair(),
    ],
    seat: SHELVED_SEAT,
    fittings: &[fit(Rotor, Lifts, [0, 244, -20], 165), fit(Rotor, Steadies, [10, 118, -240], 40)],
    face: Face { eye: [20, 79, 148], mouth: [0, 55, 152], percent: 62, turn: [-12, 14, 16] },
    exhaust: None,
    classic: 6,
};

/// The foot of the balloon's flame.
pub(super) const BURNER: Point = [0, 252, 0];
const ENVELOPE: &[[i16; 2]] = &[
    [0, 6],
    [52, 0],
    [84, 36],
    [140, 92],
    [178, 148],
    [190, 200],
    [178, 252],
    [144, 298],
    [96, 328],
    [46, 342],
    [0, 345],
];

pub(super) const BALLOON: Design = Design {
    body: &[
        tub([0, 0, -4], [56, 62], 84, 50, matt(WOOD)).stretched([52, 86]),
        ring([0, 84, -4], 58, 8, MAIN).stretched([52, 86]),
        ring([0, 14, -4], 57, 3, matt(paint(0xb97a42))).stretched([52, 86]).row(4, [0, 17, 0]),
        rod([98, 86, 120], [40, 316, 40], 2, CREAM).pair(),
        rod([98, 86, -128], [40, 316, -40], 2, CREAM).pair(),
        egg([120, 52, -50], [12, 17, 14], CREAM).row(2, [0, 0, 96]).pair(),
        ball([119, 72, -50], 6, CREAM).row(2, [0, 0, 96]).pair(),
        rod([0, 240, 0], [54, 262, 58], 2, STEEL).round(4),
        drum([0, 232, 0], [12, 19], 22, GOLD),
        ring([0, 308, 0], 54, 8, SUNNY),
        // Flattened copies of one shape cross each other, and show as gores.
        spun([0, 305, 0], ENVELOPE, MAIN).squashed([62, 100, 100]).round(3),
        spun([0, 305, 0], ENVELOPE, CREAM).squashed([62, 100, 100]).turned([0, 90, 0]).round(3),
        ball([0, 648, 0], 16, SUNNY),
        egg([92, 468, 153], [24, 15, 7], BLUSH).turned([14, 30, 0]).pair(),
    ],
    seat: SHELVED_SEAT,
    fittings: &[],
    face: Face { eye: [52, 515, 176], mouth: [0, 452, 184], percent: 150, turn: [0, 15, 22] },
    exhaust: None,
    classic: 4,
};
