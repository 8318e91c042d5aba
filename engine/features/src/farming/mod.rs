//! Vegetables, from sowing to harvest.

mod soil;

use glam::IVec3;
use isles_catalog::{BlockId, Cell, Count, Item, Sort};
use isles_island::beside::{Action, TAP_ONLY, Usable};
use isles_island::edits::{self, Edited, MayEdit};
use isles_island::timers::{self, Due};
use isles_island::{Command, Island, Outcome, Refusal, Rules, Slot, Spot, bodies, chance, rewards};
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

pub use soil::{NOTHING_TO_WATER, Water};

pub const HARVEST: Action = Action("harvest");
pub const NEEDS_SOIL: Refusal = Refusal::new("needs-soil");
pub const NOT_RIPE: Refusal = Refusal::new("not-ripe");
pub const RIPE: u8 = 3;
const YIELD: u32 = 2;
/// The stage that a plant which bears again goes back to.
const PICKED: u8 = 1;

/// From the basket, into the ground under `at`.
#[derive(Serialize, Deserialize)]
pub struct Sow {
    pub vegetable: Item,
    pub at: Spot,
}

impl Command for Sow {
    const NAME: &'static str = "sow";
    const SHOWS_AT_ONCE: bool = true;
}

#[derive(Clone, Copy)]
struct Crop {
    vegetable: Item,
    stage_s: u32,
    regrows: bool,
}

pub fn register(rules: &mut Rules) {
    rules.command(sow);
    let action = |cell: Cell| crop_in(cell).map(|_| if cell.state() == RIPE { HARVEST } else { TAP_ONLY });
    rules.usable(Usable { action, reach: edits::REACH, run: harvest });
    rules.on(time_crops);
    rules.on(|island, &Due(at)| {
        let plant = island.grid().get(at.cell());
        if crop_in(plant).is_some() && plant.state() < RIPE {
            edits::follow_on(island, &[(at.cell(), plant.with_state(plant.state() + 1))]);
        }
    });
    soil::register(rules);
}

fn crop_in(cell: Cell) -> Option<Crop> {
    let vegetable = Item::gathered_from(cell.block())?;
    let Sort::Vegetable { stage_s, regrows } = vegetable.def().sort else { return None };
    Some(Crop { vegetable, stage_s, regrows })
}

fn sow(island: &mut Island, by: Slot, Sow { vegetable, at }: Sow) -> Outcome {
    let seedling = Cell::of(vegetable.def().from);
    crop_in(seedling).ok_or(Refusal::NOTHING_TO_DO)?;
    bodies::check_reach(island, by, at, edits::REACH)?;
    let under = at.cell() - IVec3::Y;
    let ground = island.grid().get(under);
    NEEDS_SOIL.unless(ground.def().soil && edits::is_free_to_plant(island, at.cell()))?;
    let farmland = if ground.block() == BlockId::WET_FARMLAND { ground } else { Cell::of(BlockId::FARMLAND) };
    edits::edit_undoably(island, by, &[(under, farmland), (at.cell(), seedling)])?;
    rewards::take(island, by, vegetable);
    rewards::count(island, by, Count::Sowings, 1);
    Ok(())
}

fn harvest(island: &mut Island, by: Slot, at: Spot) -> Outcome {
    island.ask(&MayEdit(by))?;
    let plant = island.grid().get(at.cell());
    let crop = crop_in(plant).ok_or(Refusal::NOTHING_TO_DO)?;
    NOT_RIPE.unless(plant.state() == RIPE)?;
    edits::gather(island, at, if crop.regrows { plant.with_state(PICKED) } else { Cell::AIR });
    rewards::give(island, by, crop.vegetable, YIELD);
    rewards::count(island, by, Count::Harvests, 1);
    Ok(())
}

/// Starts each stage's wait, and halves or doubles what is left of it when the soil changes.
fn time_crops(island: &mut Island, edited: &Edited) {
    let is_wet = |cell: Cell| cell.block() == BlockId::WET_FARMLAND;
    for change in edited.changes.iter().filter(|change| is_wet(change.before) != is_wet(change.after)) {
        let above = Spot::of(change.at.cell() + IVec3::Y);
        if let (Some(_), Some(left)) = (crop_in(island.grid().get(above.cell())), timers::left(island, above)) {
            timers::set(
                island,
                above,
                Millis(if is_wet(change.after) { left.0 / 2 } else { left.0.saturating_mul(2) }),
            );
        }
    }
    for change in edited.changes.iter().filter(|change| change.after.def().modelled && change.after.state() < RIPE) {
        let Some(crop) = crop_in(change.after) else { continue };
        let slowness = if is_wet(island.grid().get(change.at.cell() - IVec3::Y)) { 1 } else { 2 };
        let per_mille = chance::among(island, 800..=1200) as u32;
        timers::set(island, change.at, Millis(u64::from(crop.stage_s * per_mille * slowness)));
    }
}
