//! Adventure Isle, which one caretaker at a time runs. The keeper tells it the date, and holds its latest stage.

use isles_signaling::errands::company::Listing;
use isles_signaling::errands::isle::{FetchIsle, KeepIsle, RunIsle, Today};
use isles_signaling::errands::{Done, Why};

use super::{Call, Routes};
use crate::listings::tidied;
use crate::presence::Topic;
use crate::records::{isle, require};

pub fn register(routes: &mut Routes) {
    routes.on(run);
    routes.on(keep);
    routes.add(None, |Call { state, caller, .. }, FetchIsle {}| async move {
        state.isle.take_up(&caller, &state.presence)?;
        state.db(|db, _| isle::kept(db)).await?.ok_or(Why::NotFound)
    });
}

async fn run(Call { state, caller, .. }: Call, RunIsle { listing }: RunIsle) -> Result<Today, Why> {
    state.isle.take_up(&caller, &state.presence)?;
    // Unlike any other, it is listed with nobody on it.
    let tidy = |told: Listing| {
        let (players, stage) = (told.players.min(told.most_players), Some(told.stage?));
        Some(Listing { players, stage, ..tidied(told)? })
    };
    if state.isle.list(listing.map(|told| tidy(told).ok_or(Why::Malformed)).transpose()?) {
        state.presence.announce(Topic::Islands);
    }
    Ok(Today { date: state.clock.local().date() })
}

/// One file takes the last one's place, so the limit on storage has no say.
async fn keep(Call { state, caller, attached }: Call, stage: KeepIsle) -> Result<Done, Why> {
    state.isle.take_up(&caller, &state.presence)?;
    let kept = state.db(move |db, _| {
        require(isles_save::read(&attached).is_ok(), Why::DamagedIsland)?;
        isle::keep(db, stage, &attached)
    });
    kept.await.map(|()| Done {})
}
