//! Getting in, and honking.

use isles_catalog::Count;
use isles_island::allowance::{self, Rate};
use isles_island::beside::{self, Action, Boardable, VEHICLE_GONE};
use isles_island::bodies::{Body, Stance};
use isles_island::fleet::{self, Helm, Motion, VehicleId};
use isles_island::seats::{self, Seated};
use isles_island::{Audience, Command, Island, Outcome, Refusal, Row, Rules, Slot, edits, rewards};
use serde::{Deserialize, Serialize};

pub const DRIVE: Action = Action("drive");
pub const HOP_ON: Action = Action("hop-on");
pub const FULL: Refusal = Refusal::new("vehicle-full");
pub const RACING: Refusal = Refusal::new("vehicle-racing");

const BOARDING: Rate = Rate::new("boarding", 1, 4);
const HONKING: Rate = Rate::new("honking", 4, 6);

/// How often its horn has sounded, wrapping round. Pages sound it whenever this changes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Honks(pub u8);

impl Row for Honks {
    type Key = VehicleId;
    const NAME: &'static str = "honks";
    const AUDIENCE: Audience = Audience::Everyone;
}

#[derive(Serialize, Deserialize)]
pub struct Honk(pub VehicleId);

impl Command for Honk {
    const NAME: &'static str = "honk";
    const SHOWS_AT_ONCE: bool = true;
}

pub(super) fn register(rules: &mut Rules) {
    rules.table::<Honks>();
    rules.boardable(Boardable { action, run: get_in });
    rules.command(honk);
}

/// A full bus is still offered, so that whoever is left behind is told why.
fn action(island: &Island, id: VehicleId, motion: &Motion) -> Option<Action> {
    let is_driven = motion.helm == Helm::Robot || fleet::driver_of(island, id).is_some();
    match is_driven || motion.kind.is_ride() {
        true => (motion.kind.seats() > 1).then_some(HOP_ON),
        false => Some(DRIVE),
    }
}

/// Into the first free seat, or on a ride the nearest.
fn get_in(island: &mut Island, by: Slot, id: VehicleId) -> Outcome {
    let (now, motion) = (island.clock(), *island.get::<Motion>(&id).ok_or(VEHICLE_GONE)?);
    let (kind, stand) = (motion.kind, fleet::sight(island, id, now).ok_or(VEHICLE_GONE)?);
    RACING.unless(motion.helm != Helm::Robot)?;
    let others: Vec<(Slot, u8)> = fleet::aboard(island, id).collect();
    let feet = island.get::<Body>(&by).ok_or(Refusal::NOTHING_TO_DO)?.feet.position();
    let gap = |seat: &u8| if kind.is_ride() { stand.seat(kind, *seat, now).floor.distance(feet) } else { 0.0 };
    let free = (0..kind.seats()).filter(|seat| others.iter().all(|(_, taken)| taken != seat));
    let seat = free.min_by(|one, other| gap(one).total_cmp(&gap(other))).ok_or(FULL)?;
    allowance::spend(island, by, BOARDING, 1)?;

    let mut body = fleet::body_in_seat(stand, kind, seat, now);
    if kind.is_ride() {
        rewards::count(island, by, Count::FunRides, 1);
    } else if seat == 0 {
        let is_aloft = kind.flies() && motion.helm != Helm::Parked;
        let (feet, yaw) = stand.rounded();
        body = Body { feet, yaw, stance: if is_aloft { Stance::Flying } else { Stance::Standing } };
        fleet::put(island, id, Helm::Player, (feet, yaw));
        rewards::count(island, by, Count::Drives, 1);
    }
    if !others.is_empty() && !kind.is_ride() {
        others
            .iter()
            .map(|&(slot, _)| slot)
            .chain([by])
            .for_each(|slot| rewards::count(island, slot, Count::RidesTogether, 1));
    }
    seats::sit(island, by, Seated::Aboard(id, kind, seat), body)
}

fn honk(island: &mut Island, by: Slot, Honk(id): Honk) -> Outcome {
    beside::reach_vehicle(island, by, id, edits::REACH)?;
    // Too soon is no mistake: the last one is still sounding.
    Refusal::NOTHING_TO_DO.unless(allowance::spend(island, by, HONKING, 1).is_ok())?;
    island.put(id, Honks(island.get::<Honks>(&id).map_or(0, |honks| honks.0).wrapping_add(1)));
    Ok(())
}
