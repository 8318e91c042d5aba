//! Water that is put down on a Volcano soon boils away.

use isles_catalog::{BlockId, Cell};
use isles_island::edits::{self, Edited};
use isles_island::{Audience, Island, Phase, Row, Rules, Spot, chance, sky};
use isles_wire::Millis;
use serde::{Deserialize, Serialize};

const SOONEST: Millis = Millis(9_000);
/// A pool goes cell by cell over this long.
const SPREAD_MS: u64 = 2_000;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Simmering {
    gone_at: Millis,
}

impl Row for Simmering {
    type Key = Spot;
    const NAME: &'static str = "simmering";
    const AUDIENCE: Audience = Audience::Host;
    const SAVED: bool = true;
}

pub fn register(rules: &mut Rules) {
    rules.table::<Simmering>();
    rules.on(warm_new_water);
    rules.tick(Phase::Tidy, boil_off);
}

fn warm_new_water(island: &mut Island, edited: &Edited) {
    if !sky::climate(island).is_scorching() {
        return;
    }
    for change in edited.changes.iter().filter(|change| change.after.block() == BlockId::WATER) {
        let gone_at = island.clock() + SOONEST + Millis(chance::draw(island) % SPREAD_MS);
        island.put(change.at, Simmering { gone_at });
    }
}

fn boil_off(island: &mut Island) {
    let due = island.rows::<Simmering>().iter().filter(|(_, water)| water.gone_at <= island.clock());
    let due: Vec<Spot> = due.map(|&(at, _)| at).collect();
    due.iter().for_each(|&at| island.remove::<Simmering>(at));
    let still_water = due.iter().map(|at| at.cell()).filter(|&at| island.grid().get(at).block() == BlockId::WATER);
    let dried: Vec<_> = still_water.map(|at| (at, Cell::AIR)).collect();
    edits::follow_on(island, &dried);
}
