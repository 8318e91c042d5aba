//! Whether friends play on when the owner leaves, and whether they may come when nobody is there.

use isles_island::players::{self, Dismissed, Player};
use isles_island::{Audience, Command, Island, Phase, Refusal, Row, Rules};
use serde::{Deserialize, Serialize};

pub const ISLAND_CLOSED: Refusal = Refusal::new("island-closed");

/// As a command, the owner's new choice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeepOpen(pub bool);

impl Row for KeepOpen {
    type Key = ();
    const NAME: &'static str = "keep-open";
    const AUDIENCE: Audience = Audience::Everyone;
    const SAVED: bool = true;
}

impl Command for KeepOpen {
    const NAME: &'static str = "set-keep-open";
    const SHOWS_AT_ONCE: bool = true;
}

/// As a command, the owner's new choice. Such an island is kept open too.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct AlwaysOpen(pub bool);

impl Row for AlwaysOpen {
    type Key = ();
    const NAME: &'static str = "always-open";
    const AUDIENCE: Audience = Audience::Everyone;
    const SAVED: bool = true;
}

impl Command for AlwaysOpen {
    const NAME: &'static str = "set-always-open";
    const SHOWS_AT_ONCE: bool = true;
}

pub fn register(rules: &mut Rules) {
    rules.table::<AlwaysOpen>();
    rules.table::<KeepOpen>();
    rules.command(|island, by, chosen: KeepOpen| {
        Refusal::OWNER_ONLY.unless(players::is_owner(island, by))?;
        island.put((), chosen);
        if !chosen.0 && is_always_open(island) {
            island.put((), AlwaysOpen(false));
        }
        Ok(())
    });
    rules.command(|island, by, chosen: AlwaysOpen| {
        Refusal::OWNER_ONLY.unless(players::is_owner(island, by))?;
        island.put((), chosen);
        if chosen.0 {
            island.put((), KeepOpen(true));
        }
        Ok(())
    });
    rules.tick(Phase::Tidy, close_behind_the_owner);
}

pub fn stays_open(island: &Island) -> bool {
    island.get::<KeepOpen>(&()).is_none_or(|chosen| chosen.0)
}

pub fn is_always_open(island: &Island) -> bool {
    island.get::<AlwaysOpen>(&()).is_some_and(|chosen| chosen.0)
}

fn close_behind_the_owner(island: &mut Island) {
    if !stays_open(island) && players::owner(island).is_none() {
        for (slot, _) in island.rows::<Player>().to_vec() {
            island.put(slot, Dismissed(ISLAND_CLOSED));
        }
    }
}
