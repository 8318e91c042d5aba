//! The keeper's rules for published worlds, which errands, visits, claims and the admin pages all go by.

pub mod cards;
pub mod door;
pub mod placing;
pub mod removal;
pub mod saving;

use isles_signaling::errands::Why;
use isles_signaling::errands::authoring::{Visibility, WorldSettings};
use isles_wire::WorldId;

use crate::records::admissions::{self, By};
use crate::records::{Db, Outcome, bytes_used, require, worlds};
use crate::state::State;

pub fn set(db: &Db, world: WorldId, settings: WorldSettings) -> Outcome {
    if settings.visibility == Visibility::Private {
        admissions::revoke(db, world, By::Gate)?;
    }
    worlds::set(db, world, settings)
}

pub fn make_private(db: &Db, world: WorldId) -> Outcome {
    set(db, world, WorldSettings { visibility: Visibility::Private, ..worlds::get(db, world)?.settings })
}

/// Refuses `work` if it has made the database grow beyond the admin's limit.
pub fn within_storage<T>(db: &Db, state: &State, work: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
    let (before, made) = (bytes_used(db)?, work()?);
    let has_room = bytes_used(db)? <= state.settings().storage_bytes().max(before);
    if !has_room {
        state.tell_admin("no room for worlds", "A world or its save was refused for lack of room. See Storage.".into());
    }
    Ok(require(has_room, Why::NoRoom).map(|()| made)?)
}
