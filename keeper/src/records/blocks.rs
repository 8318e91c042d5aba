//! Who has blocked whom.

use isles_signaling::errands::Why;
use isles_wire::PlayerId;

use super::{Db, Outcome, all, logins, require, run};
use crate::limits;

pub fn set(db: &Db, player: PlayerId, other: PlayerId, on: bool) -> Outcome {
    if !on {
        return run(db, "DELETE FROM blocks WHERE player = ?1 AND blocked = ?2", (player.0, other.0)).map(drop);
    }
    require(other != player && logins::find(db, other)?.is_some(), Why::NotFound)?;
    require(made_by(db, player)?.len() < limits::BLOCKS as usize, Why::NoRoom)?;
    run(db, "INSERT OR IGNORE INTO blocks (player, blocked) VALUES (?1, ?2)", (player.0, other.0)).map(drop)
}

pub fn made_by(db: &Db, player: PlayerId) -> Outcome<Vec<PlayerId>> {
    all(db, "SELECT blocked FROM blocks WHERE player = ?1", [player.0], |row| row.get(0).map(PlayerId))
}

/// Those whom the player has blocked, and those who have blocked the player.
pub fn parted_from(db: &Db, player: PlayerId) -> Outcome<Vec<PlayerId>> {
    let query = "SELECT blocked FROM blocks WHERE player = ?1 UNION SELECT player FROM blocks WHERE blocked = ?1";
    all(db, query, [player.0], |row| row.get(0).map(PlayerId))
}
