//! Merges what a device says of its player with what the others have said.

use isles_profile::Look;
use isles_signaling::errands::Why;
use isles_signaling::errands::logins::{SharedGallery, SharedProfile};
use isles_wire::manners;
use isles_wire::text::tidy_name;

use super::{Call, Routes};
use crate::records::{bytes_used, galleries, profiles, require, scores};

pub fn register(routes: &mut Routes) {
    routes.on(share);
    routes.on(share_gallery);
}

async fn share(Call { state, caller, .. }: Call, here: SharedProfile) -> Result<SharedProfile, Why> {
    let player = caller.playing()?;
    let merging = state.db(move |db, state| {
        let before = profiles::of(db, player)?;
        let mut merged = before.clone();
        merged.progress.merge(&here.progress);
        merged.name = here.name.as_deref().and_then(tidy_name).map(|name| manners::mask(&name)).or(merged.name);
        merged.look = here.look.map(Look::tidied).or(merged.look);
        let has_changed = merged != before;
        if has_changed {
            let used = bytes_used(db)?;
            profiles::write(db, player, &merged)?;
            scores::rescore(db, player)?;
            require(bytes_used(db)? <= used.max(state.settings().storage_bytes()), Why::NoRoom)?;
        }
        let progress = merged.progress.done_elsewhere(&here.progress);
        let gallery_digest = Some(galleries::of(db, player)?.digest());
        Ok((SharedProfile { name: merged.name, look: merged.look, progress, gallery_digest }, has_changed))
    });
    let (elsewhere, has_changed) = merging.await?;
    if has_changed {
        state.presence.changed(player);
    }
    Ok(elsewhere)
}

async fn share_gallery(Call { state, caller, .. }: Call, here: SharedGallery) -> Result<SharedGallery, Why> {
    let player = caller.playing()?;
    let merging = state.db(move |db, state| {
        let most = bytes_used(db)?.max(state.settings().storage_bytes());
        let has_changed = galleries::merge_in(db, player, &here.gallery)?;
        require(bytes_used(db)? <= most, Why::NoRoom)?;
        Ok((galleries::of(db, player)?, has_changed))
    });
    let (gallery, has_changed) = merging.await?;
    if has_changed {
        state.presence.changed(player);
    }
    Ok(SharedGallery { gallery })
}
