//! Two or more players sitting at tea tables are a tea party.

use isles_catalog::{BlockId, Count, Facing, Rest};
use isles_island::seats::Seated;
use isles_island::{Audience, Island, Phase, Row, Rules, Slot, Spot, rewards};
use isles_voxels::{Grid, towards};
use serde::{Deserialize, Serialize};

/// This sitting has been counted.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct HavingTea;

impl Row for HavingTea {
    type Key = Slot;
    const NAME: &'static str = "having-tea";
    const AUDIENCE: Audience = Audience::Player;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

pub fn register(rules: &mut Rules) {
    rules.table::<HavingTea>();
    rules.tick(Phase::Tidy, pour);
}

pub fn is_tea_seat(grid: &Grid, at: Spot) -> bool {
    let has_table = |side: Facing| grid.get(at.cell() + towards(side)).block() == BlockId::TEA_TABLE;
    grid.get(at.cell()).def().seat.is_some_and(|seat| seat.rest != Rest::Lie) && Facing::ALL.into_iter().any(has_table)
}

fn pour(island: &mut Island) {
    for (slot, HavingTea) in island.rows::<HavingTea>().to_vec() {
        if island.get::<Seated>(&slot).is_none() {
            island.remove::<HavingTea>(slot);
        }
    }
    let at_tea =
        island.rows::<Seated>().iter().filter(|(_, seat)| seat.spot().is_some_and(|at| is_tea_seat(island.grid(), at)));
    let party: Vec<Slot> = at_tea.map(|&(slot, _)| slot).collect();
    for &slot in party.iter().filter(|_| party.len() > 1) {
        if island.get::<HavingTea>(&slot).is_none() {
            island.put(slot, HavingTea);
            rewards::count(island, slot, Count::TeaParties, 1);
        }
    }
}
