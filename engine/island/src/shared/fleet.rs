//! Where each vehicle is, and who is aboard.
//!
//! A driver's page moves the two as one body, whose feet are the vehicle's floor. Passengers are wherever their seats
//! are: every page works that out from the vehicle as it draws it, so nobody trails behind.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Quat, Vec3};
use isles_catalog::Vehicle;
use isles_voxels::drive::turn_between;
use isles_voxels::{Build, body};
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use crate::bodies::{self, Body, Stance, Yaw};
use crate::creatures::Tenths;
use crate::seats::Seated;
use crate::{Audience, Brief, Island, Phase, Point, Row, Rules, Slot, about, steering};

/// Whoever gets out higher than this above the ground is flying.
const HIGH_UP: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct VehicleId(pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Helm {
    /// At rest.
    Parked,
    /// Rolling, sinking or falling by itself: onwards and upwards, in eighths of a cell a second.
    Loose {
        speed: i16,
        rise: i16,
    },
    Player,
    Robot,
}

impl Helm {
    pub const LET_GO: Helm = Helm::Loose { speed: 0, rise: 0 };
}

/// A vehicle, and the short move that it is making unless a player drives it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    pub kind: Vehicle,
    pub paint: u8,
    pub helm: Helm,
    pub from: (Point, Yaw),
    pub to: (Point, Yaw),
    pub began: Millis,
    pub lasts: Tenths,
}

impl Row for Motion {
    type Key = VehicleId;
    const NAME: &'static str = "vehicle-motions";
    const AUDIENCE: Audience = Audience::Everyone;
    const BRIEF: Option<Brief> = Some(Brief::CHANGED_BYTES);
}

/// Where a vehicle is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stand {
    pub floor: Vec3,
    pub yaw: f32,
}

impl Stand {
    pub fn of((floor, yaw): (Point, Yaw)) -> Stand {
        Stand { floor: floor.position(), yaw: yaw.radians() }
    }

    pub fn rounded(self) -> (Point, Yaw) {
        (Point::of(self.floor), Yaw::of(self.yaw))
    }

    /// The surface of one of its seats, and the way that its sitter faces.
    pub fn seat(self, kind: Vehicle, seat: u8, clock: Millis) -> Stand {
        let place = kind.seat(seat, clock.0);
        Stand { floor: self.floor + Quat::from_rotation_y(self.yaw) * Vec3::from(place.at), yaw: self.yaw + place.yaw }
    }

    /// From `point` to the nearest part of it that one could climb into.
    pub fn gap(self, kind: Vehicle, point: Vec3) -> f32 {
        let (row, ahead) = (kind.def(), steering::heading(self.yaw));
        let half = (row.reach - row.radius).max(0.0);
        let nearest = self.floor + ahead * (point - self.floor).dot(ahead).clamp(-half, half);
        let up = point.y - point.y.clamp(self.floor.y, self.floor.y + row.height.min(2.5));
        (steering::apart(point, nearest) - row.radius).max(0.0).hypot(up)
    }
}

impl Motion {
    pub fn resting(kind: Vehicle, paint: u8, helm: Helm, at: (Point, Yaw)) -> Motion {
        Motion { kind, paint, helm, from: at, to: at, began: Millis(0), lasts: Tenths(0) }
    }

    pub fn ends(&self) -> Millis {
        self.began + self.lasts.millis()
    }

    /// It goes on a little past its end, since word of the next move may be late.
    pub fn at(&self, clock: Millis) -> Stand {
        let (from, to) = (Stand::of(self.from), Stand::of(self.to));
        let share = (clock.since(self.began).seconds() / self.lasts.millis().seconds().max(0.1)).min(1.25);
        Stand { floor: from.floor.lerp(to.floor, share), yaw: from.yaw + turn_between(from.yaw, to.yaw) * share }
    }
}

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<Motion>();
    rules.tick(Phase::Tidy, carry_passengers);
}

/// Who has which of its seats.
pub fn aboard(island: &Island, id: VehicleId) -> impl Iterator<Item = (Slot, u8)> {
    island.rows::<Seated>().iter().filter_map(move |&(slot, seated)| match seated {
        Seated::Aboard(other, _, seat) if other == id => Some((slot, seat)),
        _ => None,
    })
}

pub fn driver_of(island: &Island, id: VehicleId) -> Option<Slot> {
    aboard(island, id).map(|(slot, _)| slot).find(|&slot| driven_by(island, slot).is_some())
}

pub fn driven_by(island: &Island, slot: Slot) -> Option<(VehicleId, Vehicle)> {
    match *island.get(&slot)? {
        Seated::Aboard(id, kind, 0) if !kind.is_ride() => Some((id, kind)),
        _ => None,
    }
}

/// Where the host has it.
pub fn sight(island: &Island, id: VehicleId, clock: Millis) -> Option<Stand> {
    let motion = island.get::<Motion>(&id)?;
    let driver = driver_of(island, id).and_then(|slot| island.get::<Body>(&slot));
    Some(driver.map_or_else(|| motion.at(clock), |body| Stand::of((body.feet, body.yaw))))
}

/// Puts it somewhere at once.
pub fn put(island: &mut Island, id: VehicleId, helm: Helm, at: (Point, Yaw)) {
    island.update(id, |motion: &mut Motion| *motion = Motion::resting(motion.kind, motion.paint, helm, at));
}

/// Starts its next move, from the end of the last.
pub fn send(island: &mut Island, id: VehicleId, helm: Helm, to: Stand, lasts: Tenths) {
    let began = island.clock();
    island.update(id, |motion: &mut Motion| {
        *motion = Motion { helm, from: motion.to, to: to.rounded(), began, lasts, ..*motion };
    });
}

pub fn body_in_seat(stand: Stand, kind: Vehicle, seat: u8, clock: Millis) -> Body {
    let (feet, yaw) = stand.seat(kind, seat, clock).rounded();
    Body { feet, yaw, stance: Stance::Sitting }
}

fn carry_passengers(island: &mut Island) {
    for index in 0..island.rows::<Seated>().len() {
        if let (slot, Seated::Aboard(id, kind, seat)) = island.rows::<Seated>()[index]
            && driven_by(island, slot).is_none()
            && let Some(stand) = sight(island, id, island.clock())
        {
            island.put(slot, body_in_seat(stand, kind, seat, island.clock()));
        }
    }
}

/// Beside their seat if there is room, else behind or ahead of the vehicle, else where it stands. Never through a wall.
pub(crate) fn alight(island: &mut Island, slot: Slot, (id, kind, seat): (VehicleId, Vehicle, u8), body: Body) {
    let (row, drove) = (kind.def(), !body.stance.is_resting());
    if drove {
        put(island, id, Helm::LET_GO, (body.feet, body.yaw));
        // Where a child has left their car is worth a save.
        _ = about::count_change(island);
    }
    let stand = sight(island, id, island.clock()).unwrap_or(Stand::of((body.feet, body.yaw)));
    let [left, _, along] = kind.seat(seat, island.clock().0).at;
    let side = if left < 0.0 { -FRAC_PI_2 } else { FRAC_PI_2 };
    let ways = match kind {
        Vehicle::MerryGoRound => [0.0, 1.0, -1.0, PI].map(|turn| (0.0, left.atan2(along) + turn, row.radius)),
        Vehicle::FerrisWheel => [PI, 0.0, 2.6, 0.5].map(|turn| (0.0, turn, row.reach)),
        _ => [(along, side, row.radius), (along, -side, row.radius), (0.0, PI, row.reach), (0.0, 0.0, row.reach)],
    };
    let grid = island.grid();
    let out = |(up, (along, turn, reach)): (f32, (f32, f32, f32))| {
        let from = stand.floor + steering::heading(stand.yaw) * along + Vec3::Y * up;
        let to = from + steering::heading(stand.yaw + turn) * (reach + 0.6);
        steering::reaches(grid, Build::PERSON.bulk, from, to).then_some(to)
    };
    // Out of a boat, the bank is better than the water.
    let is_dry = |&place: &Vec3| {
        steering::footing(grid, Build::PERSON.bulk, 0.9, place, (0.0, 1.5)).is_some_and(|under| !under.is_afloat)
    };
    let mut places =
        [0.0, row.draft + 0.05, 1.05 + row.draft].into_iter().flat_map(|up| ways.map(|way| (up, way))).filter_map(out);
    let place = places.clone().find(is_dry).or_else(|| places.next()).unwrap_or(stand.floor);
    let is_high =
        kind.flies() && steering::footing(grid, Build::PERSON.bulk, body::HEIGHT, place, (0.0, HIGH_UP)).is_none();
    let stance = if is_high { Stance::Flying } else { Stance::Airborne };
    bodies::place(island, slot, Body { feet: Point::of(place), yaw: body.yaw, stance });
}
