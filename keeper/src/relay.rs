//! A visit: the guest's stream is spliced to a new one to the host. The keeper does not look at what passes.

use std::io;
use std::sync::Arc;

use futures::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use isles_signaling::errands::Why;
use isles_signaling::protocol::{self, FromKeeper, Refusal};
use isles_signaling::rates::Bucket;
use isles_signaling::{Framed, Stream};
use isles_wire::{Code, InstanceId};
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;

use crate::hosts::is_barred;
use crate::presence::Caller;
use crate::records::{Db, Outcome, blocks, instances};
use crate::state::{State, guest_name};
use crate::worlds::door::Comer;
use crate::worlds::placing::Crowd;
use crate::{caretaker, limits};

const BUFFER_BYTES: usize = 8 * 1024;

/// `wish` is the code and the guest's name, or `None` from a page that has too many visits under way.
pub async fn serve(
    state: &Arc<State>,
    caller: &Caller,
    mut guest: Framed,
    wish: Option<(Code, String)>,
) -> io::Result<()> {
    let introduction = async {
        let found = find_host(state, caller, wish).await;
        let answer = found.as_ref().map_or_else(|&why| FromKeeper::Refused { why }, |_| FromKeeper::Introduced);
        guest.send(&protocol::encode(&answer)).await?;
        io::Result::Ok(found.ok())
    };
    let Some((host, _place_at_host)) = timeout(limits::GREETING_TIME, introduction).await?? else { return Ok(()) };
    let ((from_guest, to_guest), (from_host, to_host)) = (guest.into_stream().split(), host.split());
    tokio::select! {
        ended = copy(state, from_guest, to_host) => ended,
        ended = copy(state, from_host, to_guest) => ended,
    }
}

/// A stream on which the host has been handed the guest's pass.
async fn find_host(
    state: &Arc<State>,
    caller: &Caller,
    wish: Option<(Code, String)>,
) -> Result<(Stream, OwnedSemaphorePermit), Refusal> {
    let (code, name) = wish.ok_or(Refusal::Busy)?;
    let comer = Comer::of(state, caller).map_err(|_| Refusal::NeedsLogin)?;
    let (player, shut) = (comer.player, if comer.needs_link { Refusal::NeedsLogin } else { Refusal::NoSuchIsland });
    // A guest whose host has gone is told so, and looks for the next. Of any other code it learns nothing.
    if comer.needs_link {
        let own = state.db(move |db, _| comer.instance_under(db, code).map(drop));
        own.await.map_err(|_| shut)?;
    }
    // One who is out of tries is refused a right code too, or the answers would still tell codes apart.
    if !state.may_guess(caller) {
        return Err(Refusal::TooManyTries);
    }
    let parted = state.db(move |db, _| blocks::parted_from(db, player)).await.map_err(|_| Refusal::Busy)?;
    if !caller.is_caretaker() && caretaker::looks_after(state, code).await.is_some_and(|owner| !parted.contains(&owner))
    {
        caretaker::rouse(state, code).await;
    }
    let grant = state.grants().get(code).cloned();
    let grant = grant.ok_or(Refusal::NoSuchIsland).inspect_err(|_| state.note_wrong_code(caller))?;
    if is_barred(&grant, player, &parted) {
        return Err(Refusal::NoSuchIsland);
    }
    let name = match instances::behind(grant.island) {
        Some(instance) => {
            match state.db(move |db, state| has_place(db, state, comer, instance)).await {
                Ok(true) => {}
                Err(Why::InstanceGone) => {
                    state.note_wrong_code(caller);
                    return Err(shut);
                }
                Ok(false) | Err(_) => return Err(Refusal::Busy),
            }
            if caller.login.is_some() { name } else { guest_name(player) }
        }
        None => name,
    };
    let (stream, place) = grant.holder.open_for_guest().await.ok_or(Refusal::Busy)?;
    let mut host = Framed::new(stream);
    let guest = FromKeeper::Guest { island: grant.island, pass: state.pass_for(caller, &name) };
    host.send(&protocol::encode(&guest)).await.map_err(|_| Refusal::NoSuchIsland)?;
    Ok((host.into_stream(), place))
}

/// Knowing an instance's code is not enough: the player must have entered it.
fn has_place(db: &Db, state: &State, comer: Comer, instance: InstanceId) -> Outcome<bool> {
    let (world, _) = comer.shared_instance(db, instance)?;
    Crowd::now(state).has_room(db, &world, instance, comer.player)
}

async fn copy(state: &State, mut from: impl AsyncRead + Unpin, mut to: impl AsyncWrite + Unpin) -> io::Result<()> {
    let mut buffer = vec![0; BUFFER_BYTES];
    let mut budget = Bucket::default();
    loop {
        let count = from.read(&mut buffer).await?;
        if count == 0 {
            return to.close().await;
        }
        to.write_all(&buffer[..count]).await?;
        state.pay(&mut budget, limits::RELAY_BYTES, count as u64).await;
        state.pay_for_relaying(count as u64).await;
    }
}
