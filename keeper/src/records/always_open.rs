//! The codes whose islands the caretaker may wake.

use isles_signaling::errands::company::Listing;
use isles_wire::{Code, IslandId, PlayerId, manners};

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

/// Those that are listed and have a copy to be woken from, with their owners. Each has that copy's name.
pub fn listed(db: &Db, most: usize) -> Outcome<Vec<(PlayerId, Listing)>> {
    let newest = "SELECT name FROM copies WHERE copies.player = codes.player AND copies.island = codes.island AND latest \
        ORDER BY id DESC";
    let query = format!(
        "SELECT player, listing, ({newest}) AS name FROM codes WHERE listing IS NOT NULL AND name IS NOT NULL LIMIT ?1"
    );
    all(db, &query, [most], |row| {
        let (Json(listing), name): (_, String) = (row.get(1)?, row.get(2)?);
        Ok((PlayerId(row.get(0)?), Listing { name: manners::mask(&name), ..listing }))
    })
}
