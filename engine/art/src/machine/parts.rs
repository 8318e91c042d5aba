//! The pieces of vehicles, and the bits that many of them share.

use glam::{Affine3A, Vec3};
use isles_catalog::Vehicle;

use super::design::Design;
use super::{Machine, rides};
use crate::Piece;
use crate::bits::*;
use crate::model::{Finish, Model};

pub(super) const TYRE: Finish = matt(paint(0x4d4862));
pub(super) const STEEL: Finish = paint(0xd5dcea);
pub(super) const GLASS: Finish = Finish { glow: 70, ..shiny(0xa8e4ff) };
pub(super) const LAMP: Finish = lit(0xfff3a8);
pub(super) const RED: Finish = paint(0xf5484f);
pub(super) const SUNNY: Finish = paint(0xffd23f);
pub(super) const WOOD: Finish = paint(0xd99a5b);
pub(super) const BLUSH: Finish = matt(paint(0xffa3b5));
const PADDING: Finish = paint(0xffeccb);
/// Far-off models have the facets of ones this size.
const ROUGH: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MachinePart {
    /// All that does not move.
    Body(Vehicle),
    /// The body and its moving parts in one, with few facets.
    Whole(Vehicle),
    Wheel,
    /// A steering wheel.
    Helm,
    Rotor,
    Drill,
    /// A mower's blades, or a paddle wheel.
    Reel,
    Robot,
    /// The part of a ride that goes round.
    Round(Vehicle),
    Horse,
    /// With the tail and the saddle cloth.
    Mane,
    Horn,
    Wings,
    Cabin,
}

pub(super) const SEAT: &[Bit] =
    &[slab([0, -7, 3], [52, 14, 46], 6, PADDING), slab([0, 10, -22], [52, 36, 11], 5, PADDING)];
/// With a shelf for a pet, which the legs of whoever is behind go under.
pub(super) const SHELVED_SEAT: &[Bit] =
    &[group([0, 0, 0], 100, SEAT), slab([0, -20, 0], [36, 20, 34], 4, DEEP), slab([0, 21, -50], [44, 8, 54], 4, MAIN)];
/// Where a pet sits.
pub(super) const CUSHION: &[Bit] = &[drum([0, -7, 0], [21, 21], 7, PADDING)];
pub(super) const MUDGUARD: &[Bit] =
    &[arc([0, 0, 0], [60, 60], 11, 165, MAIN).squashed([100, 100, 230]).turned([0, 90, 180])];
pub(super) const LIFE_RING: &[Bit] =
    &[arc([0, 0, 0], [15, 15], 6, 360, CREAM), egg([11, 11, 0], [7, 7, 7], RED).fan(4)];
pub(super) const FLAG: &[Bit] = &[
    rod([0, 0, 0], [0, 70, 0], 2, CREAM),
    ball([0, 73, 0], 4, GOLD),
    drum([0, 57, 0], [13, 1], 36, SUNNY).squashed([20, 100, 100]).turned([-90, 0, 0]),
];

const HUBCAP: &[Bit] = &[
    arc([0, 0, 0], [35, 35], 15, 360, TYRE).squashed([100, 100, 140]),
    egg([0, 0, 0], [29, 29, 22], CREAM),
    egg([0, 0, 0], [9, 9, 26], MAIN),
    egg([0, 14, 0], [8, 9, 23], MAIN).fan(3),
];
const WHEEL: &[Bit] = &[group([0, 0, 0], 100, HUBCAP).turned([0, 90, 0])];
const HELM: &[Bit] = &[
    arc([0, 0, 0], [16, 16], 3, 360, TYRE),
    rod([0, 0, 0], [0, -15, 0], 2, CREAM).fan(3),
    egg([0, 0, 0], [6, 6, 4], MAIN),
    rod([0, 0, 0], [0, 0, 34], 3, STEEL),
];
const ROTOR: &[Bit] = &[
    egg([0, 2, 0], [13, 9, 13], SUNNY),
    egg([0, 0, 52], [12, 3, 50], CREAM).turned([0, 0, 12]).round(4),
    egg([0, 0, 86], [10, 4, 18], MAIN).turned([0, 0, 12]).round(4),
];
const AUGER: &[Bit] = &[
    drum([0, 0, 0], [36, 3], 82, STEEL),
    ring([0, 14, 0], 31, 5, RED).turned([102, 0, 0]),
    ring([0, 34, 0], 23, 5, RED).turned([102, 0, 0]),
    ring([0, 53, 0], 15, 4, RED).turned([102, 0, 0]),
    ball([0, 78, 0], 7, RED),
];
const DRILL: &[Bit] = &[group([0, 0, 0], 100, AUGER).turned([90, 0, 0])];
const BLADES: &[Bit] = &[
    slab([0, 30, 0], [7, 40, 50], 3, CREAM).fan(6),
    arc([0, 0, -25], [40, 40], 5, 360, RED).row(2, [0, 0, 50]),
    egg([0, 0, 0], [14, 14, 34], SUNNY),
];
const REEL: &[Bit] = &[group([0, 0, 0], 100, BLADES).turned([0, 90, 0])];
const ROBOT: &[Bit] = &[
    slab([0, 22, 0], [40, 44, 30], 12, STEEL),
    heart([0, 27, 15], 8, 3, MAIN),
    ball([22, 37, 0], 8, MAIN).pair(),
    rod([22, 37, 0], [17, 34, 27], 4, STEEL).pair(),
    ball([16, 34, 30], 7, MAIN).pair(),
    rod([10, 8, 5], [10, 6, 42], 7, STEEL).pair(),
    slab([0, 70, 0], [58, 48, 48], 17, STEEL),
    slab([0, 70, 19], [44, 31, 14], 7, INK),
    egg([10, 74, 26], [5, 6, 2], lit(0x7ff5ff)).pair(),
    arc([0, 69, 26], [8, 8], 2, 120, lit(0x7ff5ff)),
    egg([30, 70, 0], [6, 11, 11], MAIN).pair(),
    slab([0, 70, -23], [24, 18, 6], 3, MAIN),
    rod([0, 92, 0], [0, 106, 0], 2, STEEL),
    ball([0, 110, 0], 7, Finish { glow: 200, ..MAIN }),
];

impl MachinePart {
    pub(crate) fn model(self) -> Model {
        self.seen_at(if matches!(self, MachinePart::Wheel | MachinePart::Reel) { 0.6 } else { 1.0 })
    }

    fn seen_at(self, scale: f32) -> Model {
        let bits = match self {
            MachinePart::Body(kind) => return body(kind, scale),
            MachinePart::Whole(kind) => return whole(kind),
            MachinePart::Wheel => WHEEL,
            MachinePart::Helm => HELM,
            MachinePart::Rotor => ROTOR,
            MachinePart::Drill => DRILL,
            MachinePart::Reel => REEL,
            MachinePart::Robot => ROBOT,
            MachinePart::Round(Vehicle::FerrisWheel) => rides::BIG_WHEEL,
            MachinePart::Round(_) => rides::CAROUSEL,
            MachinePart::Horse => rides::HORSE,
            MachinePart::Mane => rides::MANE,
            MachinePart::Horn => rides::HORN,
            MachinePart::Wings => rides::WINGS,
            MachinePart::Cabin => rides::CABIN,
        };
        Model::seen_at(bits, scale)
    }
}

fn body(kind: Vehicle, scale: f32) -> Model {
    let (design, row) = (Design::of(kind), kind.def());
    let mut model = Model::seen_at(design.body, scale);
    for seat in row.seats.iter().copied().map(Vec3::from) {
        model.append(&Model::seen_at(design.seat, scale), Affine3A::from_translation(seat));
        let behind = seat + Vec3::new(0.0, row.pillion.1, -row.pillion.0);
        model.append(&Model::seen_at(CUSHION, scale), Affine3A::from_translation(behind));
    }
    model
}

fn whole(kind: Vehicle) -> Model {
    let mut model = body(kind, ROUGH);
    for placed in Machine::new(kind).moving_parts(0.0) {
        if let Piece::Machine(part) = placed.piece {
            model.append(&part.seen_at(ROUGH), placed.place);
        }
    }
    model
}
