//! Each player's own stamps, merged from all their devices.

use isles_profile::StampBox;
use isles_wire::PlayerId;

use super::{Db, Json, Outcome, one, profiles, run};

pub fn of(db: &Db, player: PlayerId) -> Outcome<StampBox> {
    let found = one(db, "SELECT json FROM stamp_boxes WHERE player = ?1", [player.0], |row| row.get(0))?;
    Ok(found.map(|Json(stamps)| stamps).unwrap_or_default())
}

/// Says whether that has changed it.
pub fn merge_in(db: &Db, player: PlayerId, other: &StampBox) -> Outcome<bool> {
    let before = of(db, player)?;
    let mut merged = before.clone();
    merged.merge(other);
    if merged != before {
        profiles::make_room_for(db, player)?;
        run(db, "REPLACE INTO stamp_boxes (player, json) VALUES (?1, ?2)", (player.0, Json(&merged)))?;
        run(db, "UPDATE players SET revision = revision + 1 WHERE id = ?1", [player.0])?;
    }
    Ok(merged != before)
}
