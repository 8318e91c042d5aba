//! Fruit is picked and comes back. A sprout, or a planted fruit, becomes a tree.

use glam::IVec3;
use isles_catalog::{BlockId, Cell, Count, Item, Shape, Sort};
use isles_island::beside::{Action, TAP_ONLY, Usable};
use isles_island::edits::{self, Edited};
use isles_island::timers::{self, Due};
use isles_island::{Command, Island, Outcome, Refusal, Rules, Slot, Spot, bodies, chance, rewards};
use isles_terrain::Tree;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

pub const PICK: Action = Action("pick-fruit");
pub const ALL_PICKED: Refusal = Refusal::new("all-picked");
pub const NO_PLACE_FOR_A_TREE: Refusal = Refusal::new("no-place-for-a-tree");
const TRY_AGAIN_AFTER: Millis = Millis(3_000);

/// From the basket, into the ground under `at`.
#[derive(Serialize, Deserialize)]
pub struct PlantFruit {
    pub fruit: Item,
    pub at: Spot,
}

impl Command for PlantFruit {
    const NAME: &'static str = "plant-fruit";
    const SHOWS_AT_ONCE: bool = true;
}

pub fn register(rules: &mut Rules) {
    let action = |cell: Cell| cell.def().fruit.then_some(if cell.has_fruit() { PICK } else { TAP_ONLY });
    rules.usable(Usable { action, reach: edits::REACH, run: pick });
    rules.command(plant);
    rules.on(start_growing);
    rules.on(grow);
}

/// Anyone may, even where they may not build: it grows back.
fn pick(island: &mut Island, by: Slot, at: Spot) -> Outcome {
    let leaves = island.grid().get(at.cell());
    let fruit = Item::gathered_from(leaves.block()).ok_or(Refusal::NOTHING_TO_DO)?;
    ALL_PICKED.unless(leaves.has_fruit())?;
    edits::gather(island, at, leaves.with_state(1));
    rewards::give(island, by, fruit, 1);
    rewards::count(island, by, Count::Fruit, 1);
    Ok(())
}

fn plant(island: &mut Island, by: Slot, PlantFruit { fruit, at }: PlantFruit) -> Outcome {
    let Sort::Fruit { sprout } = fruit.def().sort else { return Err(Refusal::NOTHING_TO_DO) };
    bodies::check_reach(island, by, at, edits::REACH)?;
    NO_PLACE_FOR_A_TREE.unless(edits::is_free_to_plant(island, at.cell()))?;
    edits::edit_undoably(island, by, &[(at.cell(), Cell::of(sprout))])?;
    rewards::take(island, by, fruit);
    rewards::count(island, by, Count::Sprouts, 1);
    Ok(())
}

fn tree_from(sprout: BlockId) -> Option<Tree> {
    match sprout {
        BlockId::TREE_SPROUT => Some(Tree::Oak),
        BlockId::PINE_SPROUT => Some(Tree::Pine),
        BlockId::CANDY_SPROUT => Some(Tree::Candy),
        _ => {
            let fruit = Item::ALL.iter().find(|item| item.def().sort == Sort::Fruit { sprout })?;
            Some(Tree::Fruit(fruit.def().from))
        }
    }
}

fn start_growing(island: &mut Island, edited: &Edited) {
    for change in &edited.changes {
        let seconds = match change.after.def() {
            block if block.fruit && !change.after.has_fruit() => 120..=200,
            block if block.sprouts => 45..=80,
            _ => continue,
        };
        let wait = chance::wait(island, seconds);
        timers::set(island, change.at, wait);
    }
}

fn grow(island: &mut Island, &Due(at): &Due) {
    let cell = island.grid().get(at.cell());
    if cell.def().fruit {
        return edits::follow_on(island, &[(at.cell(), cell.with_state(0))]);
    }
    let Some(tree) = tree_from(cell.block()) else { return };
    // It grows round whatever has been built or planted.
    let has_room = |&(offset, _): &(IVec3, Cell)| {
        offset == IVec3::ZERO || island.grid().get(at.cell() + offset).def().shape == Shape::Empty
    };
    let shape = tree.cells(u64::from(island.clock().0 as u32) ^ at.cell().element_product() as u64);
    let cells: Vec<_> = shape.into_iter().filter(has_room).map(|(offset, cell)| (at.cell() + offset, cell)).collect();
    if cells.iter().any(|&(at, cell)| edits::would_bury(island, at, cell)) {
        timers::set(island, at, TRY_AGAIN_AFTER);
    } else {
        edits::follow_on(island, &cells);
    }
}
