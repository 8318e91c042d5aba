//! Raising a camp's flag, and the camp once it is free.

use glam::IVec3;
use isles_catalog::{Antic, BlockId, Cell, Count};
use isles_island::bodies::{Body, Stance};
use isles_island::foes::{Duty, Foe};
use isles_island::steering::{Dice, apart};
use isles_island::{Island, Slot, about, dizziness, edits, rewards, seats};
use isles_wire::Millis;

use super::{BETWEEN_LOOKS, Camp, CampId, Difficulty, THERE, guards, players_by};

/// In cells.
pub const BY_THE_FLAG: f32 = 3.5;
const FLOWERS: [BlockId; 5] =
    [BlockId::TULIP, BlockId::DAISY, BlockId::BLUEBELL, BlockId::PINK_FLOWER, BlockId::SUNFLOWER];
const FLOWERY_PERCENT: u64 = 22;

/// How many of its guards are inside its fence. One that has been led out does not hold the flag down.
pub fn monsters_in(island: &Island, camp: &Camp, clock: Millis) -> usize {
    let is_in = |foe: &Foe| foe.duty == Duty::Guards && camp.beyond(foe.leg.feet(clock)) <= 0.0;
    island.rows::<Foe>().iter().filter(|(_, foe)| foe.antic != Antic::Popped && is_in(foe)).count()
}

/// A flag stays as high as it has got.
pub(super) fn haul(island: &mut Island, id: CampId, camp: &Camp) {
    let is_hauling = |(slot, body): &&(Slot, Body)| {
        let (feet, pole) = (body.feet.position(), camp.flag.floor());
        let is_on_foot = body.stance != Stance::Flying && !seats::is_carried(island, *slot);
        is_on_foot
            && !dizziness::is_dizzy(island, *slot)
            && apart(feet, pole).max((feet.y - pole.y).abs()) <= BY_THE_FLAG
    };
    let haulers = island.rows().iter().filter(is_hauling).count();
    if haulers == 0 || monsters_in(island, camp, island.clock()) > 0 {
        return;
    }
    let pull = (u64::from(Camp::TOP) * BETWEEN_LOOKS.0).div_ceil(Difficulty::of(island).flag_time(haulers).0);
    let raised = camp.raised + pull as u16;
    if raised < Camp::TOP {
        return island.put(id, Camp { raised, ..*camp });
    }
    players_by(island, camp, THERE).into_iter().for_each(|slot| rewards::count(island, slot, Count::Camps, 1));
    free(island, id, camp);
}

pub(super) fn free(island: &mut Island, id: CampId, camp: &Camp) {
    island.put(id, Camp { raised: Camp::TOP, has_the_queen: false, ..*camp });
    guards::dismiss(island, id);
    let (mut dice, mut cells) = (Dice::new([id.0.into(), island.clock().0]), Vec::new());
    let ground = edits::ball(island, camp.flag.cell() - IVec3::Y, camp.fort().reach() as f32);
    for at in ground.filter(|&at| island.grid().get(at).block() == BlockId::GLOOM) {
        cells.push((at, Cell::of(BlockId::GRASS)));
        let over = at + IVec3::Y;
        if island.grid().get(over) == Cell::AIR && over != camp.flag.cell() && dice.percent(FLOWERY_PERCENT) {
            cells.push((over, Cell::of(FLOWERS[(dice.roll() % FLOWERS.len() as u64) as usize])));
        }
    }
    edits::follow_on(island, &cells);
    // On a read-only island it lasts as long as the visit.
    _ = about::count_change(island);
}
