//! How many may play on an island at once.

use isles_island::about::About;
use isles_island::players::{self, ISLAND_FULL, MOST_PLAYERS, MayJoin, Player};
use isles_island::{Audience, Command, Island, Refusal, Row, Rules};
use serde::{Deserialize, Serialize};

pub const NO_SUCH_LIMIT: Refusal = Refusal::new("no-such-limit");

/// As a command, the owner's new choice. Lowering it sends nobody home, and it never keeps the owner out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerLimit(pub u8);

impl Default for PlayerLimit {
    fn default() -> Self {
        PlayerLimit(8)
    }
}

impl PlayerLimit {
    pub const FEWEST: u8 = 2;

    pub fn of(island: &Island) -> PlayerLimit {
        island.get(&()).copied().unwrap_or_default()
    }
}

impl Row for PlayerLimit {
    type Key = ();
    const NAME: &'static str = "player-limit";
    const AUDIENCE: Audience = Audience::Everyone;
    const SAVED: bool = true;

    fn is_sound(&self) -> bool {
        (PlayerLimit::FEWEST..=MOST_PLAYERS).contains(&self.0)
    }
}

impl Command for PlayerLimit {
    const NAME: &'static str = "set-player-limit";
    const SHOWS_AT_ONCE: bool = true;
}

pub fn register(rules: &mut Rules) {
    rules.table::<PlayerLimit>();
    rules.command(|island, by, chosen: PlayerLimit| {
        Refusal::OWNER_ONLY.unless(players::is_owner(island, by))?;
        NO_SUCH_LIMIT.unless(chosen.is_sound())?;
        island.put((), chosen);
        Ok(())
    });
    rules.veto(|island, &MayJoin { player, .. }| {
        let has_room = island.rows::<Player>().len() < usize::from(PlayerLimit::of(island).0);
        ISLAND_FULL.unless(has_room || About::of(island).is_some_and(|about| about.owner == player))
    });
}
