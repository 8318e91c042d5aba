//! The islands that are open now. A listing counts only while its page holds its code, or the caretaker can wake it.

use std::cmp::Reverse;

use isles_signaling::errands::company::{Islands, ListIsland, Listing, OpenIslands};
use isles_signaling::errands::{Done, Why};
use isles_signaling::grants::Grant;
use isles_wire::PlayerId;

use super::{Call, Routes};
use crate::hosts::is_barred;
use crate::listings::tidied;
use crate::page::PageHandle;
use crate::presence::{Caller, Topic};
use crate::records::{Db, Outcome, always_open, blocks};
use crate::state::State;
use crate::{caretaker, isle, limits, lock};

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

fn open_islands(db: &Db, state: &State, caller: &Caller, _: OpenIslands) -> Outcome<Islands> {
    let player = caller.playing()?;
    let parted = blocks::parted_from(db, player)?;
    let host = |(code, grant): (_, &Grant<PageHandle>)| {
        let is_shown = grant.owner != PlayerId::WORLDS && !is_barred(grant, player, &parted);
        is_shown.then(|| (code, grant.holder.caller.clone()))
    };
    let hosts: Vec<_> = state.grants().all().filter_map(host).collect();
    let mut islands: Vec<Listing> = hosts
        .into_iter()
        .filter_map(|(code, host)| lock(&host.page.listing).clone().filter(|listing| listing.code == code))
        .collect();
    if caretaker::is_running(state) {
        for (owner, asleep) in always_open::listed(db, limits::LIST_ROWS)? {
            let has_page = state.grants().get(asleep.code).is_some_and(|grant| !grant.holder.caller.is_caretaker());
            if !has_page && !parted.contains(&owner) && islands.iter().all(|awake| awake.code != asleep.code) {
                islands.push(asleep);
            }
        }
    }
    islands.sort_by_cached_key(|it| (it.players >= it.most_players, Reverse(it.players), it.name.clone(), it.code));
    islands.splice(..0, isle::listing(state));
    islands.truncate(limits::LIST_ROWS);
    Ok(Islands { islands })
}
