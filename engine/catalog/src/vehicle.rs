//! The fields of a vehicle's row, and where its seats are. The rows are in `vehicles`.

use std::f32::consts::{FRAC_PI_2, TAU};

use crate::Vehicle;

/// Lengths are in cells and speeds in cells a second. It is placed by the middle of its floor, and faces +z.
pub struct VehicleRow {
    /// Its name in files, which never changes.
    pub key: &'static str,
    pub name: &'static str,
    pub emoji: &'static str,
    pub going: Going,
    /// Of the box that it keeps clear of blocks, with everyone aboard.
    pub radius: f32,
    pub height: f32,
    /// From its middle to its nose.
    pub reach: f32,
    /// How far under the surface its floor is when it floats.
    pub draft: f32,
    pub walk: f32,
    pub run: f32,
    pub acceleration: f32,
    /// How quickly it slows when let go.
    pub drag: f32,
    /// In radians a second.
    pub steering: f32,
    /// The middle of each surface sat on, the driver's first. A ride's go round: see [`Vehicle::seat`].
    pub seats: &'static [[f32; 3]],
    /// Its driver stands on the seat.
    pub is_stood_on: bool,
    /// How far behind a seat a pet sits, and how far above it.
    pub pillion: (f32, f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Going {
    Wheels,
    Water,
    Rails,
    Air {
        climb: f32,
    },
    /// It stays where it was built, and nobody drives it.
    Round {
        turn_ms: u64,
    },
}

/// Seen from the vehicle's own place and heading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeatPlace {
    pub at: [f32; 3],
    pub yaw: f32,
}

impl Vehicle {
    pub const RIDE_SEATS: u8 = 8;
    /// The ring that the merry-go-round's horses stand on, the height of their saddles, and how far they bob.
    pub const HORSE_RING: f32 = 3.0;
    pub const HORSE_SADDLE: f32 = 1.45;
    pub const HORSE_BOB: f32 = 0.25;
    /// The Ferris wheel turns about the z axis. Each cabin hangs from its rim.
    pub const HUB_HEIGHT: f32 = 8.25;
    pub const WHEEL_RADIUS: f32 = 6.0;
    pub const RIM_TO_CABIN_SEAT: f32 = 1.6;

    pub fn by_key(key: &str) -> Option<Vehicle> {
        Vehicle::ALL.iter().copied().find(|kind| kind.def().key == key)
    }

    pub fn is_ride(self) -> bool {
        matches!(self.def().going, Going::Round { .. })
    }

    pub fn flies(self) -> bool {
        matches!(self.def().going, Going::Air { .. })
    }

    /// The driver's too.
    pub fn seats(self) -> u8 {
        if self.is_ride() { Vehicle::RIDE_SEATS } else { self.def().seats.len() as u8 }
    }

    /// How far round a ride is at this time on the island's clock, in radians.
    pub fn turned(self, clock_ms: u64) -> f32 {
        let Going::Round { turn_ms } = self.def().going else { return 0.0 };
        (clock_ms % turn_ms) as f32 / turn_ms as f32 * TAU
    }

    pub fn seat(self, seat: u8, clock_ms: u64) -> SeatPlace {
        let angle = self.turned(clock_ms) + f32::from(seat) / f32::from(Vehicle::RIDE_SEATS) * TAU;
        let (sin, cos) = angle.sin_cos();
        match self {
            Vehicle::MerryGoRound => {
                let bob = (4.0 * self.turned(clock_ms) + f32::from(seat) * 3.0 / 8.0 * TAU).sin();
                let y = Vehicle::HORSE_SADDLE + Vehicle::HORSE_BOB * bob;
                SeatPlace { at: [Vehicle::HORSE_RING * sin, y, Vehicle::HORSE_RING * cos], yaw: angle + FRAC_PI_2 }
            }
            Vehicle::FerrisWheel => {
                let y = Vehicle::HUB_HEIGHT - Vehicle::WHEEL_RADIUS * cos - Vehicle::RIM_TO_CABIN_SEAT;
                SeatPlace { at: [Vehicle::WHEEL_RADIUS * sin, y, 0.0], yaw: 0.0 }
            }
            _ => SeatPlace { at: self.def().seats.get(usize::from(seat)).copied().unwrap_or_default(), yaw: 0.0 },
        }
    }
}
