//! Lap times, for whoever drives round a racing island's track.

use isles_catalog::{Count, Going};
use isles_island::bodies::Body;
use isles_island::{Audience, Island, Row, Rules, Slot, fleet, rewards};
use isles_terrain::Oval;
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

/// They are evenly spaced, and a lap passes each in turn.
pub const CHECKPOINTS: u8 = 3;
/// A wheel on the kerb or the grass is forgiven.
const VERGE: f32 = 2.0;
/// Further than this in one report is being put there, or cutting across.
const LONGEST_STRIDE: f32 = 15.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LapClock {
    /// When the lap in hand began.
    pub since: Option<Millis>,
    pub checkpoints: u8,
    pub last: Option<Millis>,
    pub best: Option<Millis>,
}

impl Row for LapClock {
    type Key = Slot;
    const NAME: &'static str = "lap-clocks";
    const AUDIENCE: Audience = Audience::Everyone;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

/// How far round a driver was a tick ago, in 16ths of a cell.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Along(u16);

impl Row for Along {
    type Key = Slot;
    const NAME: &'static str = "along-the-track";
    const AUDIENCE: Audience = Audience::HostAlone;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

pub(super) fn register(rules: &mut Rules) {
    rules.table::<LapClock>();
    rules.table::<Along>();
}

/// Keeps the best and the last.
pub(super) fn reset(island: &mut Island, slot: Slot) {
    island.update(slot, |clock: &mut LapClock| (clock.since, clock.checkpoints) = (None, 0));
    island.remove::<Along>(slot);
}

/// Gives those who have just finished a lap.
pub(super) fn time(island: &mut Island, oval: Oval) -> Vec<Slot> {
    let mut lapped = Vec::new();
    for (slot, body) in island.rows::<Body>().to_vec() {
        if fleet::driven_by(island, slot).is_none_or(|(_, kind)| kind.def().going != Going::Wheels) {
            reset(island, slot);
            continue;
        }
        let (along, aside) = oval.locate(body.feet.position());
        let (along, was) = (Along((along * 16.0) as u16), island.get::<Along>(&slot).copied());
        island.put(slot, along);
        let [from, to] = [was.unwrap_or(along), along].map(|along| f32::from(along.0) / 16.0);
        let is_on_it = aside.abs() <= Oval::HALF_WIDTH + VERGE && (body.feet.position().y - Oval::FLOOR).abs() < 2.0;
        let stride = (to - from).rem_euclid(Oval::LENGTH);
        let part = |along: f32| (along / Oval::LENGTH * f32::from(CHECKPOINTS + 1)) as u8 % (CHECKPOINTS + 1);
        if is_on_it && stride < LONGEST_STRIDE && part(to) != part(from) && pass(island, slot, part(to)) {
            lapped.push(slot);
        }
    }
    lapped
}

/// Checkpoint 0 is the line. Says whether that ended a lap.
fn pass(island: &mut Island, slot: Slot, checkpoint: u8) -> bool {
    let (now, mut clock) = (island.clock(), island.get::<LapClock>(&slot).copied().unwrap_or_default());
    let lap = clock.since.filter(|_| checkpoint == 0 && clock.checkpoints == CHECKPOINTS).map(|since| now.since(since));
    if checkpoint == 0 {
        let best = clock.best.into_iter().chain(lap).min();
        clock = LapClock { since: Some(now), checkpoints: 0, last: lap.or(clock.last), best };
    } else if clock.since.is_some() && checkpoint == clock.checkpoints + 1 {
        clock.checkpoints = checkpoint;
    }
    island.put(slot, clock);
    rewards::count(island, slot, Count::Laps, u32::from(lap.is_some()));
    lap.is_some()
}
