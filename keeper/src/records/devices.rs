//! The devices that are logged in, each with the hash of its token.

use isles_signaling::keys::Token;
use isles_wire::PlayerId;
use rusqlite::Row;

use super::{Db, Outcome, all, one, run};
use crate::clock::{DAY_MS, Moment};
use crate::presence::Origin;
use crate::{limits, secrets};

/// A page that comes back sooner than this, from the same address, is not written down again.
pub(super) const SAME_VISIT_MS: i64 = 30 * 60 * 1000;

pub struct Sighting {
    pub device: PlayerId,
    pub seen_at: Moment,
    pub address: Option<String>,
    pub browser: String,
}

impl Sighting {
    pub(super) fn read(row: &Row) -> rusqlite::Result<Sighting> {
        Ok(Sighting { device: PlayerId(row.get(0)?), seen_at: row.get(1)?, address: row.get(2)?, browser: row.get(3)? })
    }
}

/// In place of any that this device had for this player.
pub fn give_token(db: &Db, player: PlayerId, device: PlayerId, from: Origin, now: Moment) -> Outcome<Token> {
    let token = Token(secrets::random());
    let insert =
        "REPLACE INTO devices (player, device, token_hash, seen_at, address, browser) VALUES (?1, ?2, ?3, ?4, ?5, ?6)";
    run(db, insert, (player.0, device.0, secrets::hash(token.0), now, from.address.to_string(), from.browser))?;
    let beyond = "SELECT turn FROM devices WHERE player = ?1 ORDER BY turn DESC LIMIT -1 OFFSET ?2";
    run(db, &format!("DELETE FROM devices WHERE turn IN ({beyond})"), (player.0, limits::DEVICES))?;
    Ok(token)
}

pub fn holder(db: &Db, device: PlayerId, token: Token) -> Outcome<Option<PlayerId>> {
    let query = "SELECT player FROM devices WHERE token_hash = ?1 AND device = ?2";
    one(db, query, (secrets::hash(token.0), device.0), |row| row.get(0).map(PlayerId))
}

pub fn note_seen(db: &Db, player: PlayerId, device: PlayerId, from: Origin, now: Moment) -> Outcome {
    let update = "REPLACE INTO devices (player, device, token_hash, seen_at, address, browser) \
        SELECT player, device, token_hash, ?3, ?4, ?5 FROM devices \
        WHERE player = ?1 AND device = ?2 AND (abs(seen_at - ?3) >= ?6 OR address IS NOT ?4)";
    run(db, update, (player.0, device.0, now, from.address.to_string(), from.browser, SAME_VISIT_MS)).map(drop)
}

pub fn note_last_login(db: &Db, device: PlayerId, player: PlayerId) -> Outcome {
    if last_login(db, device)? == Some(player) {
        return Ok(());
    }
    run(db, "REPLACE INTO last_logins (device, player) VALUES (?1, ?2)", (device.0, player.0))?;
    let beyond = "SELECT turn FROM last_logins WHERE player = ?1 ORDER BY turn DESC LIMIT -1 OFFSET ?2";
    run(db, &format!("DELETE FROM last_logins WHERE turn IN ({beyond})"), (player.0, limits::DEVICES)).map(drop)
}

/// Even if they have logged out since.
pub fn last_login(db: &Db, device: PlayerId) -> Outcome<Option<PlayerId>> {
    one(db, "SELECT player FROM last_logins WHERE device = ?1", [device.0], |row| row.get(0).map(PlayerId))
}

/// The latest first.
pub fn of(db: &Db, player: PlayerId) -> Outcome<Vec<Sighting>> {
    let query = "SELECT device, seen_at, address, browser FROM devices WHERE player = ?1 ORDER BY turn DESC";
    all(db, query, [player.0], Sighting::read)
}

pub fn grown_ups_on(db: &Db, device: PlayerId) -> Outcome<Vec<PlayerId>> {
    let query = "SELECT player FROM devices JOIN logins USING (player) WHERE device = ?1 AND grown_up";
    all(db, query, [device.0], |row| row.get(0).map(PlayerId))
}

pub fn log_out(db: &Db, player: PlayerId, device: PlayerId) -> Outcome {
    run(db, "DELETE FROM devices WHERE player = ?1 AND device = ?2", (player.0, device.0)).map(drop)
}

/// Visitors' too. One that seems to lie in the future goes as well, since the calendar has then been set back.
pub fn forget_old_addresses(db: &Db, now: Moment) -> Outcome {
    for table in ["devices", "visitors"] {
        let update = format!(
            "UPDATE {table} SET address = NULL WHERE address IS NOT NULL AND ?1 - seen_at NOT BETWEEN ?2 AND ?3"
        );
        run(db, &update, (now, -DAY_MS, limits::ADDRESS_DAYS * DAY_MS))?;
    }
    Ok(())
}
