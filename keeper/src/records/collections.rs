//! What each player collects, merged from all their devices: drawings, and their own stamps.

use isles_profile::{Gallery, StampBox};
use isles_wire::PlayerId;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Db, Json, Outcome, one, profiles, run};

pub trait Collection: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// It has the columns `player` and `json`.
    const TABLE: &'static str;
    const MERGE: fn(&mut Self, &Self);
}

impl Collection for Gallery {
    const TABLE: &'static str = "galleries";
    const MERGE: fn(&mut Gallery, &Gallery) = Gallery::merge;
}

impl Collection for StampBox {
    const TABLE: &'static str = "stamp_boxes";
    const MERGE: fn(&mut StampBox, &StampBox) = StampBox::merge;
}

pub fn of<C: Collection>(db: &Db, player: PlayerId) -> Outcome<C> {
    let found = one(db, &format!("SELECT json FROM {} WHERE player = ?1", C::TABLE), [player.0], |row| row.get(0))?;
    Ok(found.map(|Json(collection)| collection).unwrap_or_default())
}

/// Says whether that has changed it.
pub fn merge_in<C: Collection>(db: &Db, player: PlayerId, other: &C) -> Outcome<bool> {
    let before: C = of(db, player)?;
    let mut merged = before.clone();
    C::MERGE(&mut merged, other);
    if merged != before {
        profiles::make_room_for(db, player)?;
        run(db, &format!("REPLACE INTO {} (player, json) VALUES (?1, ?2)", C::TABLE), (player.0, Json(&merged)))?;
        run(db, "UPDATE players SET revision = revision + 1 WHERE id = ?1", [player.0])?;
    }
    Ok(merged != before)
}
