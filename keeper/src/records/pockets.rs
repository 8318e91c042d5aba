//! Each player's own progress in each instance that they have entered.

use isles_signaling::errands::Why;
use isles_wire::{InstanceId, PlayerId, WorldId};
use isles_worlds::{Life, Pocket};

use super::{Db, Json, Outcome, all, one, profiles, run, value};
use crate::clock::Moment;

/// Progress that its player has not deleted.
pub struct Saved {
    pub instance: InstanceId,
    pub world: WorldId,
    pub is_solo: bool,
    pub entered_at: Moment,
}

/// The last entered first.
pub fn saves_of(db: &Db, player: PlayerId) -> Outcome<Vec<Saved>> {
    let query = "SELECT instance, world, solo IS NOT NULL, entered_at FROM pockets JOIN instances ON id = instance \
        WHERE player = ?1 AND pockets.turn IS NOT NULL ORDER BY pockets.turn DESC";
    all(db, query, [player.0], |row| {
        let (instance, world, is_solo, entered_at) = row.try_into()?;
        Ok(Saved { instance: InstanceId(instance), world: WorldId(world), is_solo, entered_at })
    })
}

/// How many have progress there, other than this player.
pub fn other_savers(db: &Db, instance: InstanceId, player: PlayerId) -> Outcome<usize> {
    let query = "SELECT count(*) FROM pockets WHERE instance = ?1 AND player != ?2 AND turn IS NOT NULL";
    value(db, query, (instance.0, player.0))
}

pub fn has_entered(db: &Db, instance: InstanceId, player: PlayerId) -> Outcome<bool> {
    value(db, "SELECT EXISTS (SELECT 1 FROM pockets WHERE instance = ?1 AND player = ?2)", (instance.0, player.0))
}

pub fn is_a_save(db: &Db, instance: InstanceId, player: PlayerId) -> Outcome<bool> {
    let query = "SELECT EXISTS (SELECT 1 FROM pockets WHERE instance = ?1 AND player = ?2 AND turn IS NOT NULL)";
    value(db, query, (instance.0, player.0))
}

/// Makes it the player's newest save.
pub fn note_entry(db: &Db, instance: InstanceId, player: PlayerId, now: Moment) -> Outcome {
    profiles::make_room_for(db, player)?;
    let upsert = "INSERT INTO pockets (instance, player, turn, entered_at, pocket) \
        SELECT ?1, ?2, ifnull(max(turn), 0) + 1, ?3, ?4 FROM pockets WHERE player = ?2 \
        ON CONFLICT DO UPDATE SET turn = excluded.turn, entered_at = excluded.entered_at";
    run(db, upsert, (instance.0, player.0, now, Json(Pocket::default()))).map(drop)
}

pub fn find(db: &Db, instance: InstanceId, player: PlayerId) -> Outcome<Option<Pocket>> {
    let query = "SELECT pocket FROM pockets WHERE instance = ?1 AND player = ?2";
    one(db, query, (instance.0, player.0), |row| row.get(0).map(|Json(pocket)| pocket))
}

/// But for those that nothing has been put into.
pub fn of(db: &Db, instance: InstanceId) -> Outcome<Vec<(PlayerId, Pocket)>> {
    let query = "SELECT player, pocket FROM pockets WHERE instance = ?1 ORDER BY player";
    let mut pockets = all(db, query, [instance.0], |row| Ok((PlayerId(row.get(0)?), row.get::<_, Json<_>>(1)?.0)))?;
    pockets.retain(|(_, pocket)| *pocket != Pocket::default());
    Ok(pockets)
}

pub fn bytes_of(db: &Db, instance: InstanceId) -> Outcome<usize> {
    value(db, "SELECT ifnull(sum(octet_length(pocket)), 0) FROM pockets WHERE instance = ?1", [instance.0])
}

pub fn lives(db: &Db, instance: InstanceId) -> Outcome<Vec<(PlayerId, Life)>> {
    let query = "SELECT player, life FROM pockets WHERE instance = ?1 AND life > 0 ORDER BY player";
    all(db, query, [instance.0], |row| Ok((PlayerId(row.get(0)?), Life(row.get(1)?))))
}

pub fn write(db: &Db, instance: InstanceId, player: PlayerId, pocket: &Pocket) -> Outcome {
    let update = "UPDATE pockets SET life = ?3, pocket = ?4 WHERE instance = ?1 AND player = ?2";
    run(db, update, (instance.0, player.0, pocket.life.0, Json(pocket))).map(drop)
}

/// The row stays, so that no host can bring the old pocket back.
pub fn start_afresh(db: &Db, instance: InstanceId, player: PlayerId) -> Outcome {
    let life = Life(find(db, instance, player)?.ok_or(Why::NotFound)?.life.0.saturating_add(1));
    write(db, instance, player, &Pocket { life, ..Pocket::default() })?;
    run(db, "UPDATE pockets SET turn = NULL WHERE instance = ?1 AND player = ?2", (instance.0, player.0)).map(drop)
}
