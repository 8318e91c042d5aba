//! Which caretaker runs Adventure Isle, and how it stands on the open list.

use std::sync::Mutex;

use isles_signaling::errands::Why;
use isles_signaling::errands::company::Listing;
use isles_signaling::keys::PublicKey;
use isles_wire::PlayerId;

use crate::lock;
use crate::presence::{Caller, Presence};
use crate::records::require;
use crate::state::State;

#[derive(Default)]
pub struct Isle {
    runner: Mutex<Option<PublicKey>>,
    listing: Mutex<Option<Listing>>,
}

impl Isle {
    /// The first caretaker to ask runs it for as long as it is connected.
    pub fn take_up(&self, caller: &Caller, presence: &Presence) -> Result<(), Why> {
        require(caller.is_caretaker(), Why::NeedsLogin)?;
        let (caretakers, mut runner) = (presence.pages_of(PlayerId::CARETAKER), lock(&self.runner));
        require(caretakers.iter().all(|other| other.peer == caller.peer || Some(other.peer) != *runner), Why::Busy)?;
        *runner = Some(caller.peer);
        Ok(())
    }

    /// Says whether that is news.
    pub fn list(&self, listing: Option<Listing>) -> bool {
        std::mem::replace(&mut *lock(&self.listing), listing.clone()) != listing
    }
}

/// Only while it can be visited.
pub fn listing(state: &State) -> Option<Listing> {
    let listing = lock(&state.isle.listing).clone()?;
    state.grants().get(listing.code).is_some_and(|grant| grant.owner == PlayerId::CARETAKER).then_some(listing)
}
