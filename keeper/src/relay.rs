//! A visit: the guest's stream is spliced to a new one to the host. The keeper does not look at what passes.

use std::io;
use std::sync::Arc;

use futures::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use isles_signaling::protocol::{self, FromKeeper, Refusal};
use isles_signaling::rates::Bucket;
use isles_signaling::{Framed, Stream};
use isles_wire::Code;
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;

use crate::hosts::is_barred;
use crate::presence::Caller;
use crate::records::blocks;
use crate::state::State;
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
    let player = caller.playing().map_err(|_| Refusal::NeedsLogin)?;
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
    let (stream, place) = grant.holder.open_for_guest().await.ok_or(Refusal::Busy)?;
    let mut host = Framed::new(stream);
    let guest = FromKeeper::Guest { island: grant.island, pass: state.pass_for(caller, &name) };
    host.send(&protocol::encode(&guest)).await.map_err(|_| Refusal::NoSuchIsland)?;
    Ok((host.into_stream(), place))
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
