//! Each world's author, settings, share key and pictures.

use isles_signaling::errands::Why;
use isles_signaling::errands::authoring::{DraftNumber, Visibility, WorldSettings};
use isles_wire::{PlayerId, ShareKey, WorldId};
use isles_worlds::Version;
use isles_worlds::limits::USUAL_USERS;
use rusqlite::Row;

use super::{Db, Json, Outcome, all, one, profiles, require, run, value};
use crate::{limits, secrets};

const SELECT: &str = "SELECT worlds.id, author, players.name, multiplayer, max_users, most_users, visibility, key, \
    worlds.draft, cover, draft.name, draft.about, newest.version, newest.name, newest.about, \
    newest.digest IS draft.digest, kept_private \
    FROM worlds JOIN players ON players.id = author LEFT JOIN logins ON player = author \
    JOIN editions draft ON draft.world = worlds.id AND draft.version = 0 \
    LEFT JOIN editions newest ON newest.world = worlds.id \
    AND newest.version = (SELECT max(version) FROM editions WHERE world = worlds.id AND version > 0)";

/// As the author typed it.
#[derive(Clone)]
pub struct Heading {
    pub name: String,
    pub about: String,
}

#[derive(Clone)]
pub struct World {
    pub id: WorldId,
    pub author: PlayerId,
    pub author_name: Option<String>,
    /// With `max_users` held to the author's limit.
    pub settings: WorldSettings,
    /// By the admin. Its author cannot change that.
    pub is_kept_private: bool,
    pub key: ShareKey,
    pub draft: DraftNumber,
    pub cover: Option<u32>,
    pub drafted: Heading,
    pub newest: Option<(Version, Heading)>,
    pub is_draft_published: bool,
}

impl World {
    pub fn version(&self) -> Option<Version> {
        self.newest.as_ref().map(|(version, _)| *version)
    }

    /// The newest version's, if there is one.
    pub fn heading(&self) -> &Heading {
        self.newest.as_ref().map_or(&self.drafted, |(_, heading)| heading)
    }
}

fn read(row: &Row) -> rusqlite::Result<World> {
    let heading = |at| Ok::<_, rusqlite::Error>(Heading { name: row.get(at)?, about: row.get(at + 1)? });
    let max_users = row.get::<_, u8>(4)?.min(row.get::<_, Option<u8>>(5)?.unwrap_or(USUAL_USERS));
    Ok(World {
        id: WorldId(row.get(0)?),
        author: PlayerId(row.get(1)?),
        author_name: row.get(2)?,
        settings: WorldSettings { is_multiplayer: row.get(3)?, max_users, visibility: row.get::<_, Json<_>>(6)?.0 },
        is_kept_private: row.get(16)?,
        key: ShareKey(row.get(7)?),
        draft: DraftNumber(row.get(8)?),
        cover: row.get(9)?,
        drafted: heading(10)?,
        newest: row.get::<_, Option<u32>>(12)?.map(|number| heading(13).map(|it| (Version(number), it))).transpose()?,
        is_draft_published: row.get(15)?,
    })
}

pub fn find(db: &Db, world: WorldId) -> Outcome<Option<World>> {
    one(db, &format!("{SELECT} WHERE worlds.id = ?1"), [world.0], read)
}

pub fn get(db: &Db, world: WorldId) -> Outcome<World> {
    Ok(find(db, world)?.ok_or(Why::NotFound)?)
}

/// The last saved first.
pub fn by(db: &Db, author: PlayerId) -> Outcome<Vec<World>> {
    all(db, &format!("{SELECT} WHERE author = ?1 ORDER BY draft.id DESC"), [author.0], read)
}

/// The last saved first.
pub fn every(db: &Db) -> Outcome<Vec<World>> {
    all(db, &format!("{SELECT} ORDER BY draft.id DESC"), [], read)
}

/// Those that are public and have a version, the last published first.
pub fn listed(db: &Db, count: usize) -> Outcome<Vec<World>> {
    let query = format!("{SELECT} WHERE visibility = ?1 AND newest.id IS NOT NULL ORDER BY newest.id DESC LIMIT ?2");
    all(db, &query, (Json(Visibility::Public), count), read)
}

/// It cannot be found until it has a draft.
pub fn add(db: &Db, world: WorldId, author: PlayerId) -> Outcome {
    require(
        value::<u32>(db, "SELECT count(*) FROM worlds WHERE author = ?1", [author.0])? < limits::WORLDS,
        Why::NoRoom,
    )?;
    profiles::make_room_for(db, author)?;
    let insert =
        "INSERT INTO worlds (id, author, multiplayer, max_users, visibility, key) VALUES (?1, ?2, 0, ?3, ?4, ?5)";
    run(db, insert, (world.0, author.0, USUAL_USERS, Json(Visibility::Private), secrets::random::<16>())).map(drop)
}

pub fn count_draft(db: &Db, world: WorldId) -> Outcome<DraftNumber> {
    value(db, "UPDATE worlds SET draft = draft + 1 WHERE id = ?1 RETURNING draft", [world.0]).map(DraftNumber)
}

pub fn set(db: &Db, world: WorldId, settings: WorldSettings) -> Outcome {
    let update = "UPDATE worlds SET multiplayer = ?2, max_users = ?3, visibility = ?4 WHERE id = ?1";
    run(db, update, (world.0, settings.is_multiplayer, settings.max_users, Json(settings.visibility))).map(drop)
}

pub fn keep_private(db: &Db, world: WorldId, on: bool) -> Outcome {
    run(db, "UPDATE worlds SET kept_private = ?2 WHERE id = ?1", (world.0, on)).map(drop)
}

pub fn draw_new_key(db: &Db, world: WorldId) -> Outcome {
    run(db, "UPDATE worlds SET key = ?2 WHERE id = ?1", (world.0, secrets::random::<16>())).map(drop)
}

pub fn set_screenshot(db: &Db, world: WorldId, picture: &[u8]) -> Outcome {
    run(db, "REPLACE INTO world_pictures (world, is_cover, picture) VALUES (?1, 0, ?2)", (world.0, picture)).map(drop)
}

pub fn set_cover(db: &Db, world: WorldId, picture: Option<&[u8]>) -> Outcome {
    let mark = picture.map(secrets::hash).map(|[a, b, c, d, ..]| u32::from_le_bytes([a, b, c, d]));
    run(db, "UPDATE worlds SET cover = ?2 WHERE id = ?1", (world.0, mark))?;
    match picture {
        Some(picture) => {
            run(db, "REPLACE INTO world_pictures (world, is_cover, picture) VALUES (?1, 1, ?2)", (world.0, picture))
        }
        None => run(db, "DELETE FROM world_pictures WHERE world = ?1 AND is_cover", [world.0]),
    }
    .map(drop)
}

pub fn picture(db: &Db, world: WorldId, is_cover: bool) -> Outcome<Option<Vec<u8>>> {
    let query = "SELECT picture FROM world_pictures WHERE world = ?1 AND is_cover = ?2";
    one(db, query, (world.0, is_cover), |row| row.get(0))
}

/// Drafts, versions and pictures, but not what players have saved there.
pub fn bytes_of(db: &Db, author: PlayerId) -> Outcome<u64> {
    let sum = |column: &str, table: &str| {
        let theirs = "world IN (SELECT id FROM worlds WHERE author = ?1)";
        value::<u64>(
            db,
            &format!("SELECT ifnull(sum(octet_length({column})), 0) FROM {table} WHERE {theirs}"),
            [author.0],
        )
    };
    Ok(sum("manifest", "editions")? + sum("file", "scene_files")? + sum("picture", "world_pictures")?)
}

pub fn hand_over(db: &Db, from: PlayerId, to: PlayerId) -> Outcome {
    run(db, "UPDATE worlds SET author = ?2 WHERE author = ?1", (from.0, to.0)).map(drop)
}

/// With all that hangs on its row.
pub fn delete(db: &Db, world: WorldId) -> Outcome {
    run(db, "DELETE FROM worlds WHERE id = ?1", [world.0]).map(drop)
}
