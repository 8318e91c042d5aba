//! A punch, or a swing of a toy weapon, for everyone to see.

use isles_island::allowance::{self, Rate};
use isles_island::{Audience, Command, Island, Outcome, Row, Rules, Slot};
use serde::{Deserialize, Serialize};

const SWINGING: Rate = Rate::new("swings", 3, 3);

/// How many a player has made, wrapping round. Pages show one whenever it changes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Swings(pub u8);

impl Row for Swings {
    type Key = Slot;
    const NAME: &'static str = "swings";
    const AUDIENCE: Audience = Audience::Everyone;

    fn player(key: &Slot) -> Option<Slot> {
        Some(*key)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Swing;

impl Command for Swing {
    const NAME: &'static str = "swing";
    const SHOWS_AT_ONCE: bool = true;
}

pub fn register(rules: &mut Rules) {
    rules.table::<Swings>();
    rules.command(swing);
}

fn swing(island: &mut Island, by: Slot, Swing: Swing) -> Outcome {
    allowance::spend(island, by, SWINGING, 1)?;
    island.put(by, Swings(island.get::<Swings>(&by).map_or(0, |made| made.0).wrapping_add(1)));
    Ok(())
}
