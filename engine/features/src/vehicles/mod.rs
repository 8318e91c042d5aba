//! The island's vehicles: which there are, where they were left, and what they do with nobody at the wheel.

mod boarding;
mod garage;
mod settling;

use glam::Vec3;
use isles_catalog::Vehicle;
use isles_island::bodies::Yaw;
use isles_island::creatures::Tenths;
use isles_island::edits::Edited;
use isles_island::fleet::{self, Helm, Motion, Stand, VehicleId};
use isles_island::{Audience, Island, Phase, Point, Row, Rules};
use isles_voxels::body::Intent;
use isles_voxels::drive::Drive;
use isles_wire::limits::NAME_CHARS;
use serde::{Deserialize, Serialize};

pub use boarding::{DRIVE, FULL, HOP_ON, Honk, Honks, RACING};
pub use garage::{Bring, IN_USE, NO_ROOM, NO_WATER, PART_OF_THE_PARK, SendAway, TOO_MANY, berth};

/// On one island, the rides among them.
pub const MOST: usize = 48;
/// One move of a vehicle that goes by itself.
const MOVE: Tenths = Tenths(1);
/// A flier that is left in the air comes down at this speed.
const SINKING: f32 = 2.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parked {
    /// The key of its kind, as text so that a kind from a later build survives, unseen.
    pub kind: String,
    pub paint: u8,
    pub at: (Point, Yaw),
}

impl Row for Parked {
    type Key = VehicleId;
    const NAME: &'static str = "vehicles";
    const AUDIENCE: Audience = Audience::Host;
    const SAVED: bool = true;

    fn is_sound(&self) -> bool {
        self.kind.len() <= NAME_CHARS
    }
}

pub fn register(rules: &mut Rules) {
    rules.table::<Parked>();
    rules.settle::<Parked>(settling::bring_the_first);
    rules.tick(Phase::Move, go_on);
    rules.on(loosen_those_in_the_way);
    boarding::register(rules);
    garage::register(rules);
}

/// It gets a colour that no other of its kind has.
pub fn add(island: &mut Island, kind: Vehicle, stand: Stand) -> VehicleId {
    let all = island.rows::<Parked>();
    let after_the_last = all.last().map_or(0, |(last, _)| last.0.wrapping_add(1));
    let mut ids = (0..=u16::MAX).map(|step| VehicleId(after_the_last.wrapping_add(step)));
    let id = ids.find(|id| island.get::<Parked>(id).is_none()).unwrap_or(VehicleId(after_the_last));
    let is_free = |paint: &u8| !all.iter().any(|(_, other)| other.kind == kind.def().key && other.paint == *paint);
    let paint = (0..=u8::MAX).find(is_free).unwrap_or_default();
    island.put(id, Parked { kind: kind.def().key.to_owned(), paint, at: stand.rounded() });
    island.put(id, Motion::resting(kind, paint, Helm::Parked, stand.rounded()));
    id
}

pub fn remove(island: &mut Island, id: VehicleId) {
    island.remove::<Parked>(id);
    island.remove::<Motion>(id);
    island.remove::<Honks>(id);
}

fn go_on(island: &mut Island) {
    wake_the_saved(island);
    for index in 0..island.rows::<Motion>().len() {
        let (id, motion) = island.rows::<Motion>()[index];
        match motion.helm {
            Helm::Player => match fleet::driver_of(island, id).and(fleet::sight(island, id, island.clock())) {
                Some(stand) => note(island, id, stand.rounded()),
                // Its driver has left the island.
                None => fleet::put(island, id, Helm::LET_GO, island.get::<Parked>(&id).map_or(motion.to, |it| it.at)),
            },
            Helm::Loose { speed, rise } if island.clock() >= motion.ends() => coast(island, id, motion, speed, rise),
            Helm::Loose { .. } | Helm::Parked | Helm::Robot => {}
        }
    }
}

fn note(island: &mut Island, id: VehicleId, at: (Point, Yaw)) {
    island.update(id, |parked: &mut Parked| parked.at = at);
}

/// A file has no motions. One with more vehicles than there is room for shows only the first.
fn wake_the_saved(island: &mut Island) {
    let saved = &island.rows::<Parked>()[..island.rows::<Parked>().len().min(MOST)];
    if island.rows::<Motion>().len() >= saved.len() {
        return;
    }
    let side = island.grid().side() as f32;
    let asleep = saved.iter().filter(|(id, parked)| {
        island.get::<Motion>(id).is_none() && parked.at.0.position().with_y(0.0).max_element() <= side
    });
    let wake = |(id, it): &(VehicleId, Parked)| {
        Some((*id, Motion::resting(Vehicle::by_key(&it.kind)?, it.paint, Helm::LET_GO, it.at)))
    };
    asleep.filter_map(wake).collect::<Vec<_>>().into_iter().for_each(|(id, motion)| island.put(id, motion));
}

fn coast(island: &mut Island, id: VehicleId, motion: Motion, speed: i16, rise: i16) {
    let from = Stand::of(motion.to);
    let mut drive = Drive::at(motion.kind, from.floor, from.yaw);
    (drive.speed, drive.body.velocity.y) = (f32::from(speed) / 8.0, f32::from(rise) / 8.0);
    drive.body.flying = motion.kind.flies();
    let intent = Intent { down: drive.body.velocity.y > -SINKING, ..Intent::default() };
    drive.step(island.grid(), &intent, MOVE.millis().seconds());
    let to = Stand { floor: drive.body.position, yaw: drive.yaw };
    let [speed, rise] = [drive.speed, drive.body.velocity.y].map(|speed| (speed * 8.0).round() as i16);
    if (speed, rise) == (0, 0) && !drive.body.flying && to.floor.distance(from.floor) < 0.05 {
        fleet::put(island, id, Helm::Parked, to.rounded());
    } else {
        fleet::send(island, id, Helm::Loose { speed, rise }, to, MOVE);
    }
    note(island, id, to.rounded());
}

fn loosen_those_in_the_way(island: &mut Island, edited: &Edited) {
    let places = || edited.changes.iter().map(|change| change.at.centre());
    let (low, high) = (places().fold(Vec3::MAX, Vec3::min), places().fold(Vec3::MIN, Vec3::max));
    for index in 0..island.rows::<Motion>().len() {
        let (id, motion) = island.rows::<Motion>()[index];
        let (floor, row) = (motion.to.0.position(), motion.kind.def());
        let margin = Vec3::splat(row.radius + 1.5).with_y(row.height + 1.0);
        let is_near = (floor - margin).cmple(high).all() && (floor + margin).cmpge(low).all();
        if is_near && motion.helm == Helm::Parked && !motion.kind.is_ride() {
            fleet::put(island, id, Helm::LET_GO, motion.to);
        }
    }
}
