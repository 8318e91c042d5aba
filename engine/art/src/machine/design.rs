//! What a vehicle is made of, as data.

use isles_catalog::Vehicle;

use super::{MachinePart, boats, fliers, rides, road, workers};
use crate::bits::{Bit, Point};

pub(super) struct Design {
    pub body: &'static [Bit],
    /// Put at each of the catalog's seats, so that the two cannot disagree.
    pub seat: &'static [Bit],
    pub fittings: &'static [Fitting],
    pub face: Face,
    /// Where smoke comes out.
    pub exhaust: Option<Point>,
    /// Its own place among the paints.
    pub classic: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Face {
    /// The left one.
    pub eye: Point,
    pub mouth: Point,
    pub percent: i16,
    /// How far the eyes look down and outward, and the mouth down.
    pub turn: Point,
}

/// One that is off the middle is one of a pair.
pub(super) struct Fitting {
    pub part: MachinePart,
    pub role: Role,
    pub at: Point,
    pub percent: i16,
}

#[derive(Clone, Copy)]
pub(super) enum Role {
    Rolls,
    Steers,
    Cuts,
    Drills,
    /// These three are a main rotor, a tail rotor and a ship's screw.
    Lifts,
    Steadies,
    Pushes,
}

pub(super) const fn fit(part: MachinePart, role: Role, at: Point, percent: i16) -> Fitting {
    Fitting { part, role, at, percent }
}

/// Standing on the ground.
pub(super) const fn wheel(role: Role, x: i16, z: i16, radius: i16) -> Fitting {
    fit(MachinePart::Wheel, role, [x, radius, z], 2 * radius)
}

impl Design {
    pub fn of(kind: Vehicle) -> &'static Design {
        match kind {
            Vehicle::Car => &road::CAR,
            Vehicle::Scooter => &road::SCOOTER,
            Vehicle::Bus => &road::BUS,
            Vehicle::Kart => &road::KART,
            Vehicle::Digger => &workers::DIGGER,
            Vehicle::MineCart => &workers::MINE_CART,
            Vehicle::Mower => &workers::MOWER,
            Vehicle::Boat => &boats::BOAT,
            Vehicle::Ferry => &boats::FERRY,
            Vehicle::Helicopter => &fliers::HELICOPTER,
            Vehicle::Balloon => &fliers::BALLOON,
            Vehicle::MerryGoRound => &rides::MERRY_GO_ROUND,
            Vehicle::FerrisWheel => &rides::FERRIS_WHEEL,
        }
    }
}
