//! King Grumble: his bubble, his helpers, his stomp, and the island once he has popped.

use isles_catalog::{Antic, Count, Item, Monster};
use isles_island::bodies::{Body, Stance};
use isles_island::foes::{self, Foe, FoeId};
use isles_island::health::{self, Harm};
use isles_island::steering::apart;
use isles_island::{Audience, Island, Phase, Row, Rules, Slot, rewards, seats};
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use super::guards::{self, Rank, WAKE_AT};
use super::{Camp, CampId, Difficulty, camps, flags, players_by};

/// In cells.
pub const STOMP_REACH: f32 = 6.0;
pub const STOMP_WARNING: Millis = Millis(900);
/// On his feet, by the thirds of his hearts that have gone.
const BETWEEN_STOMPS: [Millis; 3] = [Millis(6_500), Millis(4_500), Millis(3_200)];
const DAZED_FOR: Millis = Millis(2_200);
/// A guest 200 ms away sees him land that late, and word of their jump takes as long again.
const WAITS_FOR_JUMPS: Millis = Millis(400);
const MOST_HELPERS: usize = 4;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Reign {
    stomps_at: Millis,
    /// The thirds that he has called helpers for.
    thirds_helped: usize,
    /// Those whom his last stomp will knock over, unless word comes that they were jumping.
    shaken: Vec<Slot>,
}

impl Row for Reign {
    type Key = ();
    const NAME: &'static str = "kings-reign";
    const AUDIENCE: Audience = Audience::Host;
}

pub(super) fn register(rules: &mut Rules) {
    rules.table::<Reign>();
    rules.tick(Phase::Decide, reign);
}

pub(super) fn crown(island: &mut Island, id: FoeId) {
    island.put((), Reign { stomps_at: island.clock() + BETWEEN_STOMPS[0], thirds_helped: 0, shaken: Vec::new() });
    if is_shielded(island) {
        foes::hold(island, id, Antic::Shielded);
    }
}

fn is_shielded(island: &Island) -> bool {
    camps(island).any(|camp| !camp.is_castle && !camp.is_free())
}

fn reign(island: &mut Island) {
    let Some(&(castle_id, castle)) = island.rows::<Camp>().iter().find(|(_, camp)| camp.is_castle) else { return };
    let (Some((id, king)), Some(reign)) = (guards::chief(island, castle_id), island.get::<Reign>(&())) else { return };
    let (mut reign, now, players) = (reign.clone(), island.clock(), players_by(island, &castle, WAKE_AT).len().max(1));
    foes::make_hearts(island, id, Difficulty::of(island).kings_hearts(players));
    while reign.thirds_helped < king.thirds_lost() {
        reign.thirds_helped += 1;
        for nth in 0..(players + 1).min(MOST_HELPERS) {
            guards::enlist(island, (castle_id, &castle), Rank::Helper, Monster::Blob, nth as u8);
        }
    }
    let (lasted, between) = (now.since(king.since), BETWEEN_STOMPS[king.thirds_lost()]);
    let is_visited = players_by(island, &castle, 0.0).into_iter().any(|slot| foes::quarry(island, slot).is_some());
    match king.antic {
        Antic::Shielded if !is_shielded(island) => foes::hold(island, id, Antic::Roaming),
        Antic::Stomping if lasted >= STOMP_WARNING => {
            reign.shaken = on_the_ground_near(island, &king);
            foes::hold(island, id, Antic::Dazed);
        }
        Antic::Dazed if lasted >= DAZED_FOR => {
            reign.stomps_at = now + between;
            foes::hold(island, id, Antic::Roaming);
        }
        Antic::Dazed => shake(island, &king, &mut reign.shaken, lasted >= WAITS_FOR_JUMPS),
        Antic::Stomping => {}
        _ if !is_visited || king.antic == Antic::Shielded => reign.stomps_at = now + between,
        _ if now >= reign.stomps_at => foes::hold(island, id, Antic::Stomping),
        _ => {}
    }
    island.put((), reign);
}

fn on_the_ground_near(island: &Island, king: &Foe) -> Vec<Slot> {
    let middle = king.leg.feet(island.clock());
    let is_near = |slot: &Slot| {
        foes::quarry(island, *slot)
            .is_some_and(|feet| apart(feet, middle) <= STOMP_REACH && (feet.y - middle.y).abs() < 2.0)
    };
    let slots = island.rows::<Body>().iter().map(|&(slot, _)| slot);
    slots.filter(|&slot| is_on_the_ground(island, slot)).filter(is_near).collect()
}

fn is_on_the_ground(island: &Island, slot: Slot) -> bool {
    let stance = island.get::<Body>(&slot).map(|body| body.stance);
    !matches!(stance, None | Some(Stance::Airborne | Stance::Flying)) && !seats::is_carried(island, slot)
}

fn shake(island: &mut Island, king: &Foe, shaken: &mut Vec<Slot>, is_due: bool) {
    shaken.retain(|&slot| is_on_the_ground(island, slot));
    for slot in shaken.extract_if(.., |_| is_due) {
        health::hurt(island, slot, Harm::Bump, king.kind.def().harm, Some(king.leg.feet(island.clock())));
    }
}

/// Everyone on the island has won, even one whom he has just sent back to the start.
pub(super) fn fall(island: &mut Island, id: CampId, castle: &Camp) {
    for (slot, _) in island.rows::<Body>().to_vec() {
        rewards::count(island, slot, Count::Kings, 1);
        rewards::give(island, slot, Item::Diamond, 1);
    }
    flags::free(island, id, castle);
}
