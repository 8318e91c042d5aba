//! Bringing a vehicle from the toy box, and sending one away.

use glam::Vec3;
use isles_catalog::{Going, Vehicle};
use isles_island::allowance::{self, Rate};
use isles_island::bodies::{self, Yaw};
use isles_island::edits::{self, MayEdit};
use isles_island::fleet::{self, Helm, Motion, Stand, VehicleId};
use isles_island::ledger::{self, Leaver, Recalled};
use isles_island::{Command, Island, Outcome, Refusal, Rules, Slot, Spot, beside, steering};
use isles_voxels::{Build, Water, drive};
use serde::{Deserialize, Serialize};

use super::{MOST, Parked};

pub const NO_ROOM: Refusal = Refusal::new("no-room-for-a-vehicle");
pub const NO_WATER: Refusal = Refusal::new("no-water-for-a-boat");
pub const TOO_MANY: Refusal = Refusal::new("too-many-vehicles");
pub const IN_USE: Refusal = Refusal::new("vehicle-in-use");
pub const PART_OF_THE_PARK: Refusal = Refusal::new("part-of-the-park");

const BRINGING: Rate = Rate::new("bringing", 2, 10);
/// How far from the tap a place is looked for.
const NEARBY: f32 = 3.0;
/// And how far from where it stood, for one that is called back.
const FAR_AROUND: f32 = 16.0;

#[derive(Serialize, Deserialize)]
pub struct Bring {
    pub kind: Vehicle,
    pub at: Spot,
    pub yaw: Yaw,
}

impl Command for Bring {
    const NAME: &'static str = "bring-vehicle";
}

#[derive(Serialize, Deserialize)]
pub struct SendAway(pub VehicleId);

impl Command for SendAway {
    const NAME: &'static str = "send-vehicle-away";
}

pub(super) fn register(rules: &mut Rules) {
    rules.command(bring);
    rules.command(send_away);
    rules.on(call_back);
}

/// Where one would rest near `stand`, with room for its whole length and clear of the others.
pub fn berth(island: &Island, kind: Vehicle, stand: Stand) -> Option<Stand> {
    let (grid, row, bulk) = (island.grid(), kind.def(), Build::driven(kind).bulk);
    let rest = |near: Vec3| match row.going {
        Going::Water => drive::afloat(grid, kind, near),
        _ => steering::footing(grid, bulk, row.draft, near, (1.0, 2.0))
            .filter(|footing| footing.is_firm && footing.depth == 0.0)
            .map(|footing| footing.feet),
    };
    let floor = rest(stand.floor)?;
    let half = steering::heading(stand.yaw) * (row.reach - row.radius).max(0.0);
    // A mine cart may stand in a tunnel or on a slope.
    let has_room = |place: Vec3| row.going == Going::Rails || bulk.fits(grid, place);
    let is_clear = |place: Vec3| {
        let gap =
            |(id, other): &(VehicleId, Motion)| Some(fleet::sight(island, *id, island.clock())?.gap(other.kind, place));
        island.rows::<Motion>().iter().filter_map(gap).all(|gap| gap > row.radius + 0.3)
    };
    [floor, floor + half, floor - half]
        .into_iter()
        .all(|place| has_room(place) && is_clear(place))
        .then_some(Stand { floor, ..stand })
}

fn bring(island: &mut Island, by: Slot, Bring { kind, at, yaw }: Bring) -> Outcome {
    PART_OF_THE_PARK.unless(!kind.is_ride())?;
    island.ask(&MayEdit(by))?;
    bodies::check_reach(island, by, at, edits::REACH)?;
    TOO_MANY.unless(island.rows::<Parked>().len() < MOST)?;
    let is_wet = Water::under(island.grid(), at.floor()).is_some();
    NO_WATER.unless(is_wet || kind.def().going != Going::Water)?;
    let stand = berth_near(island, kind, Stand { floor: at.floor(), yaw: yaw.radians() }, NEARBY).ok_or(NO_ROOM)?;
    allowance::spend(island, by, BRINGING, 1)?;
    let id = super::add(island, kind, stand);
    fleet::put(island, id, Helm::LET_GO, stand.rounded());
    Ok(())
}

fn send_away(island: &mut Island, by: Slot, SendAway(id): SendAway) -> Outcome {
    island.ask(&MayEdit(by))?;
    let motion = beside::reach_vehicle(island, by, id, edits::REACH)?;
    PART_OF_THE_PARK.unless(!motion.kind.is_ride())?;
    IN_USE.unless(motion.helm != Helm::Robot && fleet::aboard(island, id).next().is_none())?;
    if let Some(Parked { kind, paint, at }) = island.get(&id).cloned() {
        ledger::say_farewell(island, by, Leaver::Vehicle { kind, paint, at });
    }
    super::remove(island, id);
    Ok(())
}

fn call_back(island: &mut Island, Recalled(farewell, who): &Recalled) {
    let &Leaver::Vehicle { ref kind, paint, at } = who else { return };
    let Some(kind) = Vehicle::by_key(kind).filter(|_| island.rows::<Parked>().len() < MOST) else { return };
    let Some(stand) = berth_near(island, kind, Stand::of(at), FAR_AROUND) else { return };
    let id = super::add(island, kind, stand);
    island.update(id, |parked: &mut Parked| parked.paint = paint);
    island.put(id, Motion::resting(kind, paint, Helm::LET_GO, stand.rounded()));
    ledger::welcome_back(island, *farewell);
}

fn berth_near(island: &Island, kind: Vehicle, near: Stand, reach: f32) -> Option<Stand> {
    let try_at = |floor| berth(island, kind, Stand { floor, ..near });
    try_at(near.floor).or_else(|| steering::nearest(island.grid(), near.floor, reach, try_at))
}
