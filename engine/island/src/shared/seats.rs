//! Seats: one occupant, a pose, and a way off.

use glam::{IVec3, Vec3};
use isles_catalog::{Creature, Habit, Rest, Vehicle};
use isles_voxels::{Build, body};
use serde::{Deserialize, Serialize};

use crate::beside::Action;
use crate::bodies::{self, Body, Stance};
use crate::creatures::CreatureId;
use crate::edits::Edited;
use crate::fleet::{self, VehicleId};
use crate::players::Player;
use crate::{Audience, Change, Command, Island, Outcome, Point, Refusal, Row, Rules, Slot, Spot, steering};

pub const STAND_UP: Action = Action("stand-up");
pub const GET_OFF: Action = Action("get-off");
pub const GET_OUT: Action = Action("get-out");
pub const SEAT_TAKEN: Refusal = Refusal::new("seat-taken");

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Seated {
    /// Furniture, where the host says where the body is.
    In(Spot),
    /// A mount. The rider's page moves the two as one body, whose feet are the mount's.
    On(CreatureId, Creature),
    /// One of a vehicle's seats. The first is the driver's, but for a ride.
    Aboard(VehicleId, Vehicle, u8),
}

impl Seated {
    pub fn spot(self) -> Option<Spot> {
        if let Seated::In(at) = self { Some(at) } else { None }
    }
}

impl Row for Seated {
    type Key = Slot;
    const NAME: &'static str = "seated";
    const AUDIENCE: Audience = Audience::Everyone;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

#[derive(Serialize, Deserialize)]
pub struct StandUp;

impl Command for StandUp {
    const NAME: &'static str = "stand-up";
}

pub(crate) fn register(rules: &mut Rules) {
    rules.table::<Seated>();
    rules.command(|island, by, StandUp| {
        stand_up(island, by);
        Ok(())
    });
    rules.on(tip_off_lost_seats);
}

/// A question for vetoes.
pub struct MaySit(pub Seated);

/// Gives a player a seat, with their body as given.
pub fn sit(island: &mut Island, slot: Slot, seat: Seated, body: Body) -> Outcome {
    crate::dizziness::check_steady(island, slot)?;
    island.ask(&MaySit(seat))?;
    SEAT_TAKEN.unless(island.rows::<Seated>().iter().all(|(_, taken)| *taken != seat))?;
    stand_up(island, slot);
    island.put(slot, seat);
    bodies::place(island, slot, body);
    Ok(())
}

/// The cell of the furniture that this player is in.
pub fn spot_of(island: &Island, slot: Slot) -> Option<Spot> {
    island.get::<Seated>(&slot)?.spot()
}

pub fn mount_of(island: &Island, slot: Slot) -> Option<Creature> {
    if let Seated::On(_, kind) = island.get(&slot)? { Some(*kind) } else { None }
}

/// The mount that this player rides, if it fights for them.
pub fn steed_of(island: &Island, slot: Slot) -> Option<CreatureId> {
    let &Seated::On(id, kind) = island.get(&slot)? else { return None };
    kind.has(Habit::BreathesFire).then_some(id)
}

pub fn rider_of(island: &Island, mount: CreatureId) -> Option<Slot> {
    let rides = |(_, seat): &&(Slot, Seated)| matches!(seat, Seated::On(id, _) if *id == mount);
    island.rows().iter().find(rides).map(|&(slot, _)| slot)
}

/// A question for vetoes: whether this player can fly with no mount or vehicle.
pub struct MayFly(pub Slot);

/// What this player's page moves them as.
pub fn build_of(island: &Island, slot: Slot) -> Build {
    let gear = island.get::<Player>(&slot).into_iter().flat_map(|player| player.look.outfit.all());
    let driven = fleet::driven_by(island, slot).map(|(_, kind)| Build::driven(kind));
    driven.or_else(|| Build::ridden(mount_of(island, slot)?)).unwrap_or_else(|| {
        let on_foot = gear.fold(Build::PERSON, Build::wearing);
        if island.ask(&MayFly(slot)).is_ok() { on_foot } else { Build { fly: 0.0, ..on_foot } }
    })
}

/// On a mount or aboard a vehicle.
pub fn is_carried(island: &Island, slot: Slot) -> bool {
    island.get::<Seated>(&slot).is_some_and(|seated| seated.spot().is_none())
}

/// Whether walking moves this player's seat, instead of getting them off it.
pub fn is_steered(island: &Island, slot: Slot) -> bool {
    let seat = spot_of(island, slot).and_then(|at| island.grid().get(at.cell()).def().seat);
    seat.is_some_and(|seat| seat.rest == Rest::Roll)
}

pub fn stand_up(island: &mut Island, slot: Slot) {
    let (Some(&seat), Some(&body)) = (island.get::<Seated>(&slot), island.get::<Body>(&slot)) else { return };
    island.remove::<Seated>(slot);
    match seat {
        Seated::In(at) => leave_furniture(island, slot, at, body),
        Seated::On(_, kind) => get_off(island, slot, kind, body),
        Seated::Aboard(id, kind, seat) => fleet::alight(island, slot, (id, kind, seat), body),
    }
}

/// At its side if there is room, else behind or ahead of it, else where it stands. Never through a wall.
fn get_off(island: &mut Island, slot: Slot, kind: Creature, body: Body) {
    use std::f32::consts::{FRAC_PI_2, PI};
    let (grid, feet) = (island.grid(), body.feet.position());
    let beside = |(turn, up): (f32, f32)| {
        let from = feet + Vec3::Y * up;
        let to = from + steering::heading(body.yaw.radians() + turn) * (kind.def().radius + 0.7);
        steering::reaches(grid, Build::PERSON.bulk, from, to).then_some(to)
    };
    let ways = [0.0, 1.0].into_iter().flat_map(|up| [FRAC_PI_2, -FRAC_PI_2, PI, 0.0].map(|turn| (turn, up)));
    let place = ways.into_iter().find_map(beside).unwrap_or(feet);
    bodies::place(island, slot, Body { feet: Point::of(place), stance: Stance::Airborne, ..body });
}

/// In front of it if there is room, else at a side, else on top. One who sat on a bench before it stands where that was.
fn leave_furniture(island: &mut Island, slot: Slot, at: Spot, Body { feet, yaw, stance }: Body) {
    let sat_in = feet.position().floor().as_ivec3();
    if stance == Stance::Sitting && sat_in != at.cell() && island.grid().get(at.cell()).def().seat.is_none() {
        return bodies::stand_at(island, slot, sat_in, yaw);
    }
    let ahead = Vec3::new(yaw.radians().sin(), 0.0, yaw.radians().cos()).round().as_ivec3();
    let aside = IVec3::new(ahead.z, 0, -ahead.x);
    let has_room = |step: &IVec3| {
        island.grid().contains(at.cell() + step) && body::fits(island.grid(), at.floor() + step.as_vec3())
    };
    let step = [ahead, aside, -aside].into_iter().find(has_room).unwrap_or(IVec3::ZERO);
    bodies::stand_at(island, slot, at.cell() + step, yaw);
}

fn tip_off_lost_seats(island: &mut Island, edited: &Edited) {
    let is_lost = |change: &Change| change.before.def().seat.is_some() && change.is_replacement();
    for (slot, seat) in island.rows::<Seated>().to_vec() {
        if edited.changes.iter().any(|change| Some(change.at) == seat.spot() && is_lost(change)) {
            stand_up(island, slot);
        }
    }
}
