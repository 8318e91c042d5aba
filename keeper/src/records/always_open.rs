//! The codes whose islands the caretaker may wake.

use isles_signaling::errands::company::Listing;
use isles_wire::{Code, IslandId, PlayerId};

use super::{Db, Json, Outcome, all, one, run};

pub struct AlwaysOpen {
    pub owner: PlayerId,
    pub listing: Option<Listing>,
}

pub fn get(db: &Db, code: Code) -> Outcome<Option<AlwaysOpen>> {
    one(db, "SELECT player, listing FROM codes WHERE code = ?1 AND always_open", [code.number()], |row| {
        let listing: Option<Json<Listing>> = row.get(1)?;
        Ok(AlwaysOpen { owner: PlayerId(row.get(0)?), listing: listing.map(|json| json.0) })
    })
}

pub fn set(db: &Db, code: Code, on: bool, listing: Option<Listing>) -> Outcome {
    let update =
        "UPDATE codes SET always_open = ?2, listing = ?3 WHERE code = ?1 AND (always_open, listing) IS NOT (?2, ?3)";
    run(db, update, (code.number(), on, listing.filter(|_| on).map(Json))).map(drop)
}

/// With no island, all of the player's.
pub fn close(db: &Db, player: PlayerId, island: Option<IslandId>) -> Outcome {
    let update = "UPDATE codes SET always_open = 0, listing = NULL WHERE player = ?1 AND island = ifnull(?2, island) AND always_open";
    run(db, update, (player.0, island.map(|id| id.0))).map(drop)
}

/// Those that are listed and have a copy to be woken from, with their owners.
pub fn listed(db: &Db, most: usize) -> Outcome<Vec<(PlayerId, Listing)>> {
    let query = "SELECT player, listing FROM codes WHERE listing IS NOT NULL AND EXISTS \
        (SELECT 1 FROM copies WHERE copies.player = codes.player AND copies.island = codes.island AND latest) LIMIT ?1";
    all(db, query, [most], |row| Ok((PlayerId(row.get(0)?), row.get::<_, Json<_>>(1)?.0)))
}
