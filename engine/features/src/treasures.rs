//! Shells wash up on the beach, and shooting stars leave star pieces. Both are there for whoever finds them.

use glam::IVec3;
use isles_catalog::{BlockId, Cell, Count, Item, Sort};
use isles_island::beside::{Action, Usable};
use isles_island::bodies::Body;
use isles_island::edits::{self, Edited};
use isles_island::timers::{self, Timer};
use isles_island::{Audience, Island, Outcome, Phase, Refusal, Row, Rules, Slot, Spot, about, chance, rewards, sky};
use isles_voxels::SEA_LEVEL;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

pub const GATHER: Action = Action("gather");
pub const MOST_SHELLS: usize = 16;
pub const MOST_STAR_PIECES: usize = 6;
const BETWEEN_SHELLS: Millis = Millis(60_000);
/// How far from a player a star piece lands, at most and at least.
const STAR_REACH: i32 = 18;
const STAR_CLEARANCE: i32 = 7;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Next {
    shell: Millis,
    star: Millis,
}

impl Row for Next {
    type Key = ();
    const NAME: &'static str = "next-treasures";
    const AUDIENCE: Audience = Audience::Host;
}

pub fn register(rules: &mut Rules) {
    rules.table::<Next>();
    rules.usable(Usable { action: |cell| treasure_in(cell).map(|_| GATHER), reach: edits::REACH, run: gather });
    rules.tick(Phase::Decide, bring);
    rules.tick(Phase::Tidy, gather_underfoot);
    rules.on(|island, edited: &Edited| {
        for change in edited.changes.iter().filter(|change| change.after.block() == BlockId::STAR_PIECE) {
            timers::set(island, change.at, timers::NEVER);
        }
    });
}

fn treasure_in(cell: Cell) -> Option<Item> {
    Item::gathered_from(cell.block()).filter(|item| item.def().sort == Sort::Treasure)
}

/// Air in place of a treasure. They come by themselves, so whoever watches for players' changes must look past them.
pub fn left_out(cell: Cell) -> Cell {
    if matches!(cell.block(), BlockId::SHELL | BlockId::STAR_PIECE) { Cell::AIR } else { cell }
}

fn gather(island: &mut Island, by: Slot, at: Spot) -> Outcome {
    let treasure = treasure_in(island.grid().get(at.cell())).ok_or(Refusal::NOTHING_TO_DO)?;
    edits::gather(island, at, Cell::AIR);
    rewards::give(island, by, treasure, 1);
    rewards::count(island, by, if treasure == Item::Shell { Count::Shells } else { Count::StarPieces }, 1);
    Ok(())
}

fn gather_underfoot(island: &mut Island) {
    for (slot, body) in island.rows::<Body>().to_vec() {
        let at = Spot::of(body.feet.position().floor().as_ivec3());
        if treasure_in(island.grid().get(at.cell())).is_some() && about::count_change(island).is_ok() {
            _ = gather(island, slot, at);
        }
    }
}

fn bring(island: &mut Island) {
    let now = island.clock();
    let mut next = island.get(&()).copied().unwrap_or(Next { shell: now + BETWEEN_SHELLS, star: now + BETWEEN_SHELLS });
    if now >= next.shell {
        next.shell = now + BETWEEN_SHELLS;
        wash_up_a_shell(island);
    }
    if now >= next.star {
        next.star = now + chance::wait(island, 25..=50);
        if sky::is_night(island, now) {
            drop_a_star_piece(island);
        }
    }
    island.put((), next);
}

fn wash_up_a_shell(island: &mut Island) {
    const BEACH: std::ops::RangeInclusive<i32> = SEA_LEVEL + 1..=SEA_LEVEL + 4;
    let (grid, side) = (island.grid(), island.grid().side() as i32);
    let (mut shells, mut shore) = (0, Vec::new());
    for (x, z) in (0..side).flat_map(|z| (0..side).map(move |x| (x, z))) {
        for at in BEACH.map(|y| IVec3::new(x, y, z)) {
            shells += usize::from(grid.get(at).block() == BlockId::SHELL);
            let is_sea = |way: IVec3| grid.get(at.with_y(SEA_LEVEL) + way * 2).block() == BlockId::WATER;
            if grid.get(at - IVec3::Y).block() == BlockId::SAND
                && grid.get(at) == Cell::AIR
                && [IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z].into_iter().any(is_sea)
            {
                shore.push(at);
            }
        }
    }
    if shells < MOST_SHELLS && !shore.is_empty() {
        let at = shore[chance::among(island, 0..=shore.len() as i32 - 1) as usize];
        edits::follow_on(island, &[(at, Cell::of(BlockId::SHELL))]);
    }
}

fn drop_a_star_piece(island: &mut Island) {
    const TRIES: usize = 24;
    let is_a_piece = |(at, _): &&(Spot, Timer)| island.grid().get(at.cell()).block() == BlockId::STAR_PIECE;
    let players = island.rows::<Body>().to_vec();
    if players.is_empty() || island.rows::<Timer>().iter().filter(is_a_piece).count() >= MOST_STAR_PIECES {
        return;
    }
    for _ in 0..TRIES {
        let near = players[chance::among(island, 0..=players.len() as i32 - 1) as usize].1.feet.position();
        let [x, z] = [(); 2].map(|()| chance::among(island, -STAR_REACH..=STAR_REACH));
        let column = near.as_ivec3() + IVec3::new(x, 0, z);
        let ground = column.with_y(island.grid().ground_height(column.x, column.z));
        let is_open = island.grid().get(ground).def().natural && island.grid().get(ground + IVec3::Y) == Cell::AIR;
        if is_open && x.abs().max(z.abs()) >= STAR_CLEARANCE {
            return edits::follow_on(island, &[(ground + IVec3::Y, Cell::of(BlockId::STAR_PIECE))]);
        }
    }
}
