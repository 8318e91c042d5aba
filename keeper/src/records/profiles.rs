//! Each player's name, look and progress, merged from all their devices.

use isles_profile::{Look, Progress, Realm};
use isles_signaling::errands::Why;
use isles_wire::PlayerId;
use serde::Serialize;

use super::{Db, Json, Outcome, all, one, require, run, value};
use crate::limits;

#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Profile {
    pub name: Option<String>,
    pub look: Option<Look>,
    pub progress: Progress,
    pub isle_progress: Progress,
}

impl Profile {
    pub fn done_in(&self, realm: Realm) -> &Progress {
        match realm {
            Realm::Build => &self.progress,
            Realm::Isle => &self.isle_progress,
        }
    }

    pub fn has_done_nothing(&self) -> bool {
        self.progress.is_empty() && self.isle_progress.is_empty()
    }
}

/// Empty for a player who has none.
pub fn of(db: &Db, player: PlayerId) -> Outcome<Profile> {
    let query = "SELECT name, look, json, isle FROM players LEFT JOIN progress ON player = id WHERE id = ?1";
    let found = one(db, query, [player.0], |row| {
        let (name, look, build, isle): (_, Option<Json<_>>, _, _) = row.try_into()?;
        let [progress, isle_progress] =
            [build, isle].map(|it: Option<Json<_>>| it.map(|json| json.0).unwrap_or_default());
        Ok(Profile { name, look: look.map(|look| look.0), progress, isle_progress })
    })?;
    Ok(found.unwrap_or_default())
}

pub fn exists(db: &Db, player: PlayerId) -> Outcome<bool> {
    value(db, "SELECT EXISTS (SELECT 1 FROM players WHERE id = ?1)", [player.0])
}

/// A guest has no row until it has something to keep.
pub fn make_room_for(db: &Db, player: PlayerId) -> Outcome {
    if !exists(db, player)? {
        let guests: u32 = value(db, "SELECT (SELECT count(*) FROM players) - (SELECT count(*) FROM logins)", [])?;
        require(guests < limits::GUESTS, Why::NoRoom)?;
        run(db, "INSERT INTO players (id) VALUES (?1)", [player.0])?;
    }
    Ok(())
}

pub fn write(db: &Db, player: PlayerId, profile: &Profile) -> Outcome {
    let [build, isle] = Realm::ALL.map(|realm| {
        let done = profile.done_in(realm);
        let json = serde_json::to_string(done).expect("progress has only string keys");
        require(done.is_within_limits() && json.len() <= limits::PROFILE_BYTES, Why::TooBig).map(|()| json)
    });
    let [level, isle_level] = Realm::ALL.map(|realm| profile.done_in(realm).believable().level().number);
    make_room_for(db, player)?;
    let update =
        "UPDATE players SET name = ?2, look = ?3, level = ?4, isle_level = ?5, revision = revision + 1 WHERE id = ?1";
    run(db, update, (player.0, &profile.name, profile.look.map(Json), level, isle_level))?;
    run(db, "REPLACE INTO progress (player, json, isle) VALUES (?1, ?2, ?3)", (player.0, build?, isle?)).map(drop)
}

pub fn revision(db: &Db, player: PlayerId) -> Outcome<u64> {
    Ok(one(db, "SELECT revision FROM players WHERE id = ?1", [player.0], |row| row.get(0))?.unwrap_or(0))
}

/// Guests' devices and removed logins, each with its name.
pub fn without_a_login(db: &Db) -> Outcome<Vec<(PlayerId, Option<String>)>> {
    let query = "SELECT id, name FROM players WHERE id NOT IN (SELECT player FROM logins) ORDER BY name";
    all(db, query, [], |row| Ok((PlayerId(row.get(0)?), row.get(1)?)))
}

/// With the login, and all else that hangs on the player's row.
pub fn erase(db: &Db, player: PlayerId) -> Outcome {
    run(db, "DELETE FROM players WHERE id = ?1", [player.0]).map(drop)
}
