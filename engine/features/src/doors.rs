//! Doors that swing. Doors of one wood, one above the other, are one tall door.

use glam::{IVec3, Vec3};
use isles_catalog::{BlockId, Cell, Count, Shape};
use isles_island::beside::{Action, Usable};
use isles_island::bodies::Body;
use isles_island::edits::{self, Edited};
use isles_island::foes::{ARM, Swung};
use isles_island::{Change, Island, Outcome, Rules, Slot, Spot, rewards, seats, steering};
use isles_voxels::{body, cast_ray};

pub const OPEN: Action = Action("open-door");
pub const SHUT: Action = Action("shut-door");

pub fn register(rules: &mut Rules) {
    // A door answers a tap from as far away as a block does.
    rules.usable(Usable { action, reach: edits::REACH, run: swing });
    rules.on(take_a_bop);
    rules.on(keep_tall_doors_whole);
}

/// A world's own door follows that world's rules.
fn is_door(cell: Cell) -> bool {
    cell.def().shape == Shape::Door && cell.block() != BlockId::WORLD_DOOR
}

pub fn action(cell: Cell) -> Option<Action> {
    is_door(cell).then(|| if cell.is_open() { SHUT } else { OPEN })
}

/// Anyone may swing a door, even where they may not build.
fn swing(island: &mut Island, by: Slot, at: Spot) -> Outcome {
    let door = island.grid().get(at.cell());
    let mut parts = other_parts(island, at.cell(), door.block());
    parts.push(at.cell());
    let swung: Vec<_> = parts.into_iter().map(|at| (at, island.grid().get(at).with_open(!door.is_open()))).collect();
    edits::IN_A_PLAYER.unless(!swung.iter().any(|&(at, cell)| edits::would_bury(island, at, cell)))?;
    edits::follow_on(island, &swung);
    rewards::count(island, by, Count::Doors, 1);
    Ok(())
}

/// A bop that has landed on a monster leaves the door behind it alone.
fn take_a_bop(island: &mut Island, &Swung { by, is_worn, .. }: &Swung) {
    let Some(body) = island.get::<Body>(&by).filter(|_| !is_worn && seats::steed_of(island, by).is_none()) else {
        return;
    };
    let (grid, ahead) = (island.grid(), steering::heading(body.yaw.radians()));
    let met = |up: f32| {
        cast_ray(grid, body.feet.position() + Vec3::Y * up, ahead, ARM, |cell| cell.is_solid() || is_door(cell))
    };
    if let Some(hit) = [0.5, body::EYES].into_iter().filter_map(met).find(|hit| is_door(grid.get(hit.cell))) {
        _ = swing(island, by, Spot::of(hit.cell));
    }
}

/// The doors of `wood` that run on from `at`, below it and then above.
fn other_parts(island: &Island, at: IVec3, wood: BlockId) -> Vec<IVec3> {
    let run = |way: i32| {
        (1..).map(move |far| at + IVec3::Y * way * far).take_while(|&at| island.grid().get(at).block() == wood)
    };
    run(-1).chain(run(1)).collect()
}

fn keep_tall_doors_whole(island: &mut Island, edited: &Edited) {
    if edited.restored {
        return;
    }
    for &Change { at, before, after } in &edited.changes {
        if before.block() == after.block() {
            continue;
        }
        if is_door(before) {
            let rest = other_parts(island, at.cell(), before.block());
            edits::follow_on(island, &rest.into_iter().map(|at| (at, Cell::AIR)).collect::<Vec<_>>());
        }
        if is_door(after)
            && let Some(&joined) = other_parts(island, at.cell(), after.block()).first()
        {
            edits::follow_on(island, &[(at.cell(), island.grid().get(joined))]);
        }
    }
}
