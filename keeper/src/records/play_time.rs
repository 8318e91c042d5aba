//! How long each of a player's devices has played, on the last day that it told of.

use isles_profile::screen_time::Date;
use isles_wire::PlayerId;

use super::{Db, Outcome, run, value};

pub fn note(db: &Db, player: PlayerId, device: PlayerId, date: Date, seconds: u32) -> Outcome {
    run(db, "DELETE FROM played WHERE player = ?1 AND day <> ?2", (player.0, date.0))?;
    let upsert = "INSERT INTO played (player, device, day, seconds) VALUES (?1, ?2, ?3, ?4) \
        ON CONFLICT DO UPDATE SET seconds = ?4 WHERE seconds < ?4";
    run(db, upsert, (player.0, device.0, date.0, seconds)).map(drop)
}

/// In seconds, on one device or on all.
pub fn on(db: &Db, player: PlayerId, device: Option<PlayerId>, date: Date) -> Outcome<u32> {
    let query = "SELECT min(ifnull(sum(seconds), 0), 1000000) FROM played \
        WHERE player = ?1 AND day = ?2 AND device = ifnull(?3, device)";
    value(db, query, (player.0, date.0, device.map(|device| device.0)))
}
