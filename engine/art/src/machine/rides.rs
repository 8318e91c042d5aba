//! The merry-go-round and the Ferris wheel, whose horses and cabins are wherever the catalog's seats are.

use glam::Affine3A;
use isles_catalog::{Vehicle, rgb};

use super::design::{Design, Face};
use super::parts::*;
use super::{Machine, MachinePart};
use crate::Placed;
use crate::bits::*;

const RING: i16 = (Vehicle::HORSE_RING * 100.0) as i16;
const HUB: i16 = (Vehicle::HUB_HEIGHT * 100.0) as i16;
const RIM: i16 = (Vehicle::WHEEL_RADIUS * 100.0) as i16;
const HANG: i16 = (Vehicle::RIM_TO_CABIN_SEAT * 100.0) as i16;
const COATS: [u32; 8] = [0xfffaf4, 0xf2bd6c, 0xffc9dc, 0xb9e2ff, 0xc48a58, 0xd9c4ff, 0xb4f0d8, 0xfff0a0];

pub(super) const MERRY_GO_ROUND: Design = Design {
    body: &[
        drum([0, 0, 0], [420, 416], 12, MAIN),
        drum([0, 10, 0], [92, 92], 418, CREAM),
        ring([0, 34, 0], 94, 12, MAIN),
        ring([0, 370, 0], 94, 12, MAIN),
        ring([0, 110, 0], 92, 5, GOLD),
        star([0, 72, 92], 22, 6, GOLD).round(8),
        egg([54, 186, 73], [15, 10, 5], BLUSH).turned([0, 36, 0]).pair(),
    ],
    seat: &[],
    fittings: &[],
    face: Face { eye: [30, 222, 88], mouth: [0, 174, 94], percent: 100, turn: [0, 19, 0] },
    exhaust: None,
    classic: 0,
};

const CANOPY: &[[i16; 2]] = &[[0, 0], [380, 0], [412, 6], [412, 22], [300, 52], [170, 96], [70, 140], [0, 170]];

pub(super) const CAROUSEL: &[Bit] = &[
    drum([0, 10, 0], [400, 400], 12, paint(0xffe2ad)),
    star([0, 22, 190], 40, 3, MAIN).turned([-90, 0, 0]).round(8),
    rod([44, 22, RING], [44, 428, RING], 4, GOLD).round(8),
    spun([0, 425, 0], CANOPY, MAIN).squashed([45, 100, 100]).round(5),
    spun([0, 425, 0], CANOPY, CREAM).squashed([45, 100, 100]).turned([0, 18, 0]).round(5),
    egg([0, 420, 410], [58, 36, 12], paint(0x5fc4f5)).round(10),
    group([0, 0, 0], 100, &[egg([0, 420, 410], [58, 36, 12], SUNNY).round(10)]).turned([0, 18, 0]),
    ball([0, 416, 424], 11, LAMP).round(20),
    ball([0, 594, 0], 22, GOLD),
    star([0, 632, 0], 30, 10, GOLD),
];

/// Its saddle is the origin.
pub(super) const HORSE: &[Bit] = &[
    slab([0, -27, -22], [46, 50, 130], 22, MAIN),
    rod([0, -22, 30], [0, 20, 62], 16, MAIN),
    egg([0, 34, 74], [22, 22, 25], MAIN),
    egg([0, 24, 97], [16, 14, 17], paint(0xffe3dc)),
    ball([6, 28, 112], 2, INK).pair(),
    egg([17, 39, 87], [4, 7, 5], INK).pair(),
    ball([19, 42, 89], 2, lit(0xffffff)).pair(),
    egg([13, 58, 66], [5, 11, 4], MAIN).pair(),
    rod([14, -40, 26], [14, -48, 56], 8, MAIN).pair(),
    rod([14, -48, 56], [14, -70, 52], 7, MAIN).pair(),
    ball([14, -75, 51], 9, GOLD).pair(),
    rod([14, -40, -58], [14, -76, -80], 8, MAIN).pair(),
    ball([14, -81, -83], 9, GOLD).pair(),
    slab([0, -4, 0], [36, 8, 42], 4, GOLD),
];
pub(super) const MANE: &[Bit] = &[
    ball([0, 56, 79], 10, MAIN),
    ball([0, 48, 57], 12, MAIN).row(3, [0, -15, -7]),
    egg([0, -18, -94], [11, 13, 16], MAIN),
    egg([0, -40, -106], [12, 24, 12], MAIN),
    slab([0, -18, -28], [50, 35, 100], 14, MAIN),
    heart([25, -20, -42], 9, 2, CREAM).turned([0, 90, 0]).pair(),
    ring([0, -4, 44], 18, 4, MAIN).turned([127, 0, 0]),
];
pub(super) const HORN: &[Bit] = &[drum([0, 52, 86], [7, 1], 34, GOLD).turned([28, 0, 0])];
pub(super) const WINGS: &[Bit] =
    &[egg([38, -8, -26], [24, 4, 9], CREAM).turned([0, 35, 35]).row(3, [-2, -3, -12]).pair()];

pub(super) const FERRIS_WHEEL: Design = Design {
    body: &[
        rod([340, 14, 146], [0, HUB, 146], 14, CREAM).pair(),
        rod([340, 14, -146], [0, HUB, -146], 14, CREAM).pair(),
        slab([340, 14, 0], [70, 28, 360], 13, MAIN).pair(),
        rod([-190, 372, -146], [190, 372, -146], 9, CREAM),
        rod([0, HUB, -150], [0, HUB, 150], 22, STEEL),
        egg([0, HUB, 156], [104, 104, 26], SUNNY),
        group([0, HUB, 156], 100, &[egg([0, 122, 0], [22, 34, 10], paint(0xff8f33)).fan(12)]),
        egg([64, HUB - 18, 175], [17, 11, 4], BLUSH).pair(),
        star([0, HUB, -166], 100, 22, SUNNY),
    ],
    seat: &[],
    fittings: &[],
    face: Face { eye: [35, HUB + 22, 180], mouth: [0, HUB - 38, 184], percent: 115, turn: [0, 4, 4] },
    exhaust: None,
    classic: 1,
};

const SPOKED_RIM: &[Bit] = &[
    arc([0, 0, 0], [RIM, RIM], 14, 360, MAIN),
    arc([0, 0, 0], [RIM / 2, RIM / 2], 7, 360, paint(0xff86bd)),
    rod([0, 0, 0], [0, RIM, 0], 6, CREAM).fan(8),
    ball([0, RIM, 0], 23, LAMP).fan(16),
    ball([0, RIM / 2, 0], 15, LAMP).fan(8),
];
/// Its hub is the origin.
pub(super) const BIG_WHEEL: &[Bit] = &[
    group([0, 0, 112], 100, SPOKED_RIM),
    group([0, 0, -112], 100, SPOKED_RIM),
    rod([0, RIM, -112], [0, RIM, 112], 5, STEEL).fan(8),
];
/// Its seat is the origin.
pub(super) const CABIN: &[Bit] = &[
    tub([0, -46, -10], [62, 88], 68, 46, MAIN),
    ring([0, 21, -10], 84, 6, CREAM),
    arc([0, 20, -10], [84, HANG - 20], 4, 180, CREAM).turned([0, 0, 180]),
    drum([0, HANG - 10, -10], [52, 6], 30, MAIN),
    heart([0, -8, 75], 16, 5, CREAM).turned([14, 0, 0]),
    group([0, 0, 0], 100, SHELVED_SEAT),
    group([0, 30, -60], 100, CUSHION),
];

/// All of a ride that goes round.
pub(super) fn add(ride: &Machine, pieces: &mut Vec<Placed>) {
    let (turned, is_wheel) = (ride.kind.turned(ride.clock_ms), ride.kind == Vehicle::FerrisWheel);
    let round = match is_wheel {
        true => Affine3A::from_translation(vector([0, HUB, 0])) * Affine3A::from_rotation_z(turned),
        false => Affine3A::from_rotation_y(turned),
    };
    pieces.push(ride.painted(MachinePart::Round(ride.kind), round, 0));
    for (index, coat) in (0..Vehicle::RIDE_SEATS).zip(COATS) {
        let part = |part| ride.painted(part, ride.seat(index), index);
        if is_wheel {
            pieces.push(part(MachinePart::Cabin));
        } else {
            pieces.extend([Placed { tint: rgb(coat), ..part(MachinePart::Horse) }, part(MachinePart::Mane)]);
            pieces.extend((index % 2 == 0).then(|| part(MachinePart::Horn)));
            pieces.extend((index % 4 > 1).then(|| part(MachinePart::Wings)));
        }
    }
}
