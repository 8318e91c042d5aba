//! Seats: one occupant, a pose, and a way off.

use glam::{IVec3, Vec3};
use isles_catalog::Rest;
use isles_voxels::body;
use serde::{Deserialize, Serialize};

use crate::beside::Action;
use crate::bodies::{self, Body};
use crate::edits::Edited;
use crate::{Audience, Change, Command, Island, Outcome, Refusal, Row, Rules, Slot, Spot};

pub const STAND_UP: Action = Action("stand-up");
pub const SEAT_TAKEN: Refusal = Refusal::new("seat-taken");

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seated(pub Spot);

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

/// Gives a player the seat in `at`, with their body resting as given.
pub fn sit(island: &mut Island, slot: Slot, at: Spot, body: Body) -> Outcome {
    SEAT_TAKEN.unless(is_free(island, at))?;
    island.put(slot, Seated(at));
    bodies::place(island, slot, body);
    Ok(())
}

pub fn is_free(island: &Island, at: Spot) -> bool {
    island.rows::<Seated>().iter().all(|(_, seat)| seat.0 != at)
}

/// Whether walking moves this player's seat, instead of getting them off it.
pub fn is_steered(island: &Island, slot: Slot) -> bool {
    let seat = island.get::<Seated>(&slot).and_then(|seated| island.grid().get(seated.0.cell()).def().seat);
    seat.is_some_and(|seat| seat.rest == Rest::Roll)
}

/// In front of the seat if there is room, else at a side, else on top.
pub fn stand_up(island: &mut Island, slot: Slot) {
    let (Some(&Seated(at)), Some(&Body { yaw, .. })) = (island.get::<Seated>(&slot), island.get::<Body>(&slot)) else {
        return;
    };
    let ahead = Vec3::new(yaw.radians().sin(), 0.0, yaw.radians().cos()).round().as_ivec3();
    let aside = IVec3::new(ahead.z, 0, -ahead.x);
    let has_room = |step: &IVec3| {
        island.grid().contains(at.cell() + step) && body::fits(island.grid(), at.floor() + step.as_vec3())
    };
    let step = [ahead, aside, -aside].into_iter().find(has_room).unwrap_or(IVec3::ZERO);
    island.remove::<Seated>(slot);
    bodies::stand_at(island, slot, at.cell() + step, yaw);
}

fn tip_off_lost_seats(island: &mut Island, edited: &Edited) {
    let is_lost = |change: &Change| change.before.def().seat.is_some() && change.before.block() != change.after.block();
    for (slot, seat) in island.rows::<Seated>().to_vec() {
        if edited.changes.iter().any(|change| change.at == seat.0 && is_lost(change)) {
            stand_up(island, slot);
        }
    }
}
