//! A camp's monsters: out as someone comes near, back a while after they are popped, and in when everyone has gone.

use glam::Vec3;
use isles_catalog::{Antic, Count, Monster};
use isles_island::foes::{self, Foe, FoeId, Popped};
use isles_island::steering::{self, heading};
use isles_island::{Audience, Island, Row, Rules, about, rewards};
use isles_profile::Tally;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use super::{Camp, CampId, Difficulty, THERE, king, players_by};

/// In cells beyond the fence. The second is further, so that one who lingers at the edge sees no flicker.
pub(super) const WAKE_AT: f32 = 34.0;
const SLEEP_AT: f32 = 42.0;
const FROM_THE_FLAG: f32 = 3.5;
const BACK_AFTER: Millis = Millis(20_000);
pub const QUEENS_COINS: u32 = 5;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Rank {
    /// Its place among the camp's guards.
    Guard(u8),
    /// The Queen, or the King.
    Chief,
    /// The King's. It does not come back.
    Helper,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Enlisted(CampId, Rank);

impl Row for Enlisted {
    type Key = FoeId;
    const NAME: &'static str = "camp-guards";
    const AUDIENCE: Audience = Audience::Host;
}

/// When its popped guards come back. Each pop puts that off, so that one player can clear any camp.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Relief(Millis);

impl Row for Relief {
    type Key = CampId;
    const NAME: &'static str = "camp-reliefs";
    const AUDIENCE: Audience = Audience::Host;
}

pub(super) fn register(rules: &mut Rules) {
    rules.table::<Enlisted>();
    rules.table::<Relief>();
    rules.on(strike_off);
}

pub(super) fn holder_of(island: &Island, camp: CampId, rank: Rank) -> Option<FoeId> {
    island.rows::<Enlisted>().iter().find(|(_, it)| *it == Enlisted(camp, rank)).map(|&(id, _)| id)
}

pub(super) fn muster(island: &mut Island, id: CampId, camp: &Camp) {
    let near = players_by(island, camp, WAKE_AT).len();
    if near == 0 {
        if players_by(island, camp, SLEEP_AT).is_empty() {
            discharge(island, id, foes::remove);
        }
        return;
    }
    let chief = if camp.is_castle { Some(Monster::King) } else { camp.has_the_queen.then_some(Monster::Queen) };
    let mut wanted = Vec::from_iter(chief.map(|kind| (Rank::Chief, kind)));
    if !camp.is_castle && island.get(&id).is_none_or(|&Relief(due)| due <= island.clock()) {
        let guards = Difficulty::of(island).guards(near, usize::from(id.0.saturating_sub(1)));
        wanted.extend((0..).map(Rank::Guard).zip(guards));
    }
    for (nth, (rank, kind)) in (0..).zip(wanted) {
        if holder_of(island, id, rank).is_none()
            && let Some(foe) = enlist(island, (id, camp), rank, kind, nth)
            && kind == Monster::King
        {
            king::crown(island, foe);
        }
    }
}

/// At the `nth` place round the flag, on top of whatever has been built there.
pub(super) fn enlist(
    island: &mut Island,
    (id, camp): (CampId, &Camp),
    rank: Rank,
    kind: Monster,
    nth: u8,
) -> Option<FoeId> {
    const GOLDEN_ANGLE: f32 = 2.4;
    let (grid, near) = (island.grid(), camp.flag.floor() + heading(GOLDEN_ANGLE * f32::from(nth)) * FROM_THE_FLAG);
    let place = steering::nearest(grid, near, FROM_THE_FLAG, |column: Vec3| {
        let top = grid.ground_height(column.x as i32, column.z as i32) as f32 + 1.0;
        foes::footing(island, kind, column).or_else(|| foes::footing(island, kind, column.with_y(top)))
    })?;
    let foe = foes::add(island, kind, place)?;
    foes::post(island, foe, camp.post());
    island.put(foe, Enlisted(id, rank));
    Some(foe)
}

/// Its camp is free, and each that is left pops.
pub(super) fn dismiss(island: &mut Island, camp: CampId) {
    discharge(island, camp, |island, id| foes::hold(island, id, Antic::Popped));
}

fn discharge(island: &mut Island, camp: CampId, send_off: fn(&mut Island, FoeId)) {
    while let Some(&(id, _)) = island.rows::<Enlisted>().iter().find(|(_, it)| it.0 == camp) {
        island.remove::<Enlisted>(id);
        send_off(island, id);
    }
}

fn strike_off(island: &mut Island, &Popped { id, kind, by, .. }: &Popped) {
    let Some(&Enlisted(camp_id, _)) = island.get(&id) else { return };
    let Some(&camp) = island.get::<Camp>(&camp_id) else { return };
    island.remove::<Enlisted>(id);
    island.put(camp_id, Relief(island.clock() + BACK_AFTER));
    // A chief that has only been built over comes straight back.
    match kind {
        Monster::King if by.is_some() => king::fall(island, camp_id, &camp),
        Monster::Queen if by.is_some() => {
            island.put(camp_id, Camp { has_the_queen: false, ..camp });
            for slot in players_by(island, &camp, 2.0 * THERE) {
                rewards::count(island, slot, Count::Queens, 1);
                rewards::add(island, slot, Tally::CoinsGained, QUEENS_COINS);
            }
            _ = about::count_change(island);
        }
        _ => {}
    }
}

pub(super) fn chief(island: &Island, camp: CampId) -> Option<(FoeId, Foe)> {
    let id = holder_of(island, camp, Rank::Chief)?;
    Some((id, *island.get(&id)?))
}
