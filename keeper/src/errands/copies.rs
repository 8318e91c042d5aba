//! Takes copies of islands, and gives them back to their own player only.

use std::sync::Arc;

use isles_save::Versions;
use isles_signaling::errands::copies::{
    Days, FetchCopy, Goodbye, Holdings, KeepCopy, Kept, KeptDay, KeptDays, MyCopies,
};
use isles_signaling::errands::{Done, Why};
use isles_signaling::grants::Title;
use isles_wire::net::Tenure;
use isles_wire::text::tidy_name;
use isles_wire::{IslandId, PlayerId};

use super::{Call, Routes};
use crate::presence::{Caller, Topic};
use crate::records::copies::{self, Arrival, Copy};
use crate::records::{Db, Outcome, codes, require};
use crate::state::{State, Tries};
use crate::{island_files, limits};

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";

pub fn register(routes: &mut Routes) {
    let uploads = Arc::new(Tries::new(limits::COPIES_BY_PLAYER));
    routes.on(move |call, errand| keep(uploads.clone(), call, errand));
    routes.on(say_goodbye);
    routes.watched(Topic::Own, holdings);
    routes.watched(Topic::Own, kept_days);
    routes.add(None, fetch);
}

async fn keep(
    uploads: Arc<Tries<PlayerId>>,
    Call { state, caller, attached }: Call,
    asked: KeepCopy,
) -> Result<Done, Why> {
    let player = caller.playing()?;
    uploads.take(player, state.now())?;
    let kept = state.db(move |db, state| {
        let (picture, file) = attached.split_at_checked(asked.picture_bytes as usize).ok_or(Why::Malformed)?;
        let new = Arrival {
            island: asked.island,
            name: &tidy_name(&asked.name).unwrap_or_default(),
            side: asked.side,
            versions: versions_of(file)?,
            picture: if picture.starts_with(PNG) { picture } else { &[] },
            file,
            day: state.clock.local().date(),
            kept_at: state.clock.moment(),
            by_friends: asked.minded.is_some(),
        };
        let owner = asked.minded.map_or(Ok(player), |tenure| owner_under(db, state, tenure, asked.island))?;
        copies::keep(db, owner, &new, state.settings().storage_bytes()).map(|()| owner)
    });
    let owner = kept.await.inspect_err(|&why| {
        if why == Why::NoRoom {
            let words = "A copy of an island was refused for lack of room, and waits on its device. See Storage.";
            state.tell_admin("no room", words.to_owned());
        }
    })?;
    state.presence.nudge(owner);
    Ok(Done {})
}

/// Only a page that has been granted the island, not too long ago, has the tenure's key.
fn owner_under(db: &Db, state: &State, tenure: Tenure, island: IslandId) -> Outcome<PlayerId> {
    let is_genuine =
        |title: &Title| title.island == island && title.owner != PlayerId::WORLDS && state.has_granted(title, tenure);
    let is_recent = |title: &Title| title.epoch.0.saturating_sub(tenure.epoch.0) <= limits::EPOCHS_BEHIND;
    Ok(codes::title(db, tenure.code)?.filter(is_genuine).filter(is_recent).ok_or(Why::NotFound)?.owner)
}

fn versions_of(file: &[u8]) -> Result<Versions, Why> {
    Versions::of(&island_files::read(file)?).map_err(island_files::why).and_then(within_limit)
}

fn within_limit(versions: Versions) -> Result<Versions, Why> {
    require(versions.is_sound(), Why::Malformed)?;
    require(versions.0.len() <= limits::SPELLS, Why::TooBig).map(|()| versions)
}

async fn say_goodbye(Call { state, caller, .. }: Call, Goodbye { island, versions }: Goodbye) -> Result<Done, Why> {
    let (player, goodbye) = (caller.playing()?, Goodbye { island, versions: within_limit(versions)? });
    state.db(move |db, _| copies::say_goodbye(db, player, &goodbye)).await?;
    state.presence.nudge(player);
    Ok(Done {})
}

fn holdings(db: &Db, _: &State, caller: &Caller, _: MyCopies) -> Outcome<Holdings> {
    let player = caller.playing()?;
    let kept = |(copy, versions): (Copy, _)| Kept {
        copy: copy.id,
        island: copy.island,
        versions,
        kept_at_ms: ms(&copy),
        by_friends: copy.by_friends,
    };
    let latest = copies::latest_of(db, player, None)?.into_iter().map(kept).collect();
    Ok(Holdings { latest, goodbyes: copies::goodbyes_of(db, player, None)? })
}

fn kept_days(db: &Db, _: &State, caller: &Caller, KeptDays { island }: KeptDays) -> Outcome<Days> {
    let player = caller.playing()?;
    let days = match island {
        Some(id) => copies::by_island(db, player)?.into_iter().find(|days| days[0].island == id).unwrap_or_default(),
        None => copies::deleted(db, player)?,
    };
    let days = days.into_iter();
    Ok(Days { days: days.map(|copy| KeptDay { copy: copy.id, kept_at_ms: ms(&copy), name: copy.name }).collect() })
}

async fn fetch(
    Call { state, caller, .. }: Call,
    FetchCopy { copy, picture }: FetchCopy,
) -> Result<(Done, Vec<u8>), Why> {
    let player = caller.playing()?;
    state
        .db(move |db, _| {
            require(copies::get(db, copy)?.player == player, Why::NotFound)?;
            Ok((Done {}, if picture { copies::picture(db, copy)? } else { copies::file(db, copy)? }))
        })
        .await
}

fn ms(copy: &Copy) -> u64 {
    copy.kept_at.0.max(0) as u64
}
