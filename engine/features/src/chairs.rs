//! Furniture to sit on or lie in.

use glam::Vec3;
use isles_catalog::{Cell, Count, Rest};
use isles_island::beside::{self, Action, Usable};
use isles_island::bodies::{Body, Stance, Yaw};
use isles_island::seats::{self, Seated};
use isles_island::{Island, Outcome, Point, Refusal, Rules, Slot, Spot, rewards};
use isles_voxels::towards;

pub const SIT: Action = Action("sit");
pub const LIE_DOWN: Action = Action("lie-down");

pub fn register(rules: &mut Rules) {
    rules.usable(Usable { action, reach: beside::REACH, run: rest });
}

fn action(cell: Cell) -> Option<Action> {
    cell.def().seat.map(|seat| if seat.rest == Rest::Lie { LIE_DOWN } else { SIT })
}

fn rest(island: &mut Island, by: Slot, at: Spot) -> Outcome {
    let furniture = island.grid().get(at.cell());
    let seat = furniture.def().seat.ok_or(Refusal::NOTHING_TO_DO)?;
    let (head, foot, stance) = if seat.rest == Rest::Lie {
        rewards::count(island, by, Count::Naps, 1);
        let (head, foot) = ends_of_bed(island, at);
        (head, foot, Stance::Lying)
    } else {
        (at, at, Stance::Sitting)
    };
    let (x, z) = furniture.facing().step();
    let on_the_seat = Vec3::new(-x as f32 * seat.set_back, seat.height, -z as f32 * seat.set_back);
    let feet = Point::of(head.floor().midpoint(foot.floor()) + on_the_seat);
    seats::sit(island, by, Seated::In(foot), Body { feet, yaw: Yaw::of(furniture.facing().yaw()), stance })
}

/// Beds in a line pair off from the back, and each pair is one long bed for one player.
fn ends_of_bed(island: &Island, at: Spot) -> (Spot, Spot) {
    let bed = island.grid().get(at.cell());
    let ahead = towards(bed.facing());
    let is_bed = |steps: i32| island.grid().get(at.cell() + ahead * steps) == bed;
    match (1..).take_while(|&back| is_bed(-back)).count() % 2 {
        1 => (Spot::of(at.cell() - ahead), at),
        _ if is_bed(1) => (at, Spot::of(at.cell() + ahead)),
        _ => (at, at),
    }
}
