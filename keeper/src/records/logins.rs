//! Usernames, password hashes, and what is switched on for each login.

use isles_profile::Look;
use isles_profile::screen_time::Timetable;
use isles_signaling::errands::Why;
use isles_wire::PlayerId;
use rusqlite::Row;

use super::{Db, Json, Outcome, all, one, require, run, value};
use crate::spelling::Username;
use crate::{limits, secrets};

const SELECT: &str = "SELECT player, username, username_key, password_hash, approved, grown_up, listed, ranked, locked, \
    timetable, name, look, level, most_users, kept_unranked FROM players JOIN logins ON id = player";

#[derive(Clone)]
pub struct Login {
    pub player: PlayerId,
    pub username: Username,
    pub password_hash: Option<String>,
    pub approved: bool,
    pub grown_up: bool,
    pub listed: bool,
    pub ranked: bool,
    /// The admin took them out of the ranking, and they cannot come back by themselves.
    pub kept_unranked: bool,
    pub locked: bool,
    pub timetable: Timetable,
    /// What other players see. `None` until a device has shared one.
    pub name: Option<String>,
    pub look: Option<Look>,
    pub level: u32,
    /// In an instance of one of their worlds.
    pub most_users: u8,
}

fn read(row: &Row) -> rusqlite::Result<Login> {
    Ok(Login {
        player: PlayerId(row.get(0)?),
        username: Username { shown: row.get(1)?, key: row.get(2)? },
        password_hash: row.get(3)?,
        approved: row.get(4)?,
        grown_up: row.get(5)?,
        listed: row.get(6)?,
        ranked: row.get(7)?,
        kept_unranked: row.get(14)?,
        locked: row.get(8)?,
        timetable: row.get::<_, Json<_>>(9)?.0,
        name: row.get(10)?,
        look: row.get::<_, Option<Json<_>>>(11)?.map(|look| look.0),
        level: row.get(12)?,
        most_users: row.get(13)?,
    })
}

pub fn find(db: &Db, player: PlayerId) -> Outcome<Option<Login>> {
    one(db, &format!("{SELECT} WHERE player = ?1"), [player.0], read)
}

pub fn get(db: &Db, player: PlayerId) -> Outcome<Login> {
    Ok(find(db, player)?.ok_or(Why::NotFound)?)
}

pub fn named(db: &Db, username: &Username) -> Outcome<Option<Login>> {
    one(db, &format!("{SELECT} WHERE username_key = ?1"), [&username.key], read)
}

/// In order of username.
pub fn everyone(db: &Db) -> Outcome<Vec<Login>> {
    all(db, &format!("{SELECT} ORDER BY username_key"), [], read)
}

/// Everyone but the grown-ups, in order of username, with whether each is approved.
pub fn children(db: &Db) -> Outcome<Vec<(PlayerId, bool)>> {
    let query = "SELECT player, approved FROM logins WHERE NOT grown_up ORDER BY username_key";
    all(db, query, [], |row| Ok((PlayerId(row.get(0)?), row.get(1)?)))
}

/// The first by name of those who are on the list of players.
pub fn listed(db: &Db, count: usize) -> Outcome<Vec<Login>> {
    let query = format!("{SELECT} WHERE name IS NOT NULL AND listed AND approved ORDER BY name, id LIMIT ?1");
    all(db, &query, [count], read)
}

pub fn add(db: &Db, username: &Username, password_hash: Option<&str>, approved: bool) -> Outcome<PlayerId> {
    require(named(db, username)?.is_none(), Why::UsernameTaken)?;
    require(value::<u32>(db, "SELECT count(*) FROM logins", [])? < limits::LOGINS, Why::NoRoom)?;
    let player = PlayerId(secrets::random());
    run(db, "INSERT INTO players (id) VALUES (?1)", [player.0])?;
    let insert =
        "INSERT INTO logins (player, username, username_key, password_hash, approved) VALUES (?1, ?2, ?3, ?4, ?5)";
    run(db, insert, (player.0, &username.shown, &username.key, password_hash, approved))?;
    Ok(player)
}

/// Its name, look and level are the profile's, and are not changed here.
pub fn change(db: &Db, player: PlayerId, change: impl FnOnce(&mut Login)) -> Outcome {
    let mut login = get(db, player)?;
    change(&mut login);
    let Login { password_hash, approved, grown_up, listed, ranked, locked, timetable, most_users, .. } = login;
    let update = "UPDATE logins SET password_hash = ?2, approved = ?3, grown_up = ?4, listed = ?5, ranked = ?6, \
        locked = ?7, timetable = ?8, most_users = ?9, kept_unranked = ?10 WHERE player = ?1";
    let (timetable, kept_out) = (Json(timetable), login.kept_unranked);
    run(
        db,
        update,
        (player.0, password_hash, approved, grown_up, listed, ranked, locked, timetable, most_users, kept_out),
    )
    .map(drop)
}

/// The player's profile and copies stay.
pub fn remove(db: &Db, player: PlayerId) -> Outcome {
    Ok(require(run(db, "DELETE FROM logins WHERE player = ?1", [player.0])? > 0, Why::NotFound)?)
}
