//! Merges what a device says of its player with what the others have said.

use isles_profile::{Gallery, Look, StampBox};
use isles_signaling::errands::Why;
use isles_signaling::errands::isle::SharedIsleProgress;
use isles_signaling::errands::logins::{SharedGallery, SharedProfile, SharedStamps};
use isles_wire::text::tidy_name;
use isles_wire::{PlayerId, manners};

use super::{Call, Routes};
use crate::records::profiles::{self, Profile};
use crate::records::{Db, Outcome, bytes_used, collections, require, scores};

pub fn register(routes: &mut Routes) {
    routes.on(share);
    routes.on(share_isle_progress);
    routes.on(share_gallery);
    routes.on(share_stamps);
}

async fn share(call: Call, here: SharedProfile) -> Result<SharedProfile, Why> {
    revise(call, move |db, player, merged| {
        merged.progress.merge(&here.progress);
        merged.name = here.name.as_deref().and_then(tidy_name).map(|name| manners::mask(&name)).or(merged.name.take());
        merged.look = here.look.map(Look::tidied).or(merged.look);
        let progress = merged.progress.done_elsewhere(&here.progress);
        let gallery_digest = Some(collections::of::<Gallery>(db, player)?.digest());
        let stamps_digest = Some(collections::of::<StampBox>(db, player)?.digest());
        Ok(SharedProfile { name: merged.name.clone(), look: merged.look, progress, gallery_digest, stamps_digest })
    })
    .await
}

async fn share_isle_progress(call: Call, here: SharedIsleProgress) -> Result<SharedIsleProgress, Why> {
    revise(call, move |_, _, merged| {
        merged.isle_progress.merge(&here.progress);
        Ok(SharedIsleProgress { progress: merged.isle_progress.done_elsewhere(&here.progress) })
    })
    .await
}

/// Keeps what `change` makes of the caller's profile, and gives its answer.
async fn revise<T: Send + 'static>(
    Call { state, caller, .. }: Call,
    change: impl FnOnce(&Db, PlayerId, &mut Profile) -> Outcome<T> + Send + 'static,
) -> Result<T, Why> {
    let player = caller.playing()?;
    let merging = state.db(move |db, state| {
        let before = profiles::of(db, player)?;
        let mut merged = before.clone();
        let answer = change(db, player, &mut merged)?;
        let has_changed = merged != before;
        if has_changed {
            let used = bytes_used(db)?;
            profiles::write(db, player, &merged)?;
            scores::rescore(db, player)?;
            require(bytes_used(db)? <= used.max(state.settings().storage_bytes()), Why::NoRoom)?;
        }
        Ok((answer, has_changed))
    });
    let (answer, has_changed) = merging.await?;
    if has_changed {
        state.presence.changed(player);
    }
    Ok(answer)
}

async fn share_gallery(call: Call, here: SharedGallery) -> Result<SharedGallery, Why> {
    merge(call, here.gallery).await.map(|gallery| SharedGallery { gallery })
}

async fn share_stamps(call: Call, here: SharedStamps) -> Result<SharedStamps, Why> {
    merge(call, here.stamps).await.map(|stamps| SharedStamps { stamps })
}

/// For what is kept apart from the profile. Gives the keeper's, with the device's merged in.
async fn merge<T: collections::Collection + Send + 'static>(
    Call { state, caller, .. }: Call,
    here: T,
) -> Result<T, Why> {
    let player = caller.playing()?;
    let merging = state.db(move |db, state| {
        let most = bytes_used(db)?.max(state.settings().storage_bytes());
        let has_changed = collections::merge_in(db, player, &here)?;
        require(bytes_used(db)? <= most, Why::NoRoom)?;
        Ok((collections::of(db, player)?, has_changed))
    });
    let (merged, has_changed) = merging.await?;
    if has_changed {
        state.presence.changed(player);
    }
    Ok(merged)
}
