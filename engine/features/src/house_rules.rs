//! What the owner lets friends do.

use isles_island::about::About;
use isles_island::edits::MayEdit;
use isles_island::players::{self, MayJoin};
use isles_island::{Audience, Command, Island, Outcome, Refusal, Row, Rules, Slot};
use serde::{Deserialize, Serialize};

pub const CLOSED_TO_FRIENDS: Refusal = Refusal::new("closed-to-friends");
pub const ONLY_OWNER_BUILDS: Refusal = Refusal::new("only-owner-builds");

/// As a command, the owner's new choice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HouseRules {
    /// Turning it off keeps new friends out, and sends nobody home.
    pub friends_visit: bool,
    pub friends_build: bool,
}

impl Default for HouseRules {
    fn default() -> Self {
        HouseRules { friends_visit: true, friends_build: true }
    }
}

impl HouseRules {
    pub fn of(island: &Island) -> HouseRules {
        island.get(&()).copied().unwrap_or_default()
    }
}

impl Row for HouseRules {
    type Key = ();
    const NAME: &'static str = "house-rules";
    const AUDIENCE: Audience = Audience::Everyone;
    const SAVED: bool = true;
}

impl Command for HouseRules {
    const NAME: &'static str = "set-house-rules";
    const SHOWS_AT_ONCE: bool = true;
}

pub fn register(rules: &mut Rules) {
    rules.table::<HouseRules>();
    rules.settle::<HouseRules>(|island| island.put((), HouseRules::default()));
    rules.command(choose);
    rules.veto(|island, &MayEdit(by)| {
        ONLY_OWNER_BUILDS.unless(HouseRules::of(island).friends_build || players::is_owner(island, by))
    });
    rules.veto(|island, &MayJoin { player, .. }| {
        let is_owner = island.get::<About>(&()).is_some_and(|about| about.owner == player);
        CLOSED_TO_FRIENDS.unless(HouseRules::of(island).friends_visit || is_owner)
    });
}

fn choose(island: &mut Island, by: Slot, chosen: HouseRules) -> Outcome {
    Refusal::OWNER_ONLY.unless(players::is_owner(island, by))?;
    island.put((), chosen);
    Ok(())
}
