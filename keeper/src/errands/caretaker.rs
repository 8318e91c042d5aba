//! Which islands are always open, and what the caretaker is told and given of them.

use std::collections::BTreeSet;

use isles_signaling::errands::caretaker::{
    AnyCaretaker, BeAlwaysOpen, Caretaker, Charge, Charges, MyCharges, Wake, Woken,
};
use isles_signaling::errands::company::Listing;
use isles_signaling::errands::{Done, Why};

use super::{Call, Routes};
use crate::caretaker;
use crate::listings::tidied;
use crate::presence::{Caller, Topic};
use crate::records::{Db, Outcome, always_open, codes, copies, require};
use crate::state::State;

pub fn register(routes: &mut Routes) {
    routes.on(set);
    routes.watched(Topic::Islands, |_, state, _, AnyCaretaker {}| {
        Ok(Caretaker { is_running: caretaker::is_running(state) })
    });
    routes.watched(Topic::Islands, charges);
    routes.add(None, wake);
}

async fn set(Call { state, caller, .. }: Call, BeAlwaysOpen { code, on, listing }: BeAlwaysOpen) -> Result<Done, Why> {
    let player = caller.playing()?;
    let listing = listing.map(|it| tidied(Listing { code, ..it }).ok_or(Why::Malformed)).transpose()?;
    let written = state.db(move |db, _| {
        let is_owner = codes::title(db, code)?.is_some_and(|title| title.owner == player);
        require(is_owner || caller.is_caretaker() && !on, Why::NotFound)?;
        always_open::set(db, code, on, listing.map(|it| Listing { players: 0, ..it }))
    });
    written.await?;
    state.presence.announce(Topic::Islands);
    Ok(Done {})
}

fn charges(db: &Db, state: &State, caller: &Caller, _: MyCharges) -> Outcome<Charges> {
    require(caller.is_caretaker(), Why::NeedsLogin)?;
    let calls = state.calls.recent(state.now());
    let stirring: BTreeSet<_> = state.grants().all().map(|(code, _)| code).chain(calls.keys().copied()).collect();
    let mut charges = Vec::new();
    for code in stirring {
        let Some(open) = always_open::get(db, code)? else { continue };
        let hosted = state.grants().get(code).filter(|it| !it.holder.caller.is_caretaker()).map(|it| it.epoch);
        charges.push(Charge { code, hosted, called_at: calls.get(&code).copied(), listing: open.listing });
    }
    Ok(Charges { charges })
}

async fn wake(Call { state, caller, .. }: Call, Wake { code }: Wake) -> Result<(Woken, Vec<u8>), Why> {
    require(caller.is_caretaker(), Why::NeedsLogin)?;
    let woken = state.db(move |db, state| {
        let title = always_open::get(db, code)?.and(codes::title(db, code)?).ok_or(Why::NotFound)?;
        let latest = copies::latest_of(db, title.owner, Some(title.island))?;
        let is_passed = |versions| latest.iter().any(|(_, other)| other != versions && other.covers(versions));
        let (newest, _) = latest.iter().rfind(|(_, versions)| !is_passed(versions)).ok_or(Why::NotFound)?;
        let file = copies::file(db, newest.id)?;
        let (title, is_granted) =
            codes::decide(db, code, |title| state.grants().wake(title, caller.peer.page(), state.now()))?;
        require(is_granted, Why::Busy)?;
        Ok((Woken { island: title.island, owner: title.owner, tenure: state.tenure(&title, title.epoch) }, file))
    });
    woken.await
}
