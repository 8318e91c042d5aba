//! A dragon with a rider: its fire, and the hearts that it loses in their place.

use glam::Vec3;
use isles_catalog::Act;
use isles_island::bodies::{self, Body};
use isles_island::creatures::{self, Course, CreatureId, Tenths};
use isles_island::foes::{self, Foe, SteedStruck};
use isles_island::{Audience, Island, Phase, Point, Row, Rules, Slot, health, seats, steering};
use isles_voxels::Build;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use super::Breath;

pub const STEED_HEARTS: u16 = 120;
/// In cells.
const FIRE_REACH: u8 = 7;
const DRY_LAND_WITHIN: f32 = 40.0;
/// Together, the time from one breath to the next.
const REARING_AND_BURNING: [Millis; 2] = [Millis(300), Millis(650)];
const MENDS_AFTER: Millis = Millis(6_000);
const MENDS_A_SECOND: u16 = 10;
const RESTS_FOR: Millis = Millis(10_000);
const HEAD_START: Millis = Millis(3_000);

/// A dragon with all its hearts has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Weariness {
    lost: u16,
    pub struck: Millis,
    mends_at: Millis,
}

impl Row for Weariness {
    type Key = CreatureId;
    const NAME: &'static str = "dragon-weariness";
    const AUDIENCE: Audience = Audience::Everyone;
}

impl Weariness {
    pub fn of(island: &Island, id: CreatureId) -> Weariness {
        island.get(&id).copied().unwrap_or_default()
    }

    pub fn hearts(self) -> u16 {
        STEED_HEARTS.saturating_sub(self.lost)
    }

    pub fn is_spent(self) -> bool {
        self.hearts() == 0
    }
}

/// This breath has yet to bop anything.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Kindled;

impl Row for Kindled {
    type Key = CreatureId;
    const NAME: &'static str = "dragon-kindled";
    const AUDIENCE: Audience = Audience::Host;
}

pub(super) fn register(rules: &mut Rules) {
    rules.table::<Weariness>();
    rules.table::<Kindled>();
    rules.on(be_struck);
    rules.tick(Phase::Decide, breathe);
    rules.tick(Phase::Decide, mend);
}

pub(super) fn rear(island: &mut Island, id: CreatureId) {
    if island.get::<Breath>(&id).is_none() {
        island.put(id, Breath::new(island.clock(), REARING_AND_BURNING, FIRE_REACH));
        island.put(id, Kindled);
    }
}

fn breathe(island: &mut Island) {
    let now = island.clock();
    for (id, breath) in island.rows::<Breath>().to_vec() {
        if now >= breath.fires && island.get::<Kindled>(&id).is_some() {
            island.remove::<Kindled>(id);
            if let Some((rider, seen)) = seats::rider_of(island, id).zip(creatures::sight(island, id, now)) {
                foes::scorch(island, rider, seen.feet, &|grid, place| breath.reaches(grid, seen.feet, seen.yaw, place));
            }
        }
        if now >= breath.ends {
            island.remove::<Breath>(id);
        }
    }
}

fn be_struck(island: &mut Island, &SteedStruck { steed, rider, harm }: &SteedStruck) {
    let (now, lost) = (island.clock(), Weariness::of(island, steed).lost + harm);
    let is_spent = lost >= STEED_HEARTS;
    island.put(steed, Weariness { lost, struck: now, mends_at: now + if is_spent { RESTS_FOR } else { MENDS_AFTER } });
    if is_spent {
        set_down(island, rider);
    }
}

/// Never into lava, and with time to get away.
fn set_down(island: &mut Island, rider: Slot) {
    seats::stand_up(island, rider);
    health::spare(island, rider, HEAD_START);
    let Some(&body) = island.get::<Body>(&rider) else { return };
    let (grid, Build { bulk, draft, .. }) = (island.grid(), Build::PERSON);
    let safe = |near: Vec3| steering::footing(grid, bulk, draft, near, (1.0, 8.0)).filter(|footing| !footing.is_lava);
    if let Some(footing) = steering::nearest(grid, body.feet.position(), DRY_LAND_WITHIN, safe) {
        bodies::place(island, rider, Body { feet: Point::of(footing.feet), ..body });
    }
}

fn mend(island: &mut Island) {
    let now = island.clock();
    for (id, was) in island.rows::<Weariness>().to_vec() {
        let (Some(&course), Some(seen)) = (island.get::<Course>(&id), creatures::sight(island, id, now)) else {
            island.remove::<Weariness>(id);
            continue;
        };
        let is_near = |(_, foe): &(_, Foe)| foe.leg.feet(now).distance(seen.feet) <= foes::NOTICES_AT;
        if was.is_spent() {
            if now >= was.mends_at {
                island.remove::<Weariness>(id);
            } else if course.with.is_none() && now >= course.arrives() && course.then != Act::Sleep {
                let (rest, idle) = (was.mends_at.since(now), Course::idle(course.kind, course.to, course.yaw, now));
                island.put(id, Course { then: Act::Sleep, rest: Tenths::of(rest.seconds()), ..idle });
            }
        } else if island.rows().iter().any(is_near) {
            // By whole seconds, so that pages are not told in every tick.
            island.put(id, Weariness { mends_at: Millis((now + MENDS_AFTER).0.next_multiple_of(1_000)), ..was });
        } else if now >= was.mends_at && was.lost > MENDS_A_SECOND {
            island.put(id, Weariness { lost: was.lost - MENDS_A_SECOND, mends_at: now + Millis(1_000), ..was });
        } else if now >= was.mends_at {
            island.remove::<Weariness>(id);
        }
    }
}
