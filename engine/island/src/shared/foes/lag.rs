//! A bump on a far-off guest waits for word of where they were when they saw it, and misses if they had got away.

use glam::Vec3;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

use crate::allowance::{self, Rate};
use crate::bodies::Body;
use crate::health::{self, Harm};
use crate::steering::apart;
use crate::{Audience, Command, Island, Phase, Point, Row, Rules, Slot};

/// There and back. Less is a tick's wait and not the network's, and more is not allowed for.
const ALLOWED_FOR: (Millis, Millis) = (Millis(150), Millis(400));
/// In cells, for the ticks that the round trip is rounded to.
const SLACK: f32 = 0.6;
const TELLING: Rate = Rate::new("clocks", 1, 4);

/// The island's clock as this page sees it. By the time that it arrives, it is a round trip old.
#[derive(Serialize, Deserialize)]
pub struct MyClock(pub Millis);

impl Command for MyClock {
    const NAME: &'static str = "my-clock";
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Lag {
    round_trip: Millis,
    bump: Option<Bump>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Bump {
    due: Millis,
    from: Point,
    /// Where the player seemed to be.
    to: Point,
    hp: u16,
}

impl Row for Lag {
    type Key = Slot;
    const NAME: &'static str = "lags";
    const AUDIENCE: Audience = Audience::Host;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

pub(super) fn register(rules: &mut Rules) {
    rules.table::<Lag>();
    rules.command(|island, by, MyClock(seen)| {
        // Those that a stalled link delivers in a heap are nothing to tell the player of.
        if allowance::spend(island, by, TELLING, 1).is_ok() {
            let round_trip = island.clock().since(seen).min(ALLOWED_FOR.1);
            island.put(by, Lag { round_trip, ..island.get(&by).copied().unwrap_or_default() });
        }
        Ok(())
    });
    rules.tick(Phase::Decide, settle);
}

pub(super) fn bump(island: &mut Island, slot: Slot, hp: u16, from: Vec3) {
    match island.get::<Lag>(&slot).copied().zip(island.get::<Body>(&slot)) {
        Some((Lag { round_trip, .. }, body)) if round_trip >= ALLOWED_FOR.0 => {
            let bump = Some(Bump { due: island.clock() + round_trip, from: Point::of(from), to: body.feet, hp });
            island.put(slot, Lag { round_trip, bump });
            health::spare(island, slot, round_trip);
        }
        _ => health::hurt(island, slot, Harm::Bump, hp, Some(from)),
    }
}

fn settle(island: &mut Island) {
    let now = island.clock();
    let due = |&(slot, lag): &(Slot, Lag)| Some((slot, lag, lag.bump.filter(|bump| bump.due <= now)?));
    while let Some((slot, lag, Bump { from, to, hp, .. })) = island.rows().iter().find_map(due) {
        island.put(slot, Lag { bump: None, ..lag });
        let from = from.position();
        if super::quarry(island, slot).is_some_and(|feet| apart(feet, from) <= apart(to.position(), from) + SLACK) {
            health::hurt(island, slot, Harm::Bump, hp, Some(from));
        }
    }
}
