//! The digger's drill. Its driver's page asks for each bite, so the tunnel opens ahead of it whatever the delay.

use glam::{IVec3, Vec2, Vec3};
use isles_catalog::{Cell, Count, Vehicle};
use isles_island::allowance::{self, Rate};
use isles_island::bodies::{Body, Stance};
use isles_island::edits::{self, MayEdit};
use isles_island::{Command, Island, Outcome, Refusal, Rules, Slot, about, fleet, rewards, steering};
use isles_voxels::body::Intent;
use serde::{Deserialize, Serialize};

const BITES: Rate = Rate::new("drilling", 20, 40);
/// The tunnel is a cube of three about each of these places ahead of it, which its box never leaves.
const AHEAD: [f32; 2] = [0.7, 1.4];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Drill {
    Ahead,
    UpAStep,
    DownAStep,
    StraightDown,
}

impl Command for Drill {
    const NAME: &'static str = "drill";
    const SHOWS_AT_ONCE: bool = true;
}

pub fn register(rules: &mut Rules) {
    rules.command(drill);
}

/// The bite that a driver whose body is `body` means by `intent`, if there is anything to bite.
pub fn wanted(island: &Island, me: Slot, body: &Body, intent: &Intent) -> Option<Drill> {
    let way = match (intent.heading != Vec2::ZERO, intent.jump, intent.down) {
        (true, true, false) => Drill::UpAStep,
        (true, false, true) => Drill::DownAStep,
        (true, ..) => Drill::Ahead,
        (false, false, true) => Drill::StraightDown,
        (false, ..) => return None,
    };
    let may = drives_one(island, me) && island.ask(&MayEdit(me)).is_ok() && !about::is_read_only(island);
    (may && !bite(island, body, way).is_empty()).then_some(way)
}

fn drives_one(island: &Island, slot: Slot) -> bool {
    matches!(fleet::driven_by(island, slot), Some((_, Vehicle::Digger)))
}

fn bite(island: &Island, body: &Body, way: Drill) -> Vec<(IVec3, Cell)> {
    let floor = body.feet.position() + Vec3::Y * 0.1;
    let (places, levels): (&[f32], _) = match way {
        Drill::Ahead => (&AHEAD, 0..=2),
        Drill::UpAStep => (&[0.0, AHEAD[0], AHEAD[1]], 1..=3),
        Drill::DownAStep => (&AHEAD[1..], -1..=2),
        Drill::StraightDown => (&[0.0], -1..=2),
    };
    let mut cells = Vec::new();
    for &ahead in places {
        let middle = (floor + steering::heading(body.yaw.radians()) * ahead).floor().as_ivec3();
        for (x, z) in (-1..=1).flat_map(|x| (-1..=1).map(move |z| (x, z))) {
            for at in levels.clone().map(|y| middle + IVec3::new(x, y, z)) {
                let is_ground = edits::is_editable(island, at) && island.grid().get(at).is_diggable();
                if is_ground && !cells.contains(&(at, Cell::AIR)) {
                    cells.push((at, Cell::AIR));
                }
            }
        }
    }
    // It hops a low step like any vehicle, or it would leave a rut wherever it went.
    let is_a_step = way == Drill::Ahead && cells.iter().all(|(at, _)| at.y == floor.y as i32);
    if is_a_step || body.stance == Stance::Airborne { Vec::new() } else { cells }
}

fn drill(island: &mut Island, by: Slot, way: Drill) -> Outcome {
    let body = island.get::<Body>(&by).filter(|_| drives_one(island, by)).ok_or(Refusal::NOTHING_TO_DO)?;
    let cells = bite(island, body, way);
    Refusal::NOTHING_TO_DO.unless(!cells.is_empty())?;
    allowance::spend(island, by, BITES, 1)?;
    rewards::count(island, by, Count::Drilled, cells.len() as u32);
    edits::edit_undoably(island, by, &cells)
}
