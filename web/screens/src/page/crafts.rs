//! The vehicles on the island, where this page shows them, and the camera that chases the player's own.

use glam::{Vec2, Vec3};
use isles_catalog::{BlockId, Cell, Going, Shape, Vehicle};
use isles_island::bodies::{Body, Rooted, Stance};
use isles_island::fleet::{self, Helm, Motion, VehicleId};
use isles_island::seats::Seated;
use isles_island::{Island, Slot, edits, steering};
use isles_play::Replica;
use isles_render::{Craft, Machine, Orbit};
use isles_voxels::cast_ray;
use isles_voxels::drive::{self, turn_between};
use isles_wire::Millis;

use super::{Page, aiming};

/// The share of the gap that is closed in a second: by a vehicle's pitch, wheel and speed, and by the camera.
const EASING: f32 = 12.0;
const CHASING: f32 = 1.7;
/// Driving towards the camera does not bring it round, or holding Back would go in circles.
const WIDEST_CHASE: f32 = 2.0;
/// A player who has turned the camera is left to look for this long.
const LOOKING_ROUND: Millis = Millis(1_500);

/// A player's place in a vehicle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aboard {
    pub kind: Vehicle,
    pub seat: u8,
    /// The surface that they sit or stand on.
    pub at: Vec3,
    pub yaw: f32,
    pub pitch: f32,
}

/// Each is worked out once for a frame, so that a vehicle and all who are in it are drawn at the same moment.
#[derive(Default)]
pub struct Crafts {
    pub all: Vec<(VehicleId, Craft)>,
    /// The camera's yaw as it was last left, and when the player last turned it.
    chased: (f32, Millis),
}

impl Crafts {
    pub fn find(&self, id: VehicleId) -> Option<&Craft> {
        self.all.iter().find(|(other, _)| *other == id).map(|(_, craft)| craft)
    }

    pub(crate) fn change(&mut self, id: VehicleId, change: impl FnOnce(&mut Machine)) {
        if let Some((_, craft)) = self.all.iter_mut().find(|(other, _)| *other == id) {
            change(&mut craft.machine);
        }
    }

    pub(super) fn seat_of(&self, island: &Island, slot: Slot) -> Option<Aboard> {
        let &Seated::Aboard(id, kind, seat) = island.get(&slot)? else { return None };
        let craft = self.find(id)?;
        let place = kind.seat(seat, craft.machine.clock_ms);
        let at = craft.floor + craft.turn() * Vec3::from(place.at);
        Some(Aboard { kind, seat, at, yaw: craft.yaw + place.yaw, pitch: craft.pitch })
    }

    pub(super) fn follow(&mut self, island: &Island, replica: &Replica, now: Millis, dt_s: f32) {
        let sight = |(id, motion): &(VehicleId, Motion)| {
            let (stand, kind) = (replica.sight(now, *id)?, motion.kind);
            let fresh = Craft { floor: stand.floor, yaw: stand.yaw, pitch: 0.0, machine: Machine::new(kind) };
            let last = self.find(*id).copied().filter(|last| last.machine.kind == kind).unwrap_or(fresh);
            let ease = |from: f32, to: f32| from + (to - from) * (EASING * dt_s).min(1.0);
            let per_s = |amount: f32, most: f32| (amount / dt_s.max(0.001)).clamp(-most, most);
            let rolled = (stand.floor - last.floor).dot(steering::heading(stand.yaw));
            let driver = fleet::driver_of(island, *id).and_then(|slot| island.get::<Body>(&slot));
            let speed = ease(last.machine.speed, per_s(rolled, drive::top_speed(kind)));
            let machine = Machine {
                paint: motion.paint,
                rolled: last.machine.rolled + rolled,
                speed,
                steer: ease(last.machine.steer, per_s(turn_between(last.yaw, stand.yaw) / 2.0, 1.0)),
                is_running: motion.helm != Helm::Parked,
                is_working: driver.is_some_and(|body| speed > 0.3 || body.stance == Stance::Flying),
                robot: motion.helm == Helm::Robot,
                honked_s: last.machine.honked_s + dt_s,
                clock_ms: replica.clock(now).0,
                ..last.machine
            };
            // A helicopter leans into its flight.
            let lean = if kind == Vehicle::Helicopter { -0.016 * speed } else { 0.0 };
            let pitch = drive::pitch(island.grid(), kind, stand.floor, stand.yaw) + lean;
            let pitch = if (pitch - last.pitch).abs() < 0.005 { pitch } else { ease(last.pitch, pitch) };
            Some((*id, Craft { pitch, machine, ..fresh }))
        };
        self.all = island.rows().iter().filter_map(sight).collect();
    }

    /// Brings the camera round behind the player's vehicle as it goes.
    pub(super) fn chase(&mut self, island: &Island, me: Slot, orbit: &mut Orbit, now: Millis, dt_s: f32) {
        orbit.stand_off = self.seat_of(island, me).map_or(0.0, |aboard| stand_off(aboard.kind));
        let looked_at = if orbit.yaw == self.chased.0 { self.chased.1 } else { now };
        if let Some(&Seated::Aboard(id, ..)) = island.get(&me)
            && let Some(craft) = self.find(id)
        {
            let turn = turn_between(orbit.yaw, craft.yaw);
            // On rails, holding Back turns a cart round only once.
            let is_on_rails = craft.machine.kind.def().going == Going::Rails
                && island.grid().get((craft.floor + Vec3::Y * 0.05).floor().as_ivec3()).block() == BlockId::RAILS;
            let may_chase = is_on_rails || turn.abs() < WIDEST_CHASE;
            if island.get::<Rooted>(&me).is_some() {
                orbit.turn(turn * (EASING * dt_s).min(1.0), 0.0);
            } else if may_chase && now.since(looked_at) > LOOKING_ROUND && craft.machine.speed > 0.5 {
                orbit.turn(turn * (CHASING * (craft.machine.speed / 3.0).min(1.0) * dt_s).min(1.0), 0.0);
            }
        }
        self.chased = (orbit.yaw, looked_at);
    }
}

/// How much further back than for a car the camera must be to show all of it.
fn stand_off(kind: Vehicle) -> f32 {
    let size = kind.def().reach.max(kind.def().height * 0.8);
    ((size - 1.6) * 1.5).clamp(0.0, 5.0)
}

impl Page {
    /// The nearest within reach under `pixel`, but not past a wall or a thing to use. A tap goes through a ride.
    pub(super) fn vehicle_at(&self, pixel: Vec2) -> Option<VehicleId> {
        let camera = self.view.camera.get();
        let way = camera.ray(pixel, self.view.size.get());
        let strike = |(id, craft): &(VehicleId, Craft)| {
            let row = craft.machine.kind.def();
            let half = Vec3::new(row.radius, (row.height * 0.4).min(1.2), row.reach);
            let is_in_reach = craft.floor.distance(camera.target) <= edits::REACH && !craft.machine.kind.is_ride();
            Some((aiming::strike_box(camera.eye, way, craft.floor, craft.yaw, half).filter(|_| is_in_reach)?, *id))
        };
        let (distance, id) =
            self.view.crafts.borrow().all.iter().filter_map(strike).min_by(|a, b| a.0.total_cmp(&b.0))?;
        let is_a_wall = |cell: Cell| cell.def().shape == Shape::Cube;
        let wall =
            self.session.with_island(|island, _, _| cast_ray(island.grid(), camera.eye, way, distance, is_a_wall))?;
        let is_behind_a_thing =
            self.thing_at(pixel).is_some_and(|thing| thing.centre().distance(camera.eye) < distance);
        (wall.is_none() && !is_behind_a_thing).then_some(id)
    }
}
