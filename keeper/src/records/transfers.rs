//! Things that have left one bag by a gate, and are in no other yet.

use isles_wire::{InstanceId, PlayerId, WorldId};
use isles_worlds::{Stack, Transfer, TransferId};

use super::{Db, Json, Outcome, all, run, value};

pub struct Consignment<'a> {
    pub player: PlayerId,
    pub from: WorldId,
    pub to: WorldId,
    /// Without one, it waits until the player enters that world.
    pub instance: Option<InstanceId>,
    pub things: &'a [Stack],
}

pub fn file(db: &Db, Consignment { player, from, to, instance, things }: Consignment) -> Outcome {
    if !things.is_empty() {
        let insert = "INSERT INTO transfers (player, world, origin, instance, things) VALUES (?1, ?2, ?3, ?4, ?5)";
        run(db, insert, (player.0, to.0, from.0, instance.map(|id| id.0), Json(things)))?;
    }
    Ok(())
}

/// Those that are addressed to that instance, or with `None` to none.
pub fn count(db: &Db, player: PlayerId, instance: Option<InstanceId>) -> Outcome<usize> {
    let query = "SELECT count(*) FROM transfers WHERE player = ?1 AND instance IS ?2";
    value(db, query, (player.0, instance.map(|id| id.0)))
}

/// Each gets a new id, above any that the pocket can have received. Says whether there were any.
pub fn address(db: &Db, player: PlayerId, world: WorldId, instance: InstanceId) -> Outcome<bool> {
    let waiting = "FROM transfers WHERE player = ?1 AND world = ?2 AND instance IS NULL";
    let insert =
        "INSERT INTO transfers (player, world, origin, instance, things) SELECT player, world, origin, ?3, things";
    run(db, &format!("{insert} {waiting} ORDER BY id"), (player.0, world.0, instance.0))?;
    Ok(run(db, &format!("DELETE {waiting}"), (player.0, world.0))? > 0)
}

pub fn unaddress(db: &Db, instance: InstanceId) -> Outcome {
    run(db, "UPDATE transfers SET instance = NULL WHERE instance = ?1", [instance.0]).map(drop)
}

pub fn addressed_to(db: &Db, instance: InstanceId) -> Outcome<Vec<Transfer>> {
    all(db, "SELECT id, player, things FROM transfers WHERE instance = ?1 ORDER BY id", [instance.0], |row| {
        let (id, player, Json(things)) = row.try_into()?;
        Ok(Transfer { id: TransferId(id), player: PlayerId(player), things })
    })
}

/// With the world that each is bound for.
pub fn of(db: &Db, player: PlayerId) -> Outcome<Vec<(WorldId, Vec<Stack>)>> {
    all(db, "SELECT world, things FROM transfers WHERE player = ?1 ORDER BY id", [player.0], |row| {
        Ok((WorldId(row.get(0)?), row.get::<_, Json<_>>(1)?.0))
    })
}

/// Says whether there were any.
pub fn consume(db: &Db, instance: InstanceId, player: PlayerId, up_to: TransferId) -> Outcome<bool> {
    let delete = "DELETE FROM transfers WHERE instance = ?1 AND player = ?2 AND id <= ?3";
    Ok(run(db, delete, (instance.0, player.0, i64::try_from(up_to.0).unwrap_or(i64::MAX)))? > 0)
}

/// Those bound for a world that is going. One whose origin has gone already has nowhere left to be.
pub fn send_back(db: &Db, world: WorldId) -> Outcome {
    let update =
        "UPDATE transfers SET world = origin, instance = NULL WHERE world = ?1 AND origin IN (SELECT id FROM worlds)";
    run(db, update, [world.0]).map(drop)
}

/// The worlds that things from this one are waiting to be taken into.
pub fn waiting_from(db: &Db, player: PlayerId, origin: WorldId) -> Outcome<Vec<WorldId>> {
    let query = "SELECT DISTINCT world FROM transfers WHERE player = ?1 AND origin = ?2 AND instance IS NULL";
    all(db, query, (player.0, origin.0), |row| row.get(0).map(WorldId))
}

pub fn recall(db: &Db, player: PlayerId, origin: WorldId, from: WorldId) -> Outcome {
    let update =
        "UPDATE transfers SET world = origin WHERE player = ?1 AND origin = ?2 AND world = ?3 AND instance IS NULL";
    run(db, update, (player.0, origin.0, from.0)).map(drop)
}

/// Their ids mean nothing to the other player's pockets, so they are addressed afresh.
pub fn hand_over(db: &Db, from: PlayerId, to: PlayerId) -> Outcome {
    run(db, "UPDATE transfers SET player = ?2, instance = NULL WHERE player = ?1", (from.0, to.0)).map(drop)
}
