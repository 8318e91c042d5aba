//! Farmland is wetted by the can, by rain or by water nearby, and dries again.

use glam::IVec3;
use isles_catalog::{BlockId, Cell, Count, Shape};
use isles_island::edits::{self, Edited, MayEdit};
use isles_island::sky::{self, Weather};
use isles_island::timers::{self, Due, Timer};
use isles_island::{Command, Island, Outcome, Phase, Refusal, Rules, Slot, Spot, bodies, chance, rewards};
use serde::{Deserialize, Serialize};

pub const NOTHING_TO_WATER: Refusal = Refusal::new("nothing-to-water");
const WATER_REACH: i32 = 2;

/// The can, tipped over this cell and the eight round it.
#[derive(Serialize, Deserialize)]
pub struct Water(pub Spot);

impl Command for Water {
    const NAME: &'static str = "water";
    const SHOWS_AT_ONCE: bool = true;
}

pub(super) fn register(rules: &mut Rules) {
    rules.command(water);
    rules.on(watch_soil);
    rules.on(dry_out);
    rules.tick(Phase::Decide, |island| {
        if sky::weather(island) == Weather::Wet {
            wet_dry_soil(island, is_rained_on);
        }
    });
}

fn block_at(island: &Island, at: IVec3) -> BlockId {
    island.grid().get(at).block()
}

/// Level with `centre`, and one above and below.
fn around(centre: IVec3, reach: i32) -> impl Iterator<Item = IVec3> {
    let span = move || -reach..=reach;
    span().flat_map(move |x| span().flat_map(move |z| (-1..=1).map(move |y| centre + IVec3::new(x, y, z))))
}

fn water(island: &mut Island, by: Slot, Water(at): Water) -> Outcome {
    island.ask(&MayEdit(by))?;
    bodies::check_reach(island, by, at, edits::REACH)?;
    let is_farmland = |&at: &IVec3| block_at(island, at).is_farmland();
    let plot: Vec<IVec3> = around(at.cell(), 1).filter(is_farmland).collect();
    NOTHING_TO_WATER.unless(!plot.is_empty())?;
    for at in plot {
        edits::follow_on(island, &[(at, Cell::of(BlockId::WET_FARMLAND))]);
        stay_wet(island, Spot::of(at));
    }
    rewards::count(island, by, Count::Waterings, 1);
    Ok(())
}

fn stay_wet(island: &mut Island, at: Spot) {
    let wait = chance::wait(island, 240..=360);
    timers::set(island, at, wait);
}

fn is_near_water(island: &Island, at: IVec3) -> bool {
    around(at, WATER_REACH).any(|near| block_at(island, near) == BlockId::WATER)
}

fn is_rained_on(island: &Island, at: IVec3) -> bool {
    let mut above = island.grid().column(at.x, at.z).iter().skip(at.y as usize + 1);
    sky::weather(island) == Weather::Wet && above.all(|cell| cell.def().shape != Shape::Cube)
}

/// Dry farmland keeps a timer that never rings, by which it is found.
fn wet_dry_soil(island: &mut Island, gets_wet: fn(&Island, IVec3) -> bool) {
    let plots = island.rows::<Timer>().iter().map(|(at, _)| at.cell());
    let wetted = plots.filter(|&at| block_at(island, at) == BlockId::FARMLAND && gets_wet(island, at));
    let wetted: Vec<_> = wetted.map(|at| (at, Cell::of(BlockId::WET_FARMLAND))).collect();
    edits::follow_on(island, &wetted);
}

fn watch_soil(island: &mut Island, edited: &Edited) {
    for change in &edited.changes {
        match change.after.block() {
            BlockId::FARMLAND => timers::set(island, change.at, timers::NEVER),
            BlockId::WET_FARMLAND => stay_wet(island, change.at),
            _ => {}
        }
    }
    if edited.changes.iter().any(|change| matches!(change.after.block(), BlockId::FARMLAND | BlockId::WATER)) {
        wet_dry_soil(island, is_near_water);
    }
}

fn dry_out(island: &mut Island, &Due(at): &Due) {
    if block_at(island, at.cell()) != BlockId::WET_FARMLAND {
        return;
    }
    if is_near_water(island, at.cell()) || is_rained_on(island, at.cell()) {
        stay_wet(island, at);
    } else {
        edits::follow_on(island, &[(at.cell(), Cell::of(BlockId::FARMLAND))]);
    }
}
