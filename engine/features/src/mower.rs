//! The lawn mower mows a stripe three wide, and its flowers go in the driver's basket.

use glam::{IVec3, Vec3};
use isles_catalog::{BlockId, Cell, Count, Item, Vehicle};
use isles_island::bodies::{Body, Stance};
use isles_island::edits::{self, Cause, MayEdit};
use isles_island::{Island, Phase, Rules, about, fleet, handiwork, rewards};

const FLOWERS: [BlockId; 5] =
    [BlockId::TULIP, BlockId::DAISY, BlockId::BLUEBELL, BlockId::PINK_FLOWER, BlockId::SUNFLOWER];

pub fn register(rules: &mut Rules) {
    rules.tick(Phase::Move, mow);
}

pub fn cuts(cell: Cell) -> bool {
    cell.block() == BlockId::TALL_GRASS || FLOWERS.contains(&cell.block())
}

fn mow(island: &mut Island) {
    for index in 0..island.rows::<Body>().len() {
        let (by, body) = island.rows::<Body>()[index];
        if body.stance == Stance::Standing || !matches!(fleet::driven_by(island, by), Some((_, Vehicle::Mower))) {
            continue;
        }
        let (grid, middle) = (island.grid(), (body.feet.position() + Vec3::Y * 0.1).floor().as_ivec3());
        let under = (-1..=1).flat_map(|x| (-1..=1).map(move |z| middle + IVec3::new(x, 0, z)));
        // What was planted, or grows on bricks or farmland, is part of somebody's garden.
        let is_wild =
            |&at: &IVec3| cuts(grid.get(at)) && grid.get(at - IVec3::Y).def().natural && handiwork::is_wild(island, at);
        let cut: Vec<_> = under.filter(is_wild).map(|at| (at, Cell::AIR)).collect();
        let flowers = cut.iter().filter(|&&(at, _)| FLOWERS.contains(&grid.get(at).block())).count();
        if !cut.is_empty() && island.ask(&MayEdit(by)).is_ok() && about::count_change(island).is_ok() {
            edits::because_of(island, Cause::Player(by), |island| edits::follow_on(island, &cut));
            rewards::give(island, by, Item::Flowers, flowers as u32);
            rewards::count(island, by, Count::Mown, cut.len() as u32);
        }
    }
}
