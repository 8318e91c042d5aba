//! Copies of islands: the latest of each, and the last of each earlier day.
//!
//! Versions decide which copy is later, and a count decides which is dropped. The calendar only says which copies
//! share a day, so setting it loses none.

use isles_profile::screen_time::Date;
use isles_save::Versions;
use isles_signaling::errands::Why;
use isles_signaling::errands::copies::{CopyId, Goodbye};
use isles_wire::{IslandId, PlayerId};
use rusqlite::Row;

use super::{Db, Json, Outcome, all, always_open, bytes_used, one, profiles, require, run, value};
use crate::clock::Moment;
use crate::limits;

const SELECT: &str = "SELECT id, player, island, latest, day, kept_at, name, side, bytes, by_friends FROM copies";

#[derive(Clone)]
pub struct Copy {
    pub id: CopyId,
    pub player: PlayerId,
    pub island: IslandId,
    pub is_latest: bool,
    pub day: Date,
    pub kept_at: Moment,
    pub name: String,
    pub side: u32,
    pub bytes: u64,
    pub by_friends: bool,
}

fn read(row: &Row) -> rusqlite::Result<Copy> {
    let (id, player, island, is_latest, day, kept_at, name, side, bytes, by_friends) = row.try_into()?;
    let (id, player, island) = (CopyId(id), PlayerId(player), IslandId(island));
    Ok(Copy { id, player, island, is_latest, day: Date(day), kept_at, name, side, bytes, by_friends })
}

fn with_versions() -> String {
    SELECT.replace(" FROM", ", versions FROM")
}

fn read_with_versions(row: &Row) -> rusqlite::Result<(Copy, Versions)> {
    Ok((read(row)?, row.get::<_, Json<_>>(10)?.0))
}

pub struct Arrival<'a> {
    pub island: IslandId,
    pub name: &'a str,
    pub side: u32,
    pub versions: Versions,
    pub picture: &'a [u8],
    pub file: &'a [u8],
    pub day: Date,
    pub kept_at: Moment,
    pub by_friends: bool,
}

/// Does nothing with a copy that holds no more than is kept already, or than the player has deleted.
///
/// Whatever a friend sends, the owner's own copies stay, and so does the room for more. A deleted island stays so.
pub fn keep(db: &Db, player: PlayerId, new: &Arrival, storage_bytes: u64) -> Outcome {
    let latest = latest_of(db, player, Some(new.island))?;
    let deleted = goodbyes_of(db, player, Some(new.island))?;
    let kept = latest.iter().filter(|(copy, _)| new.by_friends || !copy.by_friends).map(|(_, versions)| versions);
    let is_unwanted = new.by_friends && latest.is_empty() && !deleted.is_empty();
    if is_unwanted
        || kept.chain(deleted.iter().map(|gone| &gone.versions)).any(|versions| versions.covers(&new.versions))
    {
        return Ok(());
    }
    // The caretaker cannot draw one.
    let inherited =
        latest.last().filter(|_| new.by_friends && new.picture.is_empty()).map(|(copy, _)| picture(db, copy.id));
    let inherited = inherited.transpose()?;
    let picture = inherited.as_deref().unwrap_or(new.picture);
    let bytes_before = (bytes_used(db)?, bytes_of(db, player)?);
    let (passed, forks): (Vec<_>, Vec<_>) = latest
        .iter()
        .filter(|(copy, _)| copy.by_friends || !new.by_friends)
        .partition(|(_, versions)| new.versions.covers(versions));
    let forks = forks.iter().filter(|(copy, _)| copy.by_friends == new.by_friends).count();
    let islands: u32 = value(db, "SELECT count(DISTINCT island) FROM copies WHERE player = ?1 AND latest", [player.0])?;
    require(forks < limits::FORKS && (islands < limits::ISLANDS || !latest.is_empty()), Why::NoRoom)?;
    // The island as the owner left it is worth keeping, even on the same day.
    let takes_friends_work = passed.iter().any(|(copy, _)| copy.by_friends);
    for (copy, _) in passed {
        if copy.by_friends || copy.day == new.day && !takes_friends_work {
            delete(db, copy.id)?
        } else {
            retire(db, copy.id)?
        }
    }
    profiles::make_room_for(db, player)?;
    let insert = "INSERT INTO copies (player, island, latest, day, kept_at, name, side, bytes, versions, by_friends) \
        VALUES (?1, ?2, 1, ?3, ?4, ?5, ?6, ?7, ?8, ?9)";
    let bytes = picture.len() + new.file.len();
    let Arrival { island, day, kept_at, name, side, by_friends, .. } = *new;
    run(db, insert, (player.0, island.0, day.0, kept_at, name, side, bytes, Json(&new.versions), by_friends))?;
    run(db, "INSERT INTO files (copy, picture, file) VALUES (last_insert_rowid(), ?1, ?2)", (picture, new.file))?;
    let earlier =
        "SELECT id FROM copies WHERE player = ?1 AND island = ?2 AND NOT latest ORDER BY id DESC LIMIT -1 OFFSET ?3";
    run(db, &format!("DELETE FROM copies WHERE id IN ({earlier})"), (player.0, new.island.0, limits::DAYS_KEPT - 1))?;
    let fits = |now: u64, before: u64, limit: u64| now <= limit.max(before);
    let has_room = fits(bytes_used(db)?, bytes_before.0, storage_bytes)
        && fits(bytes_of(db, player)?, bytes_before.1, limits::BYTES_OF_A_PLAYER);
    Ok(require(has_room, Why::NoRoom)?)
}

/// The copies stay among the kept days, so that an island deleted by mistake can be brought back.
pub fn say_goodbye(db: &Db, player: PlayerId, goodbye: &Goodbye) -> Outcome {
    profiles::make_room_for(db, player)?;
    for (copy, versions) in latest_of(db, player, Some(goodbye.island))? {
        if goodbye.versions.covers(&versions) {
            retire(db, copy.id)?;
        }
    }
    if latest_of(db, player, Some(goodbye.island))?.iter().all(|(copy, _)| copy.by_friends) {
        always_open::close(db, player, Some(goodbye.island))?;
    }
    let insert = "INSERT OR IGNORE INTO goodbyes (player, island, versions) VALUES (?1, ?2, ?3)";
    run(db, insert, (player.0, goodbye.island.0, Json(&goodbye.versions)))?;
    let old = "SELECT id FROM (SELECT id, row_number() OVER newest AS place, sum(length(versions)) OVER newest AS bytes \
        FROM goodbyes WHERE player = ?1 WINDOW newest AS (ORDER BY id DESC)) WHERE place > ?2 OR bytes > ?3";
    run(db, &format!("DELETE FROM goodbyes WHERE id IN ({old})"), (player.0, limits::GOODBYES, limits::PROFILE_BYTES))?;
    let long_gone = "SELECT island FROM copies WHERE player = ?1 GROUP BY island HAVING NOT max(latest) \
        ORDER BY (SELECT max(id) FROM goodbyes WHERE player = ?1 AND island = copies.island) DESC LIMIT -1 OFFSET ?2";
    let forget = format!("DELETE FROM copies WHERE player = ?1 AND island IN ({long_gone})");
    run(db, &forget, (player.0, limits::DELETED_ISLANDS)).map(drop)
}

/// Of one island, or of all.
pub fn latest_of(db: &Db, player: PlayerId, island: Option<IslandId>) -> Outcome<Vec<(Copy, Versions)>> {
    let query = format!("{} WHERE player = ?1 AND island = ifnull(?2, island) AND latest ORDER BY id", with_versions());
    all(db, &query, (player.0, island.map(|id| id.0)), read_with_versions)
}

/// The last state of each island, or fork of one, that the player has deleted. The newest come first.
pub fn deleted(db: &Db, player: PlayerId) -> Outcome<Vec<Copy>> {
    let gone = "SELECT island FROM goodbyes WHERE player = ?1";
    let query = format!("{} WHERE player = ?1 AND island IN ({gone}) ORDER BY latest DESC, id DESC", with_versions());
    let mut furthest: Vec<(Copy, Versions)> = Vec::new();
    for (copy, versions) in all(db, &query, [player.0], read_with_versions)? {
        if !furthest.iter().any(|(other, others)| other.island == copy.island && others.covers(&versions)) {
            furthest.push((copy, versions));
        }
    }
    Ok(furthest.into_iter().map(|(copy, _)| copy).filter(|copy| !copy.is_latest).collect())
}

pub fn goodbyes_of(db: &Db, player: PlayerId, island: Option<IslandId>) -> Outcome<Vec<Goodbye>> {
    let query = "SELECT island, versions FROM goodbyes WHERE player = ?1 AND island = ifnull(?2, island)";
    all(db, query, (player.0, island.map(|id| id.0)), |row| {
        Ok(Goodbye { island: IslandId(row.get(0)?), versions: row.get::<_, Json<_>>(1)?.0 })
    })
}

/// Each island's copies, the newest first, and the island that was last built on first.
pub fn by_island(db: &Db, player: PlayerId) -> Outcome<Vec<Vec<Copy>>> {
    let copies = all(db, &format!("{SELECT} WHERE player = ?1 ORDER BY island, id DESC"), [player.0], read)?;
    let mut islands: Vec<Vec<Copy>> = copies.chunk_by(|one, next| one.island == next.island).map(Vec::from).collect();
    islands.sort_by_key(|copies| std::cmp::Reverse(copies[0].id.0));
    Ok(islands)
}

/// Anybody's, the newest first.
pub fn newest(db: &Db, count: u32) -> Outcome<Vec<Copy>> {
    all(db, &format!("{SELECT} ORDER BY id DESC LIMIT ?1"), [count], read)
}

pub fn get(db: &Db, id: CopyId) -> Outcome<Copy> {
    Ok(one(db, &format!("{SELECT} WHERE id = ?1"), [id.0], read)?.ok_or(Why::NotFound)?)
}

pub fn file(db: &Db, id: CopyId) -> Outcome<Vec<u8>> {
    value(db, "SELECT file FROM files WHERE copy = ?1", [id.0])
}

pub fn picture(db: &Db, id: CopyId) -> Outcome<Vec<u8>> {
    value(db, "SELECT picture FROM files WHERE copy = ?1", [id.0])
}

pub fn bytes_of(db: &Db, player: PlayerId) -> Outcome<u64> {
    value(db, "SELECT ifnull(sum(bytes), 0) FROM copies WHERE player = ?1", [player.0])
}

/// The players who take the most room, with their copies and their worlds.
pub fn largest(db: &Db, count: u32) -> Outcome<Vec<(PlayerId, u64)>> {
    let query = "SELECT player, sum(bytes) FROM (
            SELECT player, bytes FROM copies
            UNION ALL SELECT author, octet_length(manifest) FROM editions JOIN worlds ON worlds.id = world
            UNION ALL SELECT author, octet_length(file) FROM scene_files JOIN worlds ON worlds.id = world
            UNION ALL SELECT author, octet_length(picture) FROM world_pictures JOIN worlds ON worlds.id = world
        ) GROUP BY player ORDER BY 2 DESC LIMIT ?1";
    all(db, query, [count], |row| Ok((PlayerId(row.get(0)?), row.get(1)?)))
}

/// Where both have the island, the later copy stays the latest. `from`'s deletions come along, so that those can be
/// brought back, but not of an island that `to` has: they would delete it from `to`'s devices.
pub fn hand_over(db: &Db, from: PlayerId, to: PlayerId) -> Outcome {
    let kept = "SELECT island FROM copies WHERE player = ?2 AND latest";
    let carry = format!("UPDATE OR IGNORE goodbyes SET player = ?2 WHERE player = ?1 AND island NOT IN ({kept})");
    run(db, &carry, (from.0, to.0))?;
    for (copy, versions) in latest_of(db, from, None)? {
        for (rival, rivals) in latest_of(db, to, Some(copy.island))? {
            if rivals.covers(&versions) {
                retire(db, copy.id)?;
            } else if versions.covers(&rivals) {
                retire(db, rival.id)?;
            }
        }
    }
    run(db, "UPDATE copies SET player = ?2 WHERE player = ?1", (from.0, to.0)).map(drop)
}

/// Every day of it, and from the player's devices too unless it has been changed there.
pub fn delete_island(db: &Db, player: PlayerId, island: IslandId) -> Outcome {
    for (_, versions) in latest_of(db, player, Some(island))? {
        say_goodbye(db, player, &Goodbye { island, versions })?;
    }
    run(db, "DELETE FROM copies WHERE player = ?1 AND island = ?2", (player.0, island.0)).map(drop)
}

fn delete(db: &Db, id: CopyId) -> Outcome {
    run(db, "DELETE FROM copies WHERE id = ?1", [id.0]).map(drop)
}

fn retire(db: &Db, id: CopyId) -> Outcome {
    run(db, "UPDATE copies SET latest = 0 WHERE id = ?1", [id.0]).map(drop)
}
