//! A player who comes back to an island comes back to where they last stood.

use isles_island::bodies::{self, Body, Stance, Yaw};
use isles_island::players::{Arrived, Player};
use isles_island::{Audience, Island, Phase, Row, Rules, Spot};
use isles_wire::{Millis, PlayerId};
use serde::{Deserialize, Serialize};

/// The players remembered; whoever has been away longest is forgotten first.
const MOST_REMEMBERED: usize = 64;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct LastStood {
    at: Spot,
    yaw: Yaw,
    since: Millis,
}

impl Row for LastStood {
    type Key = PlayerId;
    const NAME: &'static str = "whereabouts";
    const AUDIENCE: Audience = Audience::Host;
    const SAVED: bool = true;
}

pub fn register(rules: &mut Rules) {
    rules.table::<LastStood>();
    rules.tick(Phase::Tidy, remember);
    rules.on(bring_back);
}

fn remember(island: &mut Island) {
    for (slot, body) in island.rows::<Body>().to_vec() {
        let Some(id) = island.get::<Player>(&slot).map(|player| player.id) else { continue };
        let at = Spot::of(body.feet.position().floor().as_ivec3());
        let moved = island.get::<LastStood>(&id).is_none_or(|last| (last.at, last.yaw) != (at, body.yaw));
        if moved && body.stance == Stance::Standing {
            island.put(id, LastStood { at, yaw: body.yaw, since: island.clock() });
        }
    }
    let known = island.rows::<LastStood>();
    if known.len() > MOST_REMEMBERED
        && let Some(&(longest_away, _)) = known.iter().min_by_key(|(_, last)| last.since)
    {
        island.remove::<LastStood>(longest_away);
    }
}

fn bring_back(island: &mut Island, &Arrived(slot): &Arrived) {
    let last = island.get::<Player>(&slot).and_then(|player| island.get::<LastStood>(&player.id)).copied();
    if let Some(last) = last.filter(|last| island.grid().contains(last.at.cell()))
        && !bodies::anyone_in(island, last.at.cell())
    {
        bodies::stand_at(island, slot, last.at.cell(), last.yaw);
    }
}
