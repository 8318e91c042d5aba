//! A visit: the guest's stream is spliced to a new one to the host. The keeper does not look at what passes.

use std::io;
use std::sync::Arc;

use futures::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use isles_signaling::grants::Bucket;
use isles_signaling::protocol::{self, FromKeeper, Refusal, ToKeeper};
use isles_signaling::{Framed, Stream};
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;

use crate::limits;
use crate::state::{Caller, State};

const BUFFER_BYTES: usize = 8 * 1024;

/// `place` is one of the few that the guest's page may hold, if it had one left.
pub async fn serve(
    state: Arc<State>,
    caller: Caller,
    stream: Stream,
    place: Option<OwnedSemaphorePermit>,
) -> io::Result<()> {
    let mut guest = Framed::new(stream);
    let introduction = async {
        let request = protocol::decode(&guest.next().await?).map_err(io::Error::other)?;
        let found =
            if place.is_some() { find_host(&state, caller, request).await } else { Err(refused(Refusal::Busy)) };
        guest.send(&protocol::encode(found.as_ref().err().unwrap_or(&FromKeeper::Introduced))).await?;
        io::Result::Ok(found.ok())
    };
    let Some((host, _place_at_host)) = timeout(limits::GREETING_TIME, introduction).await?? else { return Ok(()) };
    let ((from_guest, to_guest), (from_host, to_host)) = (guest.into_stream().split(), host.split());
    tokio::select! {
        ended = copy(&state, from_guest, to_host) => ended,
        ended = copy(&state, from_host, to_guest) => ended,
    }
}

/// A stream on which the host has been handed the guest's pass, or else the answer for the guest.
async fn find_host(
    state: &State,
    caller: Caller,
    request: ToKeeper,
) -> Result<(Stream, OwnedSemaphorePermit), FromKeeper> {
    let ToKeeper::Visit { code, name } = request else { return Err(FromKeeper::Unknown) };
    let grant = state.look_up(caller, code).map_err(refused)?;
    let (stream, place) = grant.holder.open_for_guest().await.ok_or(refused(Refusal::Busy))?;
    let mut host = Framed::new(stream);
    let guest = FromKeeper::Guest { island: grant.island, pass: state.pass_for(caller, &name) };
    host.send(&protocol::encode(&guest)).await.map_err(|_| refused(Refusal::NoSuchIsland))?;
    Ok((host.into_stream(), place))
}

fn refused(why: Refusal) -> FromKeeper {
    FromKeeper::Refused { why }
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
