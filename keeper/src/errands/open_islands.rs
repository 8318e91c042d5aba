//! The islands that are open now. A listing counts only while its page holds its code.

use std::cmp::Reverse;

use isles_signaling::errands::company::{Islands, ListIsland, Listing, OpenIslands};
use isles_signaling::errands::{Done, Why};
use isles_signaling::grants::Grant;
use isles_wire::manners;
use isles_wire::text::tidy_name;

use super::{Call, Routes};
use crate::hosts::is_barred;
use crate::page::PageHandle;
use crate::presence::{Caller, Topic};
use crate::records::{Db, Outcome, blocks};
use crate::state::State;
use crate::{limits, lock};

const KIND_BYTES: usize = 32;

pub fn register(routes: &mut Routes) {
    routes.on(list);
    routes.watched(Topic::Islands, open_islands);
}

async fn list(Call { state, caller, .. }: Call, ListIsland { listing }: ListIsland) -> Result<Done, Why> {
    caller.playing()?;
    *lock(&caller.page.listing) = listing.map(|listing| tidied(listing).ok_or(Why::Malformed)).transpose()?;
    state.presence.announce(Topic::Islands);
    Ok(Done {})
}

fn tidied(listing: Listing) -> Option<Listing> {
    let is_key =
        listing.kind.len() <= KIND_BYTES && listing.kind.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    let most_players = listing.most_players.max(1);
    Some(Listing {
        name: manners::mask(&tidy_name(&listing.name)?),
        kind: if is_key { listing.kind } else { String::new() },
        players: listing.players.clamp(1, most_players),
        most_players,
        ..listing
    })
}

fn open_islands(db: &Db, state: &State, caller: &Caller, _: OpenIslands) -> Outcome<Islands> {
    let player = caller.playing()?;
    let parted = blocks::parted_from(db, player)?;
    let host = |(code, grant): (_, &Grant<PageHandle>)| {
        (!is_barred(grant, player, &parted)).then(|| (code, grant.holder.caller.clone()))
    };
    let hosts: Vec<_> = state.grants().all().filter_map(host).collect();
    let mut islands: Vec<Listing> = hosts
        .into_iter()
        .filter_map(|(code, host)| lock(&host.page.listing).clone().filter(|listing| listing.code == code))
        .collect();
    islands.sort_by_cached_key(|it| (it.players >= it.most_players, Reverse(it.players), it.name.clone(), it.code));
    islands.truncate(limits::LIST_ROWS);
    Ok(Islands { islands })
}
