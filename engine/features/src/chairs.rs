//! Furniture to sit on.

use isles_island::beside::{self, Action, Usable};
use isles_island::bodies::Yaw;
use isles_island::{Island, Outcome, Refusal, Rules, Slot, Spot, seats};

pub const SIT: Action = Action("sit");

pub fn register(rules: &mut Rules) {
    rules.usable(Usable { action: |cell| cell.def().seat.map(|_| SIT), reach: beside::REACH, run: sit });
}

fn sit(island: &mut Island, by: Slot, at: Spot) -> Outcome {
    let chair = island.grid().get(at.cell());
    let seat = chair.def().seat.ok_or(Refusal::NOTHING_TO_DO)?;
    seats::sit(island, by, at, seat.height, Yaw::of(chair.facing().yaw()))
}
