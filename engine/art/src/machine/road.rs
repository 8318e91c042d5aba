//! The car, the kick scooter, the bus and the go-kart.

use super::design::Role::{Rolls, Steers};
use super::design::{Design, Face, wheel};
use super::parts::*;
use crate::bits::*;

pub(super) const CAR: Design = Design {
    body: &[
        tub([0, 18, -8], [36, 42], 50, 36, MAIN).stretched([12, 30]),
        slab([0, 48, 68], [106, 60, 80], 27, MAIN),
        slab([0, 47, -72], [106, 56, 70], 25, MAIN),
        group([54, 26, 60], 52, MUDGUARD).row(2, [0, 0, -120]).pair(),
        slab([0, 86, 48], [76, 28, 5], 2, GLASS).turned([-20, 0, 0]),
        rod([39, 72, 53], [38, 99, 43], 3, CREAM).pair(),
        rod([-38, 99, 43], [38, 99, 43], 3, CREAM),
        egg([50, 82, 44], [8, 6, 3], CREAM).pair(),
        egg([44, 60, 92], [11, 11, 10], CREAM).pair(),
        ball([45, 60, 97], 8, LAMP).pair(),
        rod([-42, 22, 105], [42, 22, 105], 7, CREAM),
        rod([-42, 24, -105], [42, 24, -105], 7, CREAM),
        ball([36, 52, -102], 7, lit(0xffb03a)).pair(),
        heart([0, 50, -107], 12, 4, CREAM),
        star([54, 48, 0], 12, 3, CREAM).turned([0, 90, 0]).pair(),
        rod([28, 16, -90], [28, 16, -114], 4, STEEL),
    ],
    seat: SEAT,
    fittings: &[wheel(Steers, 55, 60, 26), wheel(Rolls, 55, -60, 26)],
    face: Face { eye: [18, 61, 105], mouth: [0, 40, 109], percent: 58, turn: [-20, 0, 8] },
    exhaust: Some([28, 16, -120]),
    classic: 0,
};

pub(super) const SCOOTER: Design = Design {
    body: &[
        slab([0, 16, -20], [32, 10, 104], 5, MAIN),
        slab([0, 20, -2], [24, 4, 56], 2, CREAM),
        rod([0, 17, 28], [0, 40, 47], 5, MAIN),
        rod([9, 15, 54], [6, 36, 49], 2, STEEL).pair(),
        rod([0, 36, 49], [0, 102, 36], 4, STEEL),
        rod([-24, 102, 36], [24, 102, 36], 3, STEEL),
        rod([16, 102, 36], [29, 102, 36], 4, MAIN).pair(),
        rod([32, 101, 36], [38, 86, 28], 2, paint(0xff86bd)).pair(),
        rod([32, 101, 36], [34, 84, 33], 2, SUNNY).pair(),
        egg([9, 108, 37], [6, 5, 6], GOLD),
        egg([0, 76, 47], [20, 19, 11], MAIN),
        egg([14, 71, 54], [4, 3, 2], BLUSH).pair(),
        group([0, 15, 54], 30, MUDGUARD),
        group([0, 13, -84], 27, MUDGUARD),
        rod([8, 15, -70], [8, 13, -84], 2, STEEL).pair(),
    ],
    seat: &[],
    fittings: &[wheel(Steers, 0, 54, 15), wheel(Rolls, 0, -84, 13)],
    face: Face { eye: [8, 80, 57], mouth: [0, 69, 58], percent: 27, turn: [-8, 14, 14] },
    exhaust: None,
    classic: 7,
};

pub(super) const BUS: Design = Design {
    body: &[
        tub([0, 26, -22], [38, 42], 86, 52, MAIN).stretched([50, 190]),
        slab([0, 72, 212], [172, 92, 76], 30, MAIN),
        ring([0, 110, -22], 38, 6, CREAM).stretched([50, 190]),
        ring([0, 56, -22], 39, 4, RED).stretched([50, 190]),
        slab([91, 86, -196], [5, 28, 42], 2, GLASS).row(7, [0, 0, 56]).pair(),
        slab([-42, 86, -253], [50, 28, 5], 2, GLASS).pair(),
        group([88, 36, 150], 72, MUDGUARD).pair(),
        group([88, 36, -150], 72, MUDGUARD).pair(),
        slab([0, 130, 204], [128, 30, 5], 2, GLASS).turned([-14, 0, 0]),
        rod([66, 112, 208], [66, 146, 200], 4, CREAM).pair(),
        rod([-66, 146, 200], [66, 146, 200], 4, CREAM),
        egg([84, 130, 200], [10, 12, 4], RED).pair(),
        egg([64, 66, 242], [16, 16, 10], CREAM).pair(),
        ball([64, 66, 246], 11, LAMP).pair(),
        rod([-74, 30, 247], [74, 30, 247], 10, RED),
        rod([-70, 32, -250], [70, 32, -250], 10, RED),
        ball([0, 84, -252], 9, lit(0xffb03a)),
        group([82, 110, -238], 100, FLAG).pair(),
    ],
    seat: SHELVED_SEAT,
    fittings: &[wheel(Steers, 88, 150, 36), wheel(Rolls, 88, -150, 36)],
    face: Face { eye: [28, 88, 250], mouth: [0, 55, 253], percent: 85, turn: [-8, 0, 0] },
    exhaust: Some([50, 24, -262]),
    classic: 2,
};

pub(super) const KART: Design = Design {
    body: &[
        slab([0, 12, -4], [66, 9, 150], 4, TYRE),
        slab([0, 29, 58], [56, 38, 66], 18, MAIN),
        egg([0, 46, 50], [9, 3, 22], CREAM),
        slab([0, 10, 88], [104, 8, 18], 4, CREAM),
        egg([52, 14, 88], [4, 10, 13], MAIN).pair(),
        slab([40, 24, -4], [22, 24, 62], 10, MAIN).pair(),
        star([51, 25, -4], 9, 2, CREAM).turned([0, 90, 0]).pair(),
        slab([0, 32, -62], [44, 32, 38], 10, STEEL),
        rod([13, 28, -70], [15, 33, -92], 6, GOLD).pair(),
        rod([22, 38, -70], [26, 54, -76], 3, TYRE).pair(),
        slab([0, 55, -76], [100, 7, 38], 3, MAIN),
        slab([50, 59, -76], [6, 24, 42], 3, CREAM).pair(),
        rod([-46, 18, 52], [46, 18, 52], 3, STEEL),
        rod([-46, 22, -58], [46, 22, -58], 3, STEEL),
    ],
    seat: SEAT,
    fittings: &[wheel(Steers, 47, 52, 18), wheel(Rolls, 48, -58, 22)],
    face: Face { eye: [11, 38, 88], mouth: [0, 23, 92], percent: 38, turn: [-26, 6, 8] },
    exhaust: Some([15, 33, -100]),
    classic: 0,
};
