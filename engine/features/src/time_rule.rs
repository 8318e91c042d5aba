//! The owner chooses whether day and night take turns.

use isles_island::sky::Time;
use isles_island::{Command, Island, Outcome, Refusal, Rules, Slot, players};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct SetTime(pub Time);

impl Command for SetTime {
    const NAME: &'static str = "set-time";
    const SHOWS_AT_ONCE: bool = true;
}

pub fn register(rules: &mut Rules) {
    rules.command(choose);
}

fn choose(island: &mut Island, by: Slot, SetTime(time): SetTime) -> Outcome {
    Refusal::OWNER_ONLY.unless(players::is_owner(island, by))?;
    island.put((), time);
    Ok(())
}
