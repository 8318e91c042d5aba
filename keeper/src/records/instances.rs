//! The instances that an author has made, and the solo saves, which are instances of one player's own.

use isles_signaling::errands::Why;
use isles_wire::{Code, InstanceId, IslandId, PlayerId, WorldId};
use isles_worlds::{Commons, Revision};
use rusqlite::Row;

use super::{Db, Json, Outcome, all, codes, one, require, run, transfers, value};
use crate::{limits, secrets};

const SELECT: &str = "SELECT id, world, name, solo, revision FROM instances";
/// Every id begins so, and is thus told from an island's even after its instance has been deleted.
const MARK: &[u8] = b"\0wild\0";

#[derive(Clone)]
pub struct Instance {
    pub id: InstanceId,
    pub world: WorldId,
    pub name: String,
    pub solo: Option<PlayerId>,
    pub revision: Revision,
}

fn read(row: &Row) -> rusqlite::Result<Instance> {
    let (id, world, name, solo, revision): (_, _, _, Option<_>, _) = row.try_into()?;
    let (id, world) = (InstanceId(id), WorldId(world));
    Ok(Instance { id, world, name, solo: solo.map(PlayerId), revision: Revision(revision) })
}

/// The instance that is, or was, filed under that id.
pub fn behind(island: IslandId) -> Option<InstanceId> {
    island.0.starts_with(MARK).then_some(InstanceId(island.0))
}

pub fn get(db: &Db, instance: InstanceId) -> Outcome<Instance> {
    Ok(one(db, &format!("{SELECT} WHERE id = ?1"), [instance.0], read)?.ok_or(Why::InstanceGone)?)
}

/// The author's, the oldest first.
pub fn shared(db: &Db, world: WorldId) -> Outcome<Vec<Instance>> {
    all(db, &format!("{SELECT} WHERE world = ?1 AND solo IS NULL ORDER BY turn"), [world.0], read)
}

pub fn solo(db: &Db, world: WorldId, player: PlayerId) -> Outcome<Option<Instance>> {
    one(db, &format!("{SELECT} WHERE world = ?1 AND solo = ?2"), (world.0, player.0), read)
}

/// Of both kinds.
pub fn of(db: &Db, world: WorldId) -> Outcome<Vec<Instance>> {
    all(db, &format!("{SELECT} WHERE world = ?1"), [world.0], read)
}

pub fn add(db: &Db, world: WorldId, name: &str, solo: Option<PlayerId>) -> Outcome<Instance> {
    require(solo.is_some() || shared(db, world)?.len() < limits::INSTANCES, Why::NoRoom)?;
    let mut id = InstanceId(secrets::random());
    id.0[..MARK.len()].copy_from_slice(MARK);
    let insert = "INSERT INTO instances (id, world, turn, name, solo, commons) \
        SELECT ?1, ?2, ifnull(max(turn), 0) + 1, ?3, ?4, ?5 FROM instances WHERE world = ?2";
    run(db, insert, (id.0, world.0, name, solo.map(|player| player.0), Json(Commons::default())))?;
    code(db, id)?;
    get(db, id)
}

/// It is drawn afresh if a damaged database has lost it.
pub fn code(db: &Db, instance: InstanceId) -> Outcome<Code> {
    let island = instance.island();
    codes::of(db, PlayerId::WORLDS, island)?.map_or_else(|| codes::give(db, PlayerId::WORLDS, island), Ok)
}

pub fn rename(db: &Db, instance: InstanceId, name: &str) -> Outcome {
    run(db, "UPDATE instances SET name = ?2 WHERE id = ?1", (instance.0, name)).map(drop)
}

pub fn give_to(db: &Db, instance: InstanceId, player: PlayerId) -> Outcome {
    run(db, "UPDATE instances SET solo = ?2 WHERE id = ?1", (instance.0, player.0)).map(drop)
}

pub fn commons(db: &Db, instance: InstanceId) -> Outcome<Commons> {
    value(db, "SELECT commons FROM instances WHERE id = ?1", [instance.0]).map(|Json(commons)| commons)
}

pub fn write(db: &Db, instance: InstanceId, revision: Revision, commons: &Commons) -> Outcome {
    let update = "UPDATE instances SET revision = ?2, commons = ?3 WHERE id = ?1";
    run(db, update, (instance.0, revision.0, Json(commons))).map(drop)
}

/// With its code and everyone's progress. What had not reached a bag waits for another instance.
pub fn delete(db: &Db, instance: InstanceId) -> Outcome {
    transfers::unaddress(db, instance)?;
    codes::free(db, PlayerId::WORLDS, instance.island())?;
    run(db, "DELETE FROM instances WHERE id = ?1", [instance.0]).map(drop)
}
