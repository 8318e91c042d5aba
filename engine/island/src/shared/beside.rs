//! The thing beside a player, and its one action.

use glam::{IVec3, Vec3};
use isles_catalog::Cell;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use crate::bodies::{self, Body};
use crate::creatures::{self, Course, CreatureId};
use crate::fleet::{self, Motion, VehicleId};
use crate::seats::{self, Seated};
use crate::{Command, Island, Outcome, Refusal, Rules, Slot, Spot, dizziness};

/// How near is beside, in cells.
pub const REACH: f32 = 2.2;

/// What using a thing would do: a code, which the page gives an icon and a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(pub &'static str);

/// For a thing that only answers a tap, and is never offered to one who stands beside it.
pub const TAP_ONLY: Action = Action("tap");

#[derive(Clone, Copy)]
pub struct Usable {
    /// `None` for a cell that is not this feature's.
    pub action: fn(Cell) -> Option<Action>,
    pub reach: f32,
    pub run: fn(&mut Island, Slot, Spot) -> Outcome,
}

#[derive(Clone, Copy)]
pub struct Approachable {
    /// `None` for a creature that is not this feature's, or has nothing to offer.
    pub action: fn(&Course) -> Option<Action>,
    pub run: fn(&mut Island, Slot, CreatureId) -> Outcome,
}

#[derive(Clone, Copy)]
pub struct Boardable {
    /// `None` for a vehicle that has nothing to offer.
    pub action: fn(&Island, VehicleId, &Motion) -> Option<Action>,
    pub run: fn(&mut Island, Slot, VehicleId) -> Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Cell(Spot),
    Creature(CreatureId),
    Vehicle(VehicleId),
    /// One who is dizzy.
    Friend(Slot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub thing: Thing,
    pub action: Action,
}

#[derive(Serialize, Deserialize)]
pub struct Use(pub Spot);

impl Command for Use {
    const NAME: &'static str = "use";
    const SHOWS_AT_ONCE: bool = true;
}

/// [`Use`], for a creature.
#[derive(Serialize, Deserialize)]
pub struct Approach(pub CreatureId);

impl Command for Approach {
    const NAME: &'static str = "approach";
}

/// [`Use`], for a vehicle.
#[derive(Serialize, Deserialize)]
pub struct Board(pub VehicleId);

impl Command for Board {
    const NAME: &'static str = "board";
}

pub const VEHICLE_GONE: Refusal = Refusal::new("vehicle-gone");
pub const GONE: Refusal = Refusal::new("creature-gone");
pub const RIDDEN: Refusal = Refusal::new("creature-ridden");

pub(crate) fn register(rules: &mut Rules) {
    rules.command(use_thing);
    rules.command(approach);
    rules.command(board);
}

/// The nearest thing that a player whose body is `body` could use. For one who is sitting, that is their seat.
pub fn find(island: &Island, slot: Slot, body: &Body, clock: Millis) -> Option<Offer> {
    match island.get(&slot) {
        Some(&Seated::In(at)) => return Some(Offer { thing: Thing::Cell(at), action: seats::STAND_UP }),
        Some(&Seated::On(id, _)) => return Some(Offer { thing: Thing::Creature(id), action: seats::GET_OFF }),
        Some(&Seated::Aboard(id, ..)) => return Some(Offer { thing: Thing::Vehicle(id), action: seats::GET_OUT }),
        None => {}
    }
    if let Some(friend) = dizziness::friend_beside(island, slot, body) {
        return Some(Offer { thing: Thing::Friend(friend), action: dizziness::HELP_UP });
    }
    let feet = body.feet.position().floor().as_ivec3();
    let mut nearest: Option<(f32, Offer)> = None;
    for offset in (-2..=2).flat_map(|x| (-1..=2).flat_map(move |y| (-2..=2).map(move |z| IVec3::new(x, y, z)))) {
        let Some((_, action)) = usable_at(island, feet + offset).filter(|&(_, action)| action != TAP_ONLY) else {
            continue;
        };
        let at = Spot::of(feet + offset);
        let distance = bodies::distance_to(body, at.centre());
        if distance <= nearest.map_or(REACH, |(best, _)| best) {
            nearest = Some((distance, Offer { thing: Thing::Cell(at), action }));
        }
    }
    for (id, course) in island.rows::<Course>().iter().filter(|(_, course)| course.with.is_none()) {
        let distance = gap(body, course, course.at(clock).feet);
        if distance <= nearest.map_or(REACH, |(best, _)| best)
            && let Some((_, action)) = approachable(island, course)
        {
            nearest = Some((distance, Offer { thing: Thing::Creature(*id), action }));
        }
    }
    for (id, motion) in island.rows::<Motion>() {
        let distance = gap_to_vehicle(island, body, *id, clock).unwrap_or(f32::MAX);
        if distance <= nearest.map_or(REACH, |(best, _)| best)
            && let Some(action) = island.rules().boardable.and_then(|it| (it.action)(island, *id, motion))
        {
            nearest = Some((distance, Offer { thing: Thing::Vehicle(*id), action }));
        }
    }
    nearest.map(|(_, offer)| offer)
}

/// Gives a vehicle's motion, unless it is gone or out of this player's reach.
pub fn reach_vehicle(island: &Island, by: Slot, id: VehicleId, reach: f32) -> Result<Motion, Refusal> {
    let motion = *island.get::<Motion>(&id).ok_or(VEHICLE_GONE)?;
    let gap = island.get::<Body>(&by).and_then(|body| gap_to_vehicle(island, body, id, island.clock()));
    Refusal::TOO_FAR.unless(gap.is_some_and(|gap| gap <= reach + bodies::REACH_SLACK)).map(|()| motion)
}

fn gap_to_vehicle(island: &Island, body: &Body, id: VehicleId, clock: Millis) -> Option<f32> {
    let middle = body.feet.position() + Vec3::Y * isles_voxels::body::HEIGHT / 2.0;
    Some(fleet::sight(island, id, clock)?.gap(island.get::<Motion>(&id)?.kind, middle))
}

fn board(island: &mut Island, by: Slot, Board(id): Board) -> Outcome {
    if fleet::aboard(island, id).any(|(slot, _)| slot == by) {
        seats::stand_up(island, by);
        return Ok(());
    }
    reach_vehicle(island, by, id, REACH)?;
    (island.rules().boardable.ok_or(Refusal::NOTHING_TO_DO)?.run)(island, by, id)
}

/// Gives a creature's course, unless it is gone, ridden or out of this player's reach.
pub fn reach_creature(island: &Island, by: Slot, id: CreatureId, reach: f32) -> Result<Course, Refusal> {
    let (course, seen) = island.get::<Course>(&id).zip(creatures::sight(island, id, island.clock())).ok_or(GONE)?;
    RIDDEN.unless(seats::rider_of(island, id).is_none())?;
    let is_near = |body| gap(body, course, seen.feet) <= reach + bodies::REACH_SLACK;
    Refusal::TOO_FAR.unless(island.get::<Body>(&by).is_some_and(is_near)).map(|()| *course)
}

/// From a player to the nearest part of a creature.
fn gap(body: &Body, course: &Course, feet: Vec3) -> f32 {
    let (row, middle) = (course.kind.def(), body.feet.position() + Vec3::Y * isles_voxels::body::HEIGHT / 2.0);
    let reach = Vec3::new(row.radius, 0.0, row.radius);
    middle.distance(middle.clamp(feet - reach, feet + reach.with_y(row.height)))
}

fn approachable(island: &Island, course: &Course) -> Option<(Approachable, Action)> {
    island.rules().approachables.iter().find_map(|one| Some((*one, (one.action)(course)?)))
}

fn approach(island: &mut Island, by: Slot, Approach(id): Approach) -> Outcome {
    if seats::rider_of(island, id) == Some(by) {
        seats::stand_up(island, by);
        return Ok(());
    }
    let course = reach_creature(island, by, id, REACH)?;
    let (approachable, _) = approachable(island, &course).ok_or(Refusal::NOTHING_TO_DO)?;
    (approachable.run)(island, by, id)
}

fn usable_at(island: &Island, at: IVec3) -> Option<(Usable, Action)> {
    let cell = island.grid().get(at);
    island.rules().usables.iter().find_map(|usable| Some((*usable, (usable.action)(cell)?)))
}

fn use_thing(island: &mut Island, by: Slot, Use(at): Use) -> Outcome {
    if island.get(&by) == Some(&Seated::In(at)) {
        seats::stand_up(island, by);
        return Ok(());
    }
    let (usable, _) = usable_at(island, at.cell()).ok_or(Refusal::NOTHING_TO_DO)?;
    bodies::check_reach(island, by, at, usable.reach)?;
    (usable.run)(island, by, at)
}
