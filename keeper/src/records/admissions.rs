//! Who has been let into a world, by its link or through a gate, and where its own gates lead.

use isles_signaling::errands::Why;
use isles_signaling::errands::authoring::Visibility;
use isles_wire::{PlayerId, WorldId};

use super::{Db, Json, Outcome, all, logins, profiles, require, run, value};
use crate::limits;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum By {
    Link,
    Gate,
}

pub fn has(db: &Db, world: WorldId, player: PlayerId, by: By) -> Outcome<bool> {
    let query = "SELECT EXISTS (SELECT 1 FROM admissions WHERE world = ?1 AND player = ?2 AND by_link = ?3)";
    value(db, query, (world.0, player.0, by == By::Link))
}

pub fn give(db: &Db, world: WorldId, player: PlayerId, by: By) -> Outcome {
    // Anyone can make up new guests.
    if by == By::Link && logins::find(db, player)?.is_none() {
        let guests = "SELECT count(*) FROM admissions WHERE world = ?1 AND by_link \
            AND player NOT IN (SELECT player FROM logins)";
        require(value::<u32>(db, guests, [world.0])? < limits::GUESTS_BY_LINK, Why::NoRoom)?;
    }
    profiles::make_room_for(db, player)?;
    let insert = "INSERT OR IGNORE INTO admissions (world, player, by_link) VALUES (?1, ?2, ?3)";
    run(db, insert, (world.0, player.0, by == By::Link)).map(drop)
}

pub fn revoke(db: &Db, world: WorldId, by: By) -> Outcome {
    run(db, "DELETE FROM admissions WHERE world = ?1 AND by_link = ?2", (world.0, by == By::Link)).map(drop)
}

pub fn of(db: &Db, player: PlayerId) -> Outcome<Vec<WorldId>> {
    all(db, "SELECT DISTINCT world FROM admissions WHERE player = ?1", [player.0], |row| row.get(0).map(WorldId))
}

pub fn hand_over(db: &Db, from: PlayerId, to: PlayerId) -> Outcome {
    run(db, "UPDATE OR IGNORE admissions SET player = ?2 WHERE player = ?1", (from.0, to.0)).map(drop)
}

pub fn add_gate(db: &Db, world: WorldId, target: WorldId) -> Outcome {
    run(db, "INSERT OR IGNORE INTO gates (world, target) VALUES (?1, ?2)", (world.0, target.0))?;
    Ok(require(
        value::<u32>(db, "SELECT count(*) FROM gates WHERE world = ?1", [world.0])? <= limits::GATES,
        Why::NoRoom,
    )?)
}

pub fn remove_gates_to(db: &Db, target: WorldId) -> Outcome {
    run(db, "DELETE FROM gates WHERE target = ?1", [target.0]).map(drop)
}

/// Only an author's own gate leads into an unlisted world, since its id is no secret.
pub fn connected_gates(db: &Db, world: WorldId) -> Outcome<Vec<WorldId>> {
    let query = "SELECT target FROM gates JOIN worlds here ON here.id = world JOIN worlds there ON there.id = target \
        WHERE world = ?1 AND ?2 NOT IN (here.visibility, there.visibility) \
        AND (there.visibility = ?3 OR there.author = here.author) \
        AND EXISTS (SELECT 1 FROM editions WHERE editions.world = target AND version > 0) ORDER BY target";
    all(db, query, (world.0, Json(Visibility::Private), Json(Visibility::Public)), |row| row.get(0).map(WorldId))
}
